//! Becoming a guest, signing in from a chat and out again, and erasing oneself.

use axum::Json;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::extract::Body;
use crate::frontend::web::problem::Problem;
use crate::frontend::web::visitor::Visitor;
use crate::i18n::Phrase;
use crate::model::{Destination, DisplayName, Named, Token};
use crate::service::{SESSION_LIFETIME, retry_conflicts};

#[derive(Deserialize, ToSchema)]
pub struct NewGuest {
    /// The name that opponents and onlookers see. Its first 32 characters are kept.
    name: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct Guest {
    /// The secret for `Authorization: Bearer`. It is shown only once.
    token: Option<String>,
}

/// Become a guest.
///
/// Somebody who has a session already keeps it. If they are a guest, they take the name if one is given.
#[utoipa::path(post, path = "/guests", request_body = NewGuest, responses(
    (status = 201, body = Guest, description = "A new guest. A browser gets the token as a cookie too."),
    (status = 200, body = Guest, description = "The same guest."),
))]
pub async fn become_guest(
    visitor: Visitor,
    Body(guest): Body<NewGuest>,
) -> Result<impl IntoResponse, Problem> {
    let enter = visitor.anybody(async move |visitor, actor| {
        let (service, name) = (visitor.service(), guest.name.as_deref().map(DisplayName::new));
        let Some(actor) = actor else {
            if !visitor.web.site.has_guests {
                return Ok(None);
            }
            visitor.web.limits.new_guests.check(visitor.network)?;
            let token = service.add_guest(name.flatten()).await?;
            let cookie = visitor.session_cookie(Some(&token));
            return Ok(Some((
                StatusCode::CREATED,
                Some(cookie),
                Json(Guest { token: Some(token.0) }),
            )));
        };
        if let Some(name) = name.filter(|name| actor.is_guest() && *name != actor.name) {
            service.admission.admit(&actor.player)?;
            service.rename_guest(&actor, name.as_ref()).await?;
        }
        Ok(Some((StatusCode::OK, None, Json(Guest { token: None }))))
    });
    enter.await?.ok_or_else(Problem::guests_are_off)
}

#[derive(Deserialize, ToSchema)]
pub struct Link {
    /// What follows the `#` in a link from chat.
    key: String,
}

impl Link {
    /// A link that was copied from a message may have taken a bracket or a stop along.
    fn key(&self) -> Token {
        Token(
            self.key
                .trim_start_matches(['#', ' '])
                .chars()
                .take_while(char::is_ascii_alphanumeric)
                .collect(),
        )
    }
}

#[derive(Default, Serialize, ToSchema)]
struct NewSession {
    /// The secret for `Authorization: Bearer`. It is shown only once.
    token: String,
    /// The id of the game that the link was to, if any.
    game: Option<String>,
    /// The id of the puzzle that the link was to, if any.
    puzzle: Option<String>,
    /// The id of the tournament that the link was to, if any.
    tournament: Option<String>,
}

/// Sign in with a link from chat, which is spent by that.
#[utoipa::path(post, path = "/sessions", request_body = Link, responses((status = 201, body = NewSession, description = "The session. A browser gets the token as a cookie too.")))]
pub async fn sign_in(
    visitor: Visitor,
    Body(link): Body<Link>,
) -> Result<impl IntoResponse, Problem> {
    let enter = visitor.call(async move |visitor| {
        let (service, key) = (visitor.service(), link.key());
        let (token, session) =
            service.guard(retry_conflicts(async || service.sign_in(&key).await)).await?;
        let cookie = visitor.session_cookie(Some(&token));
        let mut new = NewSession { token: token.0, ..NewSession::default() };
        match session.origin.map(|origin| origin.destination) {
            Some(Destination::Game(id)) => new.game = Some(id.to_string()),
            Some(Destination::Puzzle(key)) => new.puzzle = Some(key.to_string()),
            Some(Destination::Tournament(id)) => new.tournament = Some(id.to_string()),
            Some(Destination::Home) | None => {}
        }
        Ok((StatusCode::CREATED, cookie, Json(new)))
    });
    enter.await
}

#[derive(Serialize, ToSchema)]
struct SessionPreview {
    /// The question whether to sign in as that person, in the reader's language.
    question: String,
    /// What to know before answering.
    remarks: Vec<String>,
    /// Whether the reader is signed in as that person already.
    is_you: bool,
}

/// Ask whom a link from chat would sign in, without spending it.
#[utoipa::path(post, path = "/sessions/preview", request_body = Link, responses((status = 200, body = SessionPreview, description = "Whom the link stands for.")))]
pub async fn preview_session(
    visitor: Visitor,
    Body(link): Body<Link>,
) -> Result<impl IntoResponse, Problem> {
    let preview = visitor.anybody(async move |visitor, actor| {
        let (session, voice) = (visitor.service().peek_at_key(&link.key()).await?, visitor.voice());
        let named = Named { user: session.player.user.clone(), name: session.name };
        let mut remarks =
            vec![Phrase::new("web-sign-in-terms").exact_duration("time", SESSION_LIFETIME)];
        remarks.extend(actor.as_ref().map(|_| Phrase::new("web-sign-in-replaces")));
        Ok(Json(SessionPreview {
            question: voice.say(&Phrase::new("web-sign-in-as").named("player", &named)),
            remarks: voice.say_all(&remarks),
            is_you: actor.is_some_and(|it| it.player == session.player),
        }))
    });
    preview.await
}

/// Sign out.
///
/// A guest has no other way in, so for them this changes nothing.
#[utoipa::path(delete, path = "/sessions", responses((status = 204, description = "The session has ended.")))]
pub async fn sign_out(visitor: Visitor) -> Result<impl IntoResponse, Problem> {
    let leave = visitor.anybody(async |visitor, actor| {
        let Some(member) = actor.filter(|it| !it.is_guest()) else {
            return Ok((StatusCode::NO_CONTENT, None, ()));
        };
        visitor.service().sign_out(&member).await?;
        Ok((StatusCode::NO_CONTENT, Some(visitor.session_cookie(None)), ()))
    });
    leave.await
}

/// Erase your data.
///
/// This resigns your games, and ends your session. Your opponents keep their results, without your name.
/// It is for guests. Somebody from a chat erases their data there, since a link could have reached the wrong hands.
#[utoipa::path(delete, path = "/me", responses((status = 204, description = "The data is erased.")))]
pub async fn erase_me(visitor: Visitor) -> Result<impl IntoResponse, Problem> {
    let erase = visitor.call(async |visitor| {
        let actor = visitor.identify().await?.ok_or_else(Problem::no_session)?;
        if !actor.is_guest() {
            return Err(Problem::erase_in_chat());
        }
        visitor.attend(&actor, async || visitor.service().forget(&actor).await).await?;
        Ok((StatusCode::NO_CONTENT, visitor.session_cookie(None)))
    });
    erase.await
}
