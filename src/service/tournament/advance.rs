//! The job that runs a tournament.
//!
//! It compares the tournament with its games, the time and the community's bans, and does whatever is due, in
//! one transaction. So it may run at any time and any number of times, and nobody is paired twice.

use std::collections::HashMap;
use std::time::Duration;

use super::games::{players, pool};
use crate::model::job::{ChatJob, Next};
use crate::model::rating::NEWCOMER;
use crate::model::tournament::{State, Tournament};
use crate::model::{Period, Player, TournamentId, WebId};
use crate::service::{Error, Result, Service};
use crate::store::{
    self, Db, Locks, Transaction, community, outside_engine, rating, tournament, uptime,
};

/// How often a running tournament is looked at although nothing is due. It finds a game that was set aside
/// as damaged.
const LOOK_EVERY: Duration = Duration::from_mins(10);

impl Service {
    /// Runs the job.
    pub(in crate::service) async fn advance_tournament(&self, id: TournamentId) -> Result<Next> {
        let Some(seen) = self.tournament(id).await? else {
            return Ok(Next::Done);
        };
        let locked = players(&seen);
        let run = async |tx: &mut Transaction| {
            let Some(before) = tournament::by_id(tx, id).await? else { return Ok(Next::Done) };
            if !players(&before).iter().all(|player| locked.contains(player)) {
                return Err(Error::from(store::Error::Conflict));
            }
            let mut tournament = before.clone();
            if before.state.is_live() {
                self.step(tx, &mut tournament).await?;
                self.store_step(tx, &before, &mut tournament).await?;
            }
            if !tournament.state.is_live() {
                self.call_off_games(tx, &tournament).await?;
            }
            let look_again = (tournament.state == State::Running).then(|| self.now() + LOOK_EVERY);
            let due = tournament.next_due(self.now()).into_iter().chain(look_again).min();
            Ok(due.map_or(Next::Done, Next::At))
        };
        self.store
            .transaction(Locks::players(&locked).and_community(seen.place.community()), run)
            .await
    }

    /// Does what is due in a live tournament.
    async fn step(&self, tx: &mut Transaction, tournament: &mut Tournament) -> Result<()> {
        let now = self.now();
        let settings = community::settings(tx, tournament.place.community()).await?;
        tournament.web_id.get_or_insert_with(|| WebId::generate(&mut rand::rng()));
        tournament.disqualify(|user| settings.bans(user));
        if tournament.take_reminder(now) && !tournament.plan.is_for_engines() {
            let remind = ChatJob::RemindEntrants(tournament.id);
            self.schedule_now(tx, remind, &tournament.place).await?;
        }
        let is_starting = tournament.state == State::SignUp && now >= tournament.starts_at;
        // Outages bear only on the check-in and on an arena's end.
        let needs_uptime = is_starting || tournament.is_arena();
        let uptime = if needs_uptime { uptime(tx, tournament).await? } else { Vec::new() };
        if is_starting {
            tournament.close_check_in(&uptime, now);
            let ratings = ratings(tx, tournament).await?;
            tournament.begin(|user| ratings.get(&user.0).copied().unwrap_or(NEWCOMER), now);
        }
        tournament.give_back_outages(&uptime);
        self.take_results(tx, tournament).await?;
        for due in tournament.advance(now) {
            self.start_game(tx, tournament, &settings, due).await?;
        }
        Ok(())
    }

    /// Stores what a step has changed, with the jobs that tell of it, and opens the next of a series.
    async fn store_step(
        &self,
        tx: &mut Transaction,
        before: &Tournament,
        tournament: &mut Tournament,
    ) -> Result<()> {
        if tournament == before {
            return Ok(());
        }
        tournament::update(tx, &before.entrants, tournament).await?;
        self.schedule_edit(tx, tournament).await?;
        let Tournament { id, ref place, state, ref rounds, .. } = *tournament;
        if state.is_live() {
            let is_new_round =
                rounds.len() > before.rounds.len() && !tournament.plan.is_for_engines();
            if is_new_round && !tournament.sitting_out().is_empty() {
                self.schedule_now(tx, ChatJob::AnnounceRound(id, rounds.len() as u8), place)
                    .await?;
            }
            return Ok(());
        }
        if place.platform.is_chat() {
            self.schedule_now(tx, ChatJob::AnnounceEnd(id), place).await?;
        }
        if state == State::Finished && tournament.plan.role.is_some() {
            self.schedule_now(tx, ChatJob::PassRole(id), place).await?;
        }
        let next_id = self.tournament_id_after(Some(tournament));
        if let Some(next) = tournament.successor(next_id, self.now()) {
            let next = self.open_sign_up(tx, next).await?;
            self.schedule_edit(tx, &next).await?;
        }
        Ok(())
    }
}

/// The periods in which a tournament's channel has been heard, since its reminder or else its start.
async fn uptime(db: &mut Db, of: &Tournament) -> Result<Vec<Period>> {
    let since = of.reminder.time().unwrap_or(of.starts_at);
    let mut periods = uptime::since(db, &of.place, since).await?;
    periods.sort_unstable();
    Ok(periods)
}

/// The ratings that the entrants have in the tournament's community and variant, by their ids.
async fn ratings(db: &mut Db, tournament: &Tournament) -> Result<HashMap<String, i64>> {
    let pool = &pool(tournament)?;
    let mut points = HashMap::new();
    for Player { user, .. } in players(tournament) {
        let rating = if user.is_engine() {
            outside_engine::rating(db, &user, pool.variant).await?
        } else {
            rating::rating(db, pool, &user).await?
        };
        points.extend(rating.map(|rating| (user.0, rating.points())));
    }
    Ok(points)
}
