//! A game or a challenge in each of its phases, as one of its boards shows it.

use std::time::Duration;

use super::help::how_to_move;
use super::keypad::{KEYPAD_SIDE, button, keys, only_open_part};
use super::names::Names;
use super::settings::marks;
use super::variants::{rules, small_board, title};
use super::{Grid, Phrase, View, rating};
use crate::board::{Board, StoredGame};
use crate::command::Intent;
use crate::game::{Action, Ending, Game, Phase, Rematch, Seat};
use crate::player::UserId;
use crate::rules::{AnyPosition, Mark, Move, Position, Variant};

/// The Fluent key of a button's label, and what the button does.
type Labelled = (&'static str, Intent);

const ACCEPT: Labelled = ("button-accept", Intent::Act(Action::Accept));
const DECLINE: Labelled = ("button-decline", Intent::Act(Action::Decline));
const WITHDRAW: Labelled = ("button-withdraw", Intent::Act(Action::Withdraw));
const RESIGN: Labelled = ("button-resign", Intent::Act(Action::Resign));
const BACK: Labelled = ("button-back", Intent::Focus(None));
const REMATCH: Labelled = ("button-rematch", Intent::Rematch);
const REVIEW: Labelled = ("button-review", Intent::Review);

/// What `board` shows of its game. `focus` is the part of a large board that the player has picked.
pub fn game(stored: &StoredGame, board: &Board, focus: Option<u8>) -> View {
    let game = &stored.game;
    let names = Names::new(stored, board);
    let (view, actions): (View, &[Labelled]) = match game.phase {
        Phase::Offered if game.seats.o == Seat::Open => {
            (challenge(game, names, "offered-to-all"), &[ACCEPT, WITHDRAW])
        }
        Phase::Offered => (challenge(game, names, "offered"), &[ACCEPT, DECLINE, WITHDRAW]),
        Phase::Declined => (challenge(game, names, "declined"), &[]),
        Phase::Withdrawn => (challenge(game, names, "withdrawn"), &[]),
        Phase::Lapsed => (challenge(game, names, "lapsed"), &[]),
        Phase::Playing => match position(stored, board, focus, playing(game, board, names)) {
            // A full keypad leaves no row for another button.
            mut view if view.keys.len() == KEYPAD_SIDE => {
                view.lines.push(Phrase::new("resign-by-command").commands(&["resign"]));
                (view, &[])
            }
            view if view.grid.as_ref().is_some_and(|grid| grid.focus.is_some()) => {
                (view, &[BACK, RESIGN])
            }
            view => (view, &[RESIGN]),
        },
        Phase::Over(ending, rematch) => {
            let mut view = position(stored, board, None, over(game, names, ending, rematch));
            if view.keys.len() == KEYPAD_SIDE {
                view.keys.clear();
            }
            (view, &[REMATCH, REVIEW])
        }
    };
    let actions = actions.iter().map(|&(key, intent)| (Phrase::new(key), button(game, intent)));
    View { actions: actions.collect(), language: board.language(), ..view }
}

/// The line that is added when `start` finds a game already there.
pub fn under_way() -> Phrase {
    Phrase::new("under-way").commands(&["resign"])
}

pub fn reminder(player: &UserId, left: Duration) -> View {
    Phrase::new("reminder")
        .person("player", player)
        .duration("left", left)
        .commands(&["board"])
        .into()
}

pub fn hinted(stored: &StoredGame, board: &Board, side: Mark) -> Phrase {
    Names::new(stored, board).about("hinted", side)
}

fn challenge(game: &Game, names: Names<'_>, key: &'static str) -> View {
    let mut view = View::from(names.both(Phrase::new(key), Mark::X));
    if game.variant() != Variant::Classic {
        view.heading = Some(title(game.variant()));
    }
    if let Some(code) = &game.join_code {
        let join = format!("join {}", code.as_str());
        view.lines.push(Phrase::new("join-with-code").command("join", join));
    }
    view
}

/// The players, the grid and its keys, above the lines of `status`.
fn position(stored: &StoredGame, board: &Board, focus: Option<u8>, status: Vec<Phrase>) -> View {
    let game = &stored.game;
    let last = game.moves.last().copied();
    let mut grid = Grid::new(&game.position, last, game.phase == Phase::Playing);
    grid.focus = focus
        .filter(|&part| !grid.is_small() && grid.is_open(part) && only_open_part(&grid).is_none());
    let bot_moved_last = game.seats.of(game.position.to_move().other()).level().is_some();
    let bots_move = last.filter(|_| bot_moved_last);
    let bots_move = bots_move.map(|cell| Phrase::new("bot-played").text("cell", cell));
    let hints = game.hinted.iter().map(|&side| hinted(stored, board, side));
    View {
        heading: Some(Names::new(stored, board).players()),
        keys: keys(game, &grid, &board.settings.emoji),
        grid: Some(grid),
        lines: bots_move.into_iter().chain(status).chain(hints).collect(),
        ..View::default()
    }
}

fn playing(game: &Game, board: &Board, names: Names<'_>) -> Vec<Phrase> {
    let to_move = game.position.to_move();
    if !board.serves(to_move) {
        return vec![names.about("waiting", to_move)];
    }
    let mut lines = vec![names.about("turn", to_move)];
    match &game.position {
        AnyPosition::Ultimate(position) => lines.push(match position.board_in_play() {
            Some(board) => Phrase::new("play-in").phrase("board", small_board(board)),
            None => Phrase::new("play-anywhere"),
        }),
        AnyPosition::Vanishing(position) => {
            if let Some(cell) = position.next_to_vanish(to_move) {
                lines.push(Phrase::new("fading").text("cell", cell));
            }
        }
        AnyPosition::Classic(_) | AnyPosition::KInARow(_) => {}
    }
    let is_first_move_of_side = game.moves.len() < 2;
    if is_first_move_of_side {
        lines.extend(introduction(game, board));
    }
    lines
}

/// What each player is told before their first move.
fn introduction(game: &Game, board: &Board) -> Vec<Phrase> {
    let mut lines = Vec::new();
    let emoji = &board.settings.emoji;
    if emoji.x.is_some() || emoji.o.is_some() {
        lines.push(marks(Phrase::new("marks"), emoji));
    }
    if game.variant() != Variant::Classic {
        lines.push(rules(game.variant()));
    }
    let size = game.position.size();
    let off_centre =
        |cell: &Move| cell.row.abs_diff(size.rows / 2) + cell.col.abs_diff(size.cols / 2);
    if let Some(example) = game.position.legal_moves().min_by_key(off_centre) {
        lines.push(how_to_move(example));
    }
    lines
}

fn over(game: &Game, names: Names<'_>, ending: Ending, rematch: Rematch) -> Vec<Phrase> {
    let wins = |winner: Mark| match game.seats.of(winner) {
        Seat::Bot(_) => names.about("bot-wins", winner),
        _ => names.about("person-wins", winner),
    };
    let mut lines = match ending {
        Ending::Line { winner } => vec![wins(winner)],
        Ending::Draw if game.variant() == Variant::Vanishing => vec![Phrase::new("draw-endless")],
        Ending::Draw => vec![Phrase::new("draw")],
        Ending::Resigned { winner } => vec![names.about("resigned", winner.other()), wins(winner)],
        Ending::TimedOut { winner } => vec![names.about("timed-out", winner.other()), wins(winner)],
    };
    if let Some(rated) = game.rated {
        lines.push(rating::rated(names, rated));
    }
    if let Rematch::WantedBy(asker) = rematch {
        lines.push(names.both(Phrase::new("rematch-wanted").button("rematch"), asker));
    }
    lines
}
