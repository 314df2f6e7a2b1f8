//! Feeds of results: an engine's, and a community's, for which a manager makes the token.

use super::changes::Alarm;
use super::{Actor, Result, Service, access};
use crate::model::{Community, Feed, Refusal, StoredGame, Token, TokenKind};
use crate::store::{Locks, Transaction, feed, game};

/// The most results that are given at once.
const PAGE_LENGTH: u32 = 50;

/// What a feed has after a cursor.
pub struct Results {
    pub games: Vec<StoredGame>,
    /// The number of the last of those results, or else the cursor.
    pub cursor: i64,
    /// This rings when there may be more.
    pub alarm: Alarm,
}

impl Service {
    /// Turns the feed of the actor's community on with a new token, or off.
    pub async fn set_results(&self, actor: &Actor, is_on: bool) -> Result<Option<Token>> {
        let community = actor.managed_community()?;
        if is_on && self.web_url.is_none() {
            return Err(Refusal::NoWebBoard.into());
        }
        let token = is_on.then(|| Token::of_kind(TokenKind::Results, &mut rand::rng()));
        let set = async |tx: &mut Transaction| -> Result<()> {
            access::register(tx, actor).await?;
            Ok(feed::set_token(tx, community, token.as_ref()).await?)
        };
        self.store.transaction(Locks::community(community), set).await.map(|()| token)
    }

    pub async fn has_results(&self, actor: &Actor) -> Result<bool> {
        let community = actor.managed_community()?;
        Ok(self.store.run(async |db| feed::is_on(db, community).await).await?)
    }

    pub async fn feed_of_token(&self, token: &Token) -> Result<Option<Feed>> {
        Ok(self.store.run(async |db| feed::by_token(db, token).await).await?)
    }

    pub async fn feed_of_engine(&self, engine: &Actor) -> Result<Option<Feed>> {
        Ok(self.store.run(async |db| feed::by_id(db, &engine.player.user.0).await).await?)
    }

    pub async fn results(&self, of: &Feed, cursor: i64) -> Result<Results> {
        let alarm = self.alarm(self.store.bus.feeds.subscribe(&of.id), &[]);
        let read = self.store.run(async |db| {
            let (numbers, ids): (Vec<_>, _) =
                feed::after(db, of, cursor, PAGE_LENGTH).await?.into_iter().unzip();
            Ok((numbers.last().copied(), game::by_ids(db, ids).await?))
        });
        let (last, games) = read.await?;
        Ok(Results { games, cursor: last.unwrap_or(cursor), alarm })
    }
}

/// Adds a game that has just ended to the feeds of its engines and its communities.
pub(super) async fn publish(tx: &mut Transaction, stored: &StoredGame) -> Result<()> {
    let game = &stored.game;
    for (_, engine) in game.seats.engines() {
        feed::add_for_engine(tx, &engine.user, game.id).await?;
    }
    let shown_in = stored.deliveries.iter().filter_map(|it| it.place.community());
    let mut communities: Vec<Community<'_>> = shown_in.chain(game.pool_community()).collect();
    // Two games between the same communities then lock their feeds in the same order.
    communities.sort_unstable_by_key(|it| it.id);
    communities.dedup();
    for community in communities {
        feed::add_for_community(tx, community, game.id).await?;
    }
    Ok(())
}
