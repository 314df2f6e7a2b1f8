//! Two players who meet in a round, and their games.

use std::fmt;
use std::iter::Sum;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Format, Plan, Seed};
use crate::model::{Ending, Game, GameId, Leg, Series, Timestamp};
use crate::rules::{Mark, Position};

/// The time that players get to look at a result, before their next game begins.
pub(super) const REST: Duration = Duration::from_secs(5);
/// A draw is quick if it is agreed before this many moves, and before half of the board is full.
const QUICK_DRAW: usize = 20;

/// Points in quarters, which is exact for scores and for their products in a tie-break.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(pub u32);

/// The store keeps pairings as JSON, so the names here are part of its format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    /// The player who moves first in the first game.
    pub first: Seed,
    /// The opponent, or `None` for a bye.
    pub second: Option<Seed>,
    /// The games that are over, with those that were forfeited and any decider.
    pub scores: Vec<GameScore>,
    /// The number of those in which both players moved.
    pub played: u8,
    /// The player who opened a game in which the other made no move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unanswered: Option<Seed>,
    /// The game that is being played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub live: Option<GameId>,
    /// The latest game that has ended, and when it did, for as long as another is to come.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_game: Option<(GameId, Timestamp)>,
}

/// Who won one game of a pairing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GameScore {
    First,
    Second,
    Draw,
    /// Neither player was there.
    Neither,
}

/// How a game ended. X and O are the sides on which the players began, even if Swap2 has swapped them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    pub winner: Option<Mark>,
    /// Whether the loser ran out of time before their first move.
    pub is_no_show: bool,
    /// Whether X and O have moved.
    pub has_moved: [bool; 2],
    /// Whether the players agreed to a draw before they had really played.
    pub is_quick_draw: bool,
    /// Whether X and O played on the web.
    pub is_on_web: [bool; 2],
    pub ended_at: Timestamp,
}

impl Report {
    /// The report of a game in which both players have moved.
    pub fn played(winner: Option<Mark>, ended_at: Timestamp) -> Self {
        Self {
            winner,
            is_no_show: false,
            has_moved: [true; 2],
            is_quick_draw: false,
            is_on_web: [false; 2],
            ended_at,
        }
    }

    /// The report of a game that is over.
    pub fn of(game: &Game) -> Option<Self> {
        let ending = game.ending()?;
        let is_decider = game.fixture.is_some_and(|fixture| fixture.leg == Leg::Decider);
        let swapped = |side: Mark| if game.has_swapped() { side.other() } else { side };
        let size = game.position.size();
        let half_full = (usize::from(size.rows) * usize::from(size.cols)).div_ceil(2);
        Some(Self {
            winner: ending.winner().or(is_decider.then_some(Mark::O)).map(swapped),
            is_no_show: game.is_no_show(),
            has_moved: Mark::BOTH.map(|side| game.has_moved(side)),
            is_quick_draw: ending == Ending::Agreed && game.moves.len() < QUICK_DRAW.min(half_full),
            is_on_web: Mark::BOTH.map(|side| game.via[swapped(side).index()].is_web()),
            ended_at: game.updated_at,
        })
    }
}

impl Points {
    pub const WIN: Self = Self(4);
    pub const DRAW: Self = Self(2);

    pub fn whole(points: u32) -> Self {
        Self(points * Self::WIN.0)
    }

    /// The product of two scores, each of which is a number of halves.
    pub fn times(self, other: Self) -> Self {
        Self(self.0 * other.0 / Self::WIN.0)
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        Self(points.map(|Self(quarters)| quarters).sum())
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f64::from(self.0) / f64::from(Self::WIN.0)).fmt(f)
    }
}

impl Pairing {
    pub fn new(first: Seed, second: Option<Seed>) -> Self {
        let (scores, played, unanswered, live, last_game) = Default::default();
        Self { first, second, scores, played, unanswered, live, last_game }
    }

    pub fn has(&self, player: Seed) -> bool {
        self.first == player || self.second == Some(player)
    }

    pub fn players(&self) -> impl Iterator<Item = Seed> {
        [self.first].into_iter().chain(self.second)
    }

