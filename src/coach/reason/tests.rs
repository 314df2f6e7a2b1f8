//! Holds each reason to be true of the board. The judge here counts the marks on every line, and
//! shares nothing with the coach but the rules.

use std::collections::HashSet;
use std::mem::discriminant;

use super::*;
use crate::coach::positions;
use crate::coach::tests::self_play;
use crate::engine::Level;
use crate::rules::testing::{every_classic_position, moves, play};
use crate::rules::{Coordinates, KInARow, Mark, Variant};

const DIRECTIONS: [Direction; 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

type Direction = (i64, i64);

/// A board on which either side may be given more marks.
#[derive(Clone)]
struct Board<'a> {
    position: &'a AnyPosition,
    added: Vec<(Move, Mark)>,
}

impl<'a> Board<'a> {
    fn of(position: &'a AnyPosition) -> Self {
        Self { position, added: Vec::new() }
    }

    fn with(&self, cell: Move, mark: Mark) -> Self {
        Self { added: [&self.added[..], &[(cell, mark)]].concat(), ..*self }
    }

    fn at(&self, cell: Move) -> Option<Mark> {
        self.added.iter().find(|it| it.0 == cell).map(|it| it.1).or(self.position.mark_at(cell))
    }

    fn length(&self) -> i64 {
        self.position.variant().shape.k().into()
    }

    /// Whether renju lets `mark` play on an empty cell, without making five there.
    fn may_grow(&self, cell: Move, mark: Mark) -> bool {
        let shape = self.position.variant().shape;
        let stones = self.position.marks().chain(self.added.iter().copied());
        !shape.rule().restricts(mark)
            || KInARow::set_up(shape, stones, mark)
                .is_ok_and(|it| it.is_legal(cell) && it.after(cell).outcome().is_none())
    }

    /// The cell that is some steps away. In ultimate it must be in the same small board.
    fn step(&self, from: Move, (down, across): Direction, steps: i64) -> Option<Move> {
        let Coordinates { row, col } = from.into();
        let at = Coordinates { row: row + steps * down, col: col + steps * across };
        let is_nested = matches!(self.position, AnyPosition::Ultimate(_));
        self.position.size().cell(at).filter(|&to| !is_nested || board_of(to) == board_of(from))
    }

    /// Each stretch of the winning length through `cell` in which `mark` could complete a line.
    fn open_lines(&self, cell: Move, direction: Direction, mark: Mark) -> Vec<Vec<Move>> {
        let length = self.length();
        let is_exact = !self.position.variant().shape.rule().overline_wins(mark);
        let line = |start: i64| {
            let holds = |steps| self.step(cell, direction, steps).and_then(|it| self.at(it));
            let is_too_long =
                is_exact && [start - 1, start + length].map(holds).contains(&Some(mark));
            let is_blocked =
                (start..start + length).any(|steps| holds(steps) == Some(mark.other()));
            let cells = (start..start + length).map(|steps| self.step(cell, direction, steps));
            if is_too_long || is_blocked { None } else { cells.collect::<Option<Vec<_>>>() }
        };
        (1 - length..=0).filter_map(line).collect()
    }

    /// The empty cells of each open line through `cell` that has `count` of them.
    fn gaps(&self, cell: Move, direction: Direction, count: usize) -> HashSet<Move> {
        let lines = self.open_lines(cell, direction, self.at(cell).unwrap()).into_iter();
        let gaps =
            lines.map(|line| Vec::from_iter(line.into_iter().filter(|&it| self.at(it).is_none())));
        gaps.filter(|gaps| gaps.len() == count).flatten().collect()
    }

    /// Whether the mark on `cell` is in an open four, or with 1 an open three, or with 2 an open two.
    fn is_open(&self, cell: Move, direction: Direction, lacks: usize) -> bool {
        let mark = self.at(cell).unwrap();
        let grows = |gap| {
            self.with(gap, mark).is_open(cell, direction, lacks - 1)
                && (lacks > 1 || self.may_grow(gap, mark))
        };
        match lacks {
            0 => self.gaps(cell, direction, 1).len() >= 2,
            _ => self.gaps(cell, direction, lacks + 1).into_iter().any(grows),
        }
    }

    fn count_open(&self, cell: Move, lacks: usize) -> usize {
        DIRECTIONS.into_iter().filter(|&it| self.is_open(cell, it, lacks)).count()
    }

    /// The number of directions in which the mark on `cell` is in a four or an open three.
    fn count_threats(&self, cell: Move) -> usize {
        let threatens =
            |&it: &Direction| !self.gaps(cell, it, 1).is_empty() || self.is_open(cell, it, 1);
        DIRECTIONS.into_iter().filter(threatens).count()
    }

    fn completes(&self, cell: Move, mark: Mark) -> bool {
        let is_whole =
            |line: Vec<Move>| line.iter().all(|&it| it == cell || self.at(it) == Some(mark));
        let lines = DIRECTIONS.into_iter().flat_map(|it| self.open_lines(cell, it, mark));
        self.at(cell).is_none() && lines.into_iter().any(is_whole)
    }

