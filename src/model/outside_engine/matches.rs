//! A match: many games in a row between an engine and a level of the bot, or another engine.

use std::ops::RangeInclusive;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};

use super::EngineName;
use crate::engine::{Level, wilson_interval};
use crate::model::{Ending, GameId, Named, Place, Tally, TimeControl, Timestamp, WebId};
use crate::rules::{Mark, Move, Position, Size, Variant};

pub const GAME_COUNTS: RangeInclusive<u16> = 1..=1_000;
pub const USUAL_GAMES: u16 = 20;
/// A random first move is at most this many steps from the centre.
const OPENING_RADIUS: u8 = 3;

/// A match's id, which is made as a game's is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchId(pub i64);

/// Whom an engine plays in a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rival<E> {
    Bot(Level),
    Engine(E),
}

/// What an author asks for. Whatever is left out has a default.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchTerms {
    pub engine: Option<EngineName>,
    pub rival: Rival<EngineName>,
    pub variant: Option<Variant>,
    pub games: u16,
    pub clock: Option<TimeControl>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub id: MatchId,
    pub engine: Named,
    /// An engine that has been removed has no name.
    pub rival: Rival<Named>,
    pub variant: Variant,
    pub control: TimeControl,
    /// The number of games that were asked for.
    pub games: u16,
    /// The results so far, as `engine` sees them.
    pub tally: Tally,
    pub is_running: bool,
    /// The game that is being played.
    pub live: Option<GameId>,
    /// The id on the web of the latest game.
    pub latest: Option<WebId>,
    /// When the latest game ended.
    pub updated_at: Timestamp,
    /// The channel that is told the score, if the match was begun in one.
    pub place: Option<Place>,
}

impl Match {
    /// The engine's side in the game that is being played or comes next.
    pub fn side(&self) -> Mark {
        if self.tally.games() % 2 == 0 { Mark::X } else { Mark::O }
    }

    pub fn is_complete(&self) -> bool {
        self.tally.games() >= self.games.into()
    }

    /// The move that the next game begins with, if it is not X's to choose.
    ///
    /// Two engines that never vary would play the same two games over and over. So each later pair of games
    /// begins with one random move. The bot varies by itself.
    pub fn opening(&self) -> Option<Move> {
        let pair = self.tally.games() / 2;
        if pair == 0 || matches!(self.rival, Rival::Bot(_)) {
            return None;
        }
        let Size { rows, cols } = self.variant.size();
        let is_central =
            |it: &Move| it.row.abs_diff(rows / 2).max(it.col.abs_diff(cols / 2)) <= OPENING_RADIUS;
        let rng = &mut StdRng::seed_from_u64(self.id.0.wrapping_add(pair).cast_unsigned());
        self.variant.initial_position().legal_moves().filter(is_central).choose(rng)
    }

    /// Takes the result of the live game, in which the engine ended on `side`.
    pub fn record(&mut self, ending: Ending, side: Mark, now: Timestamp) {
        self.tally = self.tally.plus(Tally::of(ending, side));
        (self.live, self.updated_at) = (None, now);
    }

    /// The engine's share of the points, and the ends of its 95% interval, each from 0 to 1.
    pub fn score(&self) -> Option<[f64; 3]> {
        let games = self.tally.games() as f64;
        let share = (self.tally.wins as f64 + self.tally.draws as f64 / 2.0) / games;
        let (low, high) = wilson_interval(share, games);
        (games > 0.0).then_some([share, low, high])
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::model::game::testing::{NOON, user};

    fn between_engines(variant: Variant) -> Match {
        let named = |name| Named { user: user(name), name: None };
        Match {
            id: MatchId(1),
            engine: named("one"),
            rival: Rival::Engine(named("other")),
            variant,
            control: TimeControl::Untimed,
            games: 40,
            tally: Tally::default(),
            is_running: true,
            live: None,
            latest: None,
            updated_at: NOON,
            place: None,
        }
    }

    #[test]
    fn two_engines_play_each_opening_from_both_sides() {
        for (_, variant) in Variant::NAMED {
            let (mut played, mut openings) = (between_engines(variant), Vec::new());
            while !played.is_complete() {
                openings.push((played.side(), played.opening()));
                played.record(Ending::Draw, played.side(), NOON);
            }
            assert_eq!(openings[..2], [(Mark::X, None), (Mark::O, None)]);
            assert!(openings[2..].chunks(2).all(|it| it[0].1.is_some() && it[0].1 == it[1].1));
            let different: HashSet<_> = openings.iter().map(|it| format!("{:?}", it.1)).collect();
            assert!(different.len() > 5, "{variant}");
        }
    }

    #[test]
    fn a_score_has_its_interval() {
        let mut played = between_engines(Variant::CLASSIC);
        assert_eq!(played.score(), None);
        played.tally = Tally { wins: 12, draws: 6, losses: 2 };
        assert_eq!(played.score().unwrap().map(|it| (100.0 * it).round()), [75.0, 53.0, 89.0]);
    }
}
