//! The engines' leaderboard, on which the bot's levels have fixed ratings.

use std::cmp::Reverse;

use super::OutsideEngine;
use crate::engine::Level;
use crate::model::{Rating, Tally, Timestamp};
use crate::rules::Variant;

const RATING_OF_LEVEL_1: f64 = 600.0;
const POINTS_PER_LEVEL: f64 = 200.0;
/// An engine's rating is provisional while its deviation is above this.
const PROVISIONAL_DEVIATION: f64 = 110.0;

/// The rating of one of the bot's levels, which is certain and never changes.
pub fn rating_of_level(level: Level, now: Timestamp) -> Rating {
    Rating {
        value: RATING_OF_LEVEL_1 + POINTS_PER_LEVEL * f64::from(level.number() - 1),
        deviation: 1.0,
        volatility: 0.001,
        tally: Tally::default(),
        opponents: 0,
        played_at: now,
    }
}

#[derive(Debug)]
pub struct EngineLeaderboard {
    pub variant: Variant,
    /// The variants in which any engine has a rating, the one with most engines first.
    pub variants: Vec<Variant>,
    /// Every engine that has a rating and every level, the best first.
    pub rungs: Vec<Rung>,
}

/// One line of the leaderboard.
#[derive(Debug)]
pub enum Rung {
    Engine { rank: usize, engine: Box<OutsideEngine>, rating: Rating, is_provisional: bool },
    Level(Level, i64),
}

impl EngineLeaderboard {
    pub fn new(
        variant: Variant,
        variants: Vec<Variant>,
        rated: Vec<(OutsideEngine, Rating)>,
    ) -> Self {
        let all_points = Vec::from_iter(rated.iter().map(|(_, rating)| rating.points()));
        let engines = rated.into_iter().map(|(engine, rating)| Rung::Engine {
            rank: 1 + all_points.iter().filter(|&&other| other > rating.points()).count(),
            engine: engine.into(),
            is_provisional: rating.deviation > PROVISIONAL_DEVIATION,
            rating,
        });
        let mark = |level| Rung::Level(level, rating_of_level(level, Timestamp(0)).points());
        let mut rungs = Vec::from_iter(Level::all().map(mark).chain(engines));
        rungs.sort_by_key(|rung| match rung {
            Rung::Engine { rating, .. } => Reverse(rating.points()),
            Rung::Level(_, points) => Reverse(*points),
        });
        Self { variant, variants, rungs }
    }

    /// The rungs in pages of `length` engines. A level stands on the page of the engine above it.
    pub fn pages(&self, length: usize) -> Vec<&[Rung]> {
        let engines =
            self.rungs.iter().enumerate().filter(|(_, it)| matches!(it, Rung::Engine { .. }));
        let later_starts = engines.map(|(index, _)| index).step_by(length).skip(1);
        let ends = Vec::from_iter([0].into_iter().chain(later_starts).chain([self.rungs.len()]));
        ends.windows(2).map(|it| &self.rungs[it[0]..it[1]]).collect()
    }
}
