//! What time does to a game: the reminders in a slow turn, and the end when it runs out.

use std::borrow::Cow;
use std::time::Duration;

use super::board_content::BoardContent;
use super::cause::Cause;
use super::context::Context;
use super::error::Result;
use super::front_end::{Availability, FrontEnd};
use super::lifecycle;
use super::request::Request;
use crate::model::delivery::{Delivery, StoredGame};
use crate::model::game::{
    Action, Countdown, Game, GameId, Phase, Seat, TimeControl, reminder_delay,
};
use crate::model::job::{Job, Next};
use crate::model::time::{Period, Timestamp};
use crate::store::{Transaction, games, jobs, uptime};

/// The time that a move which arrived before the deadline gets to be stored by another process, on
/// top of the time in which the bot thinks about its reply.
const TIME_TO_STORE: Duration = Duration::from_millis(500);
/// The least time between a reminder and the end, even if the reminder is late.
const MIN_NOTICE: Duration = Duration::from_secs(1);
/// How long an expired clock waits for a probe or a move under way before it is checked again.
const RECHECK_WAIT: Duration = Duration::from_millis(500);
/// How long a board that holds a clock waits for another attempt to show it. A platform that has
/// refused it must not be asked often.
const RESHOW_WAIT: Duration = Duration::from_mins(1);
/// The most by which the stored uptime of a connected shard is behind.
const UPTIME_LAG: Duration = Duration::from_secs(10);
/// The most by which a countdown may be off without anybody noticing.
const COUNTDOWN_TOLERANCE: Duration = Duration::from_secs(2);
/// The shortest turn that has a last warning, which comes when a fifth of it is left.
const LONG_TURN: Duration = Duration::from_hours(1);

