//! Picks the daily puzzles, so that each week goes from easy to hard, and through the games.

use std::ops::Range;

use bot::engine::puzzle::problem::{DAILIES, Puzzle};
use bot::rules::Variant;
use rand::Rng;
use rand::seq::SliceRandom;

const GOMOKU: Variant = Variant::GOMOKU;
const FIVE_BY_FIVE: Variant = Variant::FIVE_BY_FIVE;

/// The variant and the ratings of each puzzle of a week.
const WEEK: [(Variant, Range<u16>); 7] = [
    (FIVE_BY_FIVE, 800..1_100),
    (Variant::VANISHING, 900..1_500),
    (Variant::ULTIMATE, 1_000..1_300),
    (GOMOKU, 1_200..1_500),
    (FIVE_BY_FIVE, 1_300..1_900),
    (GOMOKU, 1_500..3_000),
    (Variant::ULTIMATE, 1_750..3_000),
];

/// Puts the daily puzzles first, in the order of their days, and the others after them by rating.
/// A small collection has as many weeks as it can fill.
pub fn dailies_first(mut pool: Vec<Puzzle>, rng: &mut impl Rng) -> Vec<Puzzle> {
    pool.sort_by_cached_key(Puzzle::encode);
    pool.shuffle(rng);
    let mut ordered = Vec::new();
    while ordered.len() < DAILIES {
        let mut take = |(variant, ratings): &(Variant, Range<u16>)| {
            let fits = |it: &Puzzle| it.variant == *variant && ratings.contains(&it.rating);
            Some(pool.remove(pool.iter().position(fits)?))
        };
        let mut week: Vec<Puzzle> = WEEK.iter().filter_map(&mut take).collect();
        if week.len() < WEEK.len() {
            pool.extend(week);
            break;
        }
        week.sort_by_key(|puzzle| puzzle.rating);
        ordered.extend(week);
    }
    pool.sort_by_key(|puzzle| puzzle.rating);
    ordered.extend(pool);
    ordered
}
