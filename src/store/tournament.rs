//! Tournaments and their entrants. Whatever changes one must lock its community.

use anyhow::ensure;
use serde::Deserialize;

use super::db::{Columns, Params};
use super::params::Json;
use super::row::Row;
use super::{Db, Result, Transaction};
use crate::model::tournament::{Entrant, Format, Pairing, Plan, Seed, State, Status, Tournament};
use crate::model::{
    Community, DisplayName, Language, Medals, MessageId, Place, Platform, Player, Timestamp,
    TournamentId, UserId,
};
use crate::rules::Variant;

#[derive(Deserialize)]
struct TournamentRow {
    platform: Platform,
    community: Option<String>,
    channel: String,
    shard_key: i64,
    language: Option<String>,
    creator: Option<UserId>,
    title: Option<String>,
    format: Format,
    variant: Variant,
    clock: String,
    rounds: Option<u8>,
    role: Option<String>,
    starts_at: Timestamp,
    state: State,
    pairings: String,
}

/// The condition that a tournament is not over.
macro_rules! live {
    () => {
        "state IN ('sign-up', 'running')"
    };
}

/// Reads a tournament. One that is damaged counts as none, so that it keeps no channel from having another.
pub async fn by_id(db: &mut Db, id: TournamentId) -> Result<Option<Tournament>> {
    // One statement reads both tables as of one moment. The pairings may be long, and come only once.
    let sql = "SELECT status, person, e.name, t.platform, community, channel, shard_key, language, creator, \
               t.name AS title, format, variant, clock, rounds, role, starts_at, state, \
               CASE WHEN COALESCE(seed, 0) = 0 THEN pairings ELSE '' END AS pairings \
               FROM tournaments AS t LEFT JOIN entrants AS e ON e.tournament = t.id WHERE id = $1 ORDER BY seed";
    let rows = db.rows(sql, &[&id]).await?;
    let Some(first) = rows.first() else { return Ok(None) };
    let report = |error: &anyhow::Error| {
        tracing::error!("Tournament {id} is damaged, and is ignored: {error}")
    };
    Ok(decode(id, first, &rows).inspect_err(report).ok())
}

/// The latest tournament of a channel. If one is live there, it is that.
pub async fn latest_in(
    db: &mut Db,
    community: Community<'_>,
    channel: &str,
) -> Result<Option<Tournament>> {
    let sql = "SELECT id FROM tournaments WHERE platform = $1 AND community = $2 AND channel = $3 \
               ORDER BY id DESC LIMIT 1";
    Ok(all(db, sql, &[&community, &channel]).await?.pop())
}

pub async fn live_in(db: &mut Db, community: Community<'_>) -> Result<Vec<Tournament>> {
    let sql =
        concat!("SELECT id FROM tournaments WHERE platform = $1 AND community = $2 AND ", live!());
    all(db, sql, &[&community]).await
}

/// The live tournaments that `player` has joined.
pub async fn live_with(db: &mut Db, player: &Player) -> Result<Vec<Tournament>> {
    let sql = concat!(
        "SELECT id FROM entrants JOIN tournaments ON id = tournament ",
        "WHERE entrants.platform = $1 AND person = $2 AND ",
        live!()
    );
    all(db, sql, &[player]).await
}

/// The ids of the live tournaments that `creator` has made.
pub async fn live_by(db: &mut Db, creator: &Player) -> Result<Vec<TournamentId>> {
    let sql = concat!(
        "SELECT id FROM tournaments WHERE platform || '' = $1 AND creator = $2 AND ",
        live!()
    );
    db.column(sql, &[creator]).await
}

/// The message that shows a tournament's sign-up, if one is known.
pub async fn sign_up(db: &mut Db, id: TournamentId) -> Result<Option<MessageId>> {
    db.value("SELECT sign_up FROM tournaments WHERE id = $1", &[&id]).await
}

pub async fn set_sign_up(db: &mut Db, id: TournamentId, message: &MessageId) -> Result<()> {
    db.update("tournaments", &[("id", &id)], &[("sign_up", message)]).await.map(drop)
}

pub async fn medals(db: &mut Db, player: &Player) -> Result<Medals> {
    let sql = "SELECT place, COUNT(*) FROM entrants \
               WHERE platform = $1 AND person = $2 AND place <= 3 GROUP BY place";
    let mut medals = Medals::default();
    for row in db.rows(sql, &[player]).await? {
        if let Some(count) = medals.0.get_mut(row.get::<usize>(0)?.wrapping_sub(1)) {
            *count = row.get(1)?;
        }
    }
    Ok(medals)
}

/// Records that the champions before this tournament's have lost its role. One who is still to be given
/// it is not among them.
pub async fn clear_former_holders(
    db: &mut Db,
    tournament: TournamentId,
    community: Community<'_>,
    role: &str,
) -> Result<()> {
    let sql = "UPDATE tournaments SET role = NULL WHERE platform = $1 AND community = $2 AND role = $3 \
               AND state = 'finished' AND id <> $4 \
               AND NOT EXISTS (SELECT 1 FROM jobs WHERE kind = 'pass-role' AND subject = CAST(id AS TEXT))";
    db.execute(sql, &[&community, &role, &tournament]).await.map(drop)
}

