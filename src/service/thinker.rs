//! Runs the engine off the threads that answer people.

use std::num::NonZero;
use std::thread;

use anyhow::{Context, Result, anyhow};
use tokio::sync::Semaphore;

use crate::engine::{self, Variety};
use crate::game::{Action, Game, Seat};

pub struct Thinker {
    variety: Variety,
    /// One search per core at most.
    workers: Semaphore,
}

impl Thinker {
    pub fn new(variety: Variety) -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        Self { variety, workers: Semaphore::new(cores) }
    }

    /// The game after the bot's move if it is the bot's turn, else the game as it is.
    pub async fn answer(&self, game: Game) -> Result<Game> {
        let Some(&Seat::Bot(level)) = game.seat_to_move() else { return Ok(game) };
        let (board, variety) = (game.board.clone(), self.variety);
        let _worker = self.workers.acquire().await?;
        let search = move || engine::choose(&board, level, variety, &mut rand::rng());
        let cell =
            tokio::task::spawn_blocking(search).await?.context("the engine found no move")?;
        game.apply(&Seat::Bot(level), Action::Play(cell.into()), game.updated_at)
            .map_err(|refusal| anyhow!("the engine's move {cell} was refused: {refusal:?}"))
    }
}
