//! The real binary's web board, with many sockets open and a crowd at one game. Linux only.
//!
//!     cargo bench --bench web -- --help

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

#[path = "../tests/support/mod.rs"]
mod support;

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use clap::Parser;
use futures_util::{StreamExt, stream};
use serde_json::{Value, json};
use support::web::Socket;
use support::{Bot, Visitor};
use tokio::sync::mpsc;
use tokio::time::sleep;

#[derive(Parser)]
struct Options {
    /// Sockets to keep open, two for each game
    #[arg(long, default_value_t = 10_000)]
    sockets: u16,
    /// How long to keep them open. The server drops a silent socket after 90 seconds
    #[arg(long, default_value_t = 130)]
    seconds: u64,
    /// Onlookers of one further game of gomoku, which is played while the other sockets are open
    #[arg(long, default_value_t = 1000)]
    onlookers: u16,
    /// Another build of the program to measure
    #[arg(long)]
    program: Option<std::path::PathBuf>,
    /// Cargo adds this
    #[arg(long, hide = true)]
    bench: bool,
}

/// Nobody has five in a row after these.
const MOVES: &str = "h8 i9 g9 i7 i8 g8 j8 h9 f7 j9 k9 h7 f9 g7 j7 i10 f8 f10 a1 a3";

/// The number of moves in a frame, and when that frame came.
type Arrival = (usize, Instant);

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let options = Options::parse();
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let mut bot = Bot::offline();
    bot.program = options.program.unwrap_or(bot.program.clone());
    let server = bot.start_web().await;
    sleep(Duration::from_secs(1)).await;
    let idle_mib = bot.resident_mib();

    let (arrived, mut arrivals) = mpsc::unbounded_channel();
    let open = stream::iter(0..options.sockets / 2).map(async |number| {
        let (x, o, game) = duel(server, 2 * number, "classic").await;
        follow(x.watch(&game).await, &arrived);
        follow(o.watch(&game).await, &arrived);
        (x, game)
    });
    let games: Vec<_> = open.buffer_unordered(16).collect().await;
    let opened = Instant::now();
    let kib = (bot.resident_mib() - idle_mib) * 1024.0 / f64::from(options.sockets);
    println!(
        "{} sockets: {:.0} MiB in all, {kib:.1} KiB each",
        options.sockets,
        bot.resident_mib()
    );

    watch_one_game(server, options.sockets, options.onlookers).await;

    sleep(Duration::from_secs(options.seconds).saturating_sub(opened.elapsed())).await;
    for (x, game) in &games {
        x.play(game, "b2").await;
    }
    last_arrival(&mut arrivals, 1, 2 * games.len()).await;
    println!(
        "After {} s, each of the {} sockets still got its move",
        options.seconds,
        2 * games.len()
    );
}

async fn duel(server: SocketAddr, number: u16, variant: &str) -> (Visitor, Visitor, Value) {
    let (x, o) =
        (Visitor::guest(server, number, "X").await, Visitor::guest(server, number + 1, "O").await);
    let game = x.duel(&o, json!({ "variant": variant })).await;
    (x, o, game)
}

/// Reads a socket from now on, which also answers its pings.
fn follow(mut socket: Socket, arrived: &mpsc::UnboundedSender<Arrival>) {
    #[derive(serde::Deserialize)]
    struct Frame {
        moves: Vec<serde::de::IgnoredAny>,
    }
    let arrived = arrived.clone();
    tokio::spawn(async move {
        let mut known = 0;
        while let Some(Ok(message)) = socket.0.next().await {
            let Ok(Frame { moves }) = serde_json::from_slice(&message.into_data()) else {
                continue;
            };
            if std::mem::replace(&mut known, moves.len()) != known {
                let _ = arrived.send((known, Instant::now()));
            }
        }
    });
}

/// When the last of `count` sockets had the move with this `number`.
async fn last_arrival(
    arrivals: &mut mpsc::UnboundedReceiver<Arrival>,
    number: usize,
    count: usize,
) -> Instant {
    let mut last = Instant::now();
    for _ in 0..count {
        let next = tokio::time::timeout(Duration::from_secs(30), arrivals.recv());
        let (moves, at) = next.await.expect("every socket gets the move").unwrap();
        assert_eq!(moves, number);
        last = at;
    }
    last
}

async fn watch_one_game(server: SocketAddr, first_number: u16, onlookers: u16) {
    let (x, o, mut game) = duel(server, first_number, "gomoku").await;
    let (arrived, mut arrivals) = mpsc::unbounded_channel();
    for number in 0..onlookers {
        follow(Visitor::new(server, first_number + 2 + number).watch(&game).await, &arrived);
    }
    let mut waits = Vec::new();
    for (index, (cell, player)) in MOVES.split(' ').zip([&x, &o].into_iter().cycle()).enumerate() {
        sleep(Duration::from_millis(500)).await;
        let sent = Instant::now();
        game = player.play(&game, cell).await;
        waits.push(last_arrival(&mut arrivals, index + 1, onlookers.into()).await - sent);
    }
    waits.sort();
    let (median, worst) = (waits[waits.len() / 2], waits[waits.len() - 1]);
    println!(
        "The last of {onlookers} onlookers had a move after {median:.1?} (median), {worst:.1?} at worst"
    );
}
