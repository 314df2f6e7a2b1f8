//! Ratings and leaderboards. The system is Glicko-2, with each game as a rating period of its own.

use std::time::Duration;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

use super::{Community, Ending, Named, Platform, Rated, RatingChange, Tally, Timestamp};
use crate::rules::{Mark, Variant};

/// Until they have met this many people, a player is listed below all who have.
pub const ESTABLISHED_AFTER: i64 = 3;
/// The rating of somebody who has played no rated game.
pub const NEWCOMER: i64 = 1_500;
/// A rating grows less certain with each period of this length that has no game.
const IDLE_PERIOD: Duration = Duration::from_hours(7 * 24);

/// The ratings that can be compared with each other: those of one community in one variant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RatingPool {
    pub platform: Platform,
    pub community: String,
    pub variant: Variant,
}

impl RatingPool {
    pub fn new(Community { platform, id }: Community<'_>, variant: Variant) -> Self {
        Self { platform, community: id.into(), variant }
    }

    pub fn community(&self) -> Community<'_> {
        Community { platform: self.platform, id: &self.community }
    }
}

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

/// How one player's rating in one variant has come about.
#[derive(Debug, PartialEq, Eq)]
pub struct RatingHistory {
    pub variant: Variant,
    /// The rating before the first game that is listed, and after each. The last is the present one.
    pub points: Vec<i64>,
}

impl RatingHistory {
    /// The `changes` need not lead to the `present` rating, since a game may have been voided or erased.
    pub fn new(
        variant: Variant,
        changes: impl Iterator<Item = RatingChange>,
        present: i64,
    ) -> Self {
        let mut changes = changes.peekable();
        let first = changes.peek().map_or(NEWCOMER, |change| change.before);
        let mut points = Vec::from_iter([first].into_iter().chain(changes.map(|it| it.after)));
        if points.len() == 1 || points.last() != Some(&present) {
            points.push(present);
        }
        Self { variant, points }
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
    /// Whether the other side is among this one's opponents already.
    pub has_met: bool,
}

/// Rates a game between X and O. It returns both sides afterwards, and what the game records.
///
/// A hint costs only the side that used it: that side gains nothing, and the other loses nothing.
pub fn rate(
    [x, o]: [RatedSide; 2],
    ending: Ending,
    hinted: &[Mark],
    now: Timestamp,
) -> ([RatedSide; 2], Rated) {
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
    ([x, o], Rated::Yes { x: x_change, o: o_change })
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
        Self { rating: rating.filter(|rating| rating.tally.games() > 0), has_met: !was_only_game }
    }

    fn after(self, new: Glicko2Rating, result: Tally, now: Timestamp) -> (Self, RatingChange) {
        let before = self.glicko(now).rating;
        let rating = Rating {
            value: new.rating,
            deviation: new.deviation,
            volatility: new.volatility,
            tally: self.rating.map_or(result, |old| old.tally.plus(result)),
            opponents: self.rating.map_or(0, |old| old.opponents) + i64::from(!self.has_met),
            played_at: now,
        };
        let change = RatingChange { before: before.round() as i64, after: rating.points() };
        (Self { rating: Some(rating), has_met: true }, change)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::game::testing::NOON;

    const X_WINS: Ending = Ending::Line { winner: Mark::X };
    const O_WINS: Ending = Ending::Line { winner: Mark::O };

    #[test]
    fn a_first_win_is_worth_what_glicko_2_says() {
        let change = |after| RatingChange { before: 1500, after };
        let rated = rate(Default::default(), X_WINS, &[], NOON).1;
        assert_eq!(rated, Rated::Yes { x: change(1662), o: change(1338) });
    }

    #[test]
    fn a_hint_costs_only_the_side_that_used_it() {
        let after = |ending, hinted: &[Mark]| match rate(Default::default(), ending, hinted, NOON) {
            (_, Rated::Yes { x, o }) => [x.after, o.after],
            other => panic!("{other:?}"),
        };
        assert_eq!(after(X_WINS, &[Mark::O]), [1662, 1338]);
        assert_eq!(after(O_WINS, &[Mark::O]), [1500, 1500]);
        assert_eq!(after(O_WINS, &Mark::BOTH), [1338, 1500]);
    }

    #[test]
    fn a_rating_that_has_rested_moves_further() {
        let settled =
            (0..20).fold(Default::default(), |pair, _| rate(pair, Ending::Draw, &[], NOON).0);
        let after_win = |now| rate(settled, X_WINS, &[], now).0[0].rating.unwrap().value;
        assert!(after_win(NOON + 52 * IDLE_PERIOD) > after_win(NOON) + 10.0);
    }

    #[test]
    fn every_game_with_one_friend_is_rated_and_none_establishes_a_player() {
        let mut pair = [RatedSide::default(); 2];
        for games in 1..=50 {
            let before = pair[1].rating.map_or(f64::MAX, |rating| rating.value);
            pair = rate(pair, X_WINS, &[], NOON).0;
            let [winner, loser] = pair.map(|side| side.rating.unwrap());
            assert!(loser.value < before && winner.tally.wins == games && !winner.is_established());
        }
    }
}
