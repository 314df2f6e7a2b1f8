//! Whoever has made a request, and the way in which a handler calls the service for them.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName, header};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};
use futures_util::FutureExt;

use super::Web;
use super::limits::{Network, Slot};
use super::problem::Problem;
use super::voice::Voice;
use crate::model::{Feed, Language, Token, TokenKind};
use crate::service::{self, Actor, Service};

/// The cookie in which a page keeps the reader's choice of language.
const LANGUAGE_COOKIE: &str = "ttt_language";
/// No browser keeps a cookie for longer. It is the session that decides how long one works.
const COOKIE_LIFETIME: Duration = Duration::days(400);

#[derive(Clone)]
pub struct Visitor {
    pub web: Arc<Web>,
    pub network: Network,
    /// The request's `Host` header.
    pub host: String,
    pub language: Language,
    pub credential: Option<Credential>,
    /// A program's request counts as under way until its work is done, even if the program has hung up.
    pub slot: Option<Arc<Slot<String>>>,
    /// Whether the route is one of the few that an engine's token opens.
    is_open_to_engines: bool,
}

#[derive(Clone)]
pub enum Credential {
    Bearer(Token),
    Cookie(Token),
}

impl Visitor {
    pub fn of(web: Arc<Web>, peer: IpAddr, headers: &HeaderMap) -> Self {
        let list = |name| text_of(headers, name).flat_map(|list| list.split(','));
        let cookie = |name: &str| {
            let mut all = text_of(headers, header::COOKIE).flat_map(Cookie::split_parse).flatten();
            all.find(|it| it.name() == name).map(|it| it.value().to_owned())
        };
        let host = text_of(headers, header::HOST).next().unwrap_or_default().to_owned();
        let bearer = text_of(headers, header::AUTHORIZATION).find_map(|value| {
            let (scheme, token) = value.split_once(' ')?;
            scheme
                .eq_ignore_ascii_case("bearer")
                .then(|| Credential::Bearer(Token(token.trim().into())))
        });
        let session =
            || Some(Credential::Cookie(Token(cookie(&session_cookie_name(&web, &host))?)));
        // Browsers list the languages in the order of their weights.
        let accepted = list(header::ACCEPT_LANGUAGE).filter_map(|it| it.split(';').next());
        let chosen = cookie(LANGUAGE_COOKIE).and_then(|tag| Language::of_locale(&tag));
        Self {
            network: web.site.client(peer, list(HeaderName::from_static("x-forwarded-for"))).into(),
            language: chosen
                .or(accepted.map(str::trim).find_map(Language::of_locale))
                .unwrap_or_default(),
            credential: bearer.or_else(session),
            slot: None,
            is_open_to_engines: false,
            host,
            web,
        }
    }

    /// The same visitor, at a route that is also open to an engine.
    pub fn or_engine(self) -> Self {
        Self { is_open_to_engines: true, ..self }
    }

    /// The visitor's token, if it claims to be an engine's or one for results.
    pub fn program_token(&self) -> Option<&Token> {
        match &self.credential {
            Some(Credential::Bearer(token)) if token.kind().is_some() => Some(token),
            _ => None,
        }
    }

    pub fn service(&self) -> &Service {
        &self.web.service
    }

