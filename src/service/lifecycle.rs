//! The one way in which games are created, changed, ended and deleted.
//!
//! None of this needs a chat request, so a timer can do it too. Each change is stored together with
//! its consequences: the stats and ratings of a game that ends, the next check of its clock, and a
//! job for each board that has fallen behind.

use std::time::Duration;

use super::cause::Cause;
use super::context::Context;
use super::error::Result;
use super::{ladder, notice_jobs, rating};
use crate::model::delivery::StoredGame;
use crate::model::game::{Action, Clock, Ending, Phase, Rated, Seat, Unrated, reminder_delay};
use crate::model::job::Job;
use crate::store::{Locks, Transaction, boards, games, jobs, stats};

/// How long a reply gets to show a board before the scheduler does so in its place.
pub const REPLY_GRACE: Duration = Duration::from_secs(5);

/// The locks that a transaction must hold in order to create, update or delete `stored`.
pub fn locks(stored: &StoredGame) -> Locks {
    let pool = stored.game.ending().and(rating::pool_of(stored));
    player_locks(stored).and_community(pool.map(|pool| pool.community))
}

/// The locks of the game's players alone, which are enough for a change that rates nothing.
pub fn player_locks(stored: &StoredGame) -> Locks {
    Locks::players(stored.game.seats.players().map(|(_, player)| player))
}

/// Stores a new game or challenge.
pub async fn create(
    cx: &Context,
    tx: &mut Transaction<'_>,
    mut stored: StoredGame,
    cause: Cause<'_>,
) -> Result<StoredGame> {
    stored.last_event = cause.event();
    cause.refresh_access(&mut stored.deliveries);
    if stored.game.phase == Phase::Playing {
        begin(&mut stored);
    }
    games::insert(tx, &stored).await?;
    schedule_clock_check(cx, tx, &stored).await?;
    schedule_boards(cx, tx, &stored, cause).await?;
    notice_jobs::announce_start(cx, tx, &stored, cause).await?;
    Ok(stored)
}

/// Stores a change by itself, and returns the game as it is stored.
pub async fn save(
    cx: &Context,
    before: &StoredGame,
    mut after: StoredGame,
    cause: Cause<'_>,
) -> Result<StoredGame> {
    cause.refresh_access(&mut after.deliveries);
    if is_plain_move(before, &after, cause) {
        after.last_event = cause.event();
        cx.store.run(async |db| games::update_moves(db, before, &after).await).await?;
        return Ok(after);
    }
    let locks = locks(&after);
    Box::pin(cx.store.transaction(locks, async |tx| update(cx, tx, before, after, cause).await))
        .await
}

/// Whether a change is a move with no consequence to store. Such a move only postpones what is due,
/// which the clock's check finds out when it runs, and its reply shows it everywhere.
fn is_plain_move(before: &StoredGame, after: &StoredGame, cause: Cause<'_>) -> bool {
    let game = &after.game;
    let is_move = game.phase == Phase::Playing
        && game.moves.len() > before.game.moves.len()
        && game.swap2 == before.game.swap2;
    let may_have_notice =
        !game.is_against_bot() && (before.has_reminded() || !before.game.has_begun());
    // The opponent's bank may run out sooner than the mover's would have.
    let has_banks = game.clock.is_some_and(Clock::has_banks);
    let is_shown = after.deliveries.iter().all(|board| cause.replies_at(board));
    is_move && !may_have_notice && !has_banks && is_shown && after.deliveries == before.deliveries
}

/// Stores a change with all its consequences as part of a larger transaction, and returns the game as it is stored.
pub async fn update(
    cx: &Context,
    tx: &mut Transaction<'_>,
    before: &StoredGame,
    mut after: StoredGame,
    cause: Cause<'_>,
) -> Result<StoredGame> {
    cause.refresh_access(&mut after.deliveries);
    after.last_event = cause.event();
    let is_accepted = before.game.phase == Phase::Offered && after.game.phase == Phase::Playing;
    if is_accepted {
        begin(&mut after);
    }
    match (before.game.ending(), after.game.ending()) {
        (None, Some(ending)) => end(cx, tx, &mut after, ending).await?,
        (_, None) => schedule_clock_check(cx, tx, &after).await?,
        (Some(_), Some(_)) => {}
    }
    games::update(tx, &before.game, &after).await?;
    if after.game.has_swapped() != before.game.has_swapped() {
        games::swap_hinted(tx, &after.game).await?;
    }
    for board in after.deliveries.iter().filter(|board| !before.deliveries.contains(board)) {
        boards::save(tx, after.game.id, board).await?;
    }
    schedule_boards(cx, tx, &after, cause).await?;
    if before.game.has_reminders() {
        notice_jobs::follow_turn(cx, tx, before, &after).await?;
    } else if is_accepted {
        notice_jobs::announce_acceptance(cx, tx, &after, &before.game.seats.x).await?;
    }
    Ok(after)
}

