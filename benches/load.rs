//! The real binary under a steady rate of presses from the loopback Discord. Linux only.
//!
//!     cargo bench --bench load -- --help

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

#[path = "load/daily.rs"]
mod daily;
#[path = "../tests/support/mod.rs"]
mod support;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use clap::Parser;
use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use support::{Answer, Bot, Database, Discord, Message, Person, crash, history};
use tokio::task::JoinSet;
use tokio::time::{interval, sleep, timeout};

#[derive(Parser)]
struct Options {
    /// Live games, each with its own player
    #[arg(long, default_value_t = 10_000)]
    games: u64,
    /// Presses a second
    #[arg(long, default_value_t = 1000)]
    rate: u64,
    #[arg(long, default_value_t = 60)]
    seconds: u64,
    /// Finished games to put in the store first
    #[arg(long, default_value_t = 0)]
    stored: i64,
    /// Use a new database on the server at TEST_POSTGRES_URL
    #[arg(long)]
    postgres: bool,
    /// Instead, kill the bot this many times under load, and check that no move is lost
    #[arg(long, value_name = "ROUNDS")]
    kills: Option<u64>,
    /// Instead, send this many gomoku moves at once, and one classic move behind them
    #[arg(long, value_name = "MOVES")]
    crowd: Option<u64>,
    /// Instead, have this many servers' daily posts fall due at once, while a game across two chats goes on
    #[arg(long, value_name = "SERVERS")]
    daily: Option<u64>,
    /// Cargo adds this
    #[arg(long, hide = true)]
    bench: bool,
}

/// A player, and the board as it was last shown.
type Seat = (Person, Message);

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let options = Options::parse();
    let database =
        if options.postgres { Database::postgres().await } else { Database::sqlite().await };
    if let Some(rounds) = options.kills {
        let answers = crash::rounds(&database, rounds).await;
        return println!("{rounds} kills, {answers} answers shown, none lost");
    }

    if options.stored > 0 {
        history::in_first_format(&database, options.stored).await;
        history::bring_up_to_date(&database).await;
    }
    let discord = Discord::start().await;
    let mut bot = Bot::of(&discord).set("DATABASE_URL", &database.url).started().await;
    if let Some(moves) = options.crowd {
        return crowd(&discord, &bot, moves).await;
    }
    if let Some(servers) = options.daily {
        return daily::run(&discord, &bot, servers).await;
    }
    println!("idle: {:.1} MiB", bot.resident_mib());
    let open = async |number: u64| {
        let person = discord.person(1000 + number).in_channel(1 + number % 1000);
        let board = person.show("start").await;
        (person, board)
    };
    let seats = stream::iter(0..options.games).map(open).buffer_unordered(16).collect().await;
    let seats = press(&options, &discord, &bot, seats).await;

    bot.kill().await;
    bot.start().await;
    let live = seats.iter().filter(|(_, board)| !board.is_over());
    let kept = async |(person, board): &Seat| person.show("board").await.cells() == board.cells();
    let kept: Vec<bool> = stream::iter(live).map(kept).buffer_unordered(16).collect().await;
    let lost = kept.iter().filter(|kept| !**kept).count();
    println!("after kill -9: {lost} of {} live games differ from what was shown", kept.len());
    assert_eq!(lost, 0);
}

async fn crowd(discord: &Discord, bot: &Bot, moves: u64) {
    let people: Vec<Person> = (0..=moves).map(|number| discord.person(1000 + number)).collect();
    let (classic, crowd) = people.split_first().unwrap();
    join_all(crowd.iter().map(|person| person.show("start variant:gomoku level:expert"))).await;
    for (row, col) in [(3, 3), (11, 11), (3, 11)] {
        let board = classic.show("start").await;
        let words = format!("move row:{row} col:{col}");
        let crowd = join_all(crowd.iter().map(|person| person.slash(&words)));
        let (answers, classic_answer) = tokio::join!(biased; crowd, classic.tap(&board, 4));
        let shown = answers.iter().filter(|answer| answer.message.picture().is_some()).count();
        let longest = answers.iter().map(|answer| answer.wait).max().unwrap();
        println!(
            "{shown} of {moves} answered with a picture, the last after {longest:.0?}; classic after {:.0?}; {:.1} MiB",
            classic_answer.wait,
            bot.resident_mib()
        );
        classic.show("resign").await;
    }
    sleep(Duration::from_secs(5)).await;
    println!("5 seconds later: {:.1} MiB", bot.resident_mib());
}

/// Presses on schedule, whether or not earlier presses have been answered. A game that ends gets
/// the next press, on Rematch, so the number of live games holds.
async fn press(
    options: &Options,
    discord: &Discord,
    bot: &Bot,
    mut idle: VecDeque<Seat>,
) -> VecDeque<Seat> {
    let total = options.rate * options.seconds;
    let mut rng = StdRng::seed_from_u64(1);
    let mut waiting = JoinSet::<(Seat, Option<Answer>)>::new();
    let mut sent = 0;
    let mut waits = Vec::new();
    let mut memory = Vec::new();
    let mut schedule = interval(Duration::from_secs(1) / options.rate as u32);
    let began = Instant::now();
    let cpu = bot.cpu();
    while sent < total || !waiting.is_empty() {
        tokio::select! {
            biased;
            Some(done) = waiting.join_next() => {
                let ((person, board), Some(answer)) = done.unwrap() else { continue };
                let mut state = discord.state();
                state.interactions.remove(&answer.id);
                state.calls.clear();
                let moved = !answer.message.is_private() && answer.message.text() != board.text();
                if moved {
                    waits.push(answer.wait);
                }
                let board = if moved { answer.message } else { board };
                if board.is_over() { idle.push_front((person, board)) } else { idle.push_back((person, board)) }
            }
            _ = schedule.tick(), if sent < total && !idle.is_empty() => {
                let (person, board) = idle.pop_front().unwrap();
                let event = match board.free().choose(&mut rng) {
                    Some(&cell) => person.tapping(&board, cell),
                    None => person.pressing(&board, &board.buttons()[9]["custom_id"]),
                };
                let answer = timeout(Duration::from_secs(10), person.fire(&event));
                waiting.spawn(async move { ((person, board), answer.await.ok().and_then(Result::ok)) });
                sent += 1;
                if sent % (total / 6) == 0 {
                    memory.push(format!("{:.1}", bot.resident_mib()));
                }
            }
        }
    }

    waits.sort();
    let at = |percent: usize| waits[(waits.len() - 1) * percent / 100];
    let unanswered = total - waits.len() as u64;
    println!("{total} presses in {:.1?}, {unanswered} unanswered or refused", began.elapsed());
    println!("wait: p50 {:.2?}, p99 {:.2?}, longest {:.2?}", at(50), at(99), at(100));
    println!("CPU per press: {:.0?}", (bot.cpu() - cpu) / total as u32);
    println!("memory at each sixth of the run: {} MiB", memory.join(", "));
    assert_eq!(unanswered, 0);
    idle
}
