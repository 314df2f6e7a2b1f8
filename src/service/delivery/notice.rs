//! The jobs that a change to a game leaves for its notices: to send one, or to remove it.

use super::is_answered_at;
use crate::model::job::ChatJob;
use crate::model::{Delivery, DeliveryRevision, Ending, Phase, Place, Posted, Seat, StoredGame};
use crate::rules::Mark;
use crate::service::{Actor, Result, Service};
use crate::store::{Transaction, delivery, job};

impl Service {
    /// Notifies the first player of a rematch that was begun from elsewhere, since their clock is running.
    pub(in crate::service) async fn announce_start(
        &self,
        tx: &mut Transaction,
        stored: &StoredGame,
        actor: Option<&Actor>,
    ) -> Result<()> {
        let game = &stored.game;
        match stored.awaited_delivery().filter(|it| !is_answered_at(it, actor)) {
            Some(delivery) if game.phase == Phase::Playing && game.fixture.is_none() => {
                self.announce(tx, ChatJob::AnnounceStart(delivery.at(game)), delivery).await
            }
            _ => Ok(()),
        }
    }

    /// Notifies a challenger that their game has begun, since they may have stopped looking.
    pub(in crate::service) async fn announce_acceptance(
        &self,
        tx: &mut Transaction,
        stored: &StoredGame,
        challenger: &Seat,
    ) -> Result<()> {
        let Some(side) = stored.game.seats.side_of(challenger) else { return Ok(()) };
        let Some(delivery) = stored.delivery_of(side) else { return Ok(()) };
        self.announce(tx, ChatJob::AnnounceAcceptance(delivery.at(&stored.game), side), delivery)
            .await
    }

    /// Withdraws the notices of a turn between people once it is over, and tells of a loss on time.
    pub(in crate::service) async fn follow_turn(
        &self,
        tx: &mut Transaction,
        before: &StoredGame,
        after: &StoredGame,
    ) -> Result<()> {
        let (game, mover) = (&after.game, before.game.to_move());
        if game.turn_revision != game.revision {
            return Ok(());
        }
        self.withdraw_notice(tx, before, mover).await?;
        if game.ending().is_some() {
            self.withdraw_notice(tx, after, mover.other()).await?;
        }
        let Some(delivery) = before.delivery_of(mover) else { return Ok(()) };
        if let Some(revision) = before.reminded_at_revision {
            job::cancel(tx, ChatJob::Warn(DeliveryRevision { revision, ..delivery.at(game) }))
                .await?;
        }
        if matches!(game.ending(), Some(Ending::TimedOut { .. })) {
            self.announce(tx, ChatJob::AnnounceLoss(delivery.at(game)), delivery).await?;
        }
        Ok(())
    }

    /// Has the notice of one side removed, if it has one.
    pub async fn withdraw_notice(
        &self,
        tx: &mut Transaction,
        stored: &StoredGame,
        side: Mark,
    ) -> Result<()> {
        let Some(delivery) = stored.delivery_of(side) else { return Ok(()) };
        let Some(posted) = delivery::take_notice(tx, stored.game.id, side).await? else {
            return Ok(());
        };
        self.remove_notice(tx, delivery, posted).await
    }

    /// Has a notice removed by the process that hears `delivery`, even if the notice is in an inbox.
    pub async fn remove_notice(
        &self,
        tx: &mut Transaction,
        delivery: &Delivery,
        posted: Posted,
    ) -> Result<()> {
        let place = Place { channel: posted.channel, ..delivery.place.clone() };
        Ok(self.schedule_now(tx, ChatJob::RemoveMessage(posted.message), &place).await?)
    }

    /// Schedules a message beside `delivery`, unless the bot can only reply there.
    pub(in crate::service) async fn announce(
        &self,
        tx: &mut Transaction,
        job: ChatJob,
        delivery: &Delivery,
    ) -> Result<()> {
        if !delivery.place.replies_only {
            self.schedule_now(tx, job, &delivery.place).await?;
        }
        Ok(())
    }
}
