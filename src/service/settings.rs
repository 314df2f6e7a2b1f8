//! Reading and changing a community's settings.

use std::time::Duration;

use super::{Actor, Result, Service, access};
use crate::model::{Community, DailyPost, Edit, Settings, TimeControl};
use crate::store::{Locks, Transaction, community, daily, job};

impl Service {
    /// The settings in force in a community, or outside any.
    pub async fn settings(&self, community: Option<Community<'_>>) -> Result<Settings> {
        Ok(self.store.run(async |db| community::settings(db, community).await).await?)
    }

    /// All that the actor, who must be a manager, can set.
    pub async fn managed_settings(&self, actor: &Actor) -> Result<(Settings, Option<DailyPost>)> {
        let community = actor.managed_community()?;
        let daily = self.store.run(async |db| daily::find(db, community).await).await?;
        Ok((self.settings(Some(community)).await?, daily))
    }

    /// Returns the settings after an edit, and whether they differ from those before it.
    pub async fn edit_settings(&self, actor: &Actor, edit: &Edit) -> Result<(Settings, bool)> {
        let community = actor.managed_community()?;
        let change = async |tx: &mut Transaction| {
            let before = access::register(tx, actor).await?;
            let settings = before.edited(edit.clone(), self.now())?;
            community::save_settings(tx, community, &settings).await?;
            if let Edit::Timeout(_) = edit {
                job::check_challenges_now(tx, community, self.now()).await?;
            }
            let is_new = Settings { timeout_set_at: settings.timeout_set_at, ..before } != settings;
            Ok((settings, is_new))
        };
        // A new timeout touches the challenges of many players.
        let locks = if let Edit::Timeout(_) = edit {
            Locks::everything()
        } else {
            Locks::community(community)
        };
        self.store.transaction(locks, change).await
    }

    /// The turn timeout in force under `settings`. `None` means that it is off.
    pub fn turn_timeout(&self, settings: &Settings) -> Option<Duration> {
        settings.timeout.or_host(self.host_timeout)
    }

    /// The time control of a game that names none.
    pub(super) fn usual_control(&self, settings: &Settings) -> TimeControl {
        TimeControl::from_timeout(self.turn_timeout(settings))
    }
}
