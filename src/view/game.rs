//! A game or a challenge, in each of its phases.

use std::time::Duration;

use super::{CellButton, Grid, Phrase, View};
use crate::command::{Button, Intent};
use crate::game::{Action, Ending, Game, Phase, Rematch, Seat, UserId};
use crate::rules::{Mark, Move, Position};

/// The Fluent key of a button's label, and what the button does.
type Labelled = (&'static str, Intent);

const ACCEPT: Labelled = ("button-accept", Intent::Act(Action::Accept));
const DECLINE: Labelled = ("button-decline", Intent::Act(Action::Decline));
const WITHDRAW: Labelled = ("button-withdraw", Intent::Act(Action::Withdraw));
const RESIGN: Labelled = ("button-resign", Intent::Act(Action::Resign));
const REMATCH: Labelled = ("button-rematch", Intent::Rematch);

pub fn game(game: &Game) -> View {
    let about = |key: &'static str| -> View { both(Phrase::new(key), game, Mark::X).into() };
    let (view, actions): (View, &[Labelled]) = match game.phase {
        Phase::Offered if game.seats.o == Seat::Open => {
            (about("offered-to-all"), &[ACCEPT, WITHDRAW])
        }
        Phase::Offered => (about("offered"), &[ACCEPT, DECLINE, WITHDRAW]),
        Phase::Declined => (about("declined"), &[]),
        Phase::Withdrawn => (about("withdrawn"), &[]),
        Phase::Lapsed => (about("lapsed"), &[]),
        Phase::Playing => (board(game, playing(game)), &[RESIGN]),
        Phase::Over(ending, rematch) => (board(game, over(game, ending, rematch)), &[REMATCH]),
    };
    let actions = actions.iter().map(|&(key, intent)| (Phrase::new(key), button(game, intent)));
    View { actions: actions.collect(), ..view }
}

/// Added when `start` finds a game already there.
pub fn under_way() -> Phrase {
    Phrase::new("under-way").commands(&["resign"])
}

pub fn reminder(player: &UserId, left: Duration) -> View {
    let left = match left.as_millis().div_ceil(1000).try_into().unwrap_or(u64::MAX) {
        seconds @ ..120 => Phrase::new("seconds").number("count", seconds),
        seconds @ ..7200 => Phrase::new("minutes").number("count", seconds / 60),
        seconds => Phrase::new("hours").number("count", seconds / 3600),
    };
    Phrase::new("reminder")
        .person("player", player)
        .phrase("left", left)
        .commands(&["board"])
        .into()
}

fn button(game: &Game, intent: Intent) -> Button {
    Button { game: game.id, revision: game.revision, intent }
}

fn board(game: &Game, status: Vec<Phrase>) -> View {
    let last = game.moves.last().copied();
    let grid = Grid::new(&game.board, last);
    let cells = (0..).zip(&grid.rows).map(|(row, cells)| {
        let cells = (0..).zip(cells).map(|(col, &cell)| {
            let at = Move { row, col };
            let enabled = game.phase == Phase::Playing && cell.mark.is_none();
            CellButton { cell, button: button(game, Intent::Act(Action::Play(at.into()))), enabled }
        });
        cells.collect()
    });
    let bot_moved_last = game.seats.of(game.board.to_move().other()).level().is_some();
    let bots_move = last.filter(|_| bot_moved_last);
    let bots_move = bots_move.map(|cell| Phrase::new("bot-played").text("cell", cell));
    let players = name(name(Phrase::new("players"), "x", &game.seats.x), "o", &game.seats.o);
    View {
        heading: Some(players),
        cells: cells.collect(),
        grid: Some(grid),
        lines: bots_move.into_iter().chain(status).collect(),
        actions: Vec::new(),
    }
}

fn playing(game: &Game) -> Vec<Phrase> {
    let mut lines = vec![side("turn", game, game.board.to_move())];
    if game.moves.is_empty() {
        lines.push(super::help::how_to_move());
    }
    lines
}

fn over(game: &Game, ending: Ending, rematch: Rematch) -> Vec<Phrase> {
    let wins = |winner: Mark| match game.seats.of(winner) {
        Seat::Bot(_) => side("bot-wins", game, winner),
        _ => side("person-wins", game, winner),
    };
    let mut lines = match ending {
        Ending::Line { winner } => vec![wins(winner)],
        Ending::Draw => vec![Phrase::new("draw")],
        Ending::Resigned { winner } => vec![side("resigned", game, winner.other()), wins(winner)],
        Ending::TimedOut { winner } => vec![side("timed-out", game, winner.other()), wins(winner)],
    };
    if let Rematch::WantedBy(asker) = rematch {
        lines.push(both(Phrase::new("rematch-wanted"), game, asker));
    }
    lines
}

fn side(key: &'static str, game: &Game, mark: Mark) -> Phrase {
    name(Phrase::new(key), "player", game.seats.of(mark)).text("mark", mark)
}

fn both(phrase: Phrase, game: &Game, mark: Mark) -> Phrase {
    name(name(phrase, "player", game.seats.of(mark)), "other", game.seats.of(mark.other()))
}

fn name(phrase: Phrase, argument: &'static str, seat: &Seat) -> Phrase {
    match seat {
        Seat::Person(user) => phrase.person(argument, user),
        Seat::Bot(level) => phrase.phrase(argument, Phrase::new("bot").text("level", level.name())),
        Seat::Open => phrase,
    }
}
