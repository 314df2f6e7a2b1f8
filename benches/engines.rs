//! A round robin of example engines through the real binary, across a kill, while a person plays beside it.
//!
//!     cargo bench --bench engines -- --help

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

#[path = "../tests/support/mod.rs"]
mod support;

use std::net::Ipv4Addr;
use std::time::{Duration, Instant};

use clap::Parser;
use reqwest::Method;
use serde_json::{Value, json};
use support::web::path;
use support::{Bot, Visitor};
use tokio::time::sleep;

#[derive(Parser)]
struct Options {
    /// Copies of examples/engine.py
    #[arg(long, default_value_t = 30)]
    engines: u16,
    /// Also run an engine that calls without a pause on this many connections, and enter one that never moves
    #[arg(long, default_value_t = 0)]
    flood: u16,
    /// Another build of the program to measure
    #[arg(long)]
    program: Option<std::path::PathBuf>,
    /// Cargo adds this
    #[arg(long, hide = true)]
    bench: bool,
}

/// Each person makes four calls a second, which is within their limit.
const PEOPLE: u16 = 5;
const PAUSE: Duration = Duration::from_millis(250);

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let options = Options::parse();
    let mut bot = Bot::offline();
    bot.program = options.program.unwrap_or(bot.program.clone());
    let server = bot.start_web().await;
    // Everybody shares one address, as in a school.
    let guest = async |number| {
        let http = reqwest::Client::builder().no_proxy().build().unwrap();
        Visitor {
            source: Ipv4Addr::LOCALHOST,
            http,
            ..Visitor::guest(server, number, "Guest").await
        }
    };
    let teacher = guest(0).await;
    let terms = json!({ "format": "round-robin", "variant": "classic", "clock": "10s" });
    let at =
        format!("tournaments/{}", teacher.post("tournaments", terms).await["id"].as_str().unwrap());
    let enter = async |number: u16, name: &str| {
        let author = guest(number).await;
        let engine = author.add_engine(name).await;
        author.post(&format!("{at}/actions"), json!({ "action": "join" })).await;
        engine
    };
    let (mut engines, mut programs) = (Vec::new(), Vec::new());
    for number in 0..options.engines {
        let engine = enter(number, &format!("engine-{number}")).await;
        programs.push(engine.run_example("engine"));
        engines.push(engine);
    }
    teacher
        .until("engines", |all| all.as_array().unwrap().iter().all(|it| it["is_online"] == true))
        .await;
    if options.flood > 0 {
        enter(0, "stalls").await;
        let flooder = guest(0).await.add_engine("floods").await;
        for _ in 0..options.flood {
            tokio::spawn(flood(flooder.clone()));
        }
    }
    let (sender, mut waits) = tokio::sync::mpsc::unbounded_channel();
    for number in 0..PEOPLE {
        tokio::spawn(play(guest(number).await, sender.clone()));
    }

    let began = Instant::now();
    teacher.post(&format!("{at}/actions"), json!({ "action": "start" })).await;
    let games_each = 2 * usize::from(options.engines - 1);
    engines[0].results("", games_each / 2).await;
    bot.kill().await;
    bot.start_web().await;
    while teacher.get(&at).await["state"] != "finished" {
        sleep(PAUSE).await;
    }
    let (took, mib) = (began.elapsed(), bot.resident_mib());
    let mut waits = Vec::from_iter(std::iter::from_fn(|| waits.try_recv().ok()));
    waits.sort();

    for engine in &engines {
        let (mut games, cursor) = engine.results("", games_each).await;
        games.extend_from_slice(
            engine.get(&format!("results?after={cursor}")).await["games"].as_array().unwrap(),
        );
        games.retain(|it| !it["players"].to_string().contains("stalls"));
        let is_played_out = |it: &Value| it["winning"] != json!([]) || it["outcome"] == "draw";
        assert!(games.len() == games_each && games.iter().all(is_played_out));
    }
    println!(
        "{} games were played out in {took:.1?}, across a kill, in {mib:.0} MiB",
        engines.len() * games_each / 2
    );
    let [median, p99, worst] =
        [50, 99, 100].map(|percent| waits[(waits.len() - 1) * percent / 100]);
    println!(
        "People's {} moves took {median:.1?} (median), {p99:.1?} (p99) and {worst:.1?} at worst",
        waits.len()
    );
}

async fn flood(engine: Visitor) {
    loop {
        if engine.try_call(Method::GET, "turn", Value::Null).await.is_err() {
            sleep(PAUSE).await;
        }
    }
}

/// Plays the bot, and sends the wait for each move. A call that fails while the server is down is not counted.
async fn play(person: Visitor, waits: tokio::sync::mpsc::UnboundedSender<Duration>) {
    let mut game = Value::Null;
    loop {
        sleep(PAUSE).await;
        let (is_move, sent) = (game["phase"] == "playing", Instant::now());
        let (path, body) = if is_move {
            (
                path(&game, "moves"),
                json!({ "revision": game["revision"], "move": game["legal"][0] }),
            )
        } else {
            ("games".into(), json!({ "level": 5 }))
        };
        let Ok((status, answer)) = person.try_call(Method::POST, &path, body).await else {
            continue;
        };
        if status >= 300 {
            eprintln!("A person was refused: {answer}");
            std::process::exit(1);
        }
        game = answer;
        if is_move {
            let _ = waits.send(sent.elapsed());
        }
    }
}
