//! The calls of the web API that an engine makes. Each is harmless to repeat, so each is repeated until it is answered.

use std::cell::Cell;
use std::collections::HashMap;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use reqwest::{Method, StatusCode};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::time::sleep;
use url::{Host, Url};

use crate::app::cli::stdout::remark;
use crate::model::{Token, TokenKind};
use crate::rules::notation::in_letters;
use crate::rules::{Move, Position, Variant};

pub const TOKEN_VARIABLE: &str = "TTT_ENGINE_TOKEN";
/// The seconds for which a call waits for news.
pub const WAIT: u64 = 25;
const REQUEST_TIMEOUT: Duration = Duration::from_secs(WAIT + 15);
const RETRY_AFTER: Duration = Duration::from_millis(500);

pub struct Client {
    pub url: Url,
    token: Token,
    http: reqwest::Client,
    contact: Cell<Contact>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Contact {
    /// No call has been answered yet, so the address may be wrong.
    Unproven,
    Made,
    Lost,
}

#[derive(Deserialize)]
pub struct Game {
    pub id: String,
    pub revision: u32,
    pub variant: String,
    pub clock: String,
    pub moves: Vec<String>,
    pub you: String,
    pub outcome: Option<String>,
    pub milliseconds_left: Option<u64>,
    players: HashMap<String, Player>,
}

#[derive(Deserialize)]
struct Player {
    name: String,
}

#[derive(Deserialize)]
pub struct Results {
    pub games: Vec<Game>,
    pub cursor: String,
}

#[derive(Deserialize)]
struct Problem {
    detail: String,
}

/// What came of a move.
pub enum Answer {
    /// It was played, or the game has gone on without it.
    Done,
    Refused(String),
}

impl Game {
    pub fn opponent(&self) -> String {
        let other = self.players.iter().find(|(side, _)| **side != self.you);
        other.map(|(_, it)| it.name.replace(char::is_control, "")).unwrap_or_default()
    }

    pub fn cells(&self, variant: Variant) -> Result<Vec<Move>> {
        let cells = variant.initial_position().legal_moves().collect::<Vec<_>>();
        let named = |name: &String| {
            cells.iter().copied().find(|&it| in_letters(it, variant.size()) == *name)
        };
        self.moves
            .iter()
            .map(named)
            .collect::<Option<_>>()
            .context("The server sent a move that is no cell")
    }
}

impl Client {
    /// Takes the address of any page of the web board, with or without its scheme.
    pub fn new(typed: &str) -> Result<Self> {
        let typed = typed.trim();
        let with_scheme = |scheme: &str| Url::parse(&format!("{scheme}://{typed}"));
        let url = match with_scheme("http") {
            _ if typed.contains("://") => Url::parse(typed),
            Ok(url) if url.domain().is_none_or(|it| it == "localhost") => Ok(url),
            _ => with_scheme("https"),
        };
        let url = url
            .and_then(|it| it.join("/"))
            .ok()
            .filter(|it| matches!(it.scheme(), "http" | "https"));
        let url = url
            .context("The address must be that of the web board, such as http://127.0.0.1:8777")?;

        let token = std::env::var(TOKEN_VARIABLE).unwrap_or_default();
        let token = Token(token.trim_matches(|c: char| !c.is_ascii_alphanumeric()).into());
        ensure!(
            token.kind() == Some(TokenKind::Engine)
                && token.0.bytes().all(|it| it.is_ascii_alphanumeric()),
            "Set {TOKEN_VARIABLE} to an engine's token, which begins with tttengine. You get one from \
             `/ttt-engine add` in chat, or at {url}engines"
        );
        let http = reqwest::Client::builder()
            .timeout(REQUEST_TIMEOUT)
            .redirect(reqwest::redirect::Policy::none());
        let http = if is_loopback(&url) { http.no_proxy() } else { http }.build()?;
        Ok(Self { url, token, http, contact: Cell::new(Contact::Unproven) })
    }

    pub fn address(&self, game: &Game) -> String {
        format!("{}game/{}", self.url, game.id.escape_default())
    }

    pub async fn turn(&self, variants: &str) -> Result<Option<Game>> {
        self.get(&format!("turn?wait={WAIT}&variants={}", variants.replace('+', "%2B"))).await
    }

    pub async fn results(&self, cursor: &str, wait: u64) -> Result<Results> {
        self.get(&format!("results?after={cursor}&wait={wait}")).await
    }

    pub async fn play(&self, game: &Game, cell: &str) -> Result<Answer> {
        let body = json!({ "revision": game.revision, "move": cell });
        let (status, body) =
            self.call(Method::POST, &format!("games/{}/moves", game.id), Some(body)).await?;
        Ok(match status {
            StatusCode::OK | StatusCode::CONFLICT | StatusCode::NOT_FOUND => Answer::Done,
            _ => Answer::Refused(detail(&body).unwrap_or_else(|| status.to_string())),
        })
    }

    pub async fn resign(&self, game: &Game) -> Result<()> {
        let body = json!({ "revision": game.revision, "action": "resign" });
        self.call(Method::POST, &format!("games/{}/actions", game.id), Some(body)).await.map(drop)
    }

    async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T> {
        let (status, body) = self.call(Method::GET, path, None).await?;
        let json = if status == StatusCode::NO_CONTENT { "null" } else { &body };
        serde_json::from_str(json).map_err(|_| match detail(&body) {
            Some(detail) => anyhow!("The server says: {detail}"),
            None => anyhow!("{} answers with {status}, and not as a web board of this version does. Check the address.", self.url),
        })
    }

    async fn call(
        &self,
        method: Method,
        path: &str,
        body: Option<Value>,
    ) -> Result<(StatusCode, String)> {
        loop {
            let request = self.http.request(method.clone(), format!("{}api/v1/{path}", self.url));
            let request = request
                .bearer_auth(&self.token.0)
                .body(body.as_ref().map(Value::to_string).unwrap_or_default());
            let answer = async {
                let response = request.send().await?;
                reqwest::Result::Ok((response.status(), response.text().await?))
            };
            let trouble = match answer.await {
                Ok((StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN, body))
                    if let Some(detail) = detail(&body) =>
                {
                    bail!("The server refuses the token in {TOKEN_VARIABLE}: {detail}")
                }
                Ok((status, _))
                    if status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS =>
                {
                    format!("it answers with {status}")
                }
                Ok(answer) => {
                    if self.contact.replace(Contact::Made) == Contact::Lost {
                        remark("The server is back.");
                    }
                    return Ok(answer);
                }
                Err(error) => anyhow::Error::from(error).root_cause().to_string(),
            };
            match self.contact.replace(Contact::Lost) {
                Contact::Unproven => bail!("Cannot reach {}: {trouble}", self.url),
                Contact::Made => {
                    remark(&format!("Cannot reach the server: {trouble}. I keep trying."))
                }
                Contact::Lost => {}
            }
            sleep(RETRY_AFTER).await;
        }
    }
}

fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        host => host == Some(Host::Domain("localhost")),
    }
}

fn detail(body: &str) -> Option<String> {
    Some(serde_json::from_str::<Problem>(body).ok()?.detail.replace(char::is_control, ""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_this_machines_address_is_loopback() {
        let check = |host| is_loopback(&Url::parse(&format!("http://{host}:8777")).unwrap());
        assert_eq!(["127.0.0.1", "[::1]", "localhost"].map(check), [true; 3]);
        assert_eq!(["192.0.2.1", "[2001:db8::1]", "example.org"].map(check), [false; 3]);
    }
}
