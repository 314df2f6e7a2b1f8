//! The pages. Each is a template in `templates/`, and most have a script in `web/scripts/`.

mod engines;
mod game;
mod home;
mod leaderboard;
mod player;
mod study;
mod tournament;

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
use crate::rules::Variant;
use crate::service::{Actor, GUEST_LIFETIME, SESSION_LIFETIME};

/// The messages that the scripts put together themselves. None has an argument.
const SCRIPT_WORDS: [&str; 24] = [
    "web-board",
    "web-empty",
    "web-last-move",
    "web-winning-line",
    "web-vanishes-next",
    "web-closed",
    "web-forbidden",
    "web-type-a-column",
    "web-you",
    "web-connected",
    "web-not-connected",
    "web-copied",
    "web-no-connection",
    "web-reviewing",
    "web-looking-back",
    "web-start-position",
    "web-declined",
    "web-taken-back",
    "web-on-a-streak",
    "web-ask-value",
    "web-ask-cut",
    "web-lesson-start",
    "web-right",
    "web-wrong",
];

type Answer = Result<Html<String>, Problem>;

pub fn routes() -> Router {
    Router::new()
        .route("/", get(home::home))
        .route("/game/{id}", get(game::game))
        .route("/join/{code}", get(game::join))
        .route("/engines", get(engines::engines))
        .route("/engines/{name}", get(engines::example))
        .route("/login", get(login))
        .route("/leaderboard", get(leaderboard::leaderboard))
        .route("/leaderboard/puzzles", get(leaderboard::puzzle_leaderboard))
        .route("/player/{id}", get(player::player))
        .route("/tournament/{id}", get(tournament::tournament))
        .route("/puzzle", get(puzzles))
        .route("/analysis", get(study::analysis))
        .route("/learn", get(study::lesson))
        .route("/privacy", get(privacy))
}

/// What every template has at hand.
struct Page<'a> {
    voice: Voice<'a>,
    may_play: bool,
    /// Whether the reader has a session.
    is_known: bool,
    /// Whether the reader has signed in from a chat.
    is_member: bool,
    /// Whether the channel that they came from has other people, with whom they share a lobby and leaderboards.
    has_community: bool,
    /// The reader's name, which is empty if they have none.
    own_name: String,
}

impl<'a> Page<'a> {
    fn new(visitor: &'a Visitor, actor: Option<&Actor>) -> Self {
        let member = actor.filter(|it| !it.is_guest());
        let has_company = |it: &Actor| it.channel.as_ref().is_some_and(|channel| !channel.is_alone);
        Self {
            voice: visitor.voice(),
            may_play: visitor.web.site.has_guests || member.is_some(),
            is_known: actor.is_some(),
            is_member: member.is_some(),
            has_community: member.is_some_and(|it| it.community.is_some() && has_company(it)),
            own_name: actor
                .and_then(|it| it.name.as_ref())
                .map(ToString::to_string)
                .unwrap_or_default(),
        }
    }

    /// Says a message that may name the chat commands which bear on the web board.
    fn with_commands(&self, key: &'static str) -> String {
        self.voice.say(&Phrase::new(key).commands(&["web", "forget"]))
    }

    fn word(&self, key: &'static str) -> String {
        self.voice.word(key)
    }

    fn variant_name(&self, key: &str) -> String {
        self.voice.say(&variant_name(Variant::from_key(key).unwrap_or_default()))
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
        render(&ProblemPage { page: Page::new(visitor, None), detail })
            .unwrap_or(Html(String::new())),
    )
        .into_response()
}

#[derive(Template)]
#[template(path = "puzzle.html")]
struct PuzzlePage<'a> {
    page: Page<'a>,
    /// The key and the name of each variant that has puzzles.
    variants: Vec<(String, String)>,
}

async fn puzzles(visitor: Visitor) -> Answer {
    let show = visitor.anybody(async |visitor, actor| {
        let page = Page::new(visitor, actor.as_ref());
        let variants =
            puzzle::VARIANTS.map(|it| (it.to_string(), page.voice.say(&variant_name(it))));
        page.may_play.then(|| render(&PuzzlePage { page, variants: variants.into() })).transpose()
    });
    show.await?.ok_or_else(Problem::guests_are_off)
}

#[derive(Template)]
#[template(path = "login.html")]
struct LoginPage<'a> {
    page: Page<'a>,
}

async fn login(visitor: Visitor) -> Answer {
    Ok(render(&LoginPage { page: Page::new(&visitor, None) })?)
}

#[derive(Template)]
#[template(path = "privacy.html")]
struct PrivacyPage<'a> {
    page: Page<'a>,
    expiry: String,
    /// What is kept of those who sign in from a chat, if anybody can.
    on_members: Option<String>,
    has_guests: bool,
    is_guest: bool,
}

async fn privacy(visitor: Visitor) -> Answer {
    let show = visitor.call(async |visitor| {
        let (actor, site) = (visitor.identify().await?, &visitor.web.site);
        let say = |key, time| visitor.voice().say(&Phrase::new(key).exact_duration("time", time));
        Ok(render(&PrivacyPage {
            page: Page::new(visitor, actor.as_ref()),
            expiry: say("web-privacy-expiry", GUEST_LIFETIME),
            on_members: site.url.as_ref().map(|_| say("web-privacy-members", SESSION_LIFETIME)),
            has_guests: site.has_guests,
            is_guest: actor.is_some_and(|it| it.is_guest()),
        })?)
    });
    show.await
}
