//! Erasing a person's data.

use super::challenge::limits::OwnChallenges;
use super::game::lifecycle;
use super::{Actor, Result, Service};
use crate::model::job::ChatJob;
use crate::model::tournament::State;
use crate::model::{Community, Phase, Player, StoredGame};
use crate::store::kept_limits::{self, Limit};
use crate::store::{
    self, Db, Locks, Transaction, community, game, outside_engine, privacy, tournament,
};

impl Service {
    /// Erases the actor's data in one transaction.
    pub async fn forget(&self, actor: &Actor) -> Result<()> {
        let player = &actor.player;
        let locks = self.store.run(async |db| locks_for(db, player).await).await?;
        let erase = async |tx: &mut Transaction| -> Result<()> {
            if !locks.cover(&locks_for(tx, player).await?) {
                return Err(store::Error::Conflict.into());
            }
            self.keep_limits(tx, player).await?;
            self.erase_engines(tx, player, None).await?;
            self.erase(tx, actor).await
        };
        self.store.transaction(locks.clone(), erase).await.inspect(|()| self.store.scrub())
    }

    /// Erases the engines that `author` has in one community, or in all.
    pub(super) async fn erase_engines(
        &self,
        tx: &mut Transaction,
        author: &Player,
        community: Option<&str>,
    ) -> Result<()> {
        for engine in outside_engine::by_author(tx, author, community).await? {
            self.erase(tx, &Actor::new(engine.player())).await?;
        }
        Ok(())
    }

    async fn erase(&self, tx: &mut Transaction, actor: &Actor) -> Result<()> {
        let player = &actor.player;
        // A game that cannot be read is deleted below.
        for stored in game::unfinished(tx, player).await? {
            self.leave(tx, actor, &stored).await?;
        }
        for live in tournament::live_with(tx, player).await? {
            self.schedule_advance(tx, &live).await?;
            // A place in a sign-up is given back, but one in the standings stays taken.
            if live.state == State::Running {
                kept_limits::keep(tx, player, Limit::Entered(live.id), None).await?;
            }
        }
        self.update_daily_posts(tx, player, None).await?;
        Ok(privacy::forget(tx, player).await?)
    }

    /// Keeps the limits that the player's data enforces, for as long as each would have lasted.
    async fn keep_limits(&self, tx: &mut Transaction, player: &Player) -> Result<()> {
        OwnChallenges::read(self, tx, player).await?.keep_limits(tx).await?;
        for id in &game::recent_communities(tx, player).await? {
            let community = Community { platform: player.platform, id };
            let Some(cooldown) = community::settings(tx, Some(community)).await?.cooldown else {
                continue;
            };
            let end = game::last_start(tx, id, player).await?.map(|last| last + cooldown);
            if end > Some(self.now()) {
                kept_limits::keep(tx, player, Limit::Cooldown(id), end).await?;
            }
        }
        for id in tournament::live_by(tx, player).await? {
            kept_limits::keep(tx, player, Limit::Created(id), None).await?;
        }
        self.keep_puzzle_limits(tx, player).await
    }

    /// Resigns a game against another player, so that they get their win, and deletes anything else.
    async fn leave(&self, tx: &mut Transaction, actor: &Actor, stored: &StoredGame) -> Result<()> {
        let game = &stored.game;
        if game.phase != Phase::Playing || game.is_against_bot() {
            return self.delete(tx, stored, None).await;
        }
        self.resign(tx, stored, &actor.seat()).await?;

        // A delivery that is the actor's alone is erased with their data, so it can show no result.
        let side = actor.side_in(game);
        if let Some(delivery) = stored.deliveries.iter().find(|it| it.side == side)
            && let Some(message) = delivery.message.clone()
        {
            self.schedule_now(tx, ChatJob::RemoveMessage(message), &delivery.place).await?;
        }
        Ok(())
    }
}

/// The locks that it takes to erase a player with their engines.
async fn locks_for(db: &mut Db, player: &Player) -> store::Result<Locks> {
    let mut locks = own_locks(db, player).await?;
    for engine in outside_engine::by_author(db, player, None).await? {
        locks = locks.and(own_locks(db, &engine.player()).await?);
    }
    Ok(locks)
}

/// The locks of the player, of their opponents in live games, and of the communities that count them.
async fn own_locks(db: &mut Db, player: &Player) -> store::Result<Locks> {
    let mut locks = Locks::players([player]);
    for stored in game::unfinished(db, player).await? {
        let community = stored.game.pool_community();
        locks = locks.and(lifecycle::player_locks(&stored)).and_community(community);
    }
    for id in &privacy::communities(db, player).await? {
        locks = locks.and_community(Some(Community { platform: player.platform, id }));
    }
    // An engine can be entered for a tournament at any moment, and it takes thousands of games with it.
    if player.is_engine()
        && let Some(engine) = outside_engine::by_id(db, &player.user).await?
    {
        locks = locks.and_community(engine.place.community()).for_long_work();
    }
    Ok(locks)
}