/// The champions of a community's other tournaments who may still hold `role`.
pub async fn role_holders(
    db: &mut Db,
    tournament: TournamentId,
    community: Community<'_>,
    role: &str,
) -> Result<Vec<UserId>> {
    let sql = "SELECT DISTINCT person FROM tournaments JOIN entrants ON tournament = id \
               WHERE tournaments.platform = $1 AND community = $2 AND role = $3 AND id <> $4 \
               AND place = 1 AND person IS NOT NULL";
    db.column(sql, &[&community, &role, &tournament]).await
}

/// Stores a new tournament, and deletes those of its channel that were cancelled and have been wound up.
pub async fn insert(tx: &mut Transaction, tournament: &Tournament) -> Result<()> {
    let Tournament { id, place, creator, plan, .. } = tournament;
    let tidy = "DELETE FROM tournaments WHERE platform = $1 AND community = $2 AND channel = $3 AND state = 'cancelled' \
                AND NOT EXISTS (SELECT 1 FROM jobs WHERE subject = CAST(id AS TEXT) \
                AND kind IN ('advance-tournament', 'show-sign-up', 'announce-end'))";
    tx.execute(tidy, &[&place.platform, &place.community, &place.channel]).await?;
    let columns: Columns<'_> = &[
        ("id", id),
        ("platform", &place.platform),
        ("community", &place.community),
        ("channel", &place.channel),
        ("shard_key", &place.shard_key),
        ("language", &place.language),
        ("creator", creator),
        ("name", &plan.name),
        ("format", &plan.format.to_string()),
        ("variant", &plan.variant),
        ("clock", &Json(plan.control)),
        ("role", &plan.role),
        ("starts_at", &tournament.starts_at),
        ("state", &tournament.state.to_string()),
        ("pairings", &"[]"),
    ];
    if !tx.insert("tournaments", columns).await? {
        return Err(super::Error::Conflict);
    }
    update(tx, &[], tournament).await
}

/// Stores what can change in a tournament, whose entrants were those `before`.
pub async fn update(
    tx: &mut Transaction,
    before: &[Entrant],
    tournament: &Tournament,
) -> Result<()> {
    let sql = "UPDATE tournaments SET rounds = $2, starts_at = $3, state = $4, pairings = $5 WHERE id = $1";
    let Tournament { id, plan, starts_at, state, rounds, entrants, .. } = tournament;
    tx.execute(sql, &[id, &plan.rounds, starts_at, &state.to_string(), &Json(rounds)]).await?;
    let sql = "DELETE FROM entrants WHERE tournament = $1 AND seed >= $2";
    tx.execute(sql, &[id, &(entrants.len() as i64)]).await?;
    if tournament.state == State::Finished {
        for standing in tournament.standings() {
            let place = tournament.keeps_place(&standing).then_some(standing.place);
            save_entrant(tx, tournament, standing.seed, place).await?;
        }
        return Ok(());
    }
    for seed in
        tournament.seeds().filter(|&seed| before.get(seed.0) != Some(tournament.entrant(seed)))
    {
        save_entrant(tx, tournament, seed, None).await?;
    }
    Ok(())
}

async fn save_entrant(
    db: &mut Db,
    tournament: &Tournament,
    seed: Seed,
    place: Option<usize>,
) -> Result<()> {
    let entrant = tournament.entrant(seed);
    let values: Columns<'_> = &[
        ("platform", &tournament.place.platform),
        ("person", &entrant.user()),
        ("name", &entrant.person.as_ref().and_then(|it| it.name.as_ref())),
        ("status", &entrant.status.to_string()),
        ("place", &place.map(|place| place as i64)),
    ];
    db.upsert("entrants", &[("tournament", &tournament.id), ("seed", &(seed.0 as i64))], values)
        .await
}

/// Reads the tournaments whose ids `sql` gives.
async fn all(db: &mut Db, sql: &'static str, params: Params<'_>) -> Result<Vec<Tournament>> {
    let mut found = Vec::new();
    for id in db.column(sql, params).await? {
        found.extend(by_id(db, id).await?);
    }
    Ok(found)
}

fn decode(id: TournamentId, first: &Row, rows: &[Row]) -> anyhow::Result<Tournament> {
    let mut entrants = Vec::new();
    for row in rows {
        if let Some(status) = row.get::<Option<Status>>(0)? {
            entrants.push(Entrant { person: row.person()?, status });
        }
    }
    let row: TournamentRow = first.decode()?;
    let rounds: Vec<Vec<Pairing>> = serde_json::from_str(&row.pairings)?;
    let is_sound =
        rounds.iter().flatten().flat_map(Pairing::players).all(|seed| seed.0 < entrants.len());
    ensure!(is_sound, "a pairing with an unknown player");
    Ok(Tournament {
        id,
        place: Place {
            shard_key: row.shard_key,
            language: row.language.as_deref().and_then(Language::of_locale),
            ..Place::new(row.platform, row.community, row.channel)
        },
        creator: row.creator,
        plan: Plan {
            format: row.format,
            variant: row.variant,
            control: serde_json::from_str(&row.clock)?,
            rounds: row.rounds,
            name: row.title.as_deref().and_then(DisplayName::new),
            role: row.role,
        },
        starts_at: row.starts_at,
        state: row.state,
        entrants,
        rounds,
    })
}
