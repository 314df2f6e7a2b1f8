//! The job that runs a tournament.
//!
//! It compares the tournament with its games and with the community's bans, and does whatever is due, in
//! one transaction. So it may run at any time and any number of times, and no round is paired twice.

use std::collections::HashMap;
use std::time::Duration;

use anyhow::Context as _;

use crate::model::job::{ChatJob, Next};
use crate::model::rating::NEWCOMER;
use crate::model::tournament::{DueGame, Pairing, Report, Seed, State, Tournament};
use crate::model::{
    Delivery, Game, GameId, Phase, Player, RatingPool, Seat, Seats, Settings, StoredGame,
    TournamentId,
};
use crate::service::{Error, Result, Service};
use crate::store::{self, Db, Locks, Transaction, community, game, job, rating, tournament};

/// How often a running tournament is looked at although nothing has asked for that. It finds a game that
/// was set aside as damaged.
const LOOK_EVERY: Duration = Duration::from_mins(10);
/// The head start that an announcement has on the boards of its round.
const HEAD_START: Duration = Duration::from_secs(1);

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
            let tournament = self.step(tx, before).await?;
            Ok(match tournament.state {
                State::SignUp => Next::At(tournament.starts_at),
                State::Running => Next::At(self.now() + LOOK_EVERY),
                State::Finished | State::Cancelled => Next::Done,
            })
        };
        self.store
            .transaction(Locks::players(&locked).and_community(seen.place.community()), run)
            .await
    }

    async fn step(&self, tx: &mut Transaction, before: Tournament) -> Result<Tournament> {
        let started = self.now();
        let mut tournament = before.clone();
        match tournament.state {
            State::Finished => return Ok(tournament),
            State::Cancelled => {
                return self.call_off_games(tx, &tournament).await.map(|()| tournament);
            }
            State::SignUp | State::Running => {}
        }
        let settings = community::settings(tx, tournament.place.community()).await?;
        tournament.disqualify(|user| settings.bans(user));
        if tournament.state == State::SignUp && self.now() >= tournament.starts_at {
            begin(tx, &mut tournament).await?;
        }
        self.take_results(tx, &mut tournament).await?;
        if tournament.state == State::Cancelled {
            self.call_off_games(tx, &tournament).await?;
        }
        for due in tournament.advance() {
            self.start_game(tx, &mut tournament, &settings, due).await?;
        }
        if tournament != before {
            tournament::update(tx, &before.entrants, &tournament).await?;
        }
        if tournament.state != before.state || tournament.entrants != before.entrants {
            self.schedule_sign_up(tx, &tournament).await?;
        }

        let (id, place) = (tournament.id, &tournament.place);
        if !tournament.state.is_live() {
            self.schedule_now(tx, ChatJob::AnnounceEnd(id), place).await?;
        } else if tournament.rounds.len() > before.rounds.len() {
            let job = ChatJob::AnnounceRound(id, tournament.rounds.len() as u8);
            job::schedule(tx, job, place, started - HEAD_START).await?;
        }
        if tournament.state == State::Finished && tournament.plan.role.is_some() {
            self.schedule_now(tx, ChatJob::PassRole(id), place).await?;
        }
        Ok(tournament)
    }

    /// Records the games that have ended, after resigning for whoever has gone. It cancels the tournament if a
    /// board could not be posted before its time ran out, since nobody could win that fairly.
    async fn take_results(&self, tx: &mut Transaction, tournament: &mut Tournament) -> Result<()> {
        for (index, pairing) in tournament.pairings().to_vec().into_iter().enumerate() {
            let Some(id) = pairing.live else { continue };
            let stored = self.resign_for_absent(tx, tournament, &pairing, id).await?;
            let is_unseen = stored.as_ref().is_some_and(|it| !it.was_ever_shown());
            let report = match stored {
                Some(stored) => Report::of(&stored.game),
                // A game that is lost to the store must not hold up the round, and counts as drawn.
                None => Some(Report::played(None)),
            };
            match report {
                Some(Report { is_no_show: true, .. }) if is_unseen => {
                    tournament.state = State::Cancelled
                }
                Some(report) => tournament.record(index, report),
                None => {}
            }
        }
        Ok(())
    }

    /// Returns the game `id` of a pairing, after resigning it for a player who has gone.
    async fn resign_for_absent(
        &self,
        tx: &mut Transaction,
        tournament: &Tournament,
        pairing: &Pairing,
        id: GameId,
    ) -> Result<Option<StoredGame>> {
        let Some(stored) = game::by_ids(tx, vec![id]).await?.pop() else { return Ok(None) };
        let mut gone = pairing.players().filter(|&seed| !tournament.is_active(seed));
        match gone.find_map(|seed| player(tournament, seed)) {
            Some(gone) if stored.game.phase == Phase::Playing => {
                self.resign(tx, &stored, &Seat::Person(gone)).await.map(Some)
            }
            _ => Ok(Some(stored)),
        }
    }

    /// Starts a game in the tournament's channel. It needs no free seat, since a round waits for nothing else.
    async fn start_game(
        &self,
        tx: &mut Transaction,
        tournament: &mut Tournament,
        settings: &Settings,
        due: DueGame,
    ) -> Result<()> {
        let now = self.now();
        let id = self.new_id();
        let [x, o] = due.players.map(|seed| player(tournament, seed).map(Seat::Person));
        let (x, o) = x.zip(o).context("somebody who was forgotten is paired")?;
        let pool = Some(pool(tournament)?);
        let round = tournament.rounds.last_mut();
        let pairing = round.and_then(|it| it.get_mut(due.pairing)).context("no such pairing")?;
        pairing.live = Some(id);
        let game = Game {
            pool,
            fixture: Some(due.fixture),
            series: pairing.series(due.players[0]),
            ..Game::new(id, tournament.plan.variant, Seats { x, o }, now)
                .timed(tournament.plan.control)
        };
        let delivery = Delivery::new(tournament.place.clone(), settings.clone(), now);
        let mut stored = StoredGame::new(game, vec![delivery]);
        for seed in due.players {
            let name = tournament.entrant(seed).person.as_ref().and_then(|it| it.name.as_ref());
            player(tournament, seed).inspect(|player| stored.set_name(player, name));
        }
        self.create(tx, stored, None).await.map(drop)
    }

    /// Calls off the games of a cancelled tournament that have not begun. The others are rated, and go on.
    async fn call_off_games(&self, tx: &mut Transaction, tournament: &Tournament) -> Result<()> {
        let ids = tournament.pairings().iter().filter_map(|pairing| pairing.live).collect();
        let is_unplayed =
            |it: &&StoredGame| it.game.phase == Phase::Playing && !it.game.has_begun();
        for stored in game::by_ids(tx, ids).await?.iter().filter(is_unplayed) {
            let called_off = stored.with_game(stored.game.called_off(self.now()));
            self.update(tx, stored, called_off, None).await?;
        }
        Ok(())
    }
}

/// Seeds the players by their ratings in the tournament's community and variant.
async fn begin(db: &mut Db, tournament: &mut Tournament) -> Result<()> {
    let pool = &pool(tournament)?;
    let mut points = HashMap::new();
    for Player { user, .. } in players(tournament) {
        let rating = rating::rating(db, pool, &user).await?;
        points.extend(rating.map(|rating| (user, rating.points())));
    }
    tournament.begin(|user| points.get(user).copied().unwrap_or(NEWCOMER));
    Ok(())
}

fn pool(tournament: &Tournament) -> Result<RatingPool> {
    let community = tournament.place.community().context("a tournament has no community")?;
    Ok(RatingPool::new(community, tournament.plan.variant))
}

fn player(tournament: &Tournament, seed: Seed) -> Option<Player> {
    let user = tournament.entrant(seed).user()?.clone();
    Some(Player { platform: tournament.place.platform, user })
}

fn players(tournament: &Tournament) -> Vec<Player> {
    tournament.seeds().filter_map(|seed| player(tournament, seed)).collect()
}
