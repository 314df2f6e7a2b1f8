//! The pages. Each is a template in `templates/`, which its script in `web/scripts/` brings to life.

mod game;
mod home;

use askama::Template;
use axum::Router;
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;

use super::assets;
use super::problem::Problem;
use super::view::variant_name;
use super::visitor::Visitor;
use super::voice::Voice;
use crate::i18n::Phrase;
use crate::model::puzzle;
use crate::service::GUEST_LIFETIME;

/// The messages that the scripts put together themselves. None has an argument.
const SCRIPT_WORDS: [&str; 12] = [
    "web-board",
    "web-empty",
    "web-last-move",
    "web-winning-line",
    "web-vanishes-next",
    "web-closed",
    "web-you",
    "web-connected",
    "web-not-connected",
    "web-copied",
    "web-no-connection",
    "web-reviewing",
];

type Answer = Result<Html<String>, Problem>;

pub fn routes() -> Router {
    Router::new()
        .route("/", get(home::home))
        .route("/game/{id}", get(game::game))
        .route("/join/{code}", get(game::join))
        .route("/puzzle", get(puzzles))
        .route("/privacy", get(privacy))
}

/// What every template has at hand.
struct Page<'a> {
    voice: Voice<'a>,
    has_guests: bool,
}

impl<'a> Page<'a> {
    fn new(visitor: &'a Visitor) -> Self {
        Self { voice: visitor.voice(), has_guests: visitor.web.site.has_guests }
    }

    fn word(&self, key: &'static str) -> String {
        self.voice.word(key)
    }

    fn asset(&self, name: &str) -> String {
        format!("/assets/{}/{name}", *assets::VERSION)
    }

    fn script_words(&self) -> serde_json::Map<String, serde_json::Value> {
        SCRIPT_WORDS.into_iter().map(|key| (key.into(), self.word(key).into())).collect()
    }
}

fn render(template: &impl Template) -> crate::service::Result<Html<String>> {
    Ok(Html(template.render().map_err(anyhow::Error::from)?))
}

#[derive(Template)]
#[template(path = "problem.html")]
struct ProblemPage<'a> {
    page: Page<'a>,
    detail: String,
}

pub fn problem(visitor: &Visitor, problem: &Problem) -> Response {
    let detail = visitor.voice().say(&problem.detail);
    // The styles would be turned down for the same reason as the page.
    if [StatusCode::MISDIRECTED_REQUEST, StatusCode::TOO_MANY_REQUESTS].contains(&problem.status) {
        return (problem.status, detail).into_response();
    }
    (
        problem.status,
        render(&ProblemPage { page: Page::new(visitor), detail }).unwrap_or(Html(String::new())),
    )
        .into_response()
}

#[derive(Template)]
#[template(path = "puzzle.html")]
struct PuzzlePage<'a> {
    page: Page<'a>,
    /// The key and the name of each variant that has puzzles.
    variants: [(String, String); puzzle::VARIANTS.len()],
}

async fn puzzles(visitor: Visitor) -> Answer {
    let page = Page::new(&visitor);
    if !page.has_guests {
        return Err(Problem::guests_are_off());
    }
    let variants = puzzle::VARIANTS.map(|it| (it.to_string(), page.voice.say(&variant_name(it))));
    Ok(render(&PuzzlePage { page, variants })?)
}

#[derive(Template)]
#[template(path = "privacy.html")]
struct PrivacyPage<'a> {
    page: Page<'a>,
    expiry: String,
    has_session: bool,
}

async fn privacy(visitor: Visitor) -> Answer {
    let show = visitor.anybody(async |visitor, actor| {
        let expiry = visitor
            .voice()
            .say(&Phrase::new("web-privacy-expiry").exact_duration("time", GUEST_LIFETIME));
        render(&PrivacyPage { page: Page::new(visitor), expiry, has_session: actor.is_some() })
    });
    show.await
}
