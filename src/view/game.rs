//! A game or a challenge, in each of its phases.

use std::time::Duration;

use super::help::how_to_move;
use super::keypad::{KEYPAD_SIDE, button, keys, only_open_part};
use super::records::rated;
use super::settings::marks;
use super::variants::{rules, small_board, title};
use super::{Grid, Phrase, View};
use crate::command::Intent;
use crate::game::{Action, Ending, Game, Phase, Rematch, Seat, UserId};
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

/// `focus` is the part of a large board that the player has picked.
pub fn game(game: &Game, focus: Option<u8>) -> View {
    let about = |key: &'static str| -> View {
        let heading =
            Some(game.position.variant()).filter(|&variant| variant != Variant::Classic).map(title);
        View { heading, ..both(Phrase::new(key), game, Mark::X).into() }
    };
    let (view, actions): (View, &[Labelled]) = match game.phase {
        Phase::Offered if game.seats.o == Seat::Open => {
            (about("offered-to-all"), &[ACCEPT, WITHDRAW])
        }
        Phase::Offered => (about("offered"), &[ACCEPT, DECLINE, WITHDRAW]),
        Phase::Declined => (about("declined"), &[]),
        Phase::Withdrawn => (about("withdrawn"), &[]),
        Phase::Lapsed => (about("lapsed"), &[]),
        Phase::Playing => match board(game, focus, playing(game)) {
            mut view if view.keys.len() == KEYPAD_SIDE => {
                view.lines.push(Phrase::new("resign-by-command").commands(&["resign"]));
                (view, &[])
            }
            view if view.grid.as_ref().is_some_and(|grid| grid.focus.is_some()) => {
                (view, &[BACK, RESIGN])
            }
            view => (view, &[RESIGN]),
        },
        Phase::Over(ending, rematch) => match board(game, None, over(game, ending, rematch)) {
            view if view.keys.len() == KEYPAD_SIDE => {
                (View { keys: Vec::new(), ..view }, &[REMATCH, REVIEW])
            }
            view => (view, &[REMATCH, REVIEW]),
        },
    };
    let actions = actions.iter().map(|&(key, intent)| (Phrase::new(key), button(game, intent)));
    View { actions: actions.collect(), language: game.language(), ..view }
}

/// Added when `start` finds a game already there.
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

pub fn hinted(game: &Game, mark: Mark) -> Phrase {
    side("hinted", game, mark)
}

pub(super) fn players(game: &Game) -> Phrase {
    name(name(Phrase::new("players"), "x", &game.seats.x), "o", &game.seats.o)
}

fn board(game: &Game, focus: Option<u8>, status: Vec<Phrase>) -> View {
    let last = game.moves.last().copied();
    let mut grid = Grid::new(&game.position, last, game.phase == Phase::Playing);
    grid.focus = focus
        .filter(|&part| !grid.is_small() && grid.is_open(part) && only_open_part(&grid).is_none());
    let bot_moved_last = game.seats.of(game.position.to_move().other()).level().is_some();
    let bots_move = last.filter(|_| bot_moved_last);
    let bots_move = bots_move.map(|cell| Phrase::new("bot-played").text("cell", cell));
    let hints = game.hinted.iter().map(|&mark| hinted(game, mark));
    View {
        heading: Some(players(game)),
        keys: keys(game, &grid),
        grid: Some(grid),
        lines: bots_move.into_iter().chain(status).chain(hints).collect(),
        ..View::default()
    }
}

fn playing(game: &Game) -> Vec<Phrase> {
    let mut lines = vec![side("turn", game, game.position.to_move())];
    let (variant, size) = (game.position.variant(), game.position.size());
    match &game.position {
        AnyPosition::Ultimate(position) => lines.push(match position.board_in_play() {
            Some(board) => Phrase::new("play-in").phrase("board", small_board(board)),
            None => Phrase::new("play-anywhere"),
        }),
        AnyPosition::Vanishing(position) => {
            let fading = position.next_to_vanish(position.to_move());
            lines.extend(fading.map(|cell| Phrase::new("fading").text("cell", cell)));
        }
        AnyPosition::Classic(_) | AnyPosition::KInARow(_) => {}
    }
    // Until each person has moved once.
    if game.moves.len() < 2 {
        let emoji = &game.settings.emoji;
        let has_marks = emoji.x.is_some() || emoji.o.is_some();
        lines.extend(has_marks.then(|| marks(Phrase::new("marks"), emoji)));
        lines.extend((variant != Variant::Classic).then(|| rules(variant)));
        let off_centre =
            |cell: &Move| cell.row.abs_diff(size.rows / 2) + cell.col.abs_diff(size.cols / 2);
        lines.extend(game.position.legal_moves().min_by_key(off_centre).map(how_to_move));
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
        Ending::Draw if game.position.variant() == Variant::Vanishing => {
            vec![Phrase::new("draw-endless")]
        }
        Ending::Draw => vec![Phrase::new("draw")],
        Ending::Resigned { winner } => vec![side("resigned", game, winner.other()), wins(winner)],
        Ending::TimedOut { winner } => vec![side("timed-out", game, winner.other()), wins(winner)],
    };
    lines.extend(game.rated.map(|verdict| rated(game, verdict)));
    if let Rematch::WantedBy(asker) = rematch {
        lines.push(both(Phrase::new("rematch-wanted").button("rematch"), game, asker));
    }
    lines
}

fn side(key: &'static str, game: &Game, mark: Mark) -> Phrase {
    name(Phrase::new(key), "player", game.seats.of(mark)).text("mark", mark)
}

fn both(phrase: Phrase, game: &Game, mark: Mark) -> Phrase {
    name(name(phrase, "player", game.seats.of(mark)), "other", game.seats.of(mark.other()))
}

pub(super) fn name(phrase: Phrase, argument: &'static str, seat: &Seat) -> Phrase {
    match seat {
        Seat::Person(user) => phrase.person(argument, user),
        Seat::Bot(level) => phrase.phrase(argument, Phrase::new("bot").text("level", level.name())),
        Seat::Forgotten => phrase.phrase(argument, Phrase::new("forgotten")),
        Seat::Open => phrase,
    }
}
