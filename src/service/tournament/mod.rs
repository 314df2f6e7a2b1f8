//! Tournaments: what people ask of one, and the job that runs it.
//!
//! A request only changes who is in, or when it begins. The job does all the rest, so a tournament
//! goes on in the same way whoever or whatever has touched it.

mod actions;
mod advance;
mod engines;
mod games;
mod snapshot;

pub use self::snapshot::TournamentSnapshot;
use super::{Result, Service};
use crate::model::job::{ChatJob, ServiceJob};
use crate::model::tournament::Tournament;
use crate::model::{TournamentId, WebId};
use crate::store::{Db, Transaction, job, tournament};

impl Service {
    pub async fn tournament(&self, id: TournamentId) -> Result<Option<Tournament>> {
        Ok(self.store.run(async |db| tournament::by_id(db, id).await).await?)
    }

    /// The address at which anybody may follow a tournament, if the host has a web board.
    pub fn tournament_url(&self, tournament: &Tournament) -> Option<String> {
        Some(format!("{}tournament/{}", self.web_url.as_ref()?, tournament.web_id?))
    }

    /// Has a tournament brought up to date, after something that bears on it.
    pub(super) async fn schedule_advance(&self, db: &mut Db, of: &Tournament) -> Result<()> {
        Ok(self.schedule_now(db, ServiceJob::AdvanceTournament(of.id), &of.place).await?)
    }

    /// Has a tournament's message brought up to date.
    async fn schedule_edit(&self, db: &mut Db, of: &Tournament) -> Result<()> {
        let Tournament { id, place, .. } = of;
        if !place.platform.is_chat() {
            return Ok(());
        }
        Ok(job::schedule_by(db, ChatJob::ShowTournament(*id), place, self.next_edit(place)).await?)
    }

    /// An id for the next tournament of a channel. Its latest has the highest, whatever the processes' clocks say.
    fn tournament_id_after(&self, latest: Option<&Tournament>) -> TournamentId {
        TournamentId(self.new_id().0.max(latest.map_or(0, |it| it.id.0.saturating_add(1))))
    }

    /// Stores a new tournament, and returns it as it is stored.
    async fn open_sign_up(&self, tx: &mut Transaction, new: Tournament) -> Result<Tournament> {
        let new = Tournament { web_id: Some(WebId::generate(&mut rand::rng())), ..new };
        tournament::insert(tx, &new).await?;
        self.schedule_advance(tx, &new).await?;
        Ok(new)
    }
}
