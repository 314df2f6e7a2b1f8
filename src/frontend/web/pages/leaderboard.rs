//! The leaderboards of a member's community.

use askama::Template;

use super::{Answer, Page, render};
use crate::frontend::web::api::community::{self, LeaderboardQuery, PageQuery};
use crate::frontend::web::api::extract::Parameters;
use crate::frontend::web::view::{LeaderboardView, PuzzleLeaderboardView, variant_name};
use crate::frontend::web::visitor::Visitor;
use crate::i18n::Phrase;
use crate::model::rating::ESTABLISHED_AFTER;
use crate::rules::Variant;

#[derive(Template)]
#[template(path = "leaderboard.html")]
struct LeaderboardPage<'a> {
    page: Page<'a>,
    board: LeaderboardView,
}

impl LeaderboardPage<'_> {
    fn name(&self, variant: &str) -> String {
        self.page.voice.say(&variant_name(Variant::from_key(variant).unwrap_or_default()))
    }

    fn season(&self) -> Option<String> {
        Some(self.page.voice.say(&Phrase::new("web-season").text("season", self.board.season?)))
    }

    /// The address of another page of the same leaderboard.
    fn turn_to(&self, page: u16) -> String {
        let season = self.board.season.map(|it| format!("&season={it}")).unwrap_or_default();
        format!("?variant={}{season}&page={page}", self.board.variant)
    }

    fn when_empty(&self) -> String {
        let empty =
            Phrase::new("leaderboard-empty").text("variant", self.name(&self.board.variant));
        self.page.voice.say(&empty.commands(&["challenge"]))
    }

    fn on_provisional_ratings(&self) -> Option<String> {
        let note = Phrase::new("leaderboard-provisional").text("count", ESTABLISHED_AFTER);
        self.board
            .entries
            .iter()
            .any(|entry| entry.ranking.is_provisional)
            .then(|| self.page.voice.say(&note))
    }
}

pub async fn leaderboard(
    visitor: Visitor,
    Parameters(query): Parameters<LeaderboardQuery>,
) -> Answer {
    let selection = query.read()?;
    let show = visitor.player(async move |visitor, actor| {
        let board = community::leaderboard(visitor, actor, selection).await?;
        render(&LeaderboardPage { page: Page::new(visitor, Some(actor)), board })
    });
    show.await
}

#[derive(Template)]
#[template(path = "puzzlers.html")]
struct PuzzlersPage<'a> {
    page: Page<'a>,
    board: PuzzleLeaderboardView,
}

impl PuzzlersPage<'_> {
    fn when_empty(&self) -> String {
        self.page.voice.say(&Phrase::new("puzzlers-empty").commands(&["puzzle"]))
    }

    fn has_provisional_ratings(&self) -> bool {
        self.board.entries.iter().any(|entry| entry.ranking.is_provisional)
    }
}

pub async fn puzzle_leaderboard(
    visitor: Visitor,
    Parameters(page): Parameters<PageQuery>,
) -> Answer {
    let show = visitor.player(async move |visitor, actor| {
        let board = community::puzzle_leaderboard(visitor, actor, page.number()).await?;
        render(&PuzzlersPage { page: Page::new(visitor, Some(actor)), board })
    });
    show.await
}
