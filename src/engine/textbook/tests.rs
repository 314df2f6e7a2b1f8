//! Tests that the textbook searches agree with one another and with known counts.

use proptest::prelude::*;

use super::*;
use crate::engine::alpha_beta::{Horizon, best_moves};
use crate::engine::{Budget, analyze};
use crate::rules::testing::{classic, every_classic_position, play};
use crate::rules::{AnyPosition, Mark, Move, Variant};

fn run(position: &AnyPosition, algorithm: Algorithm, style: Style, levels: usize) -> Visit<Move> {
    let mut budget = Budget::of_nodes(u64::MAX);
    let (mut tree, root) = GameTree::new(position, style, &mut budget);
    search(&mut tree, &root, algorithm, levels).unwrap()
}

/// Searches a typed tree, and returns the record with the value that it stands for.
fn run_typed(tree: &Typed, side: Side, algorithm: Algorithm) -> (Visit<usize>, f64) {
    let exercise = Exercise::new(tree.clone(), side);
    let found = search(&mut &exercise, &Vec::new(), algorithm, usize::MAX).unwrap();
    let value = exercise.value(found.value);
    (found, value)
}

fn any_side() -> impl Strategy<Value = Side> {
    prop::sample::select(&[Side::Max, Side::Min][..])
}

fn any_tree() -> impl Strategy<Value = Typed> {
    let values = [f64::NEG_INFINITY, -4.0, -2.5, -1.0, 0.0, 0.1, 0.2, 1.0, 3.0, 5.0, f64::INFINITY];
    let tip =
        prop::sample::select(values.to_vec()).prop_map(|value| Typed::Tip(Tip::Number(value)));
    let fork = |below| prop::collection::vec(below, 1..5).prop_map(Typed::Inner);
    fork(tip.prop_recursive(4, 80, 4, fork).boxed())
}

/// The same tree, with other values in the leaves that `visit` did not read.
fn disturbed(
    tree: &Typed,
    visit: Option<&Visit<usize>>,
    other: &mut dyn FnMut() -> Points,
) -> Typed {
    match (tree, visit) {
        (Typed::Tip(_), Some(_)) => tree.clone(),
        (Typed::Tip(_), None) => Typed::Tip(Tip::Number(other().into())),
        (Typed::Inner(children), _) => {
            let below = |index| Some(&visit?.children.get::<usize>(index)?.1);
            let children = children.iter().enumerate();
            Typed::Inner(children.map(|(at, child)| disturbed(child, below(at), other)).collect())
        }
    }
}

/// Checks each recorded value or bound against the minimax record of the same tree.
fn assert_true_bounds<B: PartialEq>(visit: &Visit<B>, truth: &Visit<B>) {
    assert!(match visit.bound() {
        Bound::Exact => truth.value == visit.value,
        Bound::AtMost => truth.value <= visit.value,
        Bound::AtLeast => truth.value >= visit.value,
    });
    for (branch, child) in &visit.children {
        assert_true_bounds(child, &truth.children.iter().find(|it| it.0 == *branch).unwrap().1);
    }
}

#[test]
fn visits_the_known_number_of_nodes() {
    for (moves, expected) in [("", [549_946, 18_297]), ("11", [55_505, 2_316])] {
        let position = AnyPosition::Classic(classic(moves));
        let nodes = |algorithm| run(&position, algorithm, Style::default(), 0).nodes;
        assert_eq!([Algorithm::Minimax, Algorithm::AlphaBeta].map(nodes), expected);
    }
}

#[test]
fn the_classic_engine_equals_plain_alpha_beta_on_every_position() {
    for position in every_classic_position() {
        let plain = best_moves(&position, Horizon::END_OF_GAME);
        let full = analyze(&AnyPosition::Classic(position), &mut Budget::of_nodes(0));
        let expected = (Some(plain.score.value()), plain.score.plies(), plain.moves);
        assert_eq!((full.value, full.plies, full.best), expected, "{position:?}");
    }
}

#[test]
fn no_refinement_changes_a_value_or_records_a_false_bound() {
    for (name, moves, depth) in [
        ("classic", "11 01 00", None),
        ("classic", "01", Some(4)),
        ("vanishing", "01 11 00 02 20", Some(6)),
        ("3x4:3", "11 00", Some(4)),
        ("ultimate", "44 33", Some(3)),
    ] {
        let position = play(Variant::named(name).unwrap().initial_position(), moves);
        let style = Style { depth, ..Style::FULL };
        let truth =
            run(&position, Algorithm::Minimax, Style { ordering: false, ..style }, usize::MAX);
        for algorithm in [Algorithm::AlphaBeta, Algorithm::WithTable, Algorithm::Full] {
            let found = run(&position, algorithm, style, usize::MAX);
            assert_eq!((found.value, found.bound()), (truth.value, Bound::Exact));
            assert_true_bounds(&found, &truth);
        }
    }
}

#[test]
fn a_record_that_grows_too_large_keeps_whole_levels() {
    fn per_level(visit: &Visit<Move>, level: usize, counts: &mut [u32; 9]) {
        counts[level] += 1;
        visit.children.iter().for_each(|(_, child)| per_level(child, level + 1, counts));
    }
    let found = run(&AnyPosition::Classic(classic("11")), Algorithm::Minimax, Style::default(), 99);
    let mut counts = [0; 9];
    per_level(&found, 0, &mut counts);
    assert_eq!((counts, found.nodes), ([1, 8, 56, 336, 1680, 5760, 15984, 0, 0], 55_505));
}

#[test]
fn counts_open_lines() {
    let position = |name, moves| play(Variant::named(name).unwrap().initial_position(), moves);
    let lines =
        ["classic", "5x5", "gomoku", "ultimate"].map(|name| OpenLines::of(&position(name, "")));
    assert_eq!(lines.each_ref().map(OpenLines::most), [8, 28, 572, 72]);
    let lead = |moves| lines[0].estimate(&position("classic", moves), Mark::X);
    assert_eq!(["11", "00", "01", "11 01", "11 00"].map(lead), [4, 3, 2, 2, 1]);
    let forked = position("5x5", "11 00 22 04 33 40 21 43 23");
    assert_eq!(Mark::BOTH.map(|mark| lines[1].threats(&forked, mark)), [3, 0]);
    assert_eq!(lines[2].estimate(&position("gomoku", "77"), Mark::O), -20);
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn alpha_beta_equals_minimax(tree in any_tree(), side in any_side()) {
        let (truth, _) = run_typed(&tree, side, Algorithm::Minimax);
        let (found, _) = run_typed(&tree, side, Algorithm::AlphaBeta);
        prop_assert_eq!((found.value, found.decisive()), (truth.value, truth.decisive()));
        assert_true_bounds(&found, &truth);
    }

    #[test]
    fn a_pruned_leaf_never_matters(tree in any_tree(), values in prop::collection::vec(-9..=9, 7)) {
        let (found, value) = run_typed(&tree, Side::Max, Algorithm::AlphaBeta);
        for values in [values, vec![-99], vec![99]] {
            let mut others = values.into_iter().cycle();
            let changed = disturbed(&tree, Some(&found), &mut || others.next().unwrap());
            for (old, new) in tree.tips(Some(&found)).into_iter().zip(changed.tips(None)) {
                prop_assert!(!old.1 || old.0 == new.0);
            }
            prop_assert_eq!(run_typed(&changed, Side::Max, Algorithm::Minimax).1, value);
        }
    }
}
