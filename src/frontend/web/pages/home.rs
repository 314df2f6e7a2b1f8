//! The home page: the visitor's games, and the ways to begin one.

use askama::Template;

use super::{Answer, Page, render};
use crate::chat::command::TypedCell;
use crate::chat::view;
use crate::engine::Level;
use crate::frontend::web::api;
use crate::frontend::web::view::{BoardView, LobbyView, NOTATION, player_name, variant_name};
use crate::frontend::web::visitor::Visitor;
use crate::frontend::web::voice::Voice;
use crate::i18n::Phrase;
use crate::model::{Phase, TimeControl};
use crate::picture::Grid;
use crate::rules::{Mark, Position, Variant};
use crate::service::Snapshot;

/// The moves of the position that pictures each variant's rules.
const EXAMPLES: [(Variant, &str); 9] = [
    (Variant::CLASSIC, "b2 a3 c3 c2 a1"),
    (Variant::VANISHING, "b2 c2 a3 c1 c3 b3"),
    (Variant::FIVE_BY_FIVE, "b2 c2 c3 b3 d4 d3 e5"),
    (Variant::CONNECT_FOUR, "4 4 5 3 3 5 6 5 4 7 5 1 2"),
    (Variant::ULTIMATE, "e5 d6 b8 e6 e8 f6 g7 b2 h3"),
    (Variant::GOMOKU, "h8 h9 g7 g9 i9 i8 j10 k11 f6"),
    (Variant::EXACT_FIVE, "g8 g9 h8 h7 i8 i9 f8 e8 j8"),
    (Variant::SWAP2, "h8 i9 j7"),
    (Variant::RENJU, "g8 g9 h8 h7 i9 j7 i10 f10"),
];
/// The clocks that are offered for a game with a friend, beside none.
const CLOCKS: [&str; 7] = ["1+0", "3+2", "5+3", "10+5", "30s", "5m", "1d"];

#[derive(Template)]
#[template(path = "home.html")]
struct HomePage<'a> {
    page: Page<'a>,
    games: Vec<ListedGame>,
    cards: Vec<Card>,
    /// What a member is told of themselves.
    about_you: Vec<String>,
    lobby: Option<LobbyView>,
}

struct ListedGame {
    id: String,
    variant: String,
    opponent: String,
    /// The key of the message that says how the game stands.
    state: &'static str,
    is_live: bool,
}

struct Card {
    key: &'static str,
    name: String,
    summary: String,
    rules: String,
    example: BoardView,
}

struct ClockChoice {
    value: &'static str,
    label: String,
    /// The same in a whole phrase.
    meaning: String,
}

impl HomePage<'_> {
    fn has_games(&self, are_live: bool) -> bool {
        self.games.iter().any(|game| game.is_live == are_live)
    }

    /// Each level's number, and what it is called.
    fn levels(&self) -> Vec<(u8, String)> {
        let name = |level: Level| {
            self.page.voice.say(&Phrase::new("web-level").text("number", level.number()))
        };
        Level::all().map(|level| (level.number(), name(level))).collect()
    }

    fn clocks(&self) -> Vec<ClockChoice> {
        let voice = self.page.voice;
        let choice = |value: &'static str| {
            let control = TimeControl::parse(value)?;
            let meaning = voice.say(&view::time_control(control));
            let label =
                if let TimeControl::Bank { .. } = control { value.into() } else { meaning.clone() };
            Some(ClockChoice { value, label, meaning })
        };
        CLOCKS.into_iter().filter_map(choice).collect()
    }

    fn allowed_sizes(&self) -> String {
        self.page.voice.say(&view::allowed_sizes())
    }
}

pub async fn home(visitor: Visitor) -> Answer {
    let show = visitor.anybody(async |visitor, actor| {
        let (voice, page) = (visitor.voice(), Page::new(visitor, actor.as_ref()));
        let (mut games, mut about_you, mut lobby) = (Vec::new(), Vec::new(), None);
        if let Some(actor) = &actor {
            let listed = |it: &Snapshot| listed_game(it, actor.side_in(&it.stored.game)?, voice);
            games.extend(api::list(visitor, actor).await?.iter().filter_map(listed));
            if page.is_member {
                let puzzles = visitor.service().puzzle_stats(actor, &actor.player).await?;
                about_you.push(Phrase::new("web-signed-in-as").named("player", &actor.named()));
                about_you.extend(puzzles.as_ref().map(view::puzzle_stats));
            }
            if page.has_community {
                // The page is of use without it, as while the chat cannot be asked.
                lobby = visitor.service().guard(api::community::lobby(visitor, actor)).await.ok();
            }
        }
        let card = |(key, variant)| Card {
            key,
            name: voice.say(&variant_name(variant)),
            summary: voice.say(&view::summary(variant)),
            rules: voice.say(&view::rules(variant)),
            example: example(variant),
        };
        render(&HomePage {
            page,
            about_you: voice.say_all(&about_you),
            lobby,
            games,
            cards: Variant::NAMED.map(card).into(),
        })
    });
    show.await
}

fn listed_game(snapshot: &Snapshot, you: Mark, voice: Voice<'_>) -> Option<ListedGame> {
    let game = &snapshot.stored.game;
    let state = match game.phase {
        Phase::Playing if game.to_move() == you => "web-your-turn",
        Phase::Playing => "web-their-turn",
        Phase::Over(ending, _) => match ending.winner() {
            Some(winner) if winner == you => "web-won",
            Some(_) => "web-lost",
            None => "web-drawn",
        },
        _ if game.join_code.is_some() => "web-invited",
        _ => "web-challenge-open",
    };
    Some(ListedGame {
        id: snapshot.stored.web_id?.to_string(),
        variant: voice.say(&variant_name(game.variant())),
        opponent: player_name(&snapshot.stored, you.other(), voice),
        state,
        is_live: game.phase.is_live(),
    })
}

/// The position that pictures a variant. For one that has no example, that is its empty board.
pub(super) fn example(variant: Variant) -> BoardView {
    let moves = EXAMPLES.into_iter().find_map(|(it, moves)| (it == variant).then_some(moves));
    let cells = moves
        .unwrap_or_default()
        .split(' ')
        .filter_map(TypedCell::read)
        .map(|it| it.on(variant.size()));
    let start = variant.initial_position();
    let position = start.clone().replay(cells).map_or(start, |(_, position)| position);
    BoardView::from(&Grid::new(&position, None, true, NOTATION)).read_only()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_named_variant_has_a_legal_example() {
        for (key, variant) in Variant::NAMED {
            let example = serde_json::to_value(example(variant)).unwrap();
            assert!(example["board"].to_string().contains('O'), "{key}");
        }
    }
}
