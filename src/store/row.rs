//! How games and boards are written in their columns, and read back.

use anyhow::{Context, anyhow, bail};
use sqlx::Row;
use sqlx::any::AnyRow;

use super::columns::Column;
use super::error::{Error, Result};
use super::settings;
use crate::engine::Level;
use crate::model::delivery::{Delivery, Shown, StoredGame};
use crate::model::game::{
    Ending, Game, GameId, JoinCode, Phase, Rated, RatingChange, Rematch, Seat, Seats, Unrated,
};
use crate::model::language::Language;
use crate::model::place::{EventId, MessageId, Place};
use crate::model::player::{DisplayName, Platform, Player};
use crate::model::time::Timestamp;
use crate::rules::{AnyPosition, Coordinates, Mark, Move, Position, Variant};

/// Makes a query for the game whose id the given SQL gives, with one row for each board.
///
/// Each board comes with its community's settings, so that a change to them applies at once and
/// costs a move no second read.
macro_rules! select_game {
    ($($ids:expr),+) => {
        concat!(
            "SELECT g.id, g.revision, g.variant, g.x_seat, g.x_platform, g.x_user, g.o_seat, ",
            "g.o_platform, g.o_user, g.level, g.moves, g.state, g.winner, g.rematch_by, ",
            "g.rematch_id, g.join_code, g.hinted, g.rated, g.created_at, g.updated_at, ",
            "g.clock, g.offers, g.turn_revision, g.starter, g.has_undone, g.series, g.swap2, ",
            "g.preset, g.is_auto, g.is_best_win, g.fixture, ",
            "g.last_event, g.reminded_at_revision, b.number, b.side, b.platform, b.community, ",
            "b.channel, b.shard_key, b.language, b.replies_only, b.player_name, b.message, ",
            "b.thread, b.shown_revision, b.shown_at, b.created_at AS board_created_at, ",
            "b.first_sequence, b.is_muted, c.settings ",
            "FROM games AS g JOIN boards AS b ON b.game_id = g.id ",
            "LEFT JOIN communities AS c ON c.platform = b.platform AND c.id = b.community ",
            "WHERE g.id = (", $($ids),+, ")"
        )
    };
}
pub(super) use select_game;

/// The condition that a game is live, or is a challenge that was declined or withdrawn lately.
/// SQLite uses a partial index only when the query repeats its condition word for word.
macro_rules! unfinished {
    () => {
        "state IN ('playing', 'offered', 'declined', 'withdrawn')"
    };
}
pub(super) use unfinished;

/// The condition that a game has ended.
macro_rules! finished {
    () => {
        "state IN ('won', 'drawn', 'resigned', 'timed-out', 'agreed', 'aborted')"
    };
}
pub(super) use finished;

/// The columns that say who sits on one side.
pub struct SeatColumns<'a> {
    pub seat: &'static str,
    pub platform: Option<&'static str>,
    pub user: Option<&'a str>,
}

impl<'a> From<&'a Seat> for SeatColumns<'a> {
    fn from(seat: &'a Seat) -> Self {
        Self {
            seat: match seat {
                Seat::Person(_) => "person",
                Seat::Bot(_) => "bot",
                Seat::Open => "open",
                Seat::Forgotten => "forgotten",
            },
            platform: seat.player().map(|player| player.platform.key()),
            user: seat.player().map(|player| player.user.0.as_str()),
        }
    }
}

/// The columns that say what phase a game is in.
pub struct PhaseColumns {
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
            Phase::Over(Ending::Agreed, _) => ("agreed", None),
            Phase::Over(Ending::Aborted, _) => ("aborted", None),
            Phase::Over(Ending::Line { winner }, _) => ("won", Some(winner)),
            Phase::Over(Ending::Resigned { winner }, _) => ("resigned", Some(winner)),
            Phase::Over(Ending::TimedOut { winner }, _) => ("timed-out", Some(winner)),
        };
        let (rematch_by, rematch_id) = match phase {
            Phase::Over(_, Rematch::WantedBy(side)) => (Some(side.name()), None),
            Phase::Over(_, Rematch::Started(id)) => (None, Some(id.0)),
            _ => (None, None),
        };
        Self { state, winner: winner.map(Mark::name), rematch_by, rematch_id }
    }
}

