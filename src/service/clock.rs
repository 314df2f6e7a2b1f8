//! What time does to a game: the reminder halfway through a turn, and the end when it runs out.

use std::time::Duration;

use super::board::post_at;
use super::context::Context;
use super::error::Result;
use super::front_end::{Availability, FrontEnd, Post};
use super::lifecycle::{self, Cause};
use crate::board::{Board, BoardRevision, StoredGame};
use crate::game::{Clock, Game, GameId, Seat};
use crate::job::{Job, Next};
use crate::store::{Transaction, games, jobs, uptime};
use crate::time::{Period, Timestamp};
use crate::view;

/// The time that a move which arrived before the deadline gets to be stored by another process, on
/// top of the time in which the bot thinks about its reply.
const TIME_TO_STORE: Duration = Duration::from_millis(500);
/// The least time between a reminder and the end, even if the reminder is late.
const LEAST_NOTICE: Duration = Duration::from_secs(1);
/// How long an expired clock waits for a probe or a move under way before it is checked again.
const RECHECK_WAIT: Duration = Duration::from_millis(500);
/// How long a board that holds a clock waits for another attempt to show it. A platform that has
/// refused it must not be asked often.
const RESHOW_WAIT: Duration = Duration::from_mins(1);

/// The turn of whoever must act, as it stands at one moment.
struct Turn {
    length: Duration,
    deadline: Timestamp,
}

/// Runs [`Job::CheckClock`].
pub async fn check(
    cx: &Context,
    front_end: &impl FrontEnd,
    availability: Availability,
    id: GameId,
) -> Result<Next> {
    let Some(stored) = cx.game(id).await? else { return Ok(Next::Done) };
    let game = &stored.game;
    let Some(board) = stored.board_to_move().filter(|_| game.ending().is_none()) else {
        return Ok(Next::Done);
    };
    let shard = availability.shard;
    if board.place.platform != shard.platform || !shard.hears(board.place.shard_key) {
        // The turn has just passed to a player whom another connection hears.
        cx.store
            .run(async |db| cx.schedule_now(db, &Job::CheckClock(id), &board.place).await)
            .await?;
        return Ok(Next::Done);
    }

    let now = cx.now();
    if board.is_behind(game) && !board.place.replies_only {
        // The clock is held until this board is shown, so another attempt must be on its way.
        let job = Job::show_board(board.at(game));
        let latest = now + RESHOW_WAIT;
        cx.store.run(async |db| jobs::schedule_by(db, &job, &board.place, latest).await).await?;
    }
    let turn = current_turn(cx, game, board, availability, now).await?;
    let expires_at = turn.deadline + TIME_TO_STORE + cx.workers.longest_reply(game);
    let reminds = game.has_reminders() && cx.turn_timeout(&board.settings).is_some();
    if reminds && stored.reminded_at_revision != Some(game.revision) {
        let remind_at = turn.deadline - turn.length / 2;
        if now < remind_at {
            return Ok(Next::At(remind_at));
        }
        schedule_reminder(cx, &stored, board).await?;
        return Ok(Next::At(turn.deadline.max(now + LEAST_NOTICE)));
    }
    if now < expires_at {
        // A move does not touch this job, and one made now would bring a reminder before that.
        let next_reminder = now + turn.length / 2;
        return Ok(Next::At(if reminds { expires_at.min(next_reminder) } else { expires_at }));
    }
    if availability.heard < turn.deadline {
        // The connection may have died unnoticed, in which case the player could not move.
        front_end.probe(shard);
        return Ok(Next::At(now + RECHECK_WAIT));
    }
    let player = game.seat_to_move().and_then(Seat::player);
    if player.is_some_and(|player| cx.admission.is_handling(player, turn.deadline)) {
        return Ok(Next::At(now + RECHECK_WAIT));
    }
    expire(cx, &stored, now).await?;
    Ok(Next::Done)
}

/// Runs `job`, which tells a player that it is their turn and how long they have.
pub async fn remind(
    cx: &Context,
    front_end: &impl FrontEnd,
    availability: Availability,
    job: &Job,
    target: BoardRevision,
) -> Result<()> {
    let Some(stored) = cx.game(target.game).await? else { return Ok(()) };
    let game = &stored.game;
    let player = game.seat_to_move().and_then(Seat::player);
    let board = stored.board(target.number).filter(|board| board.at(game) == target);
    let board = board.filter(|board| !board.place.is_muted);
    let Some((player, board)) = player.zip(board) else { return Ok(()) };

    let now = cx.now();
    let deadline = current_turn(cx, game, board, availability, now).await?.deadline;
    let reminder = view::reminder(&player.user, deadline.since(now).max(LEAST_NOTICE));
    let post = post_at(&stored, board, job, reminder);
    Ok(front_end.post(Post { ping: Some(player.user.clone()), ..post }).await?)
}

async fn current_turn(
    cx: &Context,
    game: &Game,
    board: &Board,
    availability: Availability,
    now: Timestamp,
) -> Result<Turn> {
    let timeout = cx.turn_timeout(&board.settings);
    let clock = Clock::new(game.phase, timeout, board.clock_start(game, now));
    let read = cx.store.run(async |db| uptime::since(db, &board.place, clock.started_at).await);
    let mut periods = read.await?;
    periods.push(Period { start: availability.since, end: now });
    periods.sort();
    Ok(Turn { length: clock.length, deadline: clock.deadline(&periods) })
}

async fn schedule_reminder(cx: &Context, stored: &StoredGame, board: &Board) -> Result<()> {
    let schedule = async |tx: &mut Transaction<'_>| {
        games::mark_reminded(tx, &stored.game).await?;
        if !board.place.replies_only {
            cx.schedule_now(tx, &Job::Remind(board.at(&stored.game)), &board.place).await?;
        }
        Ok(())
    };
    cx.store.transaction(lifecycle::locks(stored), schedule).await
}

/// Ends a game or a challenge whose time is up. A challenge that is closed already is deleted.
async fn expire(cx: &Context, stored: &StoredGame, now: Timestamp) -> Result<()> {
    if stored.game.phase.is_live() {
        let expired = stored.with_game(stored.game.expired(now));
        return lifecycle::save(cx, stored, expired, Cause::System).await.map(drop);
    }
    lifecycle::discard(cx, stored).await
}
