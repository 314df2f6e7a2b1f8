//! Tests of the solver against minimax and against known values.

use std::collections::HashMap;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;

use super::geometry::Stones;
use super::*;
use crate::engine::minimax::minimax;
use crate::engine::{Score, Value};
use crate::rules::testing::{moves, play};
use crate::rules::{Mark, Outcome, Shape};

fn ample() -> Budget {
    Budget::of_nodes(1_000_000)
}

fn empty(rows: u8, cols: u8, k: u8) -> KInARow {
    KInARow::new(Shape::new(rows, cols, k).unwrap())
}

/// A position that is reached by random moves, none of which ends the game.
fn random_position(start: &KInARow, empty_cells: usize, rng: &mut StdRng) -> KInARow {
    let mut position = start.clone();
    while position.legal_moves().count() > empty_cells {
        let options = position.legal_moves().map(|cell| position.after(cell));
        let next = options.filter(|next| next.outcome().is_none()).choose(rng);
        position = next.unwrap_or_else(|| start.clone());
    }
    position
}

/// Minimax that remembers each position, and so reaches further than the plain one.
fn full_search(
    position: &KInARow,
    ply: u8,
    known: &mut HashMap<Stones, Score>,
    geometry: &Geometry,
) -> Score {
    if let Some(outcome) = position.outcome() {
        return Score::of_ending(outcome, position.to_move(), ply);
    }
    let stones = geometry.stones(position);
    if let Some(&score) = known.get(&stones) {
        return score;
    }
    let score_of = |cell| -full_search(&position.after(cell), ply + 1, known, geometry);
    let score = position.legal_moves().map(score_of).max().unwrap();
    known.insert(stones, score);
    score
}

/// Checks the solver against `score_after`, which scores a position for the side that has just
/// moved.
fn assert_agrees(position: &KInARow, mut score_after: impl FnMut(&KInARow) -> Score) {
    let scored = position.legal_moves().map(|cell| (cell, score_after(&position.after(cell))));
    let scores: Vec<(Move, Score)> = scored.collect();
    let best = scores.iter().map(|&(_, score)| score).max().unwrap();
    let found = solve(position, &mut ample()).unwrap();
    assert_eq!((found.value, found.plies), (Some(best.value()), best.plies()), "{position:?}");
    assert!(scores.contains(&(found.best[0], best)), "{position:?}");
    let safe = scores.iter().filter(|&&(_, score)| score >= Score::DRAW).map(|&(cell, _)| cell);
    assert_eq!(drawing_moves(position, &mut ample()), Vec::from_iter(safe), "{position:?}");
}

#[test]
fn equals_plain_minimax() {
    let mut rng = StdRng::seed_from_u64(1);
    for start in [empty(3, 3, 3), empty(3, 4, 3), empty(4, 4, 4), empty(3, 6, 4), empty(5, 5, 4)] {
        for empty_cells in (1..=7).cycle().take(35) {
            let position = random_position(&start, empty_cells, &mut rng);
            assert_agrees(&position, |next| minimax(next, position.to_move(), 1, &mut 0));
        }
    }
}

#[test]
fn equals_a_full_search_further_from_the_end() {
    let mut rng = StdRng::seed_from_u64(2);
    for start in [empty(4, 3, 3), empty(4, 4, 4), empty(4, 5, 4), empty(3, 7, 4), empty(5, 5, 5)] {
        let geometry = Geometry::new(start.shape()).unwrap();
        for _ in 0..4 {
            let position = random_position(&start, 10, &mut rng);
            let mut known = HashMap::new();
            assert_agrees(&position, |next| -full_search(next, 1, &mut known, &geometry));
        }
    }
}

#[test]
fn agrees_with_values_from_another_program() {
    for row in include_str!("../../../tests/data/mnk-values.csv").lines().skip(1) {
        let fields: Vec<_> = row.split(',').collect();
        let [cols, rows, k] = [0, 1, 2].map(|i| fields[i].parse().unwrap());
        let mut position = empty(rows, cols, k);
        let cells: Vec<_> = position.size().cells().zip(fields[3].chars()).collect();
        let [mut x, mut o] = ['x', 'o'].map(|mark| cells.iter().filter(move |(_, c)| *c == mark));
        while let Some(&(cell, _)) = if position.to_move() == Mark::X { x.next() } else { o.next() }
        {
            position = position.after(cell);
        }
        let value = match fields[4] {
            "1" => Value::Win,
            "-1" => Value::Loss,
            _ => Value::Draw,
        };
        assert_eq!(solve(&position, &mut ample()).unwrap().value, Some(value), "{row}");
    }
}

