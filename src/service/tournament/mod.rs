//! Tournaments: what people ask of one, and the job that runs it.
//!
//! A request only changes who is in, or when it begins. The job does all the rest, so a tournament
//! goes on in the same way whoever or whatever has touched it.

mod actions;
mod advance;

use std::time::Duration;

use super::{Result, Service};
use crate::model::TournamentId;
use crate::model::job::{ChatJob, ServiceJob};
use crate::model::tournament::Tournament;
use crate::store::{Db, job, tournament};

/// The wait before a sign-up is edited, which makes one edit of a burst of changes.
const EDIT_DELAY: Duration = Duration::from_secs(2);

impl Service {
    pub async fn tournament(&self, id: TournamentId) -> Result<Option<Tournament>> {
        Ok(self.store.run(async |db| tournament::by_id(db, id).await).await?)
    }

    /// Has a tournament brought up to date, after something that bears on it.
    pub(super) async fn schedule_advance(&self, db: &mut Db, of: &Tournament) -> Result<()> {
        Ok(self.schedule_now(db, ServiceJob::AdvanceTournament(of.id), &of.place).await?)
    }

    /// Has the sign-up edited where it has buttons, after a change to who is in or to the tournament's state.
    async fn schedule_sign_up(&self, db: &mut Db, of: &Tournament) -> Result<()> {
        let Tournament { id, place, .. } = of;
        if place.platform.is_interactive() {
            job::schedule_by(db, ChatJob::ShowSignUp(*id), place, self.now() + EDIT_DELAY).await?;
        }
        Ok(())
    }
}
