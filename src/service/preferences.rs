//! What a player chooses for themselves: where to get notices, and who may challenge them.

use super::{Actor, Result, Service};
use crate::model::{Notify, Refusal, UserId};
use crate::store::{Locks, Transaction, preferences};

const MAX_BLOCKS: usize = 1000;

impl Service {
    pub async fn set_notify(&self, actor: &Actor, notify: Notify) -> Result<()> {
        let player = &actor.player;
        Ok(self.store.run(async |db| preferences::set_notify(db, player, notify).await).await?)
    }

    /// Sets whether one person, or anybody, may challenge the actor by name.
    pub async fn allow_challenges(
        &self,
        actor: &Actor,
        by: Option<&UserId>,
        is_allowed: bool,
    ) -> Result<()> {
        let player = &actor.player;
        let set = async |tx: &mut Transaction| {
            let Some(other) = by else {
                return Ok(preferences::set_takes_challenges(tx, player, is_allowed).await?);
            };
            if !is_allowed && preferences::count_blocks(tx, player).await? >= MAX_BLOCKS as i64 {
                return Err(Refusal::ListFull { most: MAX_BLOCKS }.into());
            }
            Ok(preferences::set_blocks(tx, player, other, !is_allowed).await?)
        };
        self.store.transaction(Locks::players([player]), set).await
    }
}
