//! The job that runs a tournament.
//!
//! It compares the tournament with its games and with the community's bans, and does whatever is due, in
//! one transaction. So it may run at any time and any number of times, and no round is paired twice.

use std::collections::HashMap;
use std::time::Duration;

use anyhow::Context as _;

use super::sign_up;
use crate::model::delivery::{Delivery, StoredGame};
use crate::model::game::{Game, GameId, Phase, Seat, Seats, TournamentId};
use crate::model::job::{Job, Next};
use crate::model::player::Player;
use crate::model::rating::NEWCOMER;
use crate::model::settings::Settings;
use crate::model::tournament::{DueGame, Pairing, Report, Seed, State, Tournament};
use crate::service::cause::Cause;
use crate::service::context::Context;
use crate::service::error::{Error, Result};
use crate::service::lifecycle;
use crate::store::ratings::{self, RatingPool};
use crate::store::{self, Db, Locks, Transaction, communities, games, jobs, tournaments};

/// How often a running tournament is looked at although nothing has asked for that. It finds a game that
/// was set aside as damaged.
const LOOK_EVERY: Duration = Duration::from_mins(10);
/// The head start that an announcement has on the boards of its round.
const HEAD_START: Duration = Duration::from_secs(1);

/// Has a tournament brought up to date, after something that bears on it.
pub async fn schedule_advance(cx: &Context, db: &mut Db, tournament: &Tournament) -> Result<()> {
    Ok(cx.schedule_now(db, &Job::AdvanceTournament(tournament.id), &tournament.place).await?)
}

/// Runs [`Job::AdvanceTournament`].
pub async fn advance(cx: &Context, id: TournamentId) -> Result<Next> {
    let Some(seen) = cx.store.run(async |db| tournaments::by_id(db, id).await).await? else {
        return Ok(Next::Done);
    };
    let locked = players(&seen);
    let run = async |tx: &mut Transaction<'_>| {
        let Some(before) = tournaments::by_id(tx, id).await? else { return Ok(Next::Done) };
        if !players(&before).iter().all(|player| locked.contains(player)) {
            return Err(Error::from(store::Error::Conflict));
        }
        let tournament = step(cx, tx, before).await?;
        Ok(match tournament.state {
            State::SignUp => Next::At(tournament.starts_at),
            State::Running => Next::At(cx.now() + LOOK_EVERY),
            State::Finished | State::Cancelled => Next::Done,
        })
    };
    cx.store.transaction(Locks::players(&locked).and_community(seen.place.community()), run).await
}

async fn step(cx: &Context, tx: &mut Transaction<'_>, before: Tournament) -> Result<Tournament> {
    let started = cx.now();
    let mut tournament = before.clone();
    match tournament.state {
        State::Finished => return Ok(tournament),
        State::Cancelled => return call_off_games(cx, tx, &tournament).await.map(|()| tournament),
        State::SignUp | State::Running => {}
    }
    let settings = communities::settings(tx, &tournament.place).await?;
    tournament.disqualify(|user| settings.bans(user));
    if tournament.state == State::SignUp && cx.now() >= tournament.starts_at {
        begin(tx, &mut tournament).await?;
    }
    take_results(cx, tx, &mut tournament).await?;
    if tournament.state == State::Cancelled {
        call_off_games(cx, tx, &tournament).await?;
    }
    for due in tournament.advance() {
        start_game(cx, tx, &mut tournament, &settings, due).await?;
    }
    if tournament != before {
        tournaments::update(tx, &before.entrants, &tournament).await?;
    }
    if tournament.state != before.state || tournament.entrants != before.entrants {
        sign_up::schedule_edit(cx, tx, &tournament).await?;
    }

    let (id, place) = (tournament.id, &tournament.place);
    if !tournament.state.is_live() {
        cx.schedule_now(tx, &Job::AnnounceEnd(id), place).await?;
    } else if tournament.rounds.len() > before.rounds.len() {
        let job = Job::AnnounceRound(id, tournament.rounds.len() as u8);
        jobs::schedule(tx, &job, place, started - HEAD_START).await?;
    }
    if tournament.state == State::Finished && tournament.plan.role.is_some() {
        cx.schedule_now(tx, &Job::PassRole(id), place).await?;
    }
    Ok(tournament)
}

