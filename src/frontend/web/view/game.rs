//! A game, as one reader sees it.

use std::time::Duration;

use serde::Serialize;
use utoipa::ToSchema;

use super::board::OutcomeView;
use super::status::Status;
use super::{BoardView, NOTATION, Side, cell_name, player_name};
use crate::chat::view::swap2;
use crate::engine::Level;
use crate::frontend::web::order::ActionName;
use crate::frontend::web::visitor::Visitor;
use crate::frontend::web::voice::Voice;
use crate::model::{
    Ending, Game, Phase, Presence, Proposal, Rematch, Seat, StoredGame, TimeControl, Timestamp, Via,
};
use crate::picture::Grid;
use crate::rules::{Mark, Outcome, Position};
use crate::service::{Actor, Snapshot};

/// The reader's part in a game: a player, an onlooker, or somebody who could accept it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Role {
    pub side: Option<Mark>,
    /// Whether they could take the open seat of a challenge.
    may_accept: bool,
}

impl Role {
    pub fn on(side: Option<Mark>) -> Self {
        Self { side, may_accept: false }
    }

    pub fn of(actor: Option<&Actor>, stored: &StoredGame) -> Self {
        let game = &stored.game;
        let side = actor.and_then(|it| it.side_in(game));
        let is_open = game.phase == Phase::Offered && game.seats.o == Seat::Open;
        Self {
            side,
            may_accept: is_open && side.is_none() && actor.is_some_and(|it| it.is_with(stored)),
        }
    }
}

/// A game, or the challenge that may become one.
#[derive(Serialize, ToSchema)]
#[schema(as = Game)]
pub struct GameView {
    /// The game's secret id. Whoever has it may watch.
    pub id: String,
    /// A number that rises with each change. A move or an action names the one that it is meant for.
    revision: u32,
    variant: String,
    /// The time control, as `POST games` takes it.
    clock: String,
    phase: PhaseView,
    moves: Vec<String>,
    #[serde(flatten)]
    pub position: BoardView,
    /// The side that must move or choose, while the game is being played.
    to_move: Option<Side>,
    /// The time in which the side to move must do so, while the game is being played.
    milliseconds_left: Option<u64>,
    /// The mark that is placed next. Only in a Swap2 opening can that differ from `to_move`.
    next_mark: Side,
    /// The reader's side, or null for an onlooker.
    you: Option<Side>,
    /// The winner or `draw`. It is null until the end, and for a game that was called off.
    outcome: Option<OutcomeView>,
    /// The code that accepts a challenge. Only its maker is shown it.
    code: Option<String>,
    players: Players,
    onlookers: u32,
    /// The offer that waits for an answer.
    offer: Option<OfferView>,
    /// What the reader can do now, beside moving.
    actions: Vec<ActionName>,
    is_rated: bool,
    /// Whether the game and its community allow hints.
    has_hints: bool,
    /// The id of the rematch, or of the next game of a tournament's pairing, once that has begun.
    rematch: Option<String>,
    /// The id of the tournament that the game is played for.
    pub tournament: Option<String>,
    /// The bot, if it plays.
    bot: Option<Bot>,
    pub status: Status,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = Phase)]
enum PhaseView {
    Offered,
    /// The challenge was declined or withdrawn, or has lapsed.
    Closed,
    Playing,
    Over,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "UPPERCASE")]
struct Players {
    x: PlayerView,
    o: PlayerView,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Player)]
struct PlayerView {
    name: String,
    /// Whether this is somebody's outside engine, which the name shows too.
    is_engine: bool,
    /// Whether a person has the game open on the web. It is null for the bot, an engine, an empty seat, and somebody
    /// who is playing in a chat instead.
    is_connected: Option<bool>,
    /// The time on the player's clock at this moment, or null in a game with none.
    milliseconds_left: Option<u64>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Offer)]
struct OfferView {
    by: Side,
    /// It is `draw` or `undo`.
    action: ActionName,
}

#[derive(Serialize, ToSchema)]
struct Bot {
    level: u8,
    /// Whether the level was picked to match the player.
    is_auto: bool,
    easier: Option<u8>,
    harder: Option<u8>,
}

impl GameView {
    /// The game as it answers a request of `visitor`.
    pub fn answer(visitor: &Visitor, actor: Option<&Actor>, snapshot: &Snapshot) -> Self {
        let (service, stored) = (visitor.service(), &snapshot.stored);
        let presence = visitor.web.rooms.presence(service, &stored.game);
        Self::new(snapshot, Role::of(actor, stored), &presence, service.now(), visitor.voice())
    }

