//! Lets a channel follow a game that is played on the web, at a pace that leaves the platform's rate limits
//! to those who play in chat.

use tokio::time::sleep;

use super::Courier;
use crate::chat::FrontEnd;
use crate::model::job::{FollowJob, Next};
use crate::model::{Delivery, DeliveryRevision, GameId};
use crate::service::Result;
use crate::service::job::{Due, Worker};

pub struct Follower<'a, F>(pub Courier<'a, F>);

impl<F: FrontEnd> Worker for Follower<'_, F> {
    type Job = FollowJob;
    const MAX_CHANNELS: usize = F::MAX_CHANNELS.div_ceil(16);

    async fn run(
        &self,
        &FollowJob::FollowBoard(game, number): &FollowJob,
        _: &Due<'_>,
    ) -> Result<Next> {
        let Some((latest, _)) = self.lagging(game, number).await? else { return Ok(Next::Done) };
        self.0.show_board(latest, false).await?;
        sleep(F::FOLLOW_PAUSE).await;
        let lagging = self.lagging(game, number).await?;
        Ok(lagging
            .map_or(Next::Done, |(_, delivery)| Next::At(self.0.service.next_follow(&delivery))))
    }
}

impl<F> Follower<'_, F> {
    /// The delivery and what it should show, if it is behind. One that somebody waits for has a job of its own.
    async fn lagging(
        &self,
        game: GameId,
        number: u8,
    ) -> Result<Option<(DeliveryRevision, Delivery)>> {
        let Some(stored) = self.0.service.game(game).await? else { return Ok(None) };
        let lags = |it: &&Delivery| it.is_behind(&stored.game) && stored.is_only_followed_at(it);
        Ok(stored.delivery(number).filter(lags).map(|it| (it.at(&stored.game), it.clone())))
    }
}
