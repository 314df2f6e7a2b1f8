//! The time that it takes to pair a Swiss of 128 players, over every number of rounds that it may have.
//!
//!     cargo bench --bench pairing

#![allow(clippy::expect_used)]

#[path = "../src/model/tournament/schedule.rs"]
mod schedule;
#[path = "../src/model/tournament/swiss.rs"]
mod swiss;

use std::cmp::Reverse;
use std::time::Instant;

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

const PLAYERS: usize = 128;
const ROUNDS: usize = 15;
const TOURNAMENTS: u64 = 100;

fn main() {
    let mut times = Vec::new();
    for seed in 0..TOURNAMENTS {
        let rng = &mut StdRng::seed_from_u64(seed);
        // Every other field is odd, and so has a bye.
        let mut points = vec![0; PLAYERS - seed as usize % 2];
        let mut earlier = Vec::new();
        for round in 0..ROUNDS {
            let mut ranked: Vec<(usize, u32)> = points.iter().copied().enumerate().collect();
            ranked.sort_by_key(|&(_, points)| Reverse(points));
            let began = Instant::now();
            let round = swiss::pair(ranked, &earlier, ROUNDS - round)
                .expect("so large a field has a pairing");
            times.push(began.elapsed());
            for &(first, second) in &round {
                let won = second.map_or(4, |_| rng.random_range(0..=4));
                points[first] += won;
                second.into_iter().for_each(|second| points[second] += 4 - won);
            }
            earlier.push(round);
        }
    }
    times.sort();
    println!(
        "{} rounds: median {:.1?}, longest {:.1?}",
        times.len(),
        times[times.len() / 2],
        times[times.len() - 1]
    );
}
