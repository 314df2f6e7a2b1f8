//! What time does to a game: the reminders in a slow turn, and the end when it runs out.

use std::borrow::Cow;
use std::time::Duration;

use super::game::lifecycle;
use super::job::{Availability, Connection};
use super::{Actor, Result, Service};
use crate::engine::{self, Budget, Value};
use crate::model::game::reminder_delay;
use crate::model::job::{ChatJob, Next, ServiceJob};
use crate::model::{
    Action, Countdown, Game, GameId, Period, Phase, Seat, StoredGame, TimeControl, Timestamp,
};
use crate::store::{Transaction, delivery, game, job, uptime};

/// The time that a move which arrived before the deadline gets to be stored by another process, on
/// top of the time in which the bot thinks about its reply.
const TIME_TO_STORE: Duration = Duration::from_millis(500);
/// The least time between a reminder and the end, even if the reminder is late.
const MIN_NOTICE: Duration = Duration::from_secs(1);
/// How long an expired clock waits for a probe or a move under way before it is checked again.
const RECHECK_WAIT: Duration = Duration::from_millis(500);
/// The wait before another attempt at a delivery that keeps a clock paused. A platform that has
/// refused it must not be asked often.
const RESHOW_WAIT: Duration = Duration::from_mins(1);
/// The most by which the stored uptime of a connected shard is behind.
const UPTIME_LAG: Duration = Duration::from_secs(10);
/// The most by which a countdown may be off without anybody noticing.
const COUNTDOWN_TOLERANCE: Duration = Duration::from_secs(2);
/// The shortest turn that has a last warning, which comes when a fifth of it is left.
const LONG_TURN: Duration = Duration::from_hours(1);

/// The work that may go into proving that an idle game against the bot is lost.
const NODES_TO_PROVE_A_LOSS: u64 = 100_000;

/// The turn of whoever must act, as it stands at one moment.
struct Turn {
    length: Duration,
    deadline: Timestamp,
    /// The time by which outages have put the deadline off.
    given_back: Duration,
}

impl Service {
    /// The time that whoever must act has left.
    pub async fn time_left(&self, stored: &StoredGame) -> Result<Duration> {
        Ok(self.current_turn(stored, None).await?.deadline.since(self.now()))
    }

    /// When the present turn ends. Well after the game's latest change, an outage or a board that was held up
    /// may have moved that, so only then does this take a read.
    pub async fn deadline(&self, stored: &StoredGame) -> Result<Timestamp> {
        let changed_at = stored.game.updated_at;
        if self.now().since(changed_at) > COUNTDOWN_TOLERANCE {
            return Ok(self.now() + self.time_left(stored).await?);
        }
        Ok(stored.clock_start(changed_at) + self.turn_length(stored))
    }

    /// The time that whoever must act had at the latest change.
    pub(super) fn turn_length(&self, stored: &StoredGame) -> Duration {
        let delivery = stored.delivery_to_move();
        stored
            .game
            .turn_length(delivery.map_or(self.host_timeout, |it| self.turn_timeout(&it.settings)))
    }