/// Seeds the players by their ratings in the tournament's community and variant.
async fn begin(db: &mut Db, tournament: &mut Tournament) -> Result<()> {
    let community = tournament.place.community().context("a tournament has no community")?;
    let pool = RatingPool { community, variant: tournament.plan.variant };
    let mut points = HashMap::new();
    for Player { user, .. } in players(tournament) {
        let rating = ratings::rating(db, pool, &user).await?;
        points.extend(rating.map(|rating| (user, rating.points())));
    }
    tournament.begin(|user| points.get(user).copied().unwrap_or(NEWCOMER));
    Ok(())
}

/// Records the games that have ended, after resigning for whoever has gone. It cancels the tournament if a
/// board could not be posted before its time ran out, since nobody could win that fairly.
async fn take_results(
    cx: &Context,
    tx: &mut Transaction<'_>,
    tournament: &mut Tournament,
) -> Result<()> {
    for (index, pairing) in tournament.pairings().to_vec().into_iter().enumerate() {
        let Some(id) = pairing.live else { continue };
        let stored = resign_for_absent(cx, tx, tournament, &pairing, id).await?;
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
    cx: &Context,
    tx: &mut Transaction<'_>,
    tournament: &Tournament,
    pairing: &Pairing,
    id: GameId,
) -> Result<Option<StoredGame>> {
    let Some(stored) = games::by_id_unless_damaged(tx, id).await? else { return Ok(None) };
    let mut gone = pairing.players().filter(|&seed| !tournament.is_active(seed));
    match gone.find_map(|seed| player(tournament, seed)) {
        Some(gone) if stored.game.phase == Phase::Playing => {
            lifecycle::resign(cx, tx, &stored, &Seat::Person(gone)).await.map(Some)
        }
        _ => Ok(Some(stored)),
    }
}

/// Starts a game in the tournament's channel. It needs no free seat, since a round waits for nothing else.
async fn start_game(
    cx: &Context,
    tx: &mut Transaction<'_>,
    tournament: &mut Tournament,
    settings: &Settings,
    due: DueGame,
) -> Result<()> {
    let now = cx.now();
    let id = GameId::generate(now, &mut rand::rng());
    let [x, o] = due.players.map(|seed| player(tournament, seed).map(Seat::Person));
    let seats =
        x.zip(o).map(|(x, o)| Seats { x, o }).context("somebody who was forgotten is paired")?;
    let pairing = tournament
        .rounds
        .last_mut()
        .and_then(|it| it.get_mut(due.pairing))
        .context("no such pairing")?;
    pairing.live = Some(id);
    let game = Game {
        fixture: Some(due.fixture),
        series: pairing.series(due.players[0]),
        ..Game::new(id, tournament.plan.variant, seats, now).timed(Some(tournament.plan.control))
    };
    let board = Delivery::new(tournament.place.clone(), settings.clone(), now);
    lifecycle::create(cx, tx, StoredGame::new(game, vec![board]), Cause::System).await.map(drop)
}

/// Calls off the games of a cancelled tournament that have not begun. The others are rated, and go on.
async fn call_off_games(
    cx: &Context,
    tx: &mut Transaction<'_>,
    tournament: &Tournament,
) -> Result<()> {
    let ids = tournament.pairings().iter().filter_map(|pairing| pairing.live).collect();
    let is_unplayed = |it: &&StoredGame| it.game.phase == Phase::Playing && !it.game.has_begun();
    for stored in games::by_ids(tx, ids).await?.iter().filter(is_unplayed) {
        let called_off = stored.with_game(stored.game.called_off(cx.now()));
        lifecycle::update(cx, tx, stored, called_off, Cause::System).await?;
    }
    Ok(())
}

fn player(tournament: &Tournament, seed: Seed) -> Option<Player> {
    let user = tournament.entrant(seed).user()?.clone();
    Some(Player { platform: tournament.place.platform, user })
}

fn players(tournament: &Tournament) -> Vec<Player> {
    tournament.seeds().filter_map(|seed| player(tournament, seed)).collect()
}