pub fn encode_moves(moves: &[Move]) -> String {
    moves.iter().map(|Move { row, col }| format!("{row},{col}")).collect::<Vec<_>>().join(" ")
}

pub fn encode_rated(rated: Rated) -> String {
    match rated {
        Rated::Yes { x, o } => format!("{} {} {} {}", x.before, x.after, o.before, o.after),
        Rated::No(reason) => reason.key().into(),
    }
}

/// Reads the rows that [`select_game`] gave, of which there are none if it found no game.
pub fn decode(rows: &[AnyRow]) -> Result<Option<StoredGame>> {
    let Some(first) = rows.first() else { return Ok(None) };
    let id = GameId(first.try_get("id")?);
    let decoded = || -> anyhow::Result<StoredGame> {
        let mut boards = rows.iter().map(decode_board).collect::<anyhow::Result<Vec<_>>>()?;
        boards.sort_by_key(|board| board.number);
        Ok(StoredGame {
            game: decode_game(first, id)?,
            deliveries: boards,
            last_event: first.try_get::<Option<String>, _>("last_event")?.map(EventId),
            reminded_at_revision: revision(first, "reminded_at_revision")?,
            deadline: None,
        })
    };
    decoded().map(Some).map_err(|cause| Error::Damaged { game: id, cause: cause.to_string() })
}

fn decode_game(row: &AnyRow, id: GameId) -> anyhow::Result<Game> {
    let variant = Variant::from_key(row.try_get("variant")?).context("unknown variant")?;
    let (moves, position) = replay(variant, row.try_get("moves")?)?;
    let hinted = text(row, "hinted")?.unwrap_or_default();
    let latest = row.try_get::<i64, _>("revision")?.try_into()?;
    Ok(Game {
        id,
        revision: latest,
        turn_revision: revision(row, "turn_revision")?.unwrap_or(latest),
        clock: column(row, "clock")?,
        starter: column(row, "starter")?,
        offers: column(row, "offers")?,
        has_undone: flag(row, "has_undone")?,
        preset: row.try_get::<Option<i64>, _>("preset")?.map(usize::try_from).transpose()?,
        is_auto: flag(row, "is_auto")?,
        is_best_win: flag(row, "is_best_win")?,
        series: column(row, "series")?,
        fixture: column(row, "fixture")?,
        swap2: column(row, "swap2")?,
        seats: Seats {
            x: decode_seat(row, ["x_seat", "x_platform", "x_user"])?,
            o: decode_seat(row, ["o_seat", "o_platform", "o_user"])?,
        },
        moves,
        position,
        phase: decode_phase(row)?,
        join_code: text(row, "join_code")?.and_then(JoinCode::parse),
        created_at: Timestamp(row.try_get("created_at")?),
        updated_at: Timestamp(row.try_get("updated_at")?),
        hinted: hinted.split_inclusive(|_| true).filter_map(Mark::named).collect(),
        rated: text(row, "rated")?.and_then(decode_rated),
    })
}

fn decode_board(row: &AnyRow) -> anyhow::Result<Delivery> {
    let owned = |column: &str| row.try_get::<Option<String>, _>(column);
    let shown_at = row.try_get::<Option<i64>, _>("shown_at")?.map(Timestamp);
    let shown = revision(row, "shown_revision")?.zip(shown_at);
    Ok(Delivery {
        number: row.try_get::<i64, _>("number")?.try_into()?,
        side: text(row, "side")?.and_then(Mark::named),
        place: Place {
            platform: platform(row, "platform")?,
            community: owned("community")?,
            channel: row.try_get("channel")?,
            shard_key: row.try_get("shard_key")?,
            language: text(row, "language")?.and_then(Language::of_locale),
            replies_only: row.try_get::<i64, _>("replies_only")? != 0,
            is_muted: row.try_get::<i64, _>("is_muted")? != 0,
        },
        settings: settings::decode(text(row, "settings")?).into(),
        player_name: text(row, "player_name")?.and_then(DisplayName::new),
        message: owned("message")?.map(MessageId),
        thread: owned("thread")?.map(MessageId),
        shown: shown.map(|(revision, since)| Shown { revision, since }),
        created_at: Timestamp(row.try_get("board_created_at")?),
        first_sequence: row.try_get("first_sequence")?,
    })
}

