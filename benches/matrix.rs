//! The real binary's memory, and its CPU time for each move, against a real Synapse. Linux only.
//!
//!     .ci/with-synapse cargo bench --features matrix --bench matrix -- --help

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]
#![recursion_limit = "256"]

#[path = "../tests/support/mod.rs"]
mod support;
#[path = "../tests/matrix/world/mod.rs"]
mod world;

use std::path::PathBuf;
use std::time::Duration;

use clap::Parser;
use world::{Chat, Keys, Synapse, Table};

#[derive(Parser)]
struct Options {
    /// Another build of the program to measure
    #[arg(long)]
    program: Option<PathBuf>,
    /// Rooms of each kind, plain and encrypted
    #[arg(long, default_value_t = 10)]
    rooms: u32,
    /// Classic games in each room
    #[arg(long, default_value_t = 3)]
    games: u32,
    /// Seconds over which to measure the idle bot
    #[arg(long, default_value_t = 30)]
    idle: u64,
    /// Cargo adds this
    #[arg(long, hide = true)]
    bench: bool,
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let options = Options::parse();
    let mut table = Table::unstarted(Synapse::shared(), &[]).await;
    if let Some(program) = &options.program {
        table.bot.program = program.canonicalize().unwrap();
    }
    table.start().await;
    println!("in no room: {:.0} MiB", table.bot.resident_mib());

    let keys = Keys::of(&table.ann, &table.ann.url).await;
    let mut plain = Vec::new();
    let mut encrypted = Vec::new();
    for _ in 0..options.rooms {
        plain.push(table.room().await);
        encrypted.push(table.encrypted_room(&keys).await);
    }
    measure("plain", &table, &mut plain, options.games).await;
    measure("encrypted", &table, &mut encrypted, options.games).await;

    let before = table.bot.cpu();
    tokio::time::sleep(Duration::from_secs(options.idle)).await;
    let cpu = table.bot.cpu() - before;
    let memory = table.bot.resident_mib();
    println!("idle: {cpu:?} of CPU in {} s, {memory:.0} MiB", options.idle);
}

/// The command that starts a game counts as a move, since it costs as much.
async fn measure(kind: &str, table: &Table, rooms: &mut [Chat], games: u32) {
    let before = table.bot.cpu();
    let mut moves = 0;
    for _ in 0..games {
        for chat in rooms.iter_mut() {
            moves += 1 + chat.play_a_game().await;
        }
    }
    let cpu = (table.bot.cpu() - before) / moves.max(1);
    let memory = table.bot.resident_mib();
    println!("{kind}: {cpu:.1?} of CPU for each of {moves} moves, {memory:.0} MiB");
}