    fn completions(&self, mark: Mark) -> Vec<Move> {
        self.position.size().cells().filter(|&cell| self.completes(cell, mark)).collect()
    }
}

fn board_of(cell: Move) -> Move {
    Move { row: cell.row / 3, col: cell.col / 3 }
}

/// Whether a line of `mark` through `cell` wins the game. In ultimate, that takes a line of boards.
fn is_decisive(position: &AnyPosition, cell: Move, mark: Mark) -> bool {
    let AnyPosition::Ultimate(position) = position else { return true };
    let empty = Variant::CLASSIC.initial_position();
    let is_won = |&board: &Move| position.board_outcome(board) == Some(Outcome::Win(mark));
    let added = empty.size().cells().filter(is_won).map(|board| (board, mark)).collect();
    Board { position: &empty, added }.completes(board_of(cell), mark)
}

/// Whether the mover wins the game at `cell`.
fn ends(position: &AnyPosition, cell: Move) -> bool {
    position.legal_moves().any(|legal| legal == cell)
        && position.after(cell).outcome() == Some(Outcome::Win(position.to_move()))
}

fn is_true(position: &AnyPosition, cell: Move, reason: &Reason) -> bool {
    let (me, you) = (position.to_move(), position.to_move().other());
    let next = &position.after(cell);
    let before = Board::of(position);
    let after = Board::of(next);
    let theirs = before.with(cell, you);
    // In vanishing, a line must stand after its owner's oldest mark has gone.
    let threatens = |at: Move| match next {
        AnyPosition::Vanishing(_) => next.legal_moves().any(|reply| ends(&next.after(reply), at)),
        _ => after.completes(at, me) && is_decisive(next, at, me),
    };
    let lines_of = |mark| DIRECTIONS.map(|it| before.open_lines(cell, it, mark).len() as u32);
    let sent_to = Move { row: cell.row % 3, col: cell.col % 3 };
    let is_confined = || next.legal_moves().all(|reply| board_of(reply) == sent_to);
    let in_small_board = |board: &Board, mark| {
        board
            .completions(mark)
            .into_iter()
            .filter(|&it| board_of(it) == board_of(cell))
            .collect::<Vec<_>>()
    };
    match *reason {
        Reason::Wins => ends(position, cell),
        Reason::OnlyMove => position.legal_moves().count() == 1,
        Reason::Blocks => before.completes(cell, you) && is_decisive(position, cell, you),
        Reason::BlocksFour | Reason::BlocksSmallBoard => before.completes(cell, you),
        Reason::LeavesWin(at) => ends(next, at),
        Reason::Forks(ref cells) => {
            let fails = |reply| cells.iter().any(|&at| ends(&next.after(reply), at));
            cells.len() > 1
                && cells.iter().all(|&at| threatens(at))
                && next.legal_moves().all(fails)
        }
        Reason::StopsFork(at) if position.variant().has_gravity() => {
            let forks = |board: Board, at| {
                let board = board.with(at, you);
                let is_ready = |&it: &Move| {
                    board.step(it, (1, 0), 1).is_none_or(|below| board.at(below).is_some())
                };
                board.completions(you).into_iter().filter(is_ready).count() > 1
                    && !board.completions(me).iter().any(is_ready)
            };
            forks(before, at) && !next.legal_moves().any(|reply| forks(after.clone(), reply))
        }
        Reason::StopsFork(at) => {
            let forks = |reply| after.with(reply, you).completions(you).len() > 1;
            before.with(at, you).completions(you).len() > 1 && !next.legal_moves().any(forks)
        }
        Reason::Threatens(at) | Reason::Four(at) => {
            threatens(at) && (next.is_legal(at) || !next.variant().has_gravity())
        }
        Reason::ForcesForbidden(at) => threatens(at) && !next.is_legal(at),
        Reason::StacksThreats(at) => {
            threatens(at)
                && next.is_legal(at)
                && ends(&next.after(at), Move { row: at.row - 1, ..at })
        }
        Reason::LaterThreat { cell: at, is_on_own_row } => {
            let is_odd = (6 - at.row) % 2 == 1;
            threatens(at)
                && !next.is_legal(at)
                && !before.completes(at, me)
                && is_on_own_row == (is_odd == (me == Mark::X))
        }
        Reason::GivesUpThreat(at) => {
            before.completes(at, me) && at == Move { row: cell.row - 1, ..cell }
        }
        Reason::LeavesWinAbove(at) => ends(next, at) && at == Move { row: cell.row - 1, ..cell },
        Reason::PreparesFork(at) => after.with(at, me).completions(me).len() > 1,
        Reason::Lines { own, theirs } => {
            [own, theirs] == [me, you].map(|mark| lines_of(mark).iter().sum::<u32>())
        }
        Reason::OpenFour => DIRECTIONS.into_iter().any(|direction| {
            let holds = |steps| after.step(cell, direction, steps).and_then(|it| after.at(it));
            let is_run = |start: i64| (start..start + 4).all(|steps| holds(steps) == Some(me));
            after.is_open(cell, direction, 0) && (-3..=0).any(is_run)
        }),
        Reason::FourThree(at) => threatens(at) && after.count_threats(cell) >= 2,
        Reason::DoubleThree => after.count_open(cell, 1) >= 2,
        Reason::OpenThree => after.count_open(cell, 1) == 1,
        Reason::OpenTwo => after.count_open(cell, 2) >= 1,
        Reason::BlocksOpenThree => DIRECTIONS.into_iter().any(|direction| {
            let line = (-5..=5).filter_map(|steps| before.step(cell, direction, steps));
            line.filter(|&at| before.at(at).is_none()).any(|at| {
                let makes_open_four = |board: &Board| board.with(at, you).is_open(at, direction, 0);
                makes_open_four(&before) && (at == cell || !makes_open_four(&after))
            })
        }),
        Reason::StopsDoubleThreat => theirs.count_threats(cell) >= 2,
        Reason::StopsOpenThree => theirs.count_open(cell, 1) >= 1,
        Reason::Quiet => after.count_threats(cell) == 0,
        Reason::WinsSmallBoard => before.completes(cell, me),
        Reason::ThreatensSmallBoard => {
            in_small_board(&after, me).iter().any(|at| !in_small_board(&before, me).contains(at))
        }
        Reason::Sends(Some(board)) => board == sent_to && is_confined(),
        Reason::Sends(None) => next.legal_moves().all(|reply| board_of(reply) != sent_to),
        Reason::SendsToWin(board) => {
            board == sent_to
                && is_confined()
                && next.legal_moves().any(|it| after.completes(it, you))
        }
        Reason::EndsInDraw => next.outcome() == Some(Outcome::Draw),
    }
}

