//! The `forget` command.

use super::cause::Cause;
use super::challenge_limits::OwnChallenges;
use super::context::Context;
use super::error::Result;
use super::reply::Content;
use super::request::Request;
use super::{lifecycle, puzzle, tournament};
use crate::chat::command::Confirmation;
use crate::model::delivery::StoredGame;
use crate::model::game::Phase;
use crate::model::job::Job;
use crate::model::place::Community;
use crate::model::player::Player;
use crate::model::tournament::State;
use crate::store::kept_limits::{self, Limit};
use crate::store::{self, Db, Locks, Transaction, communities, games, privacy, tournaments};

/// Erases the sender's data in one transaction, once they have confirmed it.
pub async fn forget(cx: &Context, request: &Request, confirmed: bool) -> Result<Content> {
    if !confirmed {
        return Ok(Content::Confirm(Confirmation::Forget));
    }
    let player = &request.player;
    let locks = cx.store.run(async |db| locks_for(db, player).await).await?;
    let erase = async |tx: &mut Transaction<'_>| {
        if !locks.cover(&locks_for(tx, player).await?) {
            return Err(store::Error::Conflict.into());
        }
        keep_limits(cx, tx, player).await?;
        let ids = games::unfinished_ids(tx, player).await?;
        // A game that cannot be read is deleted below.
        for stored in games::by_ids(tx, ids).await? {
            leave(cx, tx, request, &stored).await?;
        }
        for live in tournaments::live_with(tx, player).await? {
            tournament::schedule_advance(cx, tx, &live).await?;
            // A place in a sign-up is given back, but one in the standings stays taken.
            if live.state == State::Running {
                kept_limits::keep(tx, player, Limit::Entered(live.id), None).await?;
            }
        }
        privacy::forget(tx, player).await?;
        Ok(Content::Forgotten)
    };
    cx.store.transaction(locks.clone(), erase).await.inspect(|_| cx.store.scrub())
}

/// The locks of the player, of their opponents in live games, and of the communities that count them.
async fn locks_for(db: &mut Db, player: &Player) -> store::Result<Locks> {
    let mut locks = Locks::players([player]);
    let ids = games::unfinished_ids(db, player).await?;
    for stored in games::by_ids(db, ids).await? {
        locks =
            locks.and(lifecycle::player_locks(&stored)).and_community(stored.rating_community());
    }
    for id in &privacy::communities(db, player).await? {
        locks = locks.and_community(Some(Community { platform: player.platform, id }));
    }
    Ok(locks)
}

/// Keeps the limits that the player's data enforces, for as long as each would have lasted.
async fn keep_limits(cx: &Context, tx: &mut Transaction<'_>, player: &Player) -> Result<()> {
    OwnChallenges::read(cx, tx, player).await?.keep_limits(cx, tx).await?;
    for id in &games::recent_communities(tx, player).await? {
        let community = Community { platform: player.platform, id };
        let cooldown = communities::find(tx, community).await?.and_then(|it| it.settings.cooldown);
        let Some(cooldown) = cooldown else { continue };
        let end = games::last_start(tx, community, player).await?.map(|last| last + cooldown);
        if end > Some(cx.now()) {
            kept_limits::keep(tx, player, Limit::Cooldown(id), end).await?;
        }
    }
    for id in tournaments::live_by(tx, player).await? {
        kept_limits::keep(tx, player, Limit::Created(id), None).await?;
    }
    puzzle::keep_limits(cx, tx, player).await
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
    if let Some(board) = stored.deliveries.iter().find(|board| board.side == side)
        && let Some(message) = &board.message
    {
        cx.schedule_now(tx, &Job::RemoveMessage(message.clone()), &board.place).await?;
    }
    Ok(())
}
