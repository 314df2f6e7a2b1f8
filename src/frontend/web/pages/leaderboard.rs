//! The leaderboards of a member's community.

use askama::Template;

use super::{Answer, Page, render};
use crate::frontend::web::api::community::{self, LeaderboardQuery, PageQuery};
use crate::frontend::web::api::extract::Parameters;
use crate::frontend::web::view::{LeaderboardView, PuzzleLeaderboardView, Ranking};
use crate::frontend::web::visitor::Visitor;
use crate::i18n::Phrase;
use crate::model::rating::ESTABLISHED_AFTER;

#[derive(Template)]
#[template(path = "leaderboard.html")]
struct LeaderboardPage<'a> {
    page: Page<'a>,
    /// What the heading names: a variant with any past season, or puzzles.
    subject: String,
    /// The address and the name of each other leaderboard.
    links: Vec<(String, String)>,
    last_column: String,
    /// Each player's ranking, and their cell in the last column.
    rows: Vec<(Ranking, String)>,
    when_empty: String,
    on_provisional_ratings: String,
    /// The address of any page of this leaderboard, without the number at its end.
    page_prefix: String,
    page_number: u16,
    has_next_page: bool,
}

impl<'a> LeaderboardPage<'a> {
    fn of_games(page: Page<'a>, board: LeaderboardView) -> Self {
        let (voice, variant) = (page.voice, page.variant_name(&board.variant));
        let (subject, query) = match board.season {
            Some(season) => {
                let name = voice.say(&Phrase::new("web-season").text("season", season));
                (
                    format!("{variant} · {name}"),
                    format!("variant={}&season={season}", board.variant),
                )
            }
            None => (variant.clone(), format!("variant={}", board.variant)),
        };
        let others =
            board.variants.iter().filter(|&it| *it != board.variant || board.season.is_some());
        let mut links =
            Vec::from_iter(others.map(|it| (format!("?variant={it}"), page.variant_name(it))));
        links.push(("/leaderboard/puzzles".into(), page.word("web-puzzles")));
        let rows = board
            .entries
            .into_iter()
            .map(|it| (it.ranking, format!("{} / {} / {}", it.wins, it.draws, it.losses)));
        let empty = Phrase::new("leaderboard-empty").text("variant", variant);
        let provisional = Phrase::new("leaderboard-provisional").text("count", ESTABLISHED_AFTER);
        Self {
            subject,
            links,
            last_column: page.word("web-tally"),
            rows: rows.collect(),
            when_empty: voice.say(&empty.commands(&["challenge"])),
            on_provisional_ratings: voice.say(&provisional),
            page_prefix: format!("?{query}&page="),
            page_number: board.page,
            has_next_page: board.has_next_page,
            page,
        }
    }

    fn of_puzzles(page: Page<'a>, board: PuzzleLeaderboardView) -> Self {
        Self {
            subject: page.word("web-puzzles"),
            links: vec![("/leaderboard".into(), page.word("web-games"))],
            last_column: page.word("web-solved"),
            rows: board.entries.into_iter().map(|it| (it.ranking, it.solved.to_string())).collect(),
            when_empty: page.voice.say(&Phrase::new("puzzlers-empty").commands(&["puzzle"])),
            on_provisional_ratings: page.word("puzzlers-provisional"),
            page_prefix: "?page=".into(),
            page_number: board.page,
            has_next_page: board.has_next_page,
            page,
        }
    }

    fn has_provisional_ratings(&self) -> bool {
        self.rows.iter().any(|(ranking, _)| ranking.is_provisional)
    }
}

pub async fn leaderboard(
    visitor: Visitor,
    Parameters(query): Parameters<LeaderboardQuery>,
) -> Answer {
    let selection = query.read()?;
    let show = visitor.player(async move |visitor, actor| {
        let board = community::leaderboard(visitor, actor, selection).await?;
        render(&LeaderboardPage::of_games(Page::new(visitor, Some(actor)), board))
    });
    show.await
}

pub async fn puzzle_leaderboard(
    visitor: Visitor,
    Parameters(page): Parameters<PageQuery>,
) -> Answer {
    let show = visitor.player(async move |visitor, actor| {
        let board = community::puzzle_leaderboard(visitor, actor, page.number()).await?;
        render(&LeaderboardPage::of_puzzles(Page::new(visitor, Some(actor)), board))
    });
    show.await
}
