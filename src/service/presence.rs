//! Sharing who is connected, between the processes of one store.

use std::collections::HashMap;
use std::time::Duration;

use super::{Result, Service};
use crate::model::{GameId, Presence};
use crate::store::presence;

/// How long the others believe a process that has stopped reporting.
const REPORT_LASTS: Duration = Duration::from_secs(5);

impl Service {
    /// Reports who is connected to this process, and returns who is connected to the others.
    pub async fn exchange_presence(
        &self,
        here: &[(GameId, Presence)],
    ) -> Result<HashMap<GameId, Presence>> {
        let mut elsewhere = HashMap::<GameId, Presence>::new();
        if !self.store.is_shared() {
            return Ok(elsewhere);
        }
        let exchange = self.store.run_unsynced(async |db| {
            presence::report(db, self.process, here, self.now() + REPORT_LASTS).await?;
            presence::of_others(db, self.process, self.now()).await
        });
        for (game, presence) in exchange.await? {
            let sum = elsewhere.entry(game).or_default();
            *sum = *sum + presence;
        }
        Ok(elsewhere)
    }
}
