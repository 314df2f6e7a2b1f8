//! The `forget` command.

use super::cause::Cause;
use super::context::Context;
use super::error::Result;
use super::reply::Content;
use super::request::Request;
use super::{lifecycle, tournament};
use crate::board::StoredGame;
use crate::command::Confirmation;
use crate::game::Phase;
use crate::job::Job;
use crate::store::{Locks, Transaction, games, privacy, tournaments};

/// Erases the sender's data in one transaction, once they have confirmed it.
pub async fn forget(cx: &Context, request: &Request, confirmed: bool) -> Result<Content> {
    if !confirmed {
        return Ok(Content::Confirm(Confirmation::Forget));
    }
    let erase = async |tx: &mut Transaction<'_>| {
        let ids = games::unfinished_ids(tx, &request.player).await?;
        // A game that cannot be read is deleted below.
        for stored in games::by_ids(tx, ids).await? {
            leave(cx, tx, request, &stored).await?;
        }
        for live in tournaments::live_with(tx, &request.player).await? {
            tournament::schedule_advance(cx, tx, &live).await?;
        }
        privacy::forget(tx, &request.player, cx.now()).await?;
        Ok(Content::Forgotten)
    };
    cx.store.transaction(Locks::everything(), erase).await
}

/// Resigns a game against a person, so that they get their win, and deletes anything else.
async fn leave(
    cx: &Context,
    tx: &mut Transaction<'_>,
    request: &Request,
    stored: &StoredGame,
) -> Result<()> {
    let game = &stored.game;
    if game.phase != Phase::Playing || game.is_against_bot() {
        return lifecycle::delete(cx, tx, stored, Cause::System).await;
    }
    lifecycle::resign(cx, tx, stored, &request.seat()).await?;

    // A board that is the sender's alone is erased with their data, so it can show no result.
    let side = game.seats.side_of(&request.seat());
    if let Some(board) = stored.boards.iter().find(|board| board.side == side)
        && let Some(message) = &board.message
    {
        cx.schedule_now(tx, &Job::RemoveMessage(message.clone()), &board.place).await?;
    }
    Ok(())
}
