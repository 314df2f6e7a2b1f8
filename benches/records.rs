//! `stats` and `leaderboard` through the real binary, on a store with a long history. Linux only.
//!
//!     cargo bench --bench records -- --help

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

#[path = "../tests/support/mod.rs"]
mod support;

use std::time::Instant;

use clap::Parser;
use support::{Bot, Database, Discord, Person, history};

/// Few enough for each person to stay within their burst.
const ROUNDS: usize = 10;

#[derive(Parser)]
struct Options {
    /// Finished games in the store, all in one server
    #[arg(long, default_value_t = 1_000_000)]
    stored: i64,
    /// Use a new database on the server at TEST_POSTGRES_URL
    #[arg(long)]
    postgres: bool,
    /// Cargo adds this
    #[arg(long, hide = true)]
    bench: bool,
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let options = Options::parse();
    let database =
        if options.postgres { Database::postgres().await } else { Database::sqlite().await };
    history::in_first_format(&database, options.stored).await;
    let began = Instant::now();
    history::bring_up_to_date(&database).await;
    println!("{} games brought up to date in {:.1?}", options.stored, began.elapsed());
    history::rate_everybody(&database).await;
    let discord = Discord::start().await;
    let _bot = Bot::of(&discord).set("DATABASE_URL", &database.url).started().await;

    let [busiest, other] = [0, 1].map(|number| discord.person(history::FIRST_PLAYER + number));
    time("stats, with a tenth of all games", &busiest, "stats", "All games").await;
    time("stats against another", &other, &format!("stats player:{}", busiest.id), "against `")
        .await;
    time("leaderboard, from last place", &busiest, "leaderboard", "Your place: #100000 ").await;
    time("review, in a new channel", &busiest.in_channel(2), "review", "no game").await;
    time("start", &busiest, "start", "Your move").await;
}

async fn time(what: &str, person: &Person, words: &str, expected: &str) {
    let mut waits = Vec::new();
    for _ in 0..ROUNDS {
        let answer = person.slash(words).await;
        assert!(answer.message.text().contains(expected), "{}", answer.message.text());
        waits.push(answer.wait);
    }
    waits.sort();
    println!("{what}: median {:.1?}, longest {:.1?}", waits[ROUNDS / 2], waits[ROUNDS - 1]);
}