    /// Runs [`ServiceJob::CheckClock`].
    pub(super) async fn check_clock(
        &self,
        connection: &dyn Connection,
        availability: Availability,
        id: GameId,
    ) -> Result<Next> {
        let Some(stored) = self.game(id).await?.filter(|it| it.game.ending().is_none()) else {
            return Ok(Next::Done);
        };
        let (game, place, now) = (&stored.game, stored.place_to_move(), self.now());
        let shard = availability.shard;
        if place.platform != shard.platform || !shard.hears(place.shard_key) {
            // The turn has just passed to a player whom another connection hears.
            let check = ServiceJob::CheckClock(id);
            self.store.run(async |db| job::schedule_now(db, check, &place, now).await).await?;
            return Ok(Next::Done);
        }
        if let Some(delivery) =
            stored.awaited_delivery().filter(|it| it.is_behind(game) && !place.replies_only)
        {
            // The clock is held until this board is shown, so another attempt must be on its way.
            let show = ChatJob::ShowBoard(delivery.at(game));
            self.store
                .run(async |db| job::schedule_by(db, show, &place, now + RESHOW_WAIT).await)
                .await?;
        }

        if let Some(shown) = stored
            .awaited_delivery()
            .filter(|it| !it.is_behind(game) && game.turn_started_at.is_none())
        {
            // The receipts of two messages have crossed, and left the turn waiting for a board that is shown.
            self.store.run(async |db| delivery::start_turn(db, shown.at(game), now).await).await?;
        }

        let turn = self.current_turn(&stored, Some(availability)).await?;
        let lag = if stored.awaited_delivery().is_none() {
            game.clock.most_refunded()
        } else {
            Duration::ZERO
        };
        let reply = self.workers.longest_reply(game, self.store.is_shared());
        let expires_at = turn.deadline + lag + TIME_TO_STORE + reply;
        let left = turn.deadline.since(now);
        let is_off = shows_countdown(&stored) && turn.given_back > COUNTDOWN_TOLERANCE;
        // A countdown that is off is corrected only once its error is large beside the time that is left.
        let needs_correction = is_off && turn.given_back > left / 10 && !left.is_zero();
        let next_check = if is_off {
            (turn.deadline - turn.given_back * 5).max(now + RECHECK_WAIT)
        } else {
            expires_at
        };
        if game.has_reminders() && !stored.has_reminded() && turn.length > MIN_NOTICE {
            let remind_at = turn.deadline - turn.length + reminder_delay(turn.length);
            if now >= remind_at {
                self.schedule_reminders(&stored, &turn).await?;
                let later = turn.deadline.min(next_check).max(now + MIN_NOTICE);
                return Ok(Next::At(if needs_correction { now } else { later }));
            }
            if !needs_correction {
                return Ok(Next::At(remind_at));
            }
        }
        if needs_correction {
            // Saving schedules the next check, and updates every delivery.
            self.save(&stored, stored.with_game(game.resumed(left, now)), None).await?;
            return Ok(Next::Done);
        }
        if now < expires_at {
            return Ok(Next::At(next_check));
        }
        if availability.heard < turn.deadline {
            // The connection may have died unnoticed, in which case the player could not move.
            connection.probe(shard);
            return Ok(Next::At(now + RECHECK_WAIT));
        }
        let player = game.seat_to_move().and_then(Seat::player);
        if player.is_some_and(|player| self.admission.is_handling(player, turn.deadline + lag)) {
            return Ok(Next::At(now + RECHECK_WAIT));
        }
        if game.phase.is_live() {
            self.save(&stored, stored.with_game(self.out_of_time(game).await?), None).await?;
        } else {
            // This is a challenge that was closed a whole timeout ago.
            self.discard(&stored).await?;
        }
        Ok(Next::Done)
    }

    /// The game after its time has run out. Walking away from the bot is no loss, unless the position is one.
    async fn out_of_time(&self, game: &Game) -> Result<Game> {
        let player = match game.seat_to_move().and_then(Seat::player) {
            Some(player) if game.closes_when_idle() => player,
            _ => return Ok(game.expired(self.now())),
        };
        let position = game.position.clone();
        let search =
            move || engine::analyze(&position, &mut Budget::of_nodes(NODES_TO_PROVE_A_LOSS)).value;
        let is_lost = game.opening_task().is_none()
            && self.workers.run(player, search).await? == Some(Value::Loss);
        Ok(if is_lost { game.expired(self.now()) } else { game.called_off(self.now()) })
    }

