//! Tests that the coach's claims are true, even when its budget is cut short.

use std::collections::HashMap;
use std::time::Instant;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::*;
use crate::chat::command::MoveList;
use crate::engine::{self, Budget, Level, Value, Variety};
use crate::rules::testing::{classic, every_classic_position, moves, play};
use crate::rules::{AnyPosition, Classic, Mark, Move, Outcome, Position, Variant};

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

#[test]
fn every_classic_hint_keeps_the_value() {
    let value = known_values();
    for position in every_classic_position() {
        let Some(hint) = hint(&AnyPosition::Classic(position), &mut plenty()) else {
            assert!(position.outcome().is_some());
            continue;
        };
        let sign = if position.to_move() == Mark::X { 1 } else { -1 };
        let after = |cell| sign * value(position.after(cell));
        assert_eq!(
            [after(hint.cell), hint.evaluation.sign()],
            [sign * value(position); 2],
            "{hint:?}"
        );
        for option in &hint.options {
            assert!(
                option.evaluation.value().is_some()
                    && option.evaluation.sign() == after(option.cell)
            );
        }
        let results: Vec<i32> = position.legal_moves().map(after).filter(|&it| it >= 0).collect();
        assert_eq!(hint.is_only_draw(), results == [0] && hint.options.len() > 1, "{hint:?}");
    }
}

#[test]
fn finds_the_losing_move_of_the_third_textbook_game() {
    let review = review(Variant::CLASSIC, &moves("11 00 01 21 12 10 02 20"), &mut plenty());
    let losing = &review.moves[review.turning_point().unwrap() - 1];
    assert_eq!((losing.cell, losing.grade), (cell("02"), Grade::Mistake));
    assert_eq!(losing.better, Some((cell("20"), vec![Reason::Blocks])));
    assert_eq!(losing.best, Evaluation::Proven(Value::Draw, None));
    assert_eq!(losing.forced_win, moves("20"));
    assert_eq!(review.moves.iter().filter(|it| it.grade == Grade::Sound).count(), 7);
}

#[test]
fn grades_each_kind_of_proven_move() {
    use Grade::{AlreadyLost, Mistake, Slow, Sound};
    let review = review(Variant::CLASSIC, &moves("00 10 12 20 01 02 11 21 22"), &mut plenty());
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
        |text| explain(Variant::CLASSIC, &moves(text), Level::EASY, &mut plenty()).unwrap().lapse;
    assert_eq!([lapse("00 01"), lapse("00 11")], [Some(Lapse::Proven(cell("11"))), None]);
}

