//! The jobs that a change to a game leaves for its notices: to send one, or to remove it.
//!
//! They are stored in the transaction of that change, and `notice` runs them.

use super::cause::Cause;
use super::context::Context;
use super::error::Result;
use crate::model::delivery::{Delivery, DeliveryRevision, StoredGame};
use crate::model::game::{Ending, Phase, Seat};
use crate::model::job::Job;
use crate::model::place::Posted;
use crate::rules::Mark;
use crate::store::{Transaction, jobs, notices};

/// Notifies the first player of a rematch that was begun from elsewhere, since their clock is running.
pub async fn announce_start(
    cx: &Context,
    tx: &mut Transaction<'_>,
    stored: &StoredGame,
    cause: Cause<'_>,
) -> Result<()> {
    if stored.game.phase == Phase::Playing
        && stored.game.fixture.is_none()
        && let Some(board) = stored.delivery_to_move()
        && !cause.replies_at(board)
        && cause.can_post_at(board)
    {
        cx.schedule_now(tx, &Job::AnnounceStart(board.at(&stored.game)), &board.place).await?;
    }
    Ok(())
}

/// Notifies a challenger that their game has begun, since they may have stopped looking.
pub async fn announce_acceptance(
    cx: &Context,
    tx: &mut Transaction<'_>,
    stored: &StoredGame,
    challenger: &Seat,
) -> Result<()> {
    if let Some(side) = stored.game.seats.side_of(challenger)
        && let Some(board) = stored.delivery_of(side).filter(|board| !board.place.replies_only)
    {
        let job = Job::AnnounceAcceptance { board: board.at(&stored.game), side };
        cx.schedule_now(tx, &job, &board.place).await?;
    }
    Ok(())
}

/// Withdraws the notices of a turn between people once it is over, and tells of a loss on time.
pub async fn follow_turn(
    cx: &Context,
    tx: &mut Transaction<'_>,
    before: &StoredGame,
    after: &StoredGame,
) -> Result<()> {
    let game = &after.game;
    let mover = before.game.to_move();
    let Some(board) = before.delivery_of(mover).filter(|_| game.turn_revision == game.revision)
    else {
        return Ok(());
    };
    if let Some(revision) = before.reminded_at_revision {
        jobs::cancel(tx, &Job::Warn(DeliveryRevision { revision, ..board.at(game) })).await?;
    }
    withdraw_notice(cx, tx, before, mover).await?;
    if game.ending().is_some() {
        withdraw_notice(cx, tx, after, mover.other()).await?;
    }
    if matches!(game.ending(), Some(Ending::TimedOut { .. })) && !board.place.replies_only {
        cx.schedule_now(tx, &Job::AnnounceLoss(board.at(game)), &board.place).await?;
    }
    Ok(())
}

/// Has the notice of one side removed, if it has one.
pub async fn withdraw_notice(
    cx: &Context,
    tx: &mut Transaction<'_>,
    stored: &StoredGame,
    side: Mark,
) -> Result<()> {
    match notices::take(tx, stored.game.id, side).await?.zip(stored.delivery_of(side)) {
        Some((posted, board)) => remove_notice(cx, tx, board, posted).await,
        None => Ok(()),
    }
}

/// Has a notice removed by the process that hears `board`, even if the notice is in an inbox.
pub async fn remove_notice(
    cx: &Context,
    tx: &mut Transaction<'_>,
    board: &Delivery,
    posted: Posted,
) -> Result<()> {
    let mut place = board.place.clone();
    place.channel = posted.channel;
    Ok(cx.schedule_now(tx, &Job::RemoveMessage(posted.message), &place).await?)
}