/// The turn of whoever must act, as it stands at one moment.
struct Turn {
    length: Duration,
    deadline: Timestamp,
    /// The time by which outages have put the deadline off.
    given_back: Duration,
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
    let Some(board) = stored.delivery_to_move().filter(|_| game.ending().is_none()) else {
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
    let turn = current_turn(cx, game, board, Some(availability)).await?;
    let expires_at = turn.deadline + TIME_TO_STORE + cx.workers.longest_reply(game);
    let left = turn.deadline.since(now);
    let is_off = shows_countdown(&stored) && turn.given_back > COUNTDOWN_TOLERANCE;
    let needs_correction = is_off && turn.given_back > left / 10 && !left.is_zero();
    // An error that is small beside the time that is left is corrected when it no longer is.
    let next_check = match is_off {
        true => (turn.deadline - turn.given_back * 5).max(now + RECHECK_WAIT),
        false => expires_at,
    };
    if game.has_reminders() && !stored.has_reminded() && turn.length > MIN_NOTICE {
        let remind_at = turn.deadline - turn.length + reminder_delay(turn.length);
        if now >= remind_at {
            schedule_reminders(cx, &stored, board, &turn).await?;
            let later = turn.deadline.min(next_check).max(now + MIN_NOTICE);
            return Ok(Next::At(if needs_correction { now } else { later }));
        }
        if !needs_correction {
            return Ok(Next::At(remind_at));
        }
    }
    if needs_correction {
        // This schedules the next check, and has every board shown again.
        let corrected = stored.with_game(game.after_outage(left, now));
        lifecycle::save(cx, &stored, corrected, Cause::System).await?;
        return Ok(Next::Done);
    }
    if now < expires_at {
        return Ok(Next::At(next_check));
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

/// The game with its clock charged for the time before `action`. Every change starts a new
/// countdown, so the time that it does not give back must be taken off first.
pub async fn charge<'a>(
    cx: &Context,
    stored: &'a StoredGame,
    action: Action,
) -> Result<Cow<'a, Game>> {
    let mut game = Cow::Borrowed(&stored.game);
    let keeps_turn = matches!(action, Action::Propose(_) | Action::Decline);
    if let Some(board) = stored.delivery_to_move().filter(|_| keeps_turn && game.clock.is_none()) {
        // A game from an earlier version needs a clock now, or an offer would buy a new turn.
        game = Cow::Owned(game.into_owned().timed(cx.time_control(board, None)));
    }
    if game.phase == Phase::Playing && game.clock.is_some_and(|it| it.has_banks() || keeps_turn) {
        let left = Box::pin(time_left(cx, stored)).await?;
        game = Cow::Owned(game.into_owned().with_time_left(left));
    }
    Ok(game)
}

/// Whether the sender is to move, and their clock would have run out if nothing had held it. This
/// needs no read, so a move in good time pays nothing for [`expire_if_late`].
pub fn may_have_run_out(cx: &Context, request: &Request, stored: &StoredGame) -> bool {
    let game = &stored.game;
    game.clock.is_some()
        && game.check_turn(&request.seat()).is_ok()
        && game.updated_at + game.turn_length(None) < cx.now()
}

/// Ends the game if `request` came after its sender's deadline, and returns it as it is stored then.
/// The check of the clock runs a little later than that, and must not be outrun.
pub async fn expire_if_late(
    cx: &Context,
    request: &Request,
    stored: &StoredGame,
) -> Result<Option<StoredGame>> {
    // An outage that has only just ended is not stored yet, and may give time back.
    let board = stored.delivery_to_move().filter(|board| cx.is_connected_to(&board.place));
    let Some(board) = board else { return Ok(None) };
    let deadline = current_turn(cx, &stored.game, board, None).await?.deadline;
    let is_in_time = request.received_at.is_some_and(|at| at <= deadline)
        || cx.admission.is_handling(&request.player, deadline);
    if is_in_time {
        return Ok(None);
    }
    let expired = stored.with_game(stored.game.expired(cx.now()));
    lifecycle::save(cx, stored, expired, Cause::Request(request)).await.map(Some)
}

/// Works out the deadline for a board that is shown well after its game's latest change, since an outage or a
/// board that was held up may have moved it.
pub async fn add_deadline(cx: &Context, content: &mut BoardContent) -> Result<()> {
    let stored = &mut content.stored;
    let is_late = cx.now().since(stored.game.updated_at) > COUNTDOWN_TOLERANCE;
    if is_late
        && stored.game.phase == Phase::Playing
        && content.board.place.platform.is_interactive()
    {
        stored.deadline = Some(cx.now() + Box::pin(time_left(cx, stored)).await?);
    }
    Ok(())
}

/// Whether a game has a countdown on show that the bot can correct.
fn shows_countdown(stored: &StoredGame) -> bool {
    let game = &stored.game;
    game.phase == Phase::Playing
        && game.time_control().is_some_and(|control| control != TimeControl::Untimed)
        && stored
            .deliveries
            .iter()
            .all(|it| it.place.platform.is_interactive() && !it.place.replies_only)
}

/// The time that whoever must act has left.
pub async fn time_left(cx: &Context, stored: &StoredGame) -> Result<Duration> {
    let Some(board) = stored.delivery_to_move() else { return Ok(Duration::ZERO) };
    Ok(current_turn(cx, &stored.game, board, None).await?.deadline.since(cx.now()))
}

/// Works out the present turn. Without an `availability`, it goes by the uptime that is stored,
/// and takes a longer gap at the end of that for an outage which has only just ended.
async fn current_turn(
    cx: &Context,
    game: &Game,
    board: &Delivery,
    availability: Option<Availability>,
) -> Result<Turn> {
    let now = cx.now();
    let length = game.turn_length(cx.turn_timeout(&board.settings));
    let countdown = Countdown { started_at: board.clock_start(game, now), length };
    let read = cx.store.run(async |db| uptime::since(db, &board.place, countdown.started_at).await);
    let mut periods = read.await?;
    let stored_until = periods.iter().map(|it| it.end).max().unwrap_or(countdown.started_at);
    let back_just_now = (now.since(stored_until) > UPTIME_LAG).then_some(now);
    let heard_since = availability.map(|up| up.since).or(back_just_now);
    periods.extend(heard_since.map(|start| Period { start, end: now }));
    periods.sort();
    let deadline = countdown.deadline(&periods);
    Ok(Turn { length, deadline, given_back: deadline.since(countdown.started_at + length) })
}

/// Has the player told of their turn now, and on a long clock once more before the end.
async fn schedule_reminders(
    cx: &Context,
    stored: &StoredGame,
    board: &Delivery,
    turn: &Turn,
) -> Result<()> {
    let target = board.at(&stored.game);
    let schedule = async |tx: &mut Transaction<'_>| {
        games::mark_reminded(tx, &stored.game).await?;
        if board.place.replies_only {
            return Ok(());
        }
        cx.schedule_now(tx, &Job::Remind(target), &board.place).await?;
        let warn_at = turn.deadline - turn.length / 5;
        if turn.length >= LONG_TURN && warn_at > cx.now() {
            jobs::schedule(tx, &Job::Warn(target), &board.place, warn_at).await?;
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
