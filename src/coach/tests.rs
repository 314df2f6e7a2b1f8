//! Tests that the coach's claims are true, even when its budget is cut short.

use std::collections::HashMap;
use std::time::Instant;

use super::*;
use crate::engine::{Budget, Level, Value};
use crate::rules::testing::{classic, every_classic_position, moves, play, wins_at_once};
use crate::rules::{AnyPosition, Classic, Mark, Move, Position, Variant};

const LINES: [&str; 8] = [
    "00 01 02", "10 11 12", "20 21 22", "00 10 20", "01 11 21", "02 12 22", "00 11 22", "02 11 20",
];

fn plenty() -> Budget {
    Budget::of_nodes(u64::MAX)
}

fn cell(text: &str) -> Move {
    moves(text)[0]
}

fn variant(name: &str) -> Variant {
    Variant::named(name).unwrap()
}

/// A lookup of each classic position's value for X, as another program computed it.
fn known_values() -> impl Fn(Classic) -> i32 {
    let rows = include_str!("../../tests/data/classic-values.csv").lines().skip(1);
    let table: HashMap<_, _> = rows.filter_map(|row| row.split_once(',')).collect();
    move |position| {
        let marks = position.size().cells().map(|at| position.mark_at(at).map_or(".", Mark::name));
        let row = table[marks.collect::<String>().to_lowercase().as_str()];
        row.split(',').nth(1).unwrap().parse().unwrap()
    }
}

/// The free cells that would complete a line for `mark`, if it also held `extra`.
fn gaps(position: Classic, mark: Mark, extra: Option<Move>) -> Vec<Move> {
    let holds = |at: Move| position.mark_at(at) == Some(mark) || Some(at) == extra;
    let completes = |gap: Move| {
        let mut lines = LINES.map(moves).into_iter().filter(|line| line.contains(&gap));
        lines.any(|line| line.into_iter().all(|at| at == gap || holds(at)))
    };
    position.legal_moves().filter(|&gap| Some(gap) != extra && completes(gap)).collect()
}

/// Whether `reason` is true of the move. It judges by the lines of the board, and not by playing
/// moves out as the coach does.
fn is_true(position: Classic, cell: Move, reason: &Reason) -> bool {
    let me = position.to_move();
    let you = position.to_move().other();
    let next = position.after(cell);
    let open_to = |mark: Mark| {
        let is_open =
            |line: &Vec<Move>| line.iter().all(|&at| position.mark_at(at) != Some(mark.other()));
        LINES.map(moves).into_iter().filter(|line| line.contains(&cell) && is_open(line)).count()
            as u32
    };
    let can_fork =
        |at| gaps(next, you, Some(at)).len() > 1 && wins_at_once(&next.after(at)).is_empty();
    match *reason {
        Reason::Wins => gaps(position, me, None).contains(&cell),
        Reason::OnlyMove => position.legal_moves().count() == 1,
        Reason::Blocks => gaps(position, you, None).contains(&cell),
        Reason::Forks(ref cells) => {
            cells.len() > 1 && *cells == gaps(next, me, None) && gaps(next, you, None).is_empty()
        }
        Reason::StopsFork(at) => {
            gaps(position, you, Some(at)).len() > 1 && !next.legal_moves().any(can_fork)
        }
        Reason::Threatens(at) => gaps(next, me, None).contains(&at),
        Reason::PreparesFork(at) => gaps(next, me, Some(at)).len() > 1,
        Reason::Lines { own, theirs } => (own, theirs) == (open_to(me), open_to(you)),
        Reason::WinsSmallBoard | Reason::Sends(_) => false,
    }
}

#[test]
fn every_classic_hint_keeps_the_value_and_gives_a_true_reason() {
    let value = known_values();
    for position in every_classic_position() {
        let Some(hint) = hint(&AnyPosition::Classic(position), &mut plenty()) else {
            assert!(position.outcome().is_some());
            continue;
        };
        let sign = if position.to_move() == Mark::X { 1 } else { -1 };
        let after = |cell| sign * value(position.after(cell));
        assert_eq!([after(hint.cell), hint.worth.sign()], [sign * value(position); 2], "{hint:?}");
        assert!(is_true(position, hint.cell, &hint.reason), "{hint:?}");
        for option in &hint.options {
            assert!(option.worth.value().is_some() && option.worth.sign() == after(option.cell));
        }
        let results: Vec<i32> = position.legal_moves().map(after).filter(|&it| it >= 0).collect();
        assert_eq!(hint.is_only_draw(), results == [0] && hint.options.len() > 1, "{hint:?}");
    }
}

#[test]
fn the_reason_for_any_classic_move_is_true() {
    for position in every_classic_position() {
        for cell in position.legal_moves() {
            let reason = tactics::reason(&AnyPosition::Classic(position), cell, &mut plenty());
            assert!(is_true(position, cell, &reason), "{position:?} {cell} {reason:?}");
        }
    }
}

