//! The leaderboard of a member's community.

use askama::Template;

use super::{Answer, Page, render};
use crate::frontend::web::api::community::{self, LeaderboardQuery};
use crate::frontend::web::api::extract::Parameters;
use crate::frontend::web::view::{LeaderboardView, variant_name};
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
            .any(|entry| entry.is_provisional)
            .then(|| self.page.voice.say(&note))
    }
}

pub async fn leaderboard(
    visitor: Visitor,
    Parameters(query): Parameters<LeaderboardQuery>,
) -> Answer {
    let (variant, number) = query.read()?;
    let show = visitor.player(async move |visitor, actor| {
        let board = community::leaderboard(visitor, actor, variant, number).await?;
        render(&LeaderboardPage { page: Page::new(visitor, Some(actor)), board })
    });
    show.await
}