fn decode_seat(row: &AnyRow, [seat, platform_column, user]: [&str; 3]) -> anyhow::Result<Seat> {
    Ok(match row.try_get(seat)? {
        "person" => {
            let user: &str = row.try_get(user)?;
            Seat::Person(Player::new(platform(row, platform_column)?, user))
        }
        "bot" => Seat::Bot(Level::named(row.try_get("level")?).context("unknown level")?),
        "open" => Seat::Open,
        "forgotten" => Seat::Forgotten,
        _ => bail!("unknown seat"),
    })
}

fn decode_phase(row: &AnyRow) -> anyhow::Result<Phase> {
    let winner = text(row, "winner")?.and_then(Mark::named);
    let ending = match (row.try_get("state")?, winner) {
        ("offered", _) => return Ok(Phase::Offered),
        ("declined", _) => return Ok(Phase::Declined),
        ("withdrawn", _) => return Ok(Phase::Withdrawn),
        ("lapsed", _) => return Ok(Phase::Lapsed),
        ("playing", _) => return Ok(Phase::Playing),
        ("drawn", _) => Ending::Draw,
        ("agreed", _) => Ending::Agreed,
        ("aborted", _) => Ending::Aborted,
        ("won", Some(winner)) => Ending::Line { winner },
        ("resigned", Some(winner)) => Ending::Resigned { winner },
        ("timed-out", Some(winner)) => Ending::TimedOut { winner },
        _ => bail!("unknown state"),
    };
    let asker = text(row, "rematch_by")?.and_then(Mark::named);
    let rematch = match (row.try_get("rematch_id")?, asker) {
        (Some(id), _) => Rematch::Started(GameId(id)),
        (None, Some(asker)) => Rematch::WantedBy(asker),
        (None, None) => Rematch::Unasked,
    };
    Ok(Phase::Over(ending, rematch))
}

fn decode_rated(text: &str) -> Option<Rated> {
    let mut numbers = text.split(' ').map_while(|number| number.parse().ok());
    let mut change = || Some(RatingChange { before: numbers.next()?, after: numbers.next()? });
    let changes = change().zip(change()).map(|(x, o)| Rated::Yes { x, o });
    changes.or_else(|| Unrated::from_key(text).map(Rated::No))
}

fn replay(variant: Variant, text: &str) -> anyhow::Result<(Vec<Move>, AnyPosition)> {
    let read = |pair: &str| {
        let (row, col) = pair.split_once(',').context("a move without a comma")?;
        Ok(Coordinates { row: row.parse()?, col: col.parse()? })
    };
    let list: Vec<_> = text.split_whitespace().map(read).collect::<anyhow::Result<_>>()?;
    variant.initial_position().replay(list).map_err(|it| anyhow!("an illegal move: {:?}", it.why))
}

fn text<'r>(row: &'r AnyRow, column: &str) -> sqlx::Result<Option<&'r str>> {
    row.try_get(column)
}

/// Reads a column that is 1 or null.
fn flag(row: &AnyRow, column: &str) -> sqlx::Result<bool> {
    Ok(row.try_get::<Option<i64>, _>(column)?.is_some())
}

fn column<T: Column>(row: &AnyRow, name: &str) -> anyhow::Result<T> {
    T::decode(text(row, name)?).with_context(|| format!("unknown {name}"))
}

fn platform(row: &AnyRow, column: &str) -> anyhow::Result<Platform> {
    Platform::from_key(row.try_get(column)?).context("unknown platform")
}

fn revision(row: &AnyRow, column: &str) -> anyhow::Result<Option<u32>> {
    Ok(row.try_get::<Option<i64>, _>(column)?.map(u32::try_from).transpose()?)
}
