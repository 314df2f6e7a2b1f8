//! The `ttt connect` command, which lets a program that speaks the Gomocup protocol play as an outside engine.

mod brain;
mod client;

use std::ffi::OsString;
use std::time::Duration;

use anyhow::{Context, Result, bail};

use self::brain::Brain;
use self::client::{Answer, Client, Game};
use super::signals;
use super::stdout::{remark, say};
use crate::model::time::parse_duration;
use crate::rules::notation::in_letters;
use crate::rules::{Opening, Rules, Variant};

/// A move may take this fraction of the time that is left, which leaves room for the network and for a second try.
const SHARE_OF_A_TURN: u32 = 3;
const SHARE_OF_A_BANK: u32 = 20;

#[derive(clap::Args)]
pub struct Options {
    /// The address of the web board
    url: String,
    /// The games that the program plays: gomoku, exact-five, renju, or a size such as 20x20:5
    #[arg(long, value_delimiter = ',', default_value = "gomoku", value_parser = five_in_a_row)]
    variant: Vec<Variant>,
    /// The most time for a move. It gets less when its clock runs low
    #[arg(long, default_value = "1s", value_parser = time)]
    time: Duration,
    /// The program, and any arguments for it
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

pub async fn run(options: &Options) -> Result<()> {
    let client = Client::new(&options.url)?;
    let stop = signals::stop_token()?;
    stop.run_until_cancelled(connect(options, &client)).await.unwrap_or(Ok(()))
}

async fn connect(options: &Options, client: &Client) -> Result<()> {
    let first = options.variant.first().copied().unwrap_or(Variant::GOMOKU);
    let brain = Brain::start(&options.command, first).await?;
    let cursor = client.results("now", 0).await?.cursor;
    let variants = Vec::from_iter(options.variant.iter().map(Variant::to_string)).join(",");
    say(&format!(
        "The program has started, and is online at {} for {variants}. Stop with Ctrl-C.",
        client.url
    ))?;
    tokio::try_join!(play(options, client, brain, &variants), report(client, cursor)).map(drop)
}

/// Takes every turn. A program that fails is started again, and if it fails twice in one turn, that game is resigned.
async fn play(options: &Options, client: &Client, brain: Brain, variants: &str) -> Result<()> {
    let (mut brain, mut failed_at) = (Some(brain), None);
    loop {
        let Some(game) = client.turn(variants).await? else { continue };
        let turn = Some((game.id.clone(), game.revision));
        if game.moves.len() < 2 && failed_at != turn {
            say(&format!(
                "Playing {} as {} against {}: {}",
                game.variant,
                game.you,
                game.opponent(),
                client.address(&game)
            ))?;
        }
        let Err(fault) = take_turn(options, client, &mut brain, &game).await? else { continue };
        brain = None;
        if failed_at == turn {
            remark(&format!(
                "{fault:#}. That is twice in one turn, so I resign {}",
                client.address(&game)
            ));
            client.resign(&game).await?;
        } else {
            remark(&format!("{fault:#}. I start it again."));
        }
        failed_at = turn;
    }
}

/// The outer error is the server's, which ends the command, and the inner one is the program's.
async fn take_turn(
    options: &Options,
    client: &Client,
    brain: &mut Option<Brain>,
    game: &Game,
) -> Result<Result<()>> {
    let chosen = match choose(options, brain, game).await {
        Ok(cell) => cell,
        Err(fault) => return Ok(Err(fault)),
    };
    Ok(match client.play(game, &chosen).await? {
        Answer::Refused(why) => Err(anyhow::anyhow!(
            "The program played {chosen}, which is refused: {}",
            why.trim_end_matches('.')
        )),
        Answer::Done => Ok(()),
    })
}

async fn choose(options: &Options, brain: &mut Option<Brain>, game: &Game) -> Result<String> {
    let variant =
        five_in_a_row(&game.variant).with_context(|| format!("The game is {}", game.variant))?;
    let brain = match brain.take().filter(|it| it.variant == variant) {
        Some(running) => brain.insert(running),
        None => brain.insert(Brain::start(&options.command, variant).await?),
    };
    let left = game.milliseconds_left.map_or(Duration::from_hours(1), Duration::from_millis);
    let share = if game.clock.contains('+') { SHARE_OF_A_BANK } else { SHARE_OF_A_TURN };
    let cell = brain.think(&game.cells(variant)?, options.time.min(left / share), left).await?;
    Ok(in_letters(cell, variant.size()))
}

/// Prints the result of each game that ends.
async fn report(client: &Client, mut cursor: String) -> Result<()> {
    loop {
        let results = client.results(&cursor, client::WAIT).await?;
        for game in &results.games {
            let result = match game.outcome.as_deref() {
                Some("draw") => "Drew",
                Some(winner) if winner == game.you => "Won",
                _ => "Lost",
            };
            say(&format!(
                "{result} against {} after {} moves: {}",
                game.opponent(),
                game.moves.len(),
                client.address(game)
            ))?;
        }
        cursor = results.cursor;
    }
}

fn five_in_a_row(typed: &str) -> Result<Variant> {
    match Variant::named(typed) {
        Some(it)
            if it.rules == Rules::KInARow && it.shape.k() == 5 && it.opening == Opening::Free =>
        {
            Ok(it)
        }
        _ => bail!(
            "a Gomocup program plays only five in a row: gomoku, exact-five, renju, or a size such as 20x20:5"
        ),
    }
}

fn time(typed: &str) -> Result<Duration> {
    parse_duration(typed)
        .filter(|it| !it.is_zero())
        .context("give a time with its unit, such as 300ms or 2s")
}
