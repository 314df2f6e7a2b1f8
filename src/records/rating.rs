//! Glicko-2, with each game as a rating period of its own.

use std::time::Duration;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

use super::Tally;
use crate::game::{Ending, Game, Rated, RatingChange, Timestamp, Unrated};
use crate::rules::Mark;

/// Before this, both sides have not yet moved twice.
const LEAST_MOVES: usize = 4;
/// Whoever is this many points up on one opponent gains no more from them.
const MOST_FROM_ONE_OPPONENT: f64 = 200.0;
/// Until they have met this many people, a player is listed below all who have.
pub const ESTABLISHED_AFTER: i64 = 3;
/// For each of these without a game, a rating grows less certain.
const IDLE_PERIOD: Duration = Duration::from_hours(7 * 24);

/// One person's rating in one server and variant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub rating: f64,
    pub deviation: f64,
    pub volatility: f64,
    pub tally: Tally,
    /// Different people met in rated games.
    pub opponents: i64,
    pub played_at: Timestamp,
}

/// One side of a game that is being rated.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Contender {
    /// `None` before their first rated game.
    pub standing: Option<Standing>,
    /// Points won from the other side so far, less those lost; `None` if they have not met.
    pub taken: Option<f64>,
}

impl Standing {
    pub fn points(&self) -> i64 {
        self.rating.round() as i64
    }

    pub fn is_established(&self) -> bool {
        self.opponents >= ESTABLISHED_AFTER
    }
}

/// Why a game goes unrated, whoever played it.
pub fn excuse(game: &Game) -> Option<Unrated> {
    if !game.hinted.is_empty() {
        return Some(Unrated::Hinted);
    }
    (game.moves.len() < LEAST_MOVES).then_some(Unrated::BarelyStarted)
}

/// X and O after a game that ended so, and what to show of it.
pub fn rate(
    [x, o]: [Contender; 2],
    ending: Ending,
    now: Timestamp,
) -> Result<([Contender; 2], Rated), Unrated> {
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

impl Contender {
    fn glicko(&self, now: Timestamp) -> Glicko2Rating {
        let Some(Standing { rating, deviation, volatility, played_at, .. }) = self.standing else {
            return Glicko2Rating::new();
        };
        let periods = now.since(played_at).as_secs() / IDLE_PERIOD.as_secs();
        (0..periods)
            .fold(Glicko2Rating { rating, deviation, volatility }, |idle, _| decay_deviation(&idle))
    }

    fn after(
        self,
        Glicko2Rating { rating, deviation, volatility }: Glicko2Rating,
        result: Tally,
        now: Timestamp,
    ) -> Result<(Self, RatingChange), Unrated> {
        let (before, taken) = (self.glicko(now).rating, self.taken.unwrap_or(0.0));
        if rating > before && taken >= MOST_FROM_ONE_OPPONENT {
            return Err(Unrated::SameOpponent);
        }
        let (tally, met) = self.standing.map(|old| (old.tally, old.opponents)).unwrap_or_default();
        let (tally, opponents) = (tally.plus(result), met + i64::from(self.taken.is_none()));
        let standing = Standing { rating, deviation, volatility, tally, opponents, played_at: now };
        let change = RatingChange { before: before.round() as i64, after: standing.points() };
        Ok((Self { standing: Some(standing), taken: Some(taken + rating - before) }, change))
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
        let after_win = |now| rate(settled, X_WINS, now).unwrap().0[0].standing.unwrap().rating;
        assert!(after_win(NOON + 52 * IDLE_PERIOD) > after_win(NOON) + 10.0);
    }

    proptest! {
        #![proptest_config(crate::seeded(128))]

        #[test]
        fn no_run_of_games_with_one_friend_is_worth_three_honest_wins(
            endings in prop::collection::vec(
                prop_oneof![6 => Just(X_WINS), 1 => Just(O_WINS), 1 => Just(Ending::Draw)], 1..200),
        ) {
            let honest = (0..3).fold(None, |standing, _| {
                let pair = [Contender { standing, taken: None }, Contender::default()];
                rate(pair, X_WINS, NOON).unwrap().0[0].standing
            }).unwrap();
            let mut pair = [Contender::default(); 2];
            for ending in endings {
                pair = rate(pair, ending, NOON).map_or(pair, |(after, _)| after);
                let farmer = pair[0].standing.unwrap();
                prop_assert!(farmer.rating < honest.rating, "{farmer:?} {honest:?}");
                prop_assert!(honest.is_established() && !farmer.is_established());
            }
        }
    }
}
