//! Two players who meet in a round, and their games.

use std::fmt;
use std::iter::Sum;

use serde::{Deserialize, Serialize};

use super::{Format, Plan, Seed};
use crate::model::{Game, GameId, Leg, Series};
use crate::rules::Mark;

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

/// How a game ended. It speaks of the seats in which the game began, although Swap2 may swap them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    pub winner: Option<Mark>,
    /// Whether the loser ran out of time before their first move.
    pub is_no_show: bool,
    /// Whether X and O have moved.
    pub has_moved: [bool; 2],
}

impl Report {
    /// The report of a game in which both players have moved.
    pub fn played(winner: Option<Mark>) -> Self {
        Self { winner, is_no_show: false, has_moved: [true; 2] }
    }

    /// The report of a game that is over.
    pub fn of(game: &Game) -> Option<Self> {
        let ending = game.ending()?;
        let is_decider = game.fixture.is_some_and(|fixture| fixture.leg == Leg::Decider);
        let winner = ending.winner().or(is_decider.then_some(Mark::O));
        Some(Self {
            winner: winner.map(|side| if game.has_swapped() { side.other() } else { side }),
            is_no_show: game.is_no_show(),
            has_moved: [game.has_begun() || !game.moves.is_empty(), game.has_begun()],
        })
    }
}

impl Points {
    pub const WIN: Self = Self(4);
    pub const DRAW: Self = Self(2);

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
        Self { first, second, scores: Vec::new(), played: 0, unanswered: None, live: None }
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
        self.unanswered == Some(player) || self.played > 0 && self.players().any(|it| it == player)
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

    /// Takes the result of the live game, and returns its no-show if it had one.
    pub(super) fn record(&mut self, report: Report, plan: &Plan) -> Option<Seed> {
        self.live = None;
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
        report.is_no_show.then_some(players[report.winner?.other().index()])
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
        }
    }
}
