//! The role for a tournament's champion.

use super::Courier;
use crate::chat::FrontEnd;
use crate::model::UserId;
use crate::model::tournament::Tournament;
use crate::service::{DeliveryError, Result};
use crate::store::{Db, tournament};

impl<F: FrontEnd> Courier<'_, F> {
    /// Gives `role` to the champion, and takes it from those before. It returns false if it cannot be given.
    pub(super) async fn pass_role(&self, won: &Tournament, role: &str) -> Result<bool> {
        let Some((champion, community)) = won.champion().zip(won.place.community()) else {
            return Ok(true);
        };
        let store = &self.service.store;
        let set_role = async |user: &UserId, holds| {
            self.front_end.set_role(community.id, role, user, holds).await
        };
        let holders = store
            .run(async |db| tournament::role_holders(db, won.id, community, role).await)
            .await?;
        for former in holders.iter().filter(|&former| former != champion) {
            match set_role(former, false).await {
                // They may have left the community.
                Ok(()) | Err(DeliveryError::Permanent { .. }) => {}
                Err(error) => return Err(error.into()),
            }
        }
        match set_role(champion, true).await {
            Err(error @ DeliveryError::Permanent { .. }) => {
                self.service.report(error);
                return Ok(false);
            }
            given => given?,
        }
        let clear =
            async |db: &mut Db| tournament::clear_former_holders(db, won.id, community, role).await;
        store.run(clear).await?;
        Ok(true)
    }
}