#[test]
fn proves_the_known_values_of_initial_positions_either_way_up() {
    let draws = [(3, 3, 3), (4, 4, 4), (4, 5, 4), (4, 7, 4), (5, 5, 4), (6, 6, 5)];
    let wins = [(3, 4, 3), (4, 4, 3), (5, 6, 4), (6, 6, 4)];
    for (shapes, value) in [(&draws[..], Value::Draw), (&wins[..], Value::Win)] {
        for &(rows, cols, k) in shapes {
            for start in [empty(rows, cols, k), empty(cols, rows, k)] {
                assert_eq!(solve(&start, &mut ample()).unwrap().value, Some(value), "{start:?}");
            }
        }
    }
}

#[test]
fn five_by_five_takes_few_nodes() {
    assert_eq!(solve(&empty(5, 5, 4), &mut ample()).unwrap().nodes, 4532);
}

#[test]
fn counts_the_known_drawing_replies_on_five_by_five() {
    let start = empty(5, 5, 4);
    let replies = |cell: Move| drawing_moves(&start.after(cell), &mut ample()).len();
    let counts: Vec<_> = moves("00 01 02 11 12 22").into_iter().map(replies).collect();
    assert_eq!(counts, [24, 13, 17, 1, 4, 4]);
}

#[test]
fn converts_a_win_as_soon_as_promised() {
    let mut position = empty(6, 5, 4);
    for plies in (1..=11).rev() {
        let found = solve(&position, &mut ample()).unwrap();
        assert_eq!(found.plies, Some(plies));
        position = position.after(found.best[0]);
    }
    assert_eq!(position.outcome(), Some(Outcome::Win(Mark::X)));
    let found = solve(&position, &mut ample()).unwrap();
    assert_eq!((found.value, found.plies, found.best), (Some(Value::Loss), Some(0), vec![]));
    assert_eq!(drawing_moves(&position, &mut ample()), []);
}

#[test]
fn expert_keeps_the_value_of_a_small_board_with_no_time_at_all() {
    use crate::engine::{Level, Variety};

    let rng = &mut StdRng::seed_from_u64(7);
    for (rows, cols, k) in [(5, 5, 4), (5, 5, 5), (5, 5, 3), (4, 5, 4), (4, 4, 4)] {
        for marks in (0..10).cycle().take(if k == 4 { 60 } else { 10 }) {
            let position =
                random_position(&empty(rows, cols, k), usize::from(rows * cols) - marks, rng);
            if position.outcome().is_some() {
                continue;
            }
            let value = solve(&position, &mut ample()).unwrap().value.unwrap();
            let no_time = &mut Budget::of_nodes(0);
            let cell =
                crate::engine::Engine::choose(&position, Level::EXPERT, Variety::On, no_time, rng)
                    .unwrap();
            let reply = solve(&position.after(cell), &mut ample()).unwrap().value.unwrap();
            let is_kept = matches!(
                (value, reply),
                (Value::Win, Value::Loss) | (Value::Draw, Value::Draw) | (Value::Loss, _)
            );
            assert!(is_kept, "{position:?} {cell:?}");
        }
    }
}

#[test]
fn blocks_even_when_lost() {
    let found = solve(&play(empty(5, 5, 4), "01 40 02 44 03"), &mut ample()).unwrap();
    assert_eq!((found.value, found.plies), (Some(Value::Loss), Some(2)));
    assert!(moves("00 04").contains(&found.best[0]));
}

#[test]
fn takes_a_win_in_one_with_no_budget() {
    let position = play(empty(8, 8, 3), "77 00 76 01");
    assert_eq!(solve(&position, &mut Budget::of_nodes(0)).unwrap().best, moves("75"));
}

#[test]
fn claims_nothing_that_it_has_not_proven() {
    assert!(solve(&empty(5, 13, 3), &mut ample()).is_none());
    assert_eq!(drawing_moves(&empty(5, 13, 3), &mut ample()), []);
    let position = play(empty(5, 5, 4), "01");
    let safe = drawing_moves(&position, &mut ample());
    for nodes in [0, 1, 100, 1000, 10_000] {
        let found = solve(&position, &mut Budget::of_nodes(nodes));
        assert!(found.is_none_or(|f| f.value == Some(Value::Draw) && safe.contains(&f.best[0])));
        let some = drawing_moves(&position, &mut Budget::of_nodes(nodes));
        assert!(some.iter().all(|cell| safe.contains(cell)));
    }
}