/// Resigns a game on behalf of `seat`, as part of a larger transaction.
pub async fn resign(
    cx: &Context,
    tx: &mut Transaction<'_>,
    stored: &StoredGame,
    seat: &Seat,
) -> Result<StoredGame> {
    let resigned = stored.with_game(stored.game.apply(seat, Action::Resign, cx.now())?);
    update(cx, tx, stored, resigned, Cause::System).await
}

/// Has the system delete a game or a challenge, in a transaction of its own.
pub async fn discard(cx: &Context, stored: &StoredGame) -> Result<()> {
    cx.store
        .transaction(locks(stored), async |tx| delete(cx, tx, stored, Cause::System).await)
        .await
}

/// Deletes a game or a challenge. If it is live, its messages go too, since their buttons are dead.
pub async fn delete(
    cx: &Context,
    tx: &mut Transaction<'_>,
    stored: &StoredGame,
    cause: Cause<'_>,
) -> Result<()> {
    games::delete(tx, &stored.game).await?;
    jobs::cancel(tx, &Job::CheckClock(stored.game.id)).await?;
    if !stored.game.phase.is_live() {
        return Ok(());
    }
    for board in stored.deliveries.iter().filter(|board| cause.can_post_at(board)) {
        if let Some(message) = &board.message {
            cx.schedule_now(tx, &Job::RemoveMessage(message.clone()), &board.place).await?;
        }
    }
    Ok(())
}

/// Settles whether a game that begins is rated.
fn begin(stored: &mut StoredGame) {
    if stored.is_remote() {
        stored.game.rated.get_or_insert(Rated::No(Unrated::Remote));
    }
}

/// Tells every feature that counts results of a game's end, however it came about.
async fn end(
    cx: &Context,
    tx: &mut Transaction<'_>,
    stored: &mut StoredGame,
    ending: Ending,
) -> Result<()> {
    if ending != Ending::Aborted && stored.game.has_begun() && !stored.game.is_practice() {
        stats::count(tx, stored, ending).await?;
        stored.game.is_best_win = ladder::count(tx, &stored.game, ending).await?;
        stored.game.rated = rating::rate(tx, stored, ending).await?;
    }
    if let Some((fixture, board)) = stored.game.fixture.zip(stored.deliveries.first()) {
        cx.schedule_now(tx, &Job::AdvanceTournament(fixture.tournament), &board.place).await?;
    }
    Ok(jobs::cancel(tx, &Job::CheckClock(stored.game.id)).await?)
}

/// Has the clock checked by a process that hears whoever must act, before anything can be due.
async fn schedule_clock_check(
    cx: &Context,
    tx: &mut Transaction<'_>,
    stored: &StoredGame,
) -> Result<()> {
    let Some(board) = stored.delivery_to_move() else { return Ok(()) };
    let game = &stored.game;
    let length = game.turn_length(cx.turn_timeout(&board.settings));
    let wait = if game.has_reminders() { reminder_delay(length) } else { length };
    Ok(jobs::schedule(tx, &Job::CheckClock(game.id), &board.place, game.updated_at + wait).await?)
}

/// Sees to it that every board is shown in the end.
///
/// The board that a reply shows needs a job only in case the process dies first. That of a live
/// game needs none even then, since the scheduler looks for such boards after every outage.
async fn schedule_boards(
    cx: &Context,
    tx: &mut Transaction<'_>,
    stored: &StoredGame,
    cause: Cause<'_>,
) -> Result<()> {
    let game = &stored.game;
    for board in &stored.deliveries {
        if !board.is_behind(game) || !cause.can_post_at(board) {
            continue;
        }
        let job = Job::show_board(board.at(game));
        if !cause.replies_at(board) {
            cx.schedule_now(tx, &job, &board.place).await?;
        } else if !game.phase.is_live() {
            jobs::schedule(tx, &job, &board.place, cx.now() + REPLY_GRACE).await?;
        }
    }
    Ok(())
}
