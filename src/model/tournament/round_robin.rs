//! A round robin's schedule, by the circle method.

use super::{Pairing, Seed};

/// With an odd number of players, each sits out one round.
pub fn round_count(players: usize) -> usize {
    players.next_multiple_of(2).saturating_sub(1)
}

/// The pairings of a round, counted from 0. The last seat stays where it is, and the others move round.
pub fn pair(players: usize, round: usize) -> Vec<Pairing> {
    let circle = round_count(players);
    let fixed = match Seed(circle) {
        _ if circle == players => Pairing::new(Seed(round), None),
        last if round.is_multiple_of(2) => Pairing::new(Seed(round), Some(last)),
        last => Pairing::new(last, Some(Seed(round))),
    };
    let across = |step: usize| {
        let ahead = Seed((round + step) % circle);
        let behind = Seed((round + circle - step) % circle);
        // Taking turns in this way lets everybody open about half of their pairings.
        if step.is_multiple_of(2) {
            Pairing::new(ahead, Some(behind))
        } else {
            Pairing::new(behind, Some(ahead))
        }
    };
    [fixed].into_iter().chain((1..=circle / 2).map(across)).collect()
}