    pub fn voice(&self) -> Voice<'_> {
        Voice::new(&self.web.phrasebook, self.language)
    }

    /// The `Set-Cookie` header that gives the visitor's browser `token`, or takes its own away.
    pub fn session_cookie(&self, token: Option<&Token>) -> [(HeaderName, String); 1] {
        let value = token.map_or("", |token| &token.0);
        let cookie = Cookie::build((session_cookie_name(&self.web, &self.host), value))
            .path("/")
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(self.web.site.is_secure())
            .max_age(if token.is_some() { COOKIE_LIFETIME } else { Duration::ZERO });
        [(header::SET_COOKIE, cookie.to_string())]
    }

    /// Does `work` for anybody. It gets the visitor's actor, if they have a session.
    pub fn anybody<T: Send + 'static>(
        self,
        work: impl AsyncFnOnce(&Self, Option<Actor>) -> service::Result<T> + 'static,
    ) -> impl Future<Output = Result<T, Problem>> + Send {
        self.call(async move |visitor| {
            let actor = visitor.authenticate().await?;
            Ok(visitor.service().guard(work(visitor, actor)).await?)
        })
    }

    /// Does `work` for somebody who has a session, within the service's limits on a player.
    pub fn player<T: Send + 'static>(
        self,
        work: impl AsyncFn(&Self, &Actor) -> service::Result<T> + 'static,
    ) -> impl Future<Output = Result<T, Problem>> + Send {
        self.call(async move |visitor| {
            let actor = visitor.authenticate().await?.ok_or_else(Problem::no_session)?;
            visitor.attend(&actor, async || work(visitor, &actor).await).await
        })
    }

    /// Does `work` for `actor`, within the service's limits on a player.
    pub async fn attend<T>(
        &self,
        actor: &Actor,
        work: impl AsyncFnMut() -> service::Result<T>,
    ) -> Result<T, Problem> {
        let service = self.service();
        // An engine is held to the pace of programs instead.
        if !actor.player.is_engine() {
            service
                .admission
                .admit(&actor.player)
                .inspect_err(|refusal| service.count_refusal(refusal))?;
        }
        Ok(service.attend(&actor.player, work).await?)
    }

    /// Runs `work` as a task on this thread. The service's futures are not `Send`, as axum would need them to
    /// be, and they must run to their end even if the client hangs up.
    pub fn call<T: Send + 'static>(
        self,
        work: impl AsyncFnOnce(&Self) -> Result<T, Problem> + 'static,
    ) -> impl Future<Output = Result<T, Problem>> + Send {
        let calls = self.web.calls.clone();
        let task = calls.spawn_local(async move { work(&self).await });
        task.map(|ended| ended.unwrap_or_else(|_| Err(Problem::fault())))
    }

    /// Whoever the visitor's token stands for, even a guest who may no longer play.
    pub async fn identify(&self) -> Result<Option<Actor>, Problem> {
        let Some(Credential::Bearer(token) | Credential::Cookie(token)) = &self.credential else {
            return Ok(None);
        };
        let is_open = self.is_open_to_engines && self.program_token().is_some();
        if token.kind().is_some_and(|kind| kind != TokenKind::Engine || !is_open) {
            return Err(Problem::wrong_token());
        }
        Ok(self
            .service()
            .guard(self.service().authenticate(token, self.web.site.has_guests))
            .await?)
    }

    /// The results that the visitor's token may see.
    pub async fn feed(&self) -> Result<Feed, Problem> {
        let service = self.service();
        let feed = match self.program_token() {
            Some(token) if token.kind() == Some(TokenKind::Results) => {
                let feed = service
                    .guard(service.feed_of_token(token))
                    .await?
                    .ok_or_else(Problem::unknown_token)?;
                self.web.limits.programs.wait().await;
                Some(feed)
            }
            Some(_) => {
                let engine = self
                    .clone()
                    .or_engine()
                    .authenticate()
                    .await?
                    .ok_or_else(Problem::unknown_token)?;
                service.guard(service.feed_of_engine(&engine)).await?
            }
            None if self.credential.is_some() => return Err(Problem::wrong_token()),
            None => None,
        };
        feed.ok_or_else(Problem::unknown_token)
    }

    /// A cookie that has expired makes its visitor a stranger, but a program is told that its token has.
    async fn authenticate(&self) -> Result<Option<Actor>, Problem> {
        // Whoever became a guest while the host allowed that may only watch now.
        let actor = self.identify().await?.filter(|it| self.web.site.has_guests || !it.is_guest());
        match (actor, &self.credential) {
            (Some(engine), _) if engine.player.is_engine() => {
                // Only a token that has been checked may take a turn from the other programs.
                self.web.limits.programs.wait().await;
                Ok(Some(engine))
            }
            (None, _) if self.program_token().is_some() => Err(Problem::unknown_token()),
            (None, Some(Credential::Bearer(_))) => Err(Problem::no_session()),
            (actor, _) => Ok(actor),
        }
    }
}

/// [`super::guard`] has left the visitor in the request.
impl<S: Sync> FromRequestParts<S> for Visitor {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        parts.extensions.remove().ok_or_else(Problem::fault)
    }
}

/// The values of a header that are text.
pub fn text_of(headers: &HeaderMap, name: HeaderName) -> impl DoubleEndedIterator<Item = &str> {
    headers.get_all(name).into_iter().filter_map(|value| value.to_str().ok())
}

/// A browser shares cookies between the ports of a host, so the name holds the port. The prefix `__Host-`
/// keeps a neighbouring domain from setting the cookie.
fn session_cookie_name(web: &Web, host: &str) -> String {
    let prefix = if web.site.is_secure() { "__Host-" } else { "" };
    let port = host.rsplit_once(':').and_then(|(_, port)| port.parse::<u16>().ok());
    format!("{prefix}ttt_session{}", port.map(|port| format!("_{port}")).unwrap_or_default())
}
