//! A knockout's bracket.

use super::{Pairing, Seed};

pub fn round_count(players: usize) -> usize {
    players.next_power_of_two().ilog2() as usize
}

/// Pairs the winners of the round `before`, or else makes the first round. There the best seeds get the
/// byes, and are placed to meet as late as they can.
pub fn pair(players: usize, before: &[Pairing]) -> Vec<Pairing> {
    let slots: Vec<Seed> = match before {
        [] => (1..=round_count(players)).fold(vec![Seed(0)], |slots, round| {
            slots.into_iter().flat_map(|Seed(it)| [Seed(it), Seed((1 << round) - 1 - it)]).collect()
        }),
        _ => before.iter().map(Pairing::leader).collect(),
    };
    let (pairs, _) = slots.as_chunks();
    pairs
        .iter()
        .map(|&[first, second]| Pairing::new(first, Some(second).filter(|it| it.0 < players)))
        .collect()
}
