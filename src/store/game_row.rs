//! How games and their deliveries are written in their columns, and read back.

use anyhow::{Context, anyhow, bail};
use serde::{Deserialize, Serialize};

use super::params::{Bind, Column, Param};
use super::row::Row;
use super::{Error, Result, settings};
use crate::engine::Level;
use crate::model::{
    Clock, Delivery, DisplayName, Ending, EventId, Fixture, Game, GameId, JoinCode, Language,
    MessageId, Offers, Phase, Place, Platform, Player, RatingPool, Rematch, Seat, Seats, Series,
    Starter, StoredGame, Timestamp, UserId, Via, WebId,
};
use crate::rules::{AnyPosition, Coordinates, Mark, Move, Position, Swap2, Variant};

/// Makes a query for the game whose id the given SQL gives, with one row for each delivery.
///
/// Each delivery comes with its community's settings, so that a change to them applies at once and
/// costs a move no second read.
macro_rules! select_game {
    ($($ids:expr),+) => {
        concat!(
            "SELECT g.*, d.number, d.side, d.platform, d.community, d.channel, d.shard_key, ",
            "d.language, d.replies_only, d.is_muted, d.player_name, d.message, d.thread, ",
            "d.shown_revision, d.created_at AS joined_at, d.first_sequence, c.settings ",
            "FROM games AS g LEFT JOIN deliveries AS d ON d.game_id = g.id ",
            "LEFT JOIN communities AS c ON c.platform = d.platform AND c.id = d.community ",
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

/// The parts of a game by which no query selects. They share one column of JSON, so a new one needs no migration.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Details {
    clock: Clock,
    #[serde(skip_serializing_if = "is_default")]
    offers: Offers,
    #[serde(skip_serializing_if = "is_default")]
    turn_revision: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    starter: Starter,
    #[serde(skip_serializing_if = "is_default")]
    series: Series,
    #[serde(skip_serializing_if = "is_default")]
    swap2: Option<Swap2>,
    #[serde(skip_serializing_if = "is_default")]
    preset: Option<usize>,
    #[serde(skip_serializing_if = "is_default")]
    fixture: Option<Fixture>,
    #[serde(skip_serializing_if = "is_default")]
    has_undone: bool,
    #[serde(skip_serializing_if = "is_default")]
    is_auto: bool,
    #[serde(skip_serializing_if = "is_default")]
    is_best_win: bool,
    #[serde(skip_serializing_if = "is_default")]
    via: [Via; 2],
    #[serde(skip_serializing_if = "is_default")]
    is_clock_chosen: bool,
    #[serde(skip_serializing_if = "is_default")]
    previous: Option<GameId>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl From<&Game> for Details {
    fn from(game: &Game) -> Self {
        Self {
            clock: game.clock,
            offers: game.offers,
            turn_revision: (game.turn_revision != game.revision).then_some(game.turn_revision),
            starter: game.starter,
            series: game.series,
            swap2: game.swap2,
            preset: game.preset,
            fixture: game.fixture,
            has_undone: game.has_undone,
            is_auto: game.is_auto,
            is_best_win: game.is_best_win,
            via: game.via,
            is_clock_chosen: game.is_clock_chosen,
            previous: game.previous,
        }
    }
}

/// A seat fills three columns: its kind, and a person's platform and id.
impl Bind for Seat {
    fn bind(&self, params: &mut Vec<Param>) {
        let kind = match self {
            Self::Player(_) => "person",
            Self::Bot(_) => "bot",
            Self::Open => "open",
            Self::Forgotten => "forgotten",
        };
        let (platform, user) = self.player().map(|it| (it.platform, &it.user)).unzip();
        params.extend([kind.param(), platform.param(), user.param()]);
    }
}

/// A phase fills the columns `state`, `winner`, `rematch_by` and `rematch_id`.
impl Bind for Phase {
    fn bind(&self, params: &mut Vec<Param>) {
        let state = match self {
            Self::Offered => "offered",
            Self::Declined => "declined",
            Self::Withdrawn => "withdrawn",
            Self::Lapsed => "lapsed",
            Self::Playing => "playing",
            Self::Over(Ending::Draw, _) => "drawn",
            Self::Over(Ending::Agreed, _) => "agreed",
            Self::Over(Ending::Aborted, _) => "aborted",
            Self::Over(Ending::Line { .. }, _) => "won",
            Self::Over(Ending::Resigned { .. }, _) => "resigned",
            Self::Over(Ending::TimedOut { .. }, _) => "timed-out",
        };
        let (winner, asker, rematch) = match *self {
            Self::Over(ending, Rematch::Unasked) => (ending.winner(), None, None),
            Self::Over(ending, Rematch::WantedBy(side)) => (ending.winner(), Some(side), None),
            Self::Over(ending, Rematch::Started(id)) => (ending.winner(), None, Some(id)),
            _ => (None, None, None),
        };
        params.extend([state.param(), winner.param(), asker.param(), rematch.param()]);
    }
}

pub fn encode_moves(moves: &[Move]) -> String {
    moves.iter().map(|Move { row, col }| format!("{row},{col}")).collect::<Vec<_>>().join(" ")
}

#[derive(Deserialize)]
struct GameRow {
    id: GameId,
    revision: u32,
    variant: Variant,
    x_seat: String,
    x_platform: Option<Platform>,
    x_user: Option<UserId>,
    o_seat: String,
    o_platform: Option<Platform>,
    o_user: Option<UserId>,
    level: Option<Level>,
    moves: String,
    state: String,
    winner: Option<Mark>,
    rematch_by: Option<Mark>,
    rematch_id: Option<GameId>,
    join_code: Option<String>,
    hinted: Option<String>,
    rated: Option<String>,
    pool_platform: Option<Platform>,
    pool_community: Option<String>,
    created_at: Timestamp,
    updated_at: Timestamp,
    turn_started_at: Option<Timestamp>,
    details: String,
    last_event: Option<EventId>,
    reminded_at_revision: Option<u32>,
    web_id: Option<String>,
    x_name: Option<String>,
    o_name: Option<String>,
    /// The number of the row's delivery, if the game has any.
    number: Option<u8>,
}

#[derive(Deserialize)]
struct DeliveryRow {
    number: u8,
    side: Option<Mark>,
    platform: Platform,
    community: Option<String>,
    channel: String,
    shard_key: i64,
    language: Option<String>,
    replies_only: u8,
    is_muted: u8,
    settings: Option<String>,
    player_name: Option<String>,
    message: Option<MessageId>,
    thread: Option<MessageId>,
    shown_revision: Option<u32>,
    joined_at: Timestamp,
    first_sequence: Option<i64>,
}

/// Reads the rows that [`select_game`] gave, of which there are none if it found no game.
pub fn decode(rows: &[Row]) -> Result<Option<StoredGame>> {
    let Some(first) = rows.first() else { return Ok(None) };
    let game = first.get(0)?;
    let decoded = || -> anyhow::Result<StoredGame> {
        let row: GameRow = first.decode()?;
        let rows = if row.number.is_some() { rows } else { &[] };
        let mut deliveries =
            rows.iter().map(decode_delivery).collect::<serde_json::Result<Vec<_>>>()?;
        deliveries.sort_unstable_by_key(|delivery| delivery.number);
        let (last_event, reminded_at_revision) = (row.last_event.clone(), row.reminded_at_revision);
        let web_id = row.web_id.as_deref().and_then(WebId::parse);
        let names =
            [&row.x_name, &row.o_name].map(|name| name.as_deref().and_then(DisplayName::new));
        let game = decode_game(row)?;
        let named =
            |(side, player): (Mark, &Player)| Some((player.clone(), names[side.index()].clone()?));
        let names = game.seats.players().filter_map(named).collect();
        Ok(StoredGame { game, deliveries, last_event, reminded_at_revision, web_id, names })
    };
    decoded().map(Some).map_err(|cause| Error::Damaged { game, cause: cause.to_string() })
}

fn decode_game(row: GameRow) -> anyhow::Result<Game> {
    let (moves, position) = replay(row.variant, &row.moves)?;
    let details: Details = serde_json::from_str(&row.details)?;
    let seat =
        |kind: &str, platform: Option<Platform>, user| match (kind, platform, user, row.level) {
            ("person", Some(platform), Some(user), _) => {
                Ok(Seat::Player(Player { platform, user }))
            }
            ("bot", .., Some(level)) => Ok(Seat::Bot(level)),
            ("open", ..) => Ok(Seat::Open),
            ("forgotten", ..) => Ok(Seat::Forgotten),
            _ => bail!("unknown seat"),
        };
    let pool = |(platform, community)| RatingPool { platform, community, variant: row.variant };
    let hinted = row.hinted.as_deref().unwrap_or_default();
    Ok(Game {
        id: row.id,
        revision: row.revision,
        turn_revision: details.turn_revision.unwrap_or(row.revision),
        phase: decode_phase(&row)?,
        seats: Seats {
            x: seat(&row.x_seat, row.x_platform, row.x_user)?,
            o: seat(&row.o_seat, row.o_platform, row.o_user)?,
        },
        moves,
        position,
        join_code: row.join_code.as_deref().and_then(JoinCode::parse),
        created_at: row.created_at,
        updated_at: row.updated_at,
        turn_started_at: row.turn_started_at,
        pool: row.pool_platform.zip(row.pool_community).map(pool),
        hinted: hinted.matches(['X', 'O']).filter_map(Mark::named).collect(),
        rated: row.rated.as_deref().map(serde_json::from_str).transpose()?,
        clock: details.clock,
        starter: details.starter,
        offers: details.offers,
        has_undone: details.has_undone,
        preset: details.preset,
        is_auto: details.is_auto,
        is_best_win: details.is_best_win,
        series: details.series,
        fixture: details.fixture,
        swap2: details.swap2,
        via: details.via,
        is_clock_chosen: details.is_clock_chosen,
        previous: details.previous,
    })
}

fn decode_delivery(row: &Row) -> serde_json::Result<Delivery> {
    let row: DeliveryRow = row.decode()?;
    Ok(Delivery {
        number: row.number,
        side: row.side,
        place: Place {
            platform: row.platform,
            community: row.community,
            channel: row.channel,
            shard_key: row.shard_key,
            language: row.language.as_deref().and_then(Language::of_locale),
            replies_only: row.replies_only != 0,
            is_muted: row.is_muted != 0,
        },
        settings: settings::decode(row.settings.as_deref()).into(),
        player_name: row.player_name.as_deref().and_then(DisplayName::new),
        message: row.message,
        thread: row.thread,
        shown: row.shown_revision,
        created_at: row.joined_at,
        first_sequence: row.first_sequence,
    })
}

fn decode_phase(row: &GameRow) -> anyhow::Result<Phase> {
    let ending = match (row.state.as_str(), row.winner) {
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
    let rematch = row.rematch_id.map(Rematch::Started).or(row.rematch_by.map(Rematch::WantedBy));
    Ok(Phase::Over(ending, rematch.unwrap_or(Rematch::Unasked)))
}

fn replay(variant: Variant, text: &str) -> anyhow::Result<(Vec<Move>, AnyPosition)> {
    let read = |pair: &str| {
        let (row, col) = pair.split_once(',').context("a move without a comma")?;
        Ok(Coordinates { row: row.parse()?, col: col.parse()? })
    };
    let list: Vec<_> = text.split_whitespace().map(read).collect::<anyhow::Result<_>>()?;
    variant.initial_position().replay(list).map_err(|it| anyhow!("an illegal move: {:?}", it.why))
}
