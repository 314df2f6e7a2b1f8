//! A game as a row, and back.

use anyhow::{Context, Result, anyhow, bail};
use sqlx::Row;
use sqlx::any::AnyRow;

use super::settings;
use crate::engine::Level;
use crate::game::{
    Ending, EventId, Game, GameId, MessageId, Phase, Place, Platform, Rated, RatingChange, Rematch,
    Seat, Seats, Timestamp, Unrated, UserId,
};
use crate::language::Language;
use crate::rules::{AnyPosition, Coordinates, Mark, Move, Position, Variant};

/// A query for the columns that [`decode`] reads. They are named, so that a process of this version
/// keeps working while a newer one adds columns. The server's settings come along, so that a change
/// to them applies at once and costs a move no second read.
macro_rules! select_games {
    ($($rest:expr),+) => {
        concat!(
            "SELECT id, revision, platform, community, channel, shard_key, variant, x_user, ",
            "o_user, level, moves, state, winner, rematch_by, rematch_id, created_at, updated_at, ",
            "message, last_event, look_at, reminded_at_revision, hinted, rated, language, guest, ",
            "(SELECT settings FROM communities WHERE communities.platform = games.platform ",
            "AND communities.id = games.community) AS settings FROM games ",
            $($rest),+
        )
    };
}
pub(super) use select_games;

/// The columns that say what phase a game is in.
pub(super) struct PhaseColumns {
    pub state: &'static str,
    pub winner: Option<&'static str>,
    pub rematch_by: Option<&'static str>,
    pub rematch_id: Option<i64>,
}

impl From<Phase> for PhaseColumns {
    fn from(phase: Phase) -> Self {
        let (state, winner) = match phase {
            Phase::Offered => ("offered", None),
            Phase::Declined => ("declined", None),
            Phase::Withdrawn => ("withdrawn", None),
            Phase::Lapsed => ("lapsed", None),
            Phase::Playing => ("playing", None),
            Phase::Over(Ending::Draw, _) => ("drawn", None),
            Phase::Over(Ending::Line { winner }, _) => ("won", Some(winner)),
            Phase::Over(Ending::Resigned { winner }, _) => ("resigned", Some(winner)),
            Phase::Over(Ending::TimedOut { winner }, _) => ("timed-out", Some(winner)),
        };
        let (rematch_by, rematch_id) = match phase {
            Phase::Over(_, Rematch::WantedBy(mark)) => (Some(mark.name()), None),
            Phase::Over(_, Rematch::Started(id)) => (None, Some(id.0)),
            _ => (None, None),
        };
        Self { state, winner: winner.map(Mark::name), rematch_by, rematch_id }
    }
}

pub(super) fn encode_moves(moves: &[Move]) -> String {
    moves.iter().map(|Move { row, col }| format!("{row},{col}")).collect::<Vec<_>>().join(" ")
}

pub(super) fn encode_rated(rated: Rated) -> String {
    match rated {
        Rated::Yes { x, o } => format!("{} {} {} {}", x.before, x.after, o.before, o.after),
        Rated::No(why) => why.name().into(),
    }
}

fn decode_rated(text: &str) -> Option<Rated> {
    let mut numbers = text.split(' ').map_while(|number| number.parse().ok());
    let mut change = || Some(RatingChange { before: numbers.next()?, after: numbers.next()? });
    let changes = change().zip(change()).map(|(x, o)| Rated::Yes { x, o });
    changes.or_else(|| Unrated::ALL.into_iter().find(|why| why.name() == text).map(Rated::No))
}

/// The error is never a `sqlx::Error`, which would count as an outage of the whole database.
pub(super) fn decode(row: &AnyRow) -> Result<Game> {
    let id: i64 = row.try_get("id")?;
    try_decode(row, GameId(id)).map_err(|error| anyhow!("stored game {id} is damaged: {error}"))
}

fn try_decode(row: &AnyRow, id: GameId) -> Result<Game> {
    let optional = |column: &str| row.try_get::<Option<String>, _>(column);
    let variant = Variant::named(row.try_get("variant")?).context("unknown variant")?;
    let level = optional("level")?.map(|name| Level::named(&name).context("unknown level"));
    let absent = level.transpose()?.map_or(Seat::Open, Seat::Bot);
    let seat = |user: Option<String>| match user {
        None => absent.clone(),
        Some(id) if id.is_empty() => Seat::Forgotten,
        Some(id) => Seat::Person(UserId(id)),
    };
    let hinted = optional("hinted")?.unwrap_or_default();
    let (moves, board) = replay(variant, row.try_get("moves")?)?;
    Ok(Game {
        id,
        revision: row.try_get::<i64, _>("revision")?.try_into()?,
        place: Place {
            platform: Platform(row.try_get("platform")?),
            community: optional("community")?,
            channel: row.try_get("channel")?,
            shard_key: row.try_get("shard_key")?,
            language: optional("language")?.as_deref().and_then(Language::of_locale),
            guest: row.try_get::<Option<i64>, _>("guest")?.is_some(),
        },
        seats: Seats { x: seat(optional("x_user")?), o: seat(optional("o_user")?) },
        moves,
        position: board,
        phase: decode_phase(row)?,
        created_at: Timestamp(row.try_get("created_at")?),
        updated_at: Timestamp(row.try_get("updated_at")?),
        message: optional("message")?.map(MessageId),
        last_event: optional("last_event")?.map(EventId),
        hinted: hinted.split_inclusive(|_| true).filter_map(Mark::named).collect(),
        rated: optional("rated")?.as_deref().and_then(decode_rated),
        settings: settings::decode(row.try_get("settings")?).into(),
    })
}

fn replay(variant: Variant, text: &str) -> Result<(Vec<Move>, AnyPosition)> {
    let (mut moves, mut board) = (Vec::new(), variant.initial_position());
    for pair in text.split_whitespace() {
        let (row, col) = pair.split_once(',').context("a move without a comma")?;
        let at = Coordinates { row: row.parse()?, col: col.parse()? };
        let cell = board.check(at).map_err(|illegal| anyhow!("an illegal move: {illegal:?}"))?;
        board = board.after(cell);
        moves.push(cell);
    }
    Ok((moves, board))
}

fn decode_phase(row: &AnyRow) -> Result<Phase> {
    let mark = |column: &str| -> Result<Option<Mark>> {
        Ok(row.try_get::<Option<&str>, _>(column)?.and_then(Mark::named))
    };
    let ending = match (row.try_get("state")?, mark("winner")?) {
        ("offered", _) => return Ok(Phase::Offered),
        ("declined", _) => return Ok(Phase::Declined),
        ("withdrawn", _) => return Ok(Phase::Withdrawn),
        ("lapsed", _) => return Ok(Phase::Lapsed),
        ("playing", _) => return Ok(Phase::Playing),
        ("drawn", _) => Ending::Draw,
        ("won", Some(winner)) => Ending::Line { winner },
        ("resigned", Some(winner)) => Ending::Resigned { winner },
        ("timed-out", Some(winner)) => Ending::TimedOut { winner },
        _ => bail!("unknown state"),
    };
    let rematch = match (row.try_get("rematch_id")?, mark("rematch_by")?) {
        (Some(id), _) => Rematch::Started(GameId(id)),
        (None, Some(asker)) => Rematch::WantedBy(asker),
        (None, None) => Rematch::Unasked,
    };
    Ok(Phase::Over(ending, rematch))
}
