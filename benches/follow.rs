//! Games from Discord that are played on the web, against a loopback Discord that enforces its rate limits.
//!
//!     cargo bench --bench follow -- --help

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

#[path = "../tests/support/mod.rs"]
mod support;

use std::time::{Duration, Instant};

use clap::Parser;
use futures_util::future::join_all;
use serde_json::Value;
use support::{Bot, Discord, Message, Visitor};
use tokio::time::{sleep, sleep_until};

#[derive(Parser)]
struct Options {
    #[arg(long, default_value_t = 200)]
    games: u16,
    /// The games are spread evenly over this many channels
    #[arg(long, default_value_t = 20)]
    channels: u16,
    /// The moves of each game, one a second, after which X or O resigns
    #[arg(long, default_value_t = 60)]
    moves: usize,
    /// Another build of the program to measure
    #[arg(long)]
    program: Option<std::path::PathBuf>,
    /// Cargo adds this
    #[arg(long, hide = true)]
    bench: bool,
}

struct Table {
    board: Message,
    players: [Visitor; 2],
    game: Value,
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let options = Options::parse();
    let discord = Discord::start().await;
    let mut bot = Bot::of(&discord).with_web();
    bot.program = options.program.clone().unwrap_or(bot.program.clone());
    bot.start().await;
    let mut tables = Vec::new();
    for number in 0..options.games {
        tables.push(start_game(&discord, number, 1 + u64::from(number % options.channels)).await);
    }
    bot.until_delivered().await;
    discord.state().rate_limits = Some(Default::default());
    discord.state().calls.clear();

    let began = Instant::now();
    let spread = Duration::from_secs(1) / options.games.into();
    let games = tables
        .into_iter()
        .zip(0..)
        .map(|(table, number)| play(&discord, table, began + spread * number, options.moves));
    let (waits, mut results): (Vec<_>, Vec<_>) = join_all(games).await.into_iter().unzip();
    let mut waits = waits.concat();
    waits.sort();
    results.sort();
    let (moves, calls) = (waits.len(), discord.calls("/messages"));
    println!(
        "{moves} moves took {:.1?} (median), {:.1?} (p99)",
        waits[moves / 2],
        waits[moves * 99 / 100]
    );
    println!(
        "They took {calls} calls to Discord, the results included, in {:.0?}",
        began.elapsed()
    );
    let (median, last) = (results[results.len() / 2], results[results.len() - 1]);
    println!(
        "All {} results reached their channels, after {median:.1?} (median), {last:.1?} at worst",
        results.len()
    );
    let limits = discord.state().rate_limits.take().unwrap();
    let (global, channel) = (limits.over_global_limit, limits.over_channel_limit);
    println!("Discord refused {global} calls for its global limit, and {channel} for a channel's");
    // The simulator is reached through DISCORD_API_URL, where the bot leaves the global limit to the proxy.
    assert_eq!((global, channel), (0, 0));
}

/// Has two people begin a game of gomoku in a channel, and open it on the web.
async fn start_game(discord: &Discord, number: u16, channel: u64) -> Table {
    let [x, o] =
        [0, 1].map(|side| discord.person(1000 + 2 * u64::from(number) + side).in_channel(channel));
    let board =
        o.press(&x.show("challenge variant:gomoku clock:10+5").await, "Accept").await.public();
    let (x, game) =
        Visitor::member(x.press(&board, "Open board").await.message.text(), 2 * number).await;
    let (o, _) =
        Visitor::member(o.press(&board, "Open board").await.message.text(), 2 * number + 1).await;
    Table { board, players: [x, o], game }
}

/// Returns how long each move took, and how long after the end the channel showed the result.
async fn play(
    discord: &Discord,
    table: Table,
    first: Instant,
    moves: usize,
) -> (Vec<Duration>, Duration) {
    let Table { board, players, mut game } = table;
    let mut waits = Vec::new();
    for number in 0..moves {
        sleep_until((first + Duration::from_secs(number as u64)).into()).await;
        let sent = Instant::now();
        // With a free line between any two stones, nobody wins.
        game = players[number % 2]
            .play(&game, &format!("{} {}", number / 8 * 2, number % 8 * 2))
            .await;
        waits.push(sent.elapsed());
    }
    players[0].act(&game, "resign").await;
    let ended = Instant::now();
    while !discord.current(&board).unwrap().is_over() {
        assert!(ended.elapsed() < Duration::from_mins(10), "a result never came");
        sleep(Duration::from_millis(50)).await;
    }
    (waits, ended.elapsed())
}
