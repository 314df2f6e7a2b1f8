//! Notices: the messages that call a player to their game, in the way that they have chosen.

use std::time::Duration;

use super::{Courier, post_at};
use crate::chat::view::{self, News};
use crate::chat::{FrontEnd, Post};
use crate::model::job::{ChatJob, Next};
use crate::model::{Delivery, DeliveryRevision, Game, Notify, Phase, Player, Posted};
use crate::rules::Mark;
use crate::service::{DeliveryError, Result, player_locks};
use crate::store::{Transaction, delivery, game, preferences};

/// How long a notice waits while its player is looking at the game on the web.
const LOOK_AGAIN_AFTER: Duration = Duration::from_mins(1);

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
        let (Some(posted), false) = (posted, news == News::LostOnTime) else {
            return Ok(Next::Done);
        };

        let record = async |tx: &mut Transaction| {
            service.withdraw_notice(tx, &stored, side).await?;
            if game::by_id(tx, game.id).await?.is_some_and(|it| is_current(news, &it.game, target))
            {
                return Ok(delivery::save_notice(tx, game.id, side, &posted).await?);
            }
            // The player has moved while the notice was on its way.
            service.remove_notice(tx, delivery, posted).await
        };
        service.store.transaction(player_locks(&stored), record).await.map(|()| Next::Done)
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
        let notify =
            self.service.store.run(async |db| preferences::notify(db, player).await).await?;
        if notify == Notify::DirectMessage {
            let direct = async {
                let channel = self.front_end.direct_channel(&player.user).await?;
                self.front_end.post(Post { channel, thread: None, ..post.clone() }).await
            };
            match direct.await {
                Err(DeliveryError::Permanent { .. }) => {}
                result => return Ok(Some(result?)),
            }
        }
        if notify == Notify::Off || delivery.place.is_muted || delivery.place.replies_only {
            return Ok(None);
        }
        Ok(Some(self.front_end.post(post).await?))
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
