//! Ratings and leaderboards. The system is Glicko-2, with each game as a rating period of its own.

use std::time::Duration;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

use crate::game::{Ending, Rated, RatingChange, Unrated};
use crate::player::Named;
use crate::rules::{Mark, Variant};
use crate::stats::Tally;
use crate::time::Timestamp;

/// Once one player is this many points up on another, their games are unrated for a while.
const MAX_FROM_ONE_OPPONENT: f64 = 200.0;
/// The count of the points between two players starts afresh after this long without a rated game.
const PAIR_REST: Duration = Duration::from_hours(7 * 24);
/// Until they have met this many people, a player is listed below all who have.
pub const ESTABLISHED_AFTER: i64 = 3;
/// The rating of somebody who has played no rated game.
pub const NEWCOMER: i64 = 1_500;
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
    /// The season, if it is one that has ended.
    pub season: Option<u16>,
    /// The number of the page, from 1.
    pub page: u16,
    pub has_next_page: bool,
    /// The entries of this page.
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
    /// This side's account with the other, or `None` if they have not met.
    pub taken: Option<Taken>,
}

/// The points that one player has won from another, less those lost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Taken {
    pub points: f64,
    /// When the two last played a rated game.
    pub played_at: Timestamp,
}

impl Taken {
    fn points_at(self, now: Timestamp) -> f64 {
        if now.since(self.played_at) < PAIR_REST { self.points } else { 0.0 }
    }
}

/// Checks that two players may have a rated game now. The result of the game plays no part in that.
pub fn check_pair(taken: [Option<Taken>; 2], now: Timestamp) -> Result<(), Unrated> {
    let is_spent = |taken: &Taken| taken.points_at(now) >= MAX_FROM_ONE_OPPONENT;
    if taken.iter().flatten().any(is_spent) { Err(Unrated::SameOpponent) } else { Ok(()) }
}

/// Rates a game between X and O. It returns both sides afterwards, and what the game records.
///
/// A hint costs only the side that used it: that side gains nothing, and the other loses nothing.
pub fn rate(
    [x, o]: [RatedSide; 2],
    ending: Ending,
    hinted: &[Mark],
    now: Timestamp,
) -> Result<([RatedSide; 2], Rated), Unrated> {
    check_pair([x.taken, o.taken], now)?;
    let outcome = match ending.winner() {
        Some(Mark::X) => Outcomes::WIN,
        Some(Mark::O) => Outcomes::LOSS,
        None => Outcomes::DRAW,
    };
    let (new_x, new_o) = glicko2(&x.glicko(now), &o.glicko(now), &outcome, &Glicko2Config::new());
    let settle = |side: Mark, own: RatedSide, new: Glicko2Rating| {
        let before = own.glicko(now).rating;
        let rating = match hinted {
            [] => new.rating,
            _ if hinted.contains(&side) => new.rating.min(before),
            _ => new.rating.max(before),
        };
        own.after(Glicko2Rating { rating, ..new }, Tally::of(ending, side), now)
    };
    let (x, x_change) = settle(Mark::X, x, new_x);
    let (o, o_change) = settle(Mark::O, o, new_o);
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

    /// This side without one game, which had `result` and made `change`. If it was the pair's
    /// only game, they have not met. The certainty that the game added stays.
    pub fn without(self, change: RatingChange, result: Tally, was_only_game: bool) -> Self {
        let points = (change.after - change.before) as f64;
        let rating = self.rating.map(|rating| Rating {
            value: rating.value - points,
            tally: rating.tally.minus(result),
            opponents: rating.opponents - i64::from(was_only_game),
            ..rating
        });
        let taken = self.taken.map(|taken| Taken { points: taken.points - points, ..taken });
        Self {
            rating: rating.filter(|rating| rating.tally.games() > 0),
            taken: taken.filter(|_| !was_only_game),
        }
    }

    fn after(self, new: Glicko2Rating, result: Tally, now: Timestamp) -> (Self, RatingChange) {
        let before = self.glicko(now).rating;
        let points = self.taken.map_or(0.0, |taken| taken.points_at(now)) + new.rating - before;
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
        (Self { rating: Some(rating), taken: Some(Taken { points, played_at: now }) }, change)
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
        let rated = rate(Default::default(), X_WINS, &[], NOON).unwrap().1;
        assert_eq!(rated, Rated::Yes { x: change(1662), o: change(1338) });
    }

    #[test]
    fn a_hint_costs_only_the_side_that_used_it() {
        let after = |ending, hinted: &[Mark]| match rate(Default::default(), ending, hinted, NOON) {
            Ok((_, Rated::Yes { x, o })) => [x.after, o.after],
            other => panic!("{other:?}"),
        };
        assert_eq!(after(X_WINS, &[Mark::O]), [1662, 1338]);
        assert_eq!(after(O_WINS, &[Mark::O]), [1500, 1500]);
        assert_eq!(after(O_WINS, &Mark::BOTH), [1338, 1500]);
    }

    #[test]
    fn a_spent_pair_is_unrated_for_every_result_until_it_has_rested() {
        let spent =
            (0..2).fold(Default::default(), |pair, _| rate(pair, X_WINS, &[], NOON).unwrap().0);
        for ending in [X_WINS, O_WINS, Ending::Draw] {
            assert_eq!(rate(spent, ending, &[], NOON), Err(Unrated::SameOpponent));
            assert!(rate(spent, ending, &[], NOON + PAIR_REST).is_ok());
        }
    }

    #[test]
    fn a_rating_that_has_rested_moves_further() {
        let settled = (0..20)
            .fold(Default::default(), |pair, _| rate(pair, Ending::Draw, &[], NOON).unwrap().0);
        let after_win = |now| rate(settled, X_WINS, &[], now).unwrap().0[0].rating.unwrap().value;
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
                rate(pair, X_WINS, &[], NOON).unwrap().0[0].rating
            }).unwrap();
            let mut pair = [RatedSide::default(); 2];
            for ending in endings {
                pair = rate(pair, ending, &[], NOON).map_or(pair, |(after, _)| after);
                let farmer = pair[0].rating.unwrap();
                prop_assert!(farmer.value < honest.value, "{farmer:?} {honest:?}");
                prop_assert!(honest.is_established() && !farmer.is_established());
            }
        }
    }
}