fn checked_reasons(position: &AnyPosition, cell: Move) -> Vec<Reason> {
    let found = reasons(position, cell);
    assert!((1..=2).contains(&found.len()), "{found:?}");
    for reason in &found {
        assert!(is_true(position, cell, reason), "{reason:?} of {cell} in {position:?}");
    }
    found
}

#[test]
fn each_reason_for_any_classic_move_is_true() {
    for position in every_classic_position().into_iter().map(AnyPosition::Classic) {
        position.legal_moves().for_each(|cell| drop(checked_reasons(&position, cell)));
    }
}

#[test]
fn each_reason_is_true_in_every_variant() {
    let mut kinds = HashSet::new();
    let names = Variant::NAMED.map(|(name, _)| name).into_iter().chain(["7x7:4", "6x6:3", "9x9:5"]);
    for variant in names.map(|name| Variant::named(name).unwrap()) {
        for (seed, level) in (0..).zip(Level::all().take(6)) {
            let game = self_play(variant, level, seed);
            for (position, &played) in positions(variant, &game).iter().zip(&game) {
                let is_near = |cell: &Move| {
                    cell.row.abs_diff(played.row) + cell.col.abs_diff(played.col) <= 1
                };
                for cell in position.legal_moves().filter(is_near) {
                    kinds.extend(checked_reasons(position, cell).iter().map(discriminant));
                }
            }
        }
    }
    // That is every kind but the last move of a drawn game of ultimate, and perhaps renju's.
    assert!(kinds.len() >= 29, "{}", kinds.len());
}

#[test]
fn names_what_a_move_does() {
    use Reason::*;
    let cell = |text| moves(text)[0];
    for (name, before, played, expected) in [
        ("classic", "00 10 12 20", "02", vec![Forks(moves("01 22"))]),
        ("classic", "00 11 22", "01", vec![Threatens(cell("21"))]),
        ("classic", "00 11 01", "22", vec![LeavesWin(cell("02"))]),
        ("gomoku", "77 00 78 02 79 04", "76", vec![OpenFour]),
        ("gomoku", "73 99 74 90 75", "76", vec![BlocksOpenThree]),
        ("gomoku", "73 99 74 90", "75", vec![OpenThree]),
        ("gomoku", "73 00 74 09 55 90 65 99", "75", vec![DoubleThree]),
        ("gomoku", "72 71 73 00 74 09 55 90 65 99", "75", vec![FourThree(cell("76"))]),
        ("exact-five", "72 00 73 09 74 90 77 99", "75", vec![Four(cell("71"))]),
        ("renju", "75 33 76 44 87 55 97 00 22", "66", vec![ForcesForbidden(cell("77"))]),
        ("connect-four", "53 43 52 42", "54", vec![Forks(moves("51 55"))]),
        ("connect-four", "53 43 52", "54", vec![StopsFork(cell("51"))]),
        ("ultimate", "", "35", vec![Sends(Some(cell("02")))]),
        ("ultimate", "11 33 01 03", "21", vec![WinsSmallBoard, Sends(Some(cell("21")))]),
        // O's centre goes with its next move, so the diagonal threatens nothing.
        ("vanishing", "00 11 01 22 12", "02", vec![Lines { own: 1, theirs: 1 }]),
    ] {
        let position = play(Variant::named(name).unwrap().initial_position(), before);
        assert_eq!(checked_reasons(&position, cell(played)), expected, "{before}");
    }
}
