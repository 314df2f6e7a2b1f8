//! How tournaments and their entrants are written in their columns, and read back.

use std::time::Duration;

use anyhow::ensure;
use serde::{Deserialize, Serialize};
use serde_with::{As, DurationMilliSeconds as Millis};

use super::row::Row;
use crate::model::tournament::{
    Entrant, Entrants, Format, Pairing, Plan, Reminder, Repeat, Sheet, State, Status, Tournament,
};
use crate::model::{
    DisplayName, Language, Place, Platform, Timestamp, TournamentId, UserId, WebId, Zone,
};
use crate::rules::Variant;

/// The query for the tournament `$1`, with one row for each entrant. One statement reads both tables as of one
/// moment. The pairings may be long, and come only once.
pub const SELECT: &str = "SELECT status, e.details AS entry, person, e.name, t.platform, community, channel, shard_key, \
    language, creator, t.name AS title, format, variant, clock, rounds, role, starts_at, state, revision, web_id, \
    t.details, CASE WHEN COALESCE(seed, 0) = 0 THEN pairings ELSE '' END AS pairings \
    FROM tournaments AS t LEFT JOIN entrants AS e ON e.tournament = t.id WHERE id = $1 ORDER BY seed";

#[derive(Deserialize)]
struct TournamentRow {
    revision: u32,
    web_id: Option<WebId>,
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
    details: String,
    pairings: String,
}

/// The parts of a tournament by which no query selects.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Details {
    #[serde(with = "As::<Option<Millis>>")]
    duration: Option<Duration>,
    entrants: Entrants,
    zone: Option<Zone>,
    repeat: Option<Repeat>,
    reminder: Reminder,
    pairs_at: Option<Timestamp>,
    ends_at: Option<Timestamp>,
    fixed_rounds: Option<u8>,
}

/// The parts of an entrant by which no query selects.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct EntrantDetails {
    joined_at: Timestamp,
    is_on_web: bool,
    sheet: Sheet,
}

impl From<&Tournament> for Details {
    fn from(tournament: &Tournament) -> Self {
        let Tournament { ref plan, reminder, pairs_at, ends_at, fixed_rounds, .. } = *tournament;
        let (duration, zone, repeat) = (plan.duration, plan.zone.clone(), plan.repeat.clone());
        Self {
            duration,
            entrants: plan.entrants,
            zone,
            repeat,
            reminder,
            pairs_at,
            ends_at,
            fixed_rounds,
        }
    }
}

impl From<&Entrant> for EntrantDetails {
    fn from(&Entrant { joined_at, is_on_web, ref sheet, .. }: &Entrant) -> Self {
        Self { joined_at, is_on_web, sheet: sheet.clone() }
    }
}

/// Reads the `rows` of [`SELECT`], of which there must be a `first`.
pub fn decode(id: TournamentId, first: &Row, rows: &[Row]) -> anyhow::Result<Tournament> {
    let mut entrants = Vec::new();
    for row in rows {
        if let Some(status) = row.get::<Option<Status>>(0)? {
            let EntrantDetails { joined_at, is_on_web, sheet } =
                serde_json::from_str(&row.get::<String>(1)?)?;
            entrants.push(Entrant { person: row.person()?, status, joined_at, is_on_web, sheet });
        }
    }
    let row: TournamentRow = first.decode()?;
    let Details {
        duration,
        entrants: kind,
        zone,
        repeat,
        reminder,
        pairs_at,
        ends_at,
        fixed_rounds,
    } = serde_json::from_str(&row.details)?;
    let rounds: Vec<Vec<Pairing>> = serde_json::from_str(&row.pairings)?;
    let is_sound =
        rounds.iter().flatten().flat_map(Pairing::players).all(|seed| seed.0 < entrants.len());
    ensure!(is_sound, "a pairing with an unknown player");
    Ok(Tournament {
        id,
        revision: row.revision,
        web_id: row.web_id,
        place: Place {
            shard_key: row.shard_key,
            language: row.language.as_deref().and_then(Language::of_locale),
            ..Place::new(row.platform, row.community, row.channel)
        },
        creator: row.creator,
        plan: Plan {
            format: row.format,
            entrants: kind,
            variant: row.variant,
            control: serde_json::from_str(&row.clock)?,
            rounds: row.rounds,
            duration,
            zone,
            repeat,
            name: row.title.as_deref().and_then(DisplayName::new),
            role: row.role,
        },
        starts_at: row.starts_at,
        reminder,
        pairs_at,
        ends_at,
        fixed_rounds,
        state: row.state,
        entrants,
        rounds,
    })
}
