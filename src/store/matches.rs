//! The matches of outside engines. Whatever changes one must lock its engine.

use serde::{Deserialize, Serialize};

use super::db::{Columns, Params};
use super::outside_engine::Channel;
use super::params::Json;
use super::row::Row;
use super::{Db, Result, Transaction};
use crate::engine::Level;
use crate::model::outside_engine::{EngineName, Match, MatchId, Rival};
use crate::model::{GameId, Named, Platform, TimeControl, Timestamp, UserId, WebId};
use crate::rules::Variant;

/// The most matches of one engine that are kept.
const MAX_KEPT: u32 = 5;

macro_rules! select_matches {
    ($condition:literal) => {
        concat!(
            "SELECT m.*, own.platform, own.community, own.name, other.name AS rival_name FROM matches AS m ",
            "JOIN engines AS own ON own.id = m.engine LEFT JOIN engines AS other ON other.id = m.rival WHERE ",
            $condition
        )
    };
}

#[derive(Deserialize)]
struct MatchRow {
    id: MatchId,
    engine: UserId,
    name: EngineName,
    platform: Platform,
    community: String,
    level: Option<Level>,
    rival: Option<String>,
    rival_name: Option<EngineName>,
    variant: Variant,
    is_running: u8,
    live_game: Option<GameId>,
    details: String,
}

/// The parts of a match by which no query selects.
#[derive(Serialize, Deserialize)]
struct Details {
    clock: TimeControl,
    games: u16,
    latest: Option<String>,
    updated_at: Timestamp,
    channel: Option<Channel>,
}

pub async fn by_id(db: &mut Db, id: MatchId) -> Result<Option<Match>> {
    Ok(all(db, select_matches!("m.id = $1"), &[&id.0]).await?.pop())
}

/// The match in which this game is being played.
pub async fn by_game(db: &mut Db, game: GameId) -> Result<Option<Match>> {
    Ok(all(db, select_matches!("live_game = $1"), &[&game]).await?.pop())
}

/// An engine's matches, the newest first.
pub async fn of_engine(db: &mut Db, engine: &UserId) -> Result<Vec<Match>> {
    all(db, select_matches!("engine = $1 ORDER BY m.id DESC"), &[engine]).await
}

pub async fn save(tx: &mut Transaction, saved: &Match) -> Result<()> {
    let (level, rival) = match &saved.rival {
        Rival::Bot(level) => (Some(*level), None),
        Rival::Engine(engine) => (None, Some(&engine.user)),
    };
    let details = Details {
        clock: saved.control,
        games: saved.games,
        latest: saved.latest.map(|id| id.to_string()),
        updated_at: saved.updated_at,
        channel: saved.place.as_ref().map(Channel::of),
    };
    let values: Columns<'_> = &[
        ("engine", &saved.engine.user),
        ("level", &level),
        ("rival", &rival),
        ("variant", &saved.variant),
        ("wins, draws, losses", &saved.tally),
        ("is_running", &saved.is_running),
        ("live_game", &saved.live),
        ("details", &Json(details)),
    ];
    tx.upsert("matches", &[("id", &saved.id.0)], values).await
}

/// Has an engine's match begin no further game.
pub async fn stop(tx: &mut Transaction, engine: &UserId) -> Result<()> {
    tx.update("matches", &[("engine", engine)], &[("is_running", &false)]).await.map(drop)
}

pub async fn keep_newest(tx: &mut Transaction, engine: &UserId) -> Result<()> {
    let sql = "DELETE FROM matches WHERE engine = $1 AND id NOT IN \
               (SELECT id FROM matches WHERE engine = $1 ORDER BY id DESC LIMIT $2)";
    tx.execute(sql, &[engine, &MAX_KEPT]).await.map(drop)
}

async fn all(db: &mut Db, sql: &'static str, params: Params<'_>) -> Result<Vec<Match>> {
    db.rows(sql, params).await?.iter().map(decode).collect()
}

fn decode(row: &Row) -> Result<Match> {
    let (tally, row): (_, MatchRow) = (row.decode()?, row.decode()?);
    let details: Details = serde_json::from_str(&row.details)?;
    let rival = Named {
        user: UserId(row.rival.unwrap_or_default()),
        name: row.rival_name.and_then(|name| name.labelled()),
    };
    Ok(Match {
        id: row.id,
        engine: Named { user: row.engine, name: row.name.labelled() },
        rival: row.level.map_or(Rival::Engine(rival), Rival::Bot),
        variant: row.variant,
        control: details.clock,
        games: details.games,
        tally,
        is_running: row.is_running != 0,
        live: row.live_game,
        latest: details.latest.as_deref().and_then(WebId::parse),
        updated_at: details.updated_at,
        place: details.channel.map(|channel| channel.place(row.platform, row.community)),
    })
}
