//! Tournaments and their entrants. Whatever changes one must lock its community.

use super::db::{Columns, Params, among};
use super::params::Json;
use super::tournament_row::{Details, EntrantDetails, SELECT, decode};
use super::{Db, Result, Transaction};
use crate::model::tournament::{Entrant, Seed, State, Tournament};
use crate::model::{Community, Medals, MessageId, Place, Player, TournamentId, UserId, WebId};

/// The condition that a tournament is not over.
macro_rules! live {
    () => {
        "state IN ('sign-up', 'running')"
    };
}

/// Reads a tournament. One that is damaged counts as none, so that it keeps no channel from having another.
pub async fn by_id(db: &mut Db, id: TournamentId) -> Result<Option<Tournament>> {
    let rows = db.rows(SELECT, &[&id]).await?;
    let Some(first) = rows.first() else { return Ok(None) };
    let report = |error: &anyhow::Error| {
        tracing::error!("Tournament {id} is damaged, and is ignored: {error}")
    };
    Ok(decode(id, first, &rows).inspect_err(report).ok())
}

pub async fn by_web_id(db: &mut Db, id: WebId) -> Result<Option<TournamentId>> {
    db.value("SELECT id FROM tournaments WHERE web_id = $1", &[&id]).await
}

pub async fn web_id(db: &mut Db, id: TournamentId) -> Result<Option<WebId>> {
    db.value("SELECT web_id FROM tournaments WHERE id = $1", &[&id]).await
}

/// The place whose connection runs a tournament's job.
pub async fn place(db: &mut Db, id: TournamentId) -> Result<Option<Place>> {
    let rows = db
        .rows("SELECT platform, channel, shard_key FROM tournaments WHERE id = $1", &[&id])
        .await?;
    let Some(row) = rows.first() else { return Ok(None) };
    Ok(Some(Place { shard_key: row.get(2)?, ..Place::new(row.get(0)?, None, row.get(1)?) }))
}

/// The revision of each of these tournaments that is there.
pub async fn revisions(db: &mut Db, ids: &[TournamentId]) -> Result<Vec<(TournamentId, u32)>> {
    db.pairs(among("SELECT id, revision FROM tournaments WHERE", ids), &[]).await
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

/// Up to `most` of the tournaments of engines that were not cancelled, in one channel or in all. The live ones come
/// first, and then the latest.
pub async fn of_engines(
    db: &mut Db,
    community: Community<'_>,
    channel: Option<&str>,
    most: u32,
) -> Result<Vec<Tournament>> {
    let sql = "SELECT id FROM tournaments WHERE platform = $1 AND community = $2 AND state <> 'cancelled' \
               AND ($4 IS NULL OR channel || '' = $4) \
               AND details LIKE '%\"entrants\":\"engines\"%' ORDER BY state = 'finished', id DESC LIMIT $3";
    all(db, sql, &[&community, &most, &channel]).await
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

/// The message that follows a tournament, if one is known.
pub async fn message(db: &mut Db, id: TournamentId) -> Result<Option<MessageId>> {
    db.value("SELECT message FROM tournaments WHERE id = $1", &[&id]).await
}

pub async fn set_message(db: &mut Db, id: TournamentId, message: &MessageId) -> Result<()> {
    db.update("tournaments", &[("id", &id)], &[("message", message)]).await.map(drop)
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
    let Tournament { id, web_id, place, creator, plan, .. } = tournament;
    let tidy = "DELETE FROM tournaments WHERE platform = $1 AND community = $2 AND channel = $3 AND state = 'cancelled' \
                AND NOT EXISTS (SELECT 1 FROM jobs WHERE subject = CAST(id AS TEXT) \
                AND kind IN ('advance-tournament', 'show-tournament', 'announce-end'))";
    tx.execute(tidy, &[&place.platform, &place.community, &place.channel]).await?;
    let columns: Columns<'_> = &[
        ("id", id),
        ("web_id", web_id),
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
        ("rounds", &plan.rounds),
        ("role", &plan.role),
        ("details", &Json(Details::from(tournament))),
        ("starts_at", &tournament.starts_at),
        ("state", &tournament.state.to_string()),
        ("pairings", &"[]"),
    ];
    if tx.insert("tournaments", columns).await? { Ok(()) } else { Err(super::Error::Conflict) }
}

/// Stores what can change in a tournament, whose entrants were those `before`, and raises its revision.
pub async fn update(
    tx: &mut Transaction,
    before: &[Entrant],
    tournament: &mut Tournament,
) -> Result<()> {
    tournament.revision += 1;
    let Tournament { id, revision, web_id, starts_at, state, rounds, entrants, .. } = &*tournament;
    let columns: Columns<'_> = &[
        ("revision", revision),
        ("web_id", web_id),
        ("starts_at", starts_at),
        ("state", &state.to_string()),
        ("details", &Json(Details::from(&*tournament))),
        ("pairings", &Json(rounds)),
    ];
    tx.update("tournaments", &[("id", id)], columns).await?;
    tx.changes.tournaments.push((*id, Some(*revision)));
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

/// Runs a statement on many tournaments that returns the id and the new revision of each, or null if it is deleted.
pub(super) async fn write_many(db: &mut Db, sql: &'static str, params: Params<'_>) -> Result<()> {
    let changed = db.pairs(sql, params).await?;
    db.changes.tournaments.extend(changed);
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
        ("details", &Json(EntrantDetails::from(entrant))),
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