    pub fn opponent_of(&self, player: Seed) -> Option<Seed> {
        if player == self.first { self.second } else { Some(self.first) }
    }

    /// What one of its players has scored in its games. A bye has none.
    pub fn points_of(&self, player: Seed) -> Points {
        let own = if player == self.first { GameScore::First } else { GameScore::Second };
        let points = |&score: &GameScore| match score {
            GameScore::Draw => Points::DRAW,
            _ if score == own => Points::WIN,
            _ => Points::default(),
        };
        self.scores.iter().map(points).sum()
    }

    /// The score so far, for a game in which `x` moves first.
    pub fn series(&self, x: Seed) -> Series {
        let count = |wanted| self.scores.iter().filter(|&&score| score == wanted).count() as _;
        let series = Series {
            wins: [count(GameScore::First), count(GameScore::Second)],
            draws: count(GameScore::Draw),
        };
        if x == self.first { series } else { series.swapped() }
    }

    /// Who is ahead. If neither is, because neither came, it is the first.
    pub fn leader(&self) -> Seed {
        self.second
            .filter(|&it| self.points_of(it) > self.points_of(self.first))
            .unwrap_or(self.first)
    }

    /// Whether `player` has made a move in this pairing.
    pub fn was_played_by(&self, player: Seed) -> bool {
        self.unanswered == Some(player) || self.played > 0 && self.has(player)
    }

    /// Whether a game in which somebody moved has ended.
    pub(super) fn was_begun(&self) -> bool {
        self.played > 0 || self.unanswered.is_some()
    }

    /// When the next game begins, if the players are resting before it.
    pub(super) fn resumes_at(&self, plan: &Plan) -> Option<Timestamp> {
        let (_, ended_at) = self.last_game?;
        self.live.is_none().then(|| ended_at + plan.pause(REST))
    }

    pub fn is_over(&self, plan: &Plan) -> bool {
        self.next_game(plan).is_none()
    }

    /// The game that is being played or comes next, with the player who moves first in it and the other.
    pub(super) fn next_game(&self, plan: &Plan) -> Option<(Leg, [Seed; 2])> {
        let (first, second) = (self.first, self.second?);
        let is_tied = self.points_of(first) == self.points_of(second);
        match (self.scores.len(), plan.games_per_pairing()) {
            (0, 1) => Some((Leg::Only, [first, second])),
            (0, _) => Some((Leg::First, [first, second])),
            (1, 2) => Some((Leg::Second, [second, first])),
            (played, usual) if played == usual && is_tied && plan.format == Format::Knockout => {
                let (better, worse) = (first.min(second), first.max(second));
                Some((
                    Leg::Decider,
                    if plan.decider_favours_x() { [better, worse] } else { [worse, better] },
                ))
            }
            _ => None,
        }
    }

    /// Takes the result of the live game, and returns the player who moved first in it and the other.
    pub(super) fn record(&mut self, report: Report, plan: &Plan) -> Option<[Seed; 2]> {
        let game = self.live.take()?;
        let (_, players) = self.next_game(plan)?;
        match report.has_moved {
            [true, true] => self.played += 1,
            [true, false] => self.unanswered = Some(players[0]),
            [false, _] => {}
        }
        self.scores.push(match report.winner.map(|side| players[side.index()]) {
            Some(winner) if winner == self.first => GameScore::First,
            Some(_) => GameScore::Second,
            None => GameScore::Draw,
        });
        self.last_game = (!self.is_over(plan)).then_some((game, report.ended_at));
        Some(players)
    }

    /// Gives the remaining games to whoever is still there, if one of the two is not.
    pub(super) fn settle_forfeit(&mut self, plan: &Plan, is_active: impl Fn(Seed) -> bool) {
        let score = match (is_active(self.first), self.second.is_none_or(is_active)) {
            (true, true) => return,
            (true, false) => GameScore::First,
            (false, true) => GameScore::Second,
            (false, false) => GameScore::Neither,
        };
        while self.live.is_none() && !self.is_over(plan) {
            self.scores.push(score);
            self.last_game = None;
        }
    }
}
