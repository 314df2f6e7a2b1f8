//! The level of `auto`, and what each game against the bot adds to a player's progress.

use super::context::Context;
use super::error::Result;
use crate::engine::Level;
use crate::model::game::{Ending, Game};
use crate::model::ladder::{Difficulty, GameResult};
use crate::model::player::Player;
use crate::rules::Variant;
use crate::store::{Transaction, ladder};

/// The level at which the bot plays a new game against `player`.
pub async fn level_for(
    cx: &Context,
    player: &Player,
    variant: Variant,
    difficulty: Difficulty,
) -> Result<Level> {
    match difficulty {
        Difficulty::Fixed(level) => Ok(level),
        Difficulty::Auto => {
            let read = cx.store.run(async |db| ladder::progress(db, player, variant).await);
            Ok(read.await?.even_level())
        }
    }
}

/// Counts a game that has just ended, and returns whether it is the player's best win so far. A win
/// with a hint or a move taken back says nothing of their strength, and is left out.
pub async fn count(tx: &mut Transaction<'_>, game: &Game, ending: Ending) -> Result<bool> {
    let Some((level, (side, player))) = game.seats.level().zip(game.seats.players().next()) else {
        return Ok(false);
    };
    let is_win = ending.winner() == Some(side);
    if is_win && (game.has_undone || !game.hinted.is_empty()) {
        return Ok(false);
    }
    let mut progress = ladder::progress(tx, player, game.variant()).await?;
    let is_best_win = progress.record(GameResult { level, is_win });
    ladder::save(tx, player, game.variant(), &progress).await?;
    Ok(is_best_win)
}