    pub fn new(
        snapshot: &Snapshot,
        Role { side: you, may_accept }: Role,
        presence: &Presence,
        now: Timestamp,
        voice: Voice<'_>,
    ) -> Self {
        let game = &snapshot.stored.game;
        let is_playing = game.phase == Phase::Playing;
        let deadline = if is_playing { snapshot.deadline } else { None };
        let takes_a_move = is_playing && swap2::choices(game).next().is_none();
        let grid = Grid::new(&game.position, game.moves.last().copied(), takes_a_move, NOTATION);
        let player = |side: Mark| PlayerView {
            name: player_name(&snapshot.stored, side, voice),
            is_engine: game.seats.of(side).is_engine(),
            is_connected: game
                .seats
                .of(side)
                .person()
                .map(|player| presence.has(player))
                .filter(|&is_connected| is_connected || game.via[side.index()] != Via::Chat),
            milliseconds_left: time_left(snapshot, side, now).map(|it| it.as_millis() as u64),
        };
        Self {
            id: snapshot.stored.web_id.map(|id| id.to_string()).unwrap_or_default(),
            revision: game.revision,
            variant: game.variant().to_string(),
            clock: typed_clock(game.clock.control),
            phase: match game.phase {
                Phase::Offered => PhaseView::Offered,
                Phase::Declined | Phase::Withdrawn | Phase::Lapsed => PhaseView::Closed,
                Phase::Playing => PhaseView::Playing,
                Phase::Over(..) => PhaseView::Over,
            },
            moves: game.moves.iter().map(|&cell| cell_name(grid.size, cell)).collect(),
            position: BoardView::from(&grid),
            to_move: is_playing.then(|| game.to_move().into()),
            milliseconds_left: deadline.map(|it| it.since(now).as_millis() as u64),
            next_mark: game.position.to_move().into(),
            you: you.map(Side::from),
            outcome: game.ending().and_then(outcome),
            code: you.and(game.join_code.as_ref()).map(|code| code.as_str().into()),
            players: Players { x: player(Mark::X), o: player(Mark::O) },
            onlookers: presence.onlookers,
            offer: game.offers.open.map(|offer| OfferView {
                by: offer.by.into(),
                action: if offer.proposal == Proposal::Draw {
                    ActionName::Draw
                } else {
                    ActionName::Undo
                },
            }),
            actions: match you {
                Some(you) => actions(game, you),
                None => Vec::from_iter(may_accept.then_some(ActionName::Accept)),
            },
            is_rated: game.is_rated(),
            has_hints: snapshot.has_hints,
            rematch: snapshot.rematch.map(|id| id.to_string()),
            tournament: snapshot.tournament.map(|id| id.to_string()),
            bot: game.seats.level().map(|level| Bot {
                level: level.number(),
                is_auto: game.is_auto,
                easier: level.easier().map(Level::number),
                harder: level.harder().map(Level::number),
            }),
            status: Status::new(snapshot, you, voice),
        }
    }
}

fn outcome(ending: Ending) -> Option<OutcomeView> {
    (ending != Ending::Aborted).then(|| ending.winner().map_or(Outcome::Draw, Outcome::Win).into())
}

fn time_left(snapshot: &Snapshot, side: Mark, now: Timestamp) -> Option<Duration> {
    let game = &snapshot.stored.game;
    match (game.phase, snapshot.deadline) {
        _ if game.clock.control == TimeControl::Untimed => None,
        (Phase::Playing, Some(deadline)) if side == game.to_move() => Some(deadline.since(now)),
        (Phase::Over(Ending::TimedOut { winner }, _), _) if side != winner => Some(Duration::ZERO),
        _ => Some(game.clock.left_for(side)),
    }
}

fn typed_clock(control: TimeControl) -> String {
    match control {
        TimeControl::Untimed => "off".into(),
        TimeControl::PerMove(time) => humantime::format_duration(time).to_string(),
        TimeControl::Bank { initial, increment } => {
            match (initial.as_secs(), increment.as_secs()) {
                (bank, more) if bank.is_multiple_of(60) => format!("{}+{more}", bank / 60),
                (bank, more) => format!("{bank}s+{more}"),
            }
        }
    }
}

fn actions(game: &Game, you: Mark) -> Vec<ActionName> {
    let mut actions = Vec::new();
    match game.phase {
        Phase::Offered if you == Mark::X => actions.push(ActionName::Withdraw),
        Phase::Offered => actions.extend([ActionName::Accept, ActionName::Decline]),
        Phase::Playing => {
            if game.to_move() == you {
                actions.extend(swap2::choices(game).map(|(_, choice)| ActionName::from(choice)));
            }
            match game.offers.open {
                Some(offer) if offer.by == you => {}
                Some(_) => actions.extend([ActionName::Accept, ActionName::Decline]),
                None => {
                    actions.extend(game.may_undo(you).then_some(ActionName::Undo));
                    actions.extend(game.may_offer_draw().then_some(ActionName::Draw));
                }
            }
            actions.push(ActionName::Resign);
        }
        Phase::Over(_, rematch) => {
            let is_open = rematch == Rematch::Unasked || rematch == Rematch::WantedBy(you.other());
            let may_ask = game.fixture.is_none() && !game.seats.of(you).is_engine();
            if is_open && may_ask && *game.seats.of(you.other()) != Seat::Forgotten {
                actions.push(ActionName::Rematch);
            }
        }
        Phase::Declined | Phase::Withdrawn | Phase::Lapsed => {}
    }
    actions
}
