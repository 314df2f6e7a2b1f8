//! Tournaments and their entrants. Whatever changes one must lock its community.

use anyhow::{Context, ensure};
use sqlx::Row;
use sqlx::any::AnyRow;

use super::bind;
use super::columns::{Column, Keyed};
use super::db::{Db, Query, Transaction};
use super::error::Result;
use crate::model::game::{Clock, TournamentId};
use crate::model::language::Language;
use crate::model::place::{Community, MessageId, Place};
use crate::model::player::{DisplayName, Named, Platform, Player, UserId};
use crate::model::stats::Medals;
use crate::model::time::Timestamp;
use crate::model::tournament::{Entrant, Format, Pairing, Plan, Seed, State, Status, Tournament};
use crate::rules::Variant;

impl Keyed for State {
    const ALL: &[Self] = &[Self::SignUp, Self::Running, Self::Finished, Self::Cancelled];

    fn key(self) -> &'static str {
        match self {
            Self::SignUp => "sign-up",
            Self::Running => "running",
            Self::Finished => "finished",
            Self::Cancelled => "cancelled",
        }
    }
}

impl Keyed for Status {
    const ALL: &[Self] = &[Self::Active, Self::Withdrawn, Self::Disqualified];

    fn key(self) -> &'static str {
        match self {
            Self::Active => "active",
            Self::Withdrawn => "withdrawn",
            Self::Disqualified => "disqualified",
        }
    }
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
    let sql = "SELECT t.platform, community, channel, shard_key, language, creator, t.name, format, \
               variant, clock, rounds, role, starts_at, state, seed, person, e.name AS person_name, status, \
               CASE WHEN COALESCE(seed, 0) = 0 THEN pairings ELSE '' END AS pairings \
               FROM tournaments AS t LEFT JOIN entrants AS e ON e.tournament = t.id WHERE id = $1 ORDER BY seed";
    let rows = sqlx::query(sql).bind(id.0).fetch_all(db).await?;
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
    Ok(all(db, bind::community(sql, community).bind(channel)).await?.pop())
}

pub async fn live_in(db: &mut Db, community: Community<'_>) -> Result<Vec<Tournament>> {
    let sql =
        concat!("SELECT id FROM tournaments WHERE platform = $1 AND community = $2 AND ", live!());
    all(db, bind::community(sql, community)).await
}

/// The live tournaments that `player` has joined.
pub async fn live_with(db: &mut Db, player: &Player) -> Result<Vec<Tournament>> {
    let sql = concat!(
        "SELECT id FROM entrants JOIN tournaments ON id = tournament ",
        "WHERE entrants.platform = $1 AND person = $2 AND ",
        live!()
    );
    all(db, bind::player(sql, player)).await
}

/// The ids of the live tournaments that `creator` has made.
pub async fn live_by(db: &mut Db, creator: &Player) -> Result<Vec<TournamentId>> {
    let sql = concat!(
        "SELECT id FROM tournaments WHERE platform || '' = $1 AND creator = $2 AND ",
        live!()
    );
    let rows = bind::player(sql, creator).fetch_all(db).await?;
    rows.iter().map(|row| Ok(TournamentId(row.try_get(0)?))).collect()
}

/// The message that shows a tournament's sign-up, if one is known.
pub async fn sign_up(db: &mut Db, id: TournamentId) -> Result<Option<MessageId>> {
    let sql = "SELECT sign_up FROM tournaments WHERE id = $1 AND sign_up IS NOT NULL";
    Ok(sqlx::query_scalar(sql).bind(id.0).fetch_optional(db).await?.map(MessageId))
}

pub async fn set_sign_up(db: &mut Db, id: TournamentId, message: &MessageId) -> Result<()> {
    let sql = "UPDATE tournaments SET sign_up = $2 WHERE id = $1";
    sqlx::query(sql).bind(id.0).bind(&message.0).execute(db).await?;
    Ok(())
}

