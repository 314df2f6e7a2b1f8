//! Notices: the messages that call a player to their game, in the way that they have chosen.

use std::time::Duration;

use super::{Courier, NOTICE_LIFETIME, post_at, remove_at};
use crate::chat::view::{self, News};
use crate::chat::{FrontEnd, Post};
use crate::model::job::{ChatJob, Next};
use crate::model::{Delivery, DeliveryRevision, Game, Notify, Phase, Player, Posted, StoredGame};
use crate::rules::Mark;
use crate::service::{DeliveryError, Result, player_locks};
use crate::store::{Transaction, delivery, game, preferences};

/// How long a notice waits while its player is looking at the game on the web.
const LOOK_AGAIN_AFTER: Duration = Duration::from_mins(1);

/// What came of a notice that was offered to its player's inbox.
pub(super) enum Direct {
    Sent(Posted),
    /// They want their notices in the channel, or their inbox is closed.
    UseChannel,
    /// They want no notices.
    Off,
}

impl Direct {
    pub(super) fn wants_channel(&self) -> bool {
        matches!(self, Self::UseChannel)
    }
}

impl<F: FrontEnd> Courier<'_, F> {
    /// Runs `job`, which has `news` for a player at `target`.
    pub(super) async fn send_notice(
        &self,
        job: &ChatJob,
        target: DeliveryRevision,
        news: News,
    ) -> Result<Next> {
        let service = self.service;
        let Some(stored) =
            service.game(target.game).await?.filter(|it| is_current(news, &it.game, target))
        else {
            return Ok(Next::Done);
        };
        let game = &stored.game;
        let side = if let News::Accepted(side) = news { side } else { game.to_move() };
        let Some((player, delivery)) =
            game.seats.of(side).player().zip(stored.delivery(target.number))
        else {
            return Ok(Next::Done);
        };
        if service.presence(game.id).is_looking(player) {
            let may_look_away = matches!(news, News::Turn | News::LastWarning);
            return Ok(if may_look_away {
                Next::At(service.now() + LOOK_AGAIN_AFTER)
            } else {
                Next::Done
            });
        }
        let left = service.time_left(&stored).await?.max(Duration::from_secs(1));
        let post =
            post_at(&stored, delivery, job, view::notice(&stored, delivery, side, news, left));
        let posted = self
            .deliver(player, delivery, Post { pings: vec![player.user.clone()], ..post })
            .await?;
        match posted {
            Some(posted) if news != News::LostOnTime => {
                let is_due = |game: &Game| is_current(news, game, target);
                self.keep_notice(&stored, delivery, side, posted, is_due).await?;
            }
            // A tournament's channel is crowded enough, and the board says the same.
            Some(posted) if game.fixture.is_some() && posted.channel == delivery.place.channel => {
                let until = service.now() + NOTICE_LIFETIME;
                remove_at(service, &delivery.place, posted.message, until).await?;
            }
            _ => {}
        }
        Ok(Next::Done)
    }

    /// Calls both players to a pairing's next game, which an edit would not do. The notice stays until O has moved.
    pub(super) async fn call_to_same_board(
        &self,
        stored: &StoredGame,
        delivery: &Delivery,
    ) -> Result<()> {
        let id = stored.game.id;
        if self.service.store.run(async |db| delivery::has_notice(db, id, Mark::O).await).await? {
            return Ok(());
        }
        let job =
            ChatJob::AnnounceStart(DeliveryRevision { revision: 0, ..delivery.at(&stored.game) });
        let post = post_at(stored, delivery, &job, view::same_board(stored, delivery).into());
        let posted = self.front_end.post(Post { pings: post.players.clone(), ..post }).await?;
        let is_due = |game: &Game| game.phase == Phase::Playing && !game.has_begun();
        self.keep_notice(stored, delivery, Mark::O, posted, is_due).await
    }

    /// Stores a notice in place of any other of `side`, so that their next move removes it. If `is_due` no
    /// longer holds for the game, the notice is removed at once.
    async fn keep_notice(
        &self,
        stored: &StoredGame,
        delivery: &Delivery,
        side: Mark,
        posted: Posted,
        is_due: impl Fn(&Game) -> bool,
    ) -> Result<()> {
        let (service, id) = (self.service, stored.game.id);
        let record = async |tx: &mut Transaction| {
            service.withdraw_notice(tx, stored, side).await?;
            if game::by_id(tx, id).await?.is_some_and(|it| is_due(&it.game)) {
                return Ok(delivery::save_notice(tx, id, side, &posted).await?);
            }
            // The player has moved while the notice was on its way.
            service.remove_notice(tx, delivery, posted).await
        };
        service.store.transaction(player_locks(stored), record).await
    }

    pub(super) async fn announce_hint(
        &self,
        job: &ChatJob,
        target: DeliveryRevision,
        side: Mark,
    ) -> Result<()> {
        let Some(stored) = self.service.game(target.game).await? else { return Ok(()) };
        if let Some(delivery) = stored.delivery(target.number).filter(|it| !it.place.is_muted) {
            let view = view::hinted(&stored, delivery, side).into();
            self.front_end.post(post_at(&stored, delivery, job, view)).await?;
        }
        Ok(())
    }

    /// Posts a notice where its player wants it. A closed inbox falls back to the game's channel.
    async fn deliver(
        &self,
        player: &Player,
        delivery: &Delivery,
        post: Post,
    ) -> Result<Option<Posted>> {
        match self.notify_directly(player, post.clone()).await? {
            Direct::Sent(posted) => Ok(Some(posted)),
            Direct::UseChannel if !delivery.place.is_muted && !delivery.place.replies_only => {
                Ok(Some(self.front_end.post(post).await?))
            }
            Direct::UseChannel | Direct::Off => Ok(None),
        }
    }

    /// Sends a notice as a direct message, if its player wants that.
    pub(super) async fn notify_directly(&self, player: &Player, post: Post) -> Result<Direct> {
        match self.service.store.run(async |db| preferences::notify(db, player).await).await? {
            Notify::Off => return Ok(Direct::Off),
            Notify::Channel => return Ok(Direct::UseChannel),
            Notify::DirectMessage => {}
        }
        let send = async {
            let channel = self.front_end.direct_channel(&player.user).await?;
            self.front_end.post(Post { channel, thread: None, ..post }).await
        };
        match send.await {
            Err(DeliveryError::Permanent { .. }) => Ok(Direct::UseChannel),
            sent => Ok(Direct::Sent(sent?)),
        }
    }
}

/// Whether the player has yet to do what the news would ask of them.
fn is_current(news: News, game: &Game, target: DeliveryRevision) -> bool {
    match news {
        News::LostOnTime => true,
        _ if game.phase != Phase::Playing => false,
        News::Accepted(side) => game.moves_to_undo(side).is_none(),
        News::Turn | News::LastWarning => target.revision >= game.turn_revision,
    }
}