#[test]
fn names_what_a_move_does() {
    for (name, before, played, expected) in [
        ("classic", "00 10 12 20", "02", Reason::Forks(moves("01 22"))),
        ("classic", "00 11 22", "01", Reason::StopsFork(cell("20"))),
        (
            "gomoku",
            "77 00 78 02 79 04",
            "76",
            Reason::Forks(vec![cell("75"), Move { row: 7, col: 10 }]),
        ),
        ("gomoku", "73 99 74 90 75", "76", Reason::StopsFork(cell("72"))),
        ("gomoku", "73 99 74 90", "75", Reason::PreparesFork(cell("72"))),
        ("ultimate", "", "35", Reason::Sends(Some(cell("02")))),
        ("ultimate", "11 33 01 03", "21", Reason::WinsSmallBoard),
        // O's centre goes with its next move, so the diagonal threatens nothing.
        ("vanishing", "00 11 01 22 12", "02", Reason::Lines { own: 1, theirs: 1 }),
    ] {
        let position = play(variant(name).initial_position(), before);
        assert_eq!(tactics::reason(&position, cell(played), &mut plenty()), expected, "{before}");
    }
}

#[test]
fn finds_the_losing_move_of_the_third_textbook_game() {
    let review = review(Variant::Classic, &moves("11 00 01 21 12 10 02 20"), &mut plenty());
    let losing = &review.moves[review.turning_point().unwrap() - 1];
    assert_eq!((losing.cell, losing.grade), (cell("02"), Grade::Mistake));
    assert_eq!(losing.better, Some((cell("20"), Worth::Proven(Value::Draw, None))));
    assert_eq!(review.moves.iter().filter(|it| it.grade == Grade::Sound).count(), 7);
}

#[test]
fn grades_each_kind_of_proven_move() {
    use Grade::{AlreadyLost, Mistake, Slow, Sound};
    let review = review(Variant::Classic, &moves("00 10 12 20 01 02 11 21 22"), &mut plenty());
    let grades: Vec<Grade> = review.moves.iter().map(|it| it.grade).collect();
    assert_eq!(
        grades,
        [Sound, Mistake, Mistake, Mistake, Slow, AlreadyLost, Sound, AlreadyLost, Sound]
    );
    assert_eq!(review.turning_point(), Some(4));
}

#[test]
fn admits_a_mistake_and_only_a_mistake() {
    let lapse =
        |text| explain(Variant::Classic, &moves(text), Level::Easy, &mut plenty()).unwrap().lapse;
    assert_eq!([lapse("00 01"), lapse("00 11")], [Some(Lapse::Proven(cell("11"))), None]);
}

#[test]
fn an_explanations_tree_agrees_with_the_known_values() {
    let value = known_values();
    for text in ["00", "11 01", "00 11 22 02", "00 10 12 20 01", "00 10 01 11 02"] {
        let found = explain(Variant::Classic, &moves(text), Level::Easy, &mut plenty()).unwrap();
        let before = classic(&text[..text.len() - 2]);
        let tree = found.tree.unwrap();
        let sign = if before.to_move() == Mark::X { 1 } else { -1 };
        assert_eq!((tree.value, tree.estimated), (sign * value(before), false));
        for (cell, option) in &tree.children {
            assert_eq!(option.value, sign * value(before.after(*cell)));
            for (reply, leaf) in &option.children {
                assert_eq!(leaf.value, sign * value(before.after(*cell).after(*reply)));
            }
        }
        let end = found.line.iter().fold(before, |position, &cell| position.after(cell));
        assert!(end.outcome().is_some() && value(end) == value(classic(text)));
    }
}

#[test]
fn cut_short_it_proves_nothing_false() {
    let game = moves("22 12 11 33 21 23 31 01 41");
    let variant = variant("5x5");
    let position = play(variant.initial_position(), "22 12");
    let agree = |one: Worth, other: Worth| one.value().is_none() || one.value() == other.value();
    let whole_hint = hint(&position, &mut plenty()).unwrap();
    let whole = review(variant, &game, &mut plenty());
    let budgets = [0, 30, 1_000, 10_000].map(Budget::of_nodes);
    for budget in budgets.into_iter().chain([Budget::until(Instant::now())]) {
        let hint = hint(&position, &mut budget.clone()).unwrap();
        assert!(agree(hint.worth, whole_hint.worth));
        assert!(hint.options.iter().zip(&whole_hint.options).all(|(a, b)| agree(a.worth, b.worth)));
        for (short, whole) in
            review(variant, &game, &mut budget.clone()).moves.iter().zip(&whole.moves)
        {
            let is_proof = matches!(short.grade, Grade::Mistake | Grade::AlreadyLost);
            assert!(agree(short.worth, whole.worth) && (!is_proof || short.grade == whole.grade));
            assert!(short.grade != Grade::Sound || whole.grade != Grade::Mistake);
        }
        let explained = explain(variant, &game[..2], Level::Expert, &mut budget.clone()).unwrap();
        assert!(agree(explained.played.worth, whole.moves[1].worth));
    }
}

#[test]
fn stops_at_a_move_that_is_not_legal() {
    assert!(explain(Variant::Classic, &[], Level::Expert, &mut plenty()).is_none());
    for game in ["11 11", "11 99"].map(moves) {
        assert!(explain(Variant::Classic, &game, Level::Expert, &mut plenty()).is_none());
        assert_eq!(review(Variant::Classic, &game, &mut plenty()).moves.len(), 1);
    }
}
