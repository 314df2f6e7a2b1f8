//! The real binary against a real Synapse on loopback:
//!
//!     .ci/with-postgres .ci/with-synapse cargo test --features matrix --test matrix -- --include-ignored

#![cfg(unix)]
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]
#![recursion_limit = "256"]

#[path = "../support/mod.rs"]
mod support;
mod world;

mod across;
mod duels;
mod encryption;
mod engines;
mod federation;
mod games;
mod near_misses;
mod operators;
mod outages;
mod puzzles;
mod rooms;
mod tournaments;
mod web;

const PNG: &[u8] = b"\x89PNG";

async fn metric(bot: &support::Bot, name: &str) -> u64 {
    let (_, text) = bot.get("/metrics").await;
    text.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' ')?.parse().ok()).unwrap()
}
