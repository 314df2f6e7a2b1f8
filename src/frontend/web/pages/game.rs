//! The page of a game, and the one on which a friend accepts a challenge.

use askama::Template;
use axum::response::{IntoResponse, Redirect, Response};

use super::home::example;
use super::{Answer, Page, render};
use crate::chat::view::{self, Names};
use crate::frontend::web::api::extract::{GamePath, Segment};
use crate::frontend::web::problem::Problem;
use crate::frontend::web::view::{BoardView, GameView, variant_name};
use crate::frontend::web::visitor::Visitor;
use crate::frontend::web::voice::Voice;
use crate::i18n::Phrase;
use crate::model::{Game, JoinCode, Phase, Refusal};
use crate::rules::Mark;

/// What is being played, in words.
struct About {
    name: String,
    clock: String,
    rules: String,
}

impl About {
    fn new(game: &Game, voice: Voice<'_>) -> Self {
        Self {
            name: voice.say(&variant_name(game.variant())),
            clock: voice.say(&view::time_control(game.clock.control)),
            rules: voice.say(&view::rules(game.variant())),
        }
    }
}

#[derive(Template)]
#[template(path = "game.html")]
struct GamePage<'a> {
    page: Page<'a>,
    game: GameView,
    about: About,
    /// The public address, with which a link for a friend begins.
    public_url: &'a str,
    has_local_links: bool,
    /// How long a challenge stays open.
    lapses: String,
}

impl GamePage<'_> {
    fn take(&self, mark: &str) -> String {
        self.page.voice.say(&Phrase::new("button-take").text("mark", mark))
    }
}

pub async fn game(visitor: Visitor, path: GamePath) -> Answer {
    let show = visitor.anybody(async move |visitor, actor| {
        let (site, voice, now) = (&visitor.web.site, visitor.voice(), visitor.service().now());
        let snapshot = path.snapshot(visitor.service()).await?;
        let left = snapshot.deadline.unwrap_or(now).since(now);
        render(&GamePage {
            page: Page::new(visitor, actor.as_ref()),
            game: GameView::answer(visitor, actor.as_ref(), &snapshot),
            about: About::new(&snapshot.stored.game, voice),
            public_url: site.url.as_ref().map_or("", |url| url.as_str()),
            has_local_links: site.has_local_links(&visitor.host),
            lapses: voice.say(&Phrase::new("web-link-lapses").duration("left", left)),
        })
    });
    show.await
}

#[derive(Template)]
#[template(path = "join.html")]
struct JoinPage<'a> {
    page: Page<'a>,
    code: &'a str,
    heading: String,
    /// How to accept, for a reader who cannot do so here.
    in_chat: String,
    about: About,
    first: String,
    example: BoardView,
}

/// Shows an open challenge. Its maker, and whoever comes once it is no longer open, is sent to its game.
pub async fn join(visitor: Visitor, Segment(code): Segment) -> Result<Response, Problem> {
    let code = JoinCode::parse(&code).ok_or(Refusal::UnknownCode)?;
    let show = visitor.anybody(async move |visitor, actor| {
        let (service, voice) = (visitor.service(), visitor.voice());
        let stored = service.invitation(&code).await?.ok_or(Refusal::UnknownCode)?;
        let is_own = actor.as_ref().is_some_and(|it| it.side_in(&stored.game).is_some());
        if (is_own || stored.game.phase != Phase::Offered)
            && let Some(id) = stored.web_id
        {
            return Ok(Redirect::to(&format!("/game/{id}")).into_response());
        }
        let (game, names) = (&stored.game, Names::on_the_web(&stored));
        let join = format!("join {}", code.as_str());
        let page = JoinPage {
            page: Page::new(visitor, actor.as_ref()),
            in_chat: voice.say(&Phrase::new("web-join-in-chat").command("join", join)),
            code: code.as_str(),
            heading: voice.say(&names.about("web-invites-you", Mark::X)),
            about: About::new(game, voice),
            first: voice.say(&view::who_begins(game, names)),
            example: example(game.variant()),
        };
        Ok(render(&page)?.into_response())
    });
    show.await
}