pub async fn medals(db: &mut Db, player: &Player) -> Result<Medals> {
    let sql = "SELECT place, COUNT(*) FROM entrants \
               WHERE platform = $1 AND person = $2 AND place <= 3 GROUP BY place";
    let mut medals = Medals::default();
    for row in bind::player(sql, player).fetch_all(db).await? {
        let place: i64 = row.try_get(0)?;
        if let Some(count) =
            usize::try_from(place - 1).ok().and_then(|index| medals.0.get_mut(index))
        {
            *count = row.try_get(1)?;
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
    bind::community(sql, community).bind(role).bind(tournament.0).execute(db).await?;
    Ok(())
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
    let rows = bind::community(sql, community).bind(role).bind(tournament.0).fetch_all(db).await?;
    rows.iter().map(|row| Ok(UserId(row.try_get(0)?))).collect()
}

/// Stores a new tournament, and deletes those of its channel that were cancelled and have been wound up.
pub async fn insert(tx: &mut Transaction<'_>, tournament: &Tournament) -> Result<()> {
    let Tournament { id, place, creator, plan, .. } = tournament;
    let tidy = "DELETE FROM tournaments WHERE platform = $1 AND community = $2 AND channel = $3 AND state = 'cancelled' \
                AND NOT EXISTS (SELECT 1 FROM jobs WHERE subject = CAST(id AS TEXT) \
                AND kind IN ('advance-tournament', 'show-sign-up', 'announce-end'))";
    let insert = "INSERT INTO tournaments (platform, community, channel, id, shard_key, language, creator, name, \
                  format, variant, clock, role, starts_at, state, pairings) \
                  VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, 0, 'sign-up', '[]')";
    let here = |sql| {
        sqlx::query(sql)
            .bind(place.platform.key())
            .bind(place.community.as_deref())
            .bind(&place.channel)
    };
    here(tidy).execute(&mut **tx).await?;
    let query = here(insert)
        .bind(id.0)
        .bind(place.shard_key)
        .bind(place.language.map(Language::tag))
        .bind(creator.as_ref().map(|user| user.0.as_str()))
        .bind(plan.name.as_ref().map(DisplayName::as_str))
        .bind(plan.format.name())
        .bind(plan.variant.key())
        .bind(Some(Clock::new(plan.control)).encode())
        .bind(plan.role.as_deref());
    query.execute(&mut **tx).await?;
    update(tx, &[], tournament).await
}

/// Stores what can change in a tournament, whose entrants were those `before`.
pub async fn update(
    tx: &mut Transaction<'_>,
    before: &[Entrant],
    tournament: &Tournament,
) -> Result<()> {
    let sql = "UPDATE tournaments SET rounds = $2, starts_at = $3, state = $4, pairings = $5 WHERE id = $1";
    let pairings =
        serde_json::to_string(&tournament.rounds).map_err(|it| sqlx::Error::Encode(it.into()))?;
    let id = tournament.id.0;
    let query = sqlx::query(sql)
        .bind(id)
        .bind(tournament.plan.rounds.map(i64::from))
        .bind(tournament.starts_at.0);
    query.bind(tournament.state.key()).bind(pairings).execute(&mut **tx).await?;

    let sql = "DELETE FROM entrants WHERE tournament = $1 AND seed >= $2";
    sqlx::query(sql).bind(id).bind(tournament.entrants.len() as i64).execute(&mut **tx).await?;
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
    let sql = "INSERT INTO entrants (tournament, seed, platform, person, name, status, place) \
               VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (tournament, seed) \
               DO UPDATE SET person = $4, name = $5, status = $6, place = $7";
    let entrant = tournament.entrant(seed);
    let query = sqlx::query(sql)
        .bind(tournament.id.0)
        .bind(seed.0 as i64)
        .bind(tournament.place.platform.key())
        .bind(entrant.user().map(|user| user.0.as_str()))
        .bind(entrant.person.as_ref().and_then(|it| it.name.as_ref()).map(DisplayName::as_str))
        .bind(entrant.status.key())
        .bind(place.map(|place| place as i64));
    query.execute(db).await?;
    Ok(())
}

/// Reads the tournaments whose ids `query` gives.
async fn all(db: &mut Db, query: Query) -> Result<Vec<Tournament>> {
    let mut found = Vec::new();
    for row in query.fetch_all(&mut *db).await? {
        found.extend(by_id(db, TournamentId(row.try_get("id")?)).await?);
    }
    Ok(found)
}

fn decode(id: TournamentId, first: &AnyRow, rows: &[AnyRow]) -> anyhow::Result<Tournament> {
    let text = |column: &str| first.try_get::<Option<&str>, _>(column);
    let platform = Platform::from_key(first.try_get("platform")?).context("unknown platform")?;
    let clock = Option::<Clock>::decode(text("clock")?).flatten().context("unknown clock")?;
    let entrants = rows.iter().filter_map(|row| decode_entrant(row).transpose());
    let entrants: Vec<Entrant> = entrants.collect::<anyhow::Result<_>>()?;
    let rounds: Vec<Vec<Pairing>> = serde_json::from_str(first.try_get("pairings")?)?;
    let mut paired = rounds.iter().flatten().flat_map(Pairing::players);
    ensure!(paired.all(|seed| seed.0 < entrants.len()), "a pairing with an unknown player");
    drop(paired);
    Ok(Tournament {
        id,
        place: Place {
            shard_key: first.try_get("shard_key")?,
            language: text("language")?.and_then(Language::of_locale),
            ..Place::new(platform, first.try_get("community")?, first.try_get("channel")?)
        },
        creator: text("creator")?.map(|user| UserId(user.into())),
        plan: Plan {
            format: Format::named(first.try_get("format")?).context("unknown format")?,
            variant: Variant::from_key(first.try_get("variant")?).context("unknown variant")?,
            control: clock.control,
            rounds: first.try_get::<Option<i64>, _>("rounds")?.map(u8::try_from).transpose()?,
            name: text("name")?.and_then(DisplayName::new),
            role: first.try_get("role")?,
        },
        starts_at: Timestamp(first.try_get("starts_at")?),
        state: State::from_key(first.try_get("state")?).context("unknown state")?,
        entrants,
        rounds,
    })
}

fn decode_entrant(row: &AnyRow) -> anyhow::Result<Option<Entrant>> {
    let Some(status) = row.try_get::<Option<&str>, _>("status")? else { return Ok(None) };
    let name = row.try_get::<Option<&str>, _>("person_name")?.and_then(DisplayName::new);
    Ok(Some(Entrant {
        person: row
            .try_get::<Option<String>, _>("person")?
            .map(|it| Named { user: UserId(it), name }),
        status: Status::from_key(status).context("unknown status")?,
    }))
}
