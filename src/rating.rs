//! Ratings and leaderboards. The system is Glicko-2, with each game as a rating period of its own.

use std::time::Duration;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

use crate::game::{Ending, Game, Rated, RatingChange, Unrated};
use crate::player::Named;
use crate::rules::{Mark, Variant};
use crate::stats::Tally;
use crate::time::Timestamp;

/// A game is rated only once both sides have moved twice.
const LEAST_MOVES: usize = 4;
/// Whoever is this many points up on one opponent gains no more from them.
const MOST_FROM_ONE_OPPONENT: f64 = 200.0;
/// Until they have met this many people, a player is listed below all who have.
pub const ESTABLISHED_AFTER: i64 = 3;
/// A rating grows less certain with each period of this length that has no game.
const IDLE_PERIOD: Duration = Duration::from_hours(7 * 24);

/// One player's rating in one community and variant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub value: f64,
    pub deviation: f64,
    pub volatility: f64,
    pub tally: Tally,
    /// The number of different people met in rated games.
    pub opponents: i64,
    pub played_at: Timestamp,
}

impl Rating {
    pub fn points(&self) -> i64 {
        self.value.round() as i64
    }

    pub fn is_established(&self) -> bool {
        self.opponents >= ESTABLISHED_AFTER
    }
}

/// The best ratings of one community in one variant.
#[derive(Debug)]
pub struct Leaderboard {
    pub variant: Variant,
    pub top: Vec<Ranked>,
    /// The entry of the person who asked, if they have a rating.
    pub own: Option<Ranked>,
}

/// One entry of a leaderboard.
#[derive(Clone, Debug)]
pub struct Ranked {
    /// The rank, counted from 1. Equal ratings share one.
    pub rank: i64,
    pub player: Named,
    pub rating: Rating,
}

/// One side of a game that is being rated.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RatedSide {
    /// The player's rating, which is `None` before their first rated game.
    pub rating: Option<Rating>,
    /// The points won from the other side so far, less those lost, or `None` if they have not met.
    pub taken: Option<f64>,
}

/// Checks that `game` was played in a way that can be rated, whoever played it.
pub fn check_rateable(game: &Game) -> Result<(), Unrated> {
    if !game.hinted.is_empty() {
        return Err(Unrated::Hinted);
    }
    if game.moves.len() < LEAST_MOVES {
        return Err(Unrated::BarelyStarted);
    }
    Ok(())
}

/// Rates a game between X and O. It returns both sides afterwards, and what the game records.
pub fn rate(
    [x, o]: [RatedSide; 2],
    ending: Ending,
    now: Timestamp,
) -> Result<([RatedSide; 2], Rated), Unrated> {
    let outcome = match ending.winner() {
        Some(Mark::X) => Outcomes::WIN,
        Some(Mark::O) => Outcomes::LOSS,
        None => Outcomes::DRAW,
    };
    let (new_x, new_o) = glicko2(&x.glicko(now), &o.glicko(now), &outcome, &Glicko2Config::new());
    let (x, x_change) = x.after(new_x, Tally::of(ending, Mark::X), now)?;
    let (o, o_change) = o.after(new_o, Tally::of(ending, Mark::O), now)?;
    Ok(([x, o], Rated::Yes { x: x_change, o: o_change }))
}

impl RatedSide {
    /// The rating as it stands at `now`, after any idle periods.
    fn glicko(&self, now: Timestamp) -> Glicko2Rating {
        let Some(Rating { value, deviation, volatility, played_at, .. }) = self.rating else {
            return Glicko2Rating::new();
        };
        let idle_periods = now.since(played_at).as_secs() / IDLE_PERIOD.as_secs();
        let last = Glicko2Rating { rating: value, deviation, volatility };
        (0..idle_periods).fold(last, |idle, _| decay_deviation(&idle))
    }

    fn after(
        self,
        new: Glicko2Rating,
        result: Tally,
        now: Timestamp,
    ) -> Result<(Self, RatingChange), Unrated> {
        let before = self.glicko(now).rating;
        let taken = self.taken.unwrap_or(0.0);
        if new.rating > before && taken >= MOST_FROM_ONE_OPPONENT {
            return Err(Unrated::SameOpponent);
        }
        let is_new_opponent = self.taken.is_none();
        let rating = Rating {
            value: new.rating,
            deviation: new.deviation,
            volatility: new.volatility,
            tally: self.rating.map_or(result, |old| old.tally.plus(result)),
            opponents: self.rating.map_or(0, |old| old.opponents) + i64::from(is_new_opponent),
            played_at: now,
        };
        let change = RatingChange { before: before.round() as i64, after: rating.points() };
        Ok((Self { rating: Some(rating), taken: Some(taken + new.rating - before) }, change))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::testing::NOON;

    const X_WINS: Ending = Ending::Line { winner: Mark::X };
    const O_WINS: Ending = Ending::Line { winner: Mark::O };

    #[test]
    fn a_first_win_is_worth_what_glicko_2_says() {
        let change = |after| RatingChange { before: 1500, after };
        let rated = rate(Default::default(), X_WINS, NOON).unwrap().1;
        assert_eq!(rated, Rated::Yes { x: change(1662), o: change(1338) });
    }

    #[test]
    fn a_rating_that_has_rested_moves_further() {
        let settled =
            (0..20).fold(Default::default(), |pair, _| rate(pair, Ending::Draw, NOON).unwrap().0);
        let after_win = |now| rate(settled, X_WINS, now).unwrap().0[0].rating.unwrap().value;
        assert!(after_win(NOON + 52 * IDLE_PERIOD) > after_win(NOON) + 10.0);
    }

    proptest! {
        #![proptest_config(crate::seeded(128))]

        #[test]
        fn no_run_of_games_with_one_friend_is_worth_three_honest_wins(
            endings in prop::collection::vec(
                prop_oneof![6 => Just(X_WINS), 1 => Just(O_WINS), 1 => Just(Ending::Draw)], 1..200),
        ) {
            let honest = (0..3).fold(None, |rating, _| {
                let pair = [RatedSide { rating, taken: None }, RatedSide::default()];
                rate(pair, X_WINS, NOON).unwrap().0[0].rating
            }).unwrap();
            let mut pair = [RatedSide::default(); 2];
            for ending in endings {
                pair = rate(pair, ending, NOON).map_or(pair, |(after, _)| after);
                let farmer = pair[0].rating.unwrap();
                prop_assert!(farmer.value < honest.value, "{farmer:?} {honest:?}");
                prop_assert!(honest.is_established() && !farmer.is_established());
            }
        }
    }
}
