//! The one way in which games are created, changed, ended and deleted.
//!
//! Each change is stored together with its consequences: the stats and ratings of a game that ends, the next
//! check of its clock, and a job for each delivery that has fallen behind. A change with no `actor` is the
//! system's own.

use std::time::Duration;

use crate::model::game::reminder_delay;
use crate::model::job::{ChatJob, ServiceJob};
use crate::model::{Action, Ending, Phase, Seat, StoredGame, Via, WebId};
use crate::rules::Mark;
use crate::service::delivery::{is_answered_at, refresh_access};
use crate::service::{Actor, Result, Service, feed, rating, stats};
use crate::store::{self, Locks, Transaction, delivery, game, job, tournament};

/// For this long after a change, whoever was on the web counts as there even with no socket. A page takes a while to
/// load, and a program needs none.
const STILL_ON_THE_WEB: Duration = Duration::from_secs(10);

/// The locks that a transaction must hold in order to create, update or delete `stored`.
pub fn locks(stored: &StoredGame) -> Locks {
    player_locks(stored).and_community(stored.game.ending().and(stored.game.pool_community()))
}

/// The locks of the game's players alone, which are enough for a change that rates nothing.
pub fn player_locks(stored: &StoredGame) -> Locks {
    Locks::players(stored.game.seats.players().map(|(_, player)| player))
}

impl Service {
    /// Stores a new game or challenge.
    pub(in crate::service) async fn create(
        &self,
        tx: &mut Transaction,
        mut stored: StoredGame,
        actor: Option<&Actor>,
    ) -> Result<StoredGame> {
        if self.goes_on_web(&stored) {
            stored.web_id = Some(WebId::generate(&mut rand::rng()));
        }
        self.prepare(None, &mut stored, actor);
        game::insert(tx, &stored).await?;
        self.schedule_clock_check(tx, &stored).await?;
        self.schedule_deliveries(tx, &stored, actor).await?;
        self.announce_start(tx, &stored, actor).await?;
        Ok(stored)
    }

    /// Stores a change by itself, and returns the game as it is stored.
    pub(in crate::service) async fn save(
        &self,
        before: &StoredGame,
        mut after: StoredGame,
        actor: Option<&Actor>,
    ) -> Result<StoredGame> {
        self.prepare(Some(before), &mut after, actor);
        if is_plain_move(before, &after, actor) {
            self.store.run(async |db| game::update_moves(db, before, &after).await).await?;
            return Ok(after);
        }
        self.store
            .transaction(locks(&after), async |tx| self.update(tx, before, after, actor).await)
            .await
    }

    /// Stores a change as part of a larger transaction, and returns the game as it is stored.
    pub(in crate::service) async fn update(
        &self,
        tx: &mut Transaction,
        before: &StoredGame,
        mut after: StoredGame,
        actor: Option<&Actor>,
    ) -> Result<StoredGame> {
        if after.web_id.is_none() && self.goes_on_web(&after) {
            after.web_id =
                Some(game::set_web_id(tx, after.game.id, WebId::generate(&mut rand::rng())).await?);
        }
        self.prepare(Some(before), &mut after, actor);
        match (before.game.ending(), after.game.ending()) {
            (None, Some(ending)) => self.end(tx, &mut after, ending).await?,
            (_, None) => self.schedule_clock_check(tx, &after).await?,
            (Some(_), Some(_)) => {}
        }
        game::update(tx, &before.game, &after).await?;
        if after.game.has_swapped() != before.game.has_swapped() {
            game::swap_hinted(tx, &after.game).await?;
        }
        for changed in &after.deliveries {
            if !before.deliveries.contains(changed) {
                delivery::save(tx, after.game.id, changed).await?;
            }
        }
        self.schedule_deliveries(tx, &after, actor).await?;
        if before.game.has_reminders() {
            self.follow_turn(tx, before, &after).await?;
        } else if before.game.phase == Phase::Offered && after.game.phase == Phase::Playing {
            self.announce_acceptance(tx, &after, &before.game.seats.x).await?;
        }
        Ok(after)
    }

    /// Has the system resign a game for `seat`, as part of a larger transaction.
    pub(in crate::service) async fn resign(
        &self,
        tx: &mut Transaction,
        stored: &StoredGame,
        seat: &Seat,
    ) -> Result<StoredGame> {
        let resigned = stored.with_game(stored.game.apply(seat, Action::Resign, self.now())?);
        self.update(tx, stored, resigned, None).await
    }

    /// Has the system delete a game or a challenge, in a transaction of its own.
    pub async fn discard(&self, stored: &StoredGame) -> Result<()> {
        self.store.transaction(locks(stored), async |tx| self.delete(tx, stored, None).await).await
    }

    /// Deletes a game or a challenge. If it is live, its messages go too, since their buttons are dead.
    pub(in crate::service) async fn delete(
        &self,
        tx: &mut Transaction,
        stored: &StoredGame,
        actor: Option<&Actor>,
    ) -> Result<()> {
        game::delete(tx, &stored.game).await?;
        job::cancel(tx, ServiceJob::CheckClock(stored.game.id)).await?;
        let mut deliveries = stored.deliveries.clone();
        refresh_access(&mut deliveries, actor);
        for delivery in deliveries {
            if let Some(message) = delivery.message
                && stored.game.phase.is_live()
                && !delivery.place.replies_only
            {
                self.schedule_now(tx, ChatJob::RemoveMessage(message), &delivery.place).await?;
            }
        }
        Ok(())
    }