    /// The game with the time that this turn has taken so far off its clock. That matters where the time is not
    /// given afresh after `action`: with banks, and for an offer or its answer, which leave the turn going on.
    pub(super) async fn charge<'a>(
        &self,
        actor: &Actor,
        stored: &'a StoredGame,
        action: Action,
    ) -> Result<Cow<'a, Game>> {
        let game = &stored.game;
        let keeps_turn = matches!(action, Action::Propose(_) | Action::Decline);
        if game.phase == Phase::Playing && (game.clock.has_banks() || keeps_turn) {
            let turn = self.current_turn(stored, None).await?;
            let is_refunded = !keeps_turn && game.check_turn(&actor.seat()).is_ok();
            let refund = if is_refunded { lag_refund(actor, game) } else { Duration::ZERO };
            let left = (turn.deadline + refund).since(self.now()).min(turn.length);
            return Ok(Cow::Owned(game.clone().with_time_left(left)));
        }
        Ok(Cow::Borrowed(game))
    }

    /// Ends the game if the actor is to move and has come after their deadline, and returns it as it is stored
    /// then. The check of the clock runs a little later than that, and must not be outrun.
    pub(super) async fn expire_if_late(
        &self,
        actor: &Actor,
        stored: &StoredGame,
    ) -> Result<Option<StoredGame>> {
        let (game, now) = (&stored.game, self.now());
        // This needs no read, so a move in good time pays nothing.
        let may_be_late = game.check_turn(&actor.seat()).is_ok()
            && !game.closes_when_idle()
            && game.updated_at + game.turn_length(None) < now;
        // An outage that has only just ended is not stored yet, and may give time back.
        if !may_be_late || !self.uptime.is_connected_to(&stored.place_to_move()) {
            return Ok(None);
        }
        let deadline = self.current_turn(stored, None).await?.deadline + lag_refund(actor, game);
        if actor.received_at.unwrap_or(now) <= deadline
            || self.admission.is_handling(&actor.player, deadline)
        {
            return Ok(None);
        }
        self.save(stored, stored.with_game(game.expired(now)), Some(actor)).await.map(Some)
    }

    /// Works out the present turn. Without an `availability`, it goes by the uptime that is stored,
    /// and takes a longer gap at the end of that for an outage which has only just ended.
    async fn current_turn(
        &self,
        stored: &StoredGame,
        availability: Option<Availability>,
    ) -> Result<Turn> {
        let (now, place) = (self.now(), stored.place_to_move());
        let (started_at, length) = (stored.clock_start(now), self.turn_length(stored));
        let mut periods =
            self.store.run(async |db| uptime::since(db, &place, started_at).await).await?;
        let stored_until = periods.iter().map(|it| it.end).max().unwrap_or(started_at);
        let back_just_now = (now.since(stored_until) > UPTIME_LAG).then_some(now);
        let heard_since = availability.map(|up| up.since).or(back_just_now);
        periods.extend(heard_since.map(|start| Period { start, end: now }));
        periods.sort_unstable();
        let deadline = Countdown { started_at, length }.deadline(&periods);
        Ok(Turn { length, deadline, given_back: deadline.since(started_at + length) })
    }

    /// Has the player told of their turn now, and on a long clock once more before the end.
    async fn schedule_reminders(&self, stored: &StoredGame, turn: &Turn) -> Result<()> {
        let schedule = async |tx: &mut Transaction| {
            game::mark_reminded(tx, &stored.game).await?;
            let Some(delivery) = stored.delivery_to_move().filter(|it| !it.place.replies_only)
            else {
                return Ok(());
            };
            let target = delivery.at(&stored.game);
            self.schedule_now(tx, ChatJob::Remind(target), &delivery.place).await?;
            let warn_at = turn.deadline - turn.length / 5;
            if turn.length >= LONG_TURN && warn_at > self.now() {
                job::schedule(tx, ChatJob::Warn(target), &delivery.place, warn_at).await?;
            }
            Ok(())
        };
        self.store.transaction(lifecycle::locks(stored), schedule).await
    }
}

fn lag_refund(actor: &Actor, game: &Game) -> Duration {
    actor.lag.min(game.clock.most_refunded())
}

/// Whether a game has a countdown on show that the bot can correct.
fn shows_countdown(StoredGame { game, deliveries, .. }: &StoredGame) -> bool {
    game.phase == Phase::Playing
        && game.clock.control != TimeControl::Untimed
        && deliveries.iter().all(|it| it.place.platform.is_interactive() && !it.place.replies_only)
}