#[test]
fn an_explanations_tree_agrees_with_the_known_values() {
    let value = known_values();
    for text in ["00", "11 01", "00 11 22 02", "00 10 12 20 01", "00 10 01 11 02"] {
        let found = explain(Variant::CLASSIC, &moves(text), Level::EASY, &mut plenty()).unwrap();
        let found = search_details(found, &mut plenty());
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
    let agree =
        |one: Evaluation, other: Evaluation| one.value().is_none() || one.value() == other.value();
    let whole_hint = hint(&position, &mut plenty()).unwrap();
    let whole = review(variant, &game, &mut plenty());
    let budgets = [0, 30, 1_000, 10_000].map(Budget::of_nodes);
    for budget in budgets.into_iter().chain([Budget::until(Instant::now())]) {
        let hint = hint(&position, &mut budget.clone()).unwrap();
        assert!(agree(hint.evaluation, whole_hint.evaluation));
        assert!(
            hint.options
                .iter()
                .zip(&whole_hint.options)
                .all(|(a, b)| agree(a.evaluation, b.evaluation))
        );
        for (short, whole) in
            review(variant, &game, &mut budget.clone()).moves.iter().zip(&whole.moves)
        {
            let is_proof = matches!(short.grade, Grade::Mistake | Grade::AlreadyLost);
            assert!(
                agree(short.evaluation, whole.evaluation)
                    && (!is_proof || short.grade == whole.grade)
            );
            assert!(short.grade != Grade::Sound || whole.grade != Grade::Mistake);
        }
        let explained = explain(variant, &game[..2], Level::EXPERT, &mut budget.clone()).unwrap();
        assert!(agree(explained.played.evaluation, whole.moves[1].evaluation));
    }
}

#[test]
fn stops_at_a_move_that_is_not_legal() {
    assert!(explain(Variant::CLASSIC, &[], Level::EXPERT, &mut plenty()).is_none());
    for game in ["11 11", "11 99"].map(moves) {
        assert!(explain(Variant::CLASSIC, &game, Level::EXPERT, &mut plenty()).is_none());
        assert_eq!(review(Variant::CLASSIC, &game, &mut plenty()).moves.len(), 1);
    }
}

/// The moves of a game that one level plays against itself.
pub(super) fn self_play(variant: Variant, level: Level, seed: u64) -> Vec<Move> {
    let rng = &mut StdRng::seed_from_u64(seed);
    let mut position = variant.initial_position();
    let mut game = Vec::new();
    while let Some(cell) =
        engine::of(&position).choose(level, Variety::On, &mut Budget::of_nodes(1_000), rng)
    {
        position = position.after(cell);
        game.push(cell);
    }
    game
}

#[test]
fn an_explanation_never_rates_another_move_higher_without_saying_so() {
    let mut lapses = 0;
    let mut count = 0;
    for name in ["classic", "vanishing", "5x5", "7x7:4", "ultimate", "gomoku"] {
        for (seed, level) in (0..).zip(Level::NAMED) {
            let game = self_play(variant(name), level, seed);
            for length in (2..game.len().min(30)).step_by(3) {
                let budget = &mut Budget::of_nodes(4_000);
                let found = explain(variant(name), &game[..length], level, budget).unwrap();
                let played = found.played.evaluation.chance();
                let is_higher =
                    |other: &Candidate| played.is_some() && other.evaluation.chance() > played;
                match found.lapse {
                    None => assert!(!found.others.iter().any(is_higher), "{found:?}"),
                    Some(Lapse::Proven(cell) | Lapse::Likely(cell) | Lapse::Slight(cell)) => {
                        assert_eq!(cell, found.others[0].cell, "{found:?}");
                        lapses += 1;
                    }
                }
                count += 1;
            }
        }
    }
    assert!(count > 100 && lapses > 20 && lapses < count - 20, "{lapses} of {count}");
}

#[test]
fn a_review_blames_the_losers_last_mistake_while_the_game_was_open() {
    let text = "7,7 8,6 8,8 6,6 7,6 7,5 8,7 9,7 6,4 9,8 9,6 5,7 8,4 10,8 11,9 4,8 3,9 10,5 7,8 10,7 \
                10,6 7,10 8,9 5,10 6,7 9,10 8,10 8,11 9,4 9,9 9,11 5,8 7,4 5,4 10,4";
    let start = variant("gomoku").initial_position();
    let (game, _) = start.clone().replay(MoveList::of(text).on(start.variant()).unwrap()).unwrap();
    let review = review(variant("gomoku"), &game, &mut plenty());
    let number = review.turning_point().unwrap();
    let deciding = &review.moves[number - 1];
    assert!(deciding.mover() == Mark::O && deciding.better.is_some(), "{:?}", review.chances());
    assert!(deciding.best.lead_over(deciding.evaluation) >= 15, "{deciding:?}");
    let later = review.mistakes().filter(|&(at, it)| at > number && it.mover() == Mark::O);
    assert!(later.flat_map(|(_, it)| it.best.chance()).all(|it| it.percent() < 25));
}

#[test]
fn every_command_gives_the_same_reason_for_a_move() {
    let mut compared = 0;
    for variant in Variant::NAMED.map(|(_, it)| it).into_iter().chain([variant("7x7:4")]) {
        let game = self_play(variant, Level::EASY, 1);
        let positions = positions(variant, &game);
        let reviewed = review(variant, &game, &mut Budget::of_nodes(30_000)).moves;
        for (ply, position) in positions[..game.len()].iter().enumerate().rev().step_by(3).take(5) {
            let budget = || Budget::of_nodes(2_000);
            let (hint, analysis) =
                (hint(position, &mut budget()).unwrap(), analyze(position, &mut budget()));
            let told = [(hint.cell, hint.reasons), (analysis.candidates[0].cell, analysis.reasons)];
            for (cell, reasons) in told.into_iter().chain(reviewed[ply].better.clone()) {
                let moves = [&game[..ply], &[cell]].concat();
                let explained =
                    explain(variant, &moves, Level::EASY, &mut Budget::of_nodes(0)).unwrap();
                let tried = judge_try(position, cell, None, &mut Budget::of_nodes(0));
                assert_eq!(
                    [&explained.reasons, &tried.reasons],
                    [&reasons; 2],
                    "{variant} {moves:?}"
                );
                compared += 1;
            }
        }
    }
    assert!(compared > 70, "{compared}");
}

#[test]
fn in_a_lost_position_every_command_names_the_same_defence() {
    let (gomoku, text) = (variant("gomoku"), "77 00 78 01 79 50 76");
    let position = play(gomoku.initial_position(), text);
    let (hint, analysis) =
        (hint(&position, &mut plenty()).unwrap(), analyze(&position, &mut plenty()));
    let explained =
        explain(gomoku, &moves(&format!("{text} 99")), Level::EASY, &mut plenty()).unwrap();
    assert!(
        hint.evaluation.is_loss() && explained.others.is_empty() && analysis.candidates.len() == 1
    );
    assert_eq!([explained.defence.unwrap().cell, analysis.candidates[0].cell], [hint.cell; 2]);
}

#[test]
fn a_try_is_right_exactly_if_it_keeps_the_value() {
    let value = known_values();
    let (game, before) = (moves("11 01"), classic("11"));
    let played = &review(Variant::CLASSIC, &game, &mut plenty()).moves[1];
    for (cell, played) in before.legal_moves().flat_map(|cell| [(cell, None), (cell, Some(played))])
    {
        let verdict = judge_try(&AnyPosition::Classic(before), cell, played, &mut plenty());
        assert_eq!(verdict.is_right(), value(before.after(cell)) == 0, "{verdict:?}");
        assert!(verdict.reviewed.better.is_none());
        assert_eq!(verdict.reviewed.forced_win.is_empty(), verdict.is_right());
    }
}

#[test]
fn in_a_review_no_move_raises_its_makers_chance_and_each_mistake_has_a_better_move() {
    let mut wins_drawn = 0;
    for name in ["vanishing", "5x5", "7x7:4", "ultimate", "exact-five"] {
        for (seed, level) in (0..).zip([Level::EASY, Level::MEDIUM]) {
            let game = self_play(variant(name), level, seed);
            let review = review(variant(name), &game, &mut Budget::of_nodes(150_000));
            for it in &review.moves {
                assert!(it.evaluation.lead_over(it.best) == 0, "{name} {it:?}");
                assert!(!it.is_mistake() || it.better.as_ref().is_some_and(|to| to.0 != it.cell));
                if !it.forced_win.is_empty() {
                    let (_, end) = it.position.clone().replay(it.forced_win.clone()).unwrap();
                    assert_eq!(end.outcome(), Some(Outcome::Win(it.mover().other())));
                    wins_drawn += 1;
                }
            }
            if let (Some(Outcome::Win(winner)), Some(number)) =
                (review.position.outcome(), review.turning_point())
            {
                assert_eq!(review.moves[number - 1].mover(), winner.other(), "{name}");
            }
        }
    }
    assert!(wins_drawn >= 10, "{wins_drawn}");
}

#[test]
fn a_hurried_review_of_an_ultimate_endgame_proves_nothing_false() {
    let mut proofs = 0;
    for seed in 0..6 {
        let game = self_play(Variant::ULTIMATE, Level::HARD, seed);
        let [hurried, whole] = [15_000, 400_000]
            .map(|nodes| review(Variant::ULTIMATE, &game, &mut Budget::of_nodes(nodes)));
        for (hurried, whole) in hurried.moves.iter().zip(&whole.moves) {
            if let Some(value) = hurried.best.value() {
                assert_eq!(whole.best.value(), Some(value), "{hurried:?}");
                proofs += 1;
            }
        }
    }
    assert!(proofs > 30, "{proofs}");
}

#[test]
fn an_analysis_ranks_distinct_legal_moves_and_gives_a_legal_line() {
    for name in ["classic", "vanishing", "6x6:4", "ultimate", "gomoku"] {
        let game = self_play(variant(name), Level::MEDIUM, 3);
        for position in positions(variant(name), &game).into_iter().rev().step_by(4) {
            let found = analyze(&position, &mut Budget::of_nodes(5_000));
            let mut cells: Vec<Move> = found.candidates.iter().map(|it| it.cell).collect();
            assert_eq!(cells.is_empty(), position.outcome().is_some());
            assert!(
                found
                    .candidates
                    .is_sorted_by(|a, b| a.evaluation.chance() >= b.evaluation.chance())
            );
            assert!(found.line.is_empty() || found.line[0] == cells[0]);
            assert!(position.clone().replay(found.line).is_ok());
            cells.sort_unstable();
            assert!(cells.is_sorted_by(|a, b| a < b));
            assert!(cells.iter().all(|&cell| position.check(cell.into()).is_ok()));
        }
    }
}