    /// Tells every feature that counts results of a game's end, however it came about.
    async fn end(
        &self,
        tx: &mut Transaction,
        stored: &mut StoredGame,
        ending: Ending,
    ) -> Result<()> {
        let has_result = ending != Ending::Aborted && !stored.game.is_practice();
        if stored.game.seats.has_engine() {
            self.end_engines_game(tx, &mut stored.game, ending).await?;
        } else if has_result && stored.game.has_begun() {
            stored.game.is_best_win = stats::count(tx, stored, ending).await?;
            stored.game.rated = rating::rate(tx, &stored.game, ending).await?;
        }
        if has_result {
            feed::publish(tx, stored).await?;
        }
        if stored.game.was_left_idle() && !stored.game.is_practice() {
            store::stats::end_streak(tx, &stored.game).await?;
        }
        if let Some(fixture) = stored.game.fixture
            && let Some(place) = tournament::place(tx, fixture.tournament).await?
        {
            self.schedule_now(tx, ServiceJob::AdvanceTournament(fixture.tournament), &place)
                .await?;
        }
        Ok(job::cancel(tx, ServiceJob::CheckClock(stored.game.id)).await?)
    }

    /// Schedules the next check of the clock, on the shard of whoever must act.
    async fn schedule_clock_check(&self, tx: &mut Transaction, stored: &StoredGame) -> Result<()> {
        let game = &stored.game;
        let length = self.turn_length(stored);
        let due_at =
            game.updated_at + if game.has_reminders() { reminder_delay(length) } else { length };
        Ok(job::schedule(tx, ServiceJob::CheckClock(game.id), &stored.place_to_move(), due_at)
            .await?)
    }

    /// Whether a game needs an id on the web: the chats link there, or one of its players has no chat.
    fn goes_on_web(&self, stored: &StoredGame) -> bool {
        self.web_url.is_some() && stored.can_go_on_web()
            || stored.game.seats.players().any(|(side, _)| stored.delivery_of(side).is_none())
    }

    /// Records who has made a change, and where each player is. If whoever must act is shown the game in a
    /// message, their clock waits for that.
    fn prepare(&self, before: Option<&StoredGame>, stored: &mut StoredGame, actor: Option<&Actor>) {
        stored.last_event = actor.and_then(|actor| actor.event.clone());
        refresh_access(&mut stored.deliveries, actor);
        if stored.web_id.is_some() {
            if let Some(actor) = actor {
                stored.set_name(&actor.player, actor.name.as_ref());
            }
            let is_soon =
                before.is_none_or(|it| self.now().since(it.game.updated_at) < STILL_ON_THE_WEB);
            stored.game.via = Mark::BOTH.map(|side| self.locate(stored, side, actor, is_soon));
        }
        stored.game.turn_started_at = stored.awaited_delivery().is_none().then(|| self.now());
    }

    /// Whether the player of `side` is in chat or on the web. `is_soon` says that the previous change was made within
    /// [`STILL_ON_THE_WEB`].
    fn locate(&self, stored: &StoredGame, side: Mark, actor: Option<&Actor>, is_soon: bool) -> Via {
        let game = &stored.game;
        let Some(player) = game.seats.of(side).player() else { return Via::Unknown };
        match (actor.filter(|it| it.player == *player), game.via[side.index()]) {
            _ if player.is_engine() => Via::Web,
            (Some(actor), _) if actor.token.is_some() => Via::Web,
            (Some(_), _) | (None, Via::Chat) => Via::Chat,
            (None, Via::Web) if is_soon => Via::Web,
            // A game that no message shows stays on the web, even while its players look away.
            (None, via) if via.is_web() && stored.is_unannounced() => via,
            (None, _) if self.presence(game.id).is_looking(player) => Via::Web,
            (None, _) => Via::Unknown,
        }
    }
}

/// Whether a change is a move with no consequence to store. Such a move only postpones what is due,
/// which the clock's check finds out when it runs, and the answer to it shows it everywhere.
fn is_plain_move(before: &StoredGame, after: &StoredGame, actor: Option<&Actor>) -> bool {
    let game = &after.game;
    let is_move = game.phase == Phase::Playing
        && game.moves.len() > before.game.moves.len()
        && game.swap2 == before.game.swap2;
    let may_have_notice =
        game.seats.people().is_some() && (before.has_reminded() || !before.game.has_begun());
    let is_shown = after.deliveries == before.deliveries
        && after.deliveries.iter().all(|it| is_answered_at(it, actor));
    // The clock of a turn on the web is checked even while the chat is away.
    let changes_place = before.awaited_delivery().is_some() != after.awaited_delivery().is_some();
    // With banks or a reserve, the opponent's time may run out sooner than the mover's would have.
    let may_end_sooner = game.clock.has_banks() || !game.reserve().is_zero();
    is_move && !may_have_notice && !may_end_sooner && is_shown && !changes_place
}
