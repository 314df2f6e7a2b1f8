//! Tests of the line engine's proofs, tactics and levels.

use std::time::Instant;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;

use super::*;
use crate::engine::Value;
use crate::engine::minimax::minimax;
use crate::rules::LineRule::{Exact, Renju};
use crate::rules::testing::{from_letters, renju_positions};
use crate::rules::{Mark, Outcome};

pub fn shape(rows: u8, cols: u8, k: u8) -> Shape {
    Shape::new(rows, cols, k).unwrap()
}

/// The positions of a game of random moves, up to its end but without it.
pub fn random_game(shape: Shape, rng: &mut StdRng) -> Vec<KInARow> {
    let next = |position: &KInARow| Some(position.after(position.legal_moves().choose(rng)?));
    let positions = std::iter::successors(Some(KInARow::new(shape)), next);
    positions.filter(|position| position.outcome().is_none()).collect()
}

/// The positions of a random game of renju on a small board. Nobody makes five if they can help it, so threats
/// and forbidden cells pile up.
pub fn crowded_renju(side: u8, rng: &mut StdRng) -> Vec<KInARow> {
    let next = |position: &KInARow| {
        let children = position.legal_moves().map(|cell| position.after(cell));
        children.filter(|child| child.outcome().is_none()).choose(rng)
    };
    std::iter::successors(Some(KInARow::new(shape(side, side, 5).under(Renju))), next).collect()
}

fn cell(text: &str) -> Move {
    let (row, col) = text.split_once(',').unwrap();
    Move { row: row.parse().unwrap(), col: col.parse().unwrap() }
}

fn gomoku(moves: &str) -> KInARow {
    moves.split_whitespace().map(cell).fold(KInARow::new(Shape::GOMOKU), |position, cell| {
        position.after(position.check(cell.into()).unwrap())
    })
}

fn analyze(position: &KInARow, only: Option<&[Move]>, budget: &mut Budget) -> Analysis {
    Engine::for_shape(position.shape()).analyze(position, only, budget)
}

fn choose(
    position: &KInARow,
    only: Option<&[Move]>,
    level: Level,
    variety: Variety,
    budget: &mut Budget,
    rng: &mut StdRng,
) -> Option<Move> {
    Engine::for_shape(position.shape()).choose(position, only, level, variety, budget, rng)
}

fn analysis(position: &KInARow, nodes: u64) -> Analysis {
    analyze(position, None, &mut Budget::of_nodes(nodes))
}

fn choice(position: &KInARow, level: Level, nodes: u64, rng: &mut StdRng) -> Option<Move> {
    choose(position, None, level, Variety::On, &mut Budget::of_nodes(nodes), rng)
}

fn play_out(shape: Shape, mut mover: impl FnMut(&KInARow) -> Option<Move>) -> Outcome {
    let mut position = KInARow::new(shape);
    while let Some(cell) = mover(&position) {
        position = position.after(position.check(cell.into()).unwrap());
    }
    position.outcome().unwrap()
}

/// A game in which X has four in row 7, open only at 7,8.
const X_HAS_A_FOUR: &str = "7,4 7,3 7,5 0,0 7,6 0,14 7,7";
const QUIET: &str = "7,3 10,6 9,2 6,6 4,7 6,4";

#[test]
fn proofs_agree_with_minimax() {
    let rng = &mut StdRng::seed_from_u64(1);
    let shapes = [shape(3, 3, 3), shape(3, 4, 3), shape(4, 4, 4), shape(3, 6, 4), shape(5, 5, 4)];
    let shapes =
        [&shapes[..], &[shape(3, 9, 5).under(Exact), shape(7, 7, 5).under(Exact)]].concat();
    let mut decided = 0;
    for &shape in shapes.iter().cycle().take(280) {
        let late = |position: &KInARow| position.legal_moves().count() <= 7;
        for position in random_game(shape, rng).into_iter().filter(late) {
            let side = position.to_move();
            let truth = minimax(&position, side, 0, &mut 0);
            let found = analysis(&position, 5_000);
            let expected = Some(truth.value()).filter(|&value| value != Value::Draw);
            assert_eq!(found.value, expected, "{position:?}");
            assert!(found.plies.is_none() || found.plies == truth.plies(), "{position:?}");
            let kept = minimax(&position.after(found.best[0]), side, 1, &mut 0);
            assert_eq!(kept.value(), truth.value(), "{position:?}");
            assert!(found.plies.is_none() || kept == truth, "{position:?}");
            decided += usize::from(expected.is_some());
        }
    }
    assert!(decided > 100, "{decided}");
}

#[test]
fn proofs_agree_with_values_from_another_program() {
    for row in include_str!("../../../tests/data/mnk-values.csv").lines().skip(1) {
        let fields: Vec<_> = row.split(',').collect();
        let [cols, rows, k] = [0, 1, 2].map(|at| fields[at].parse().unwrap());
        let mut position = KInARow::new(shape(rows, cols, k));
        let board: Vec<_> = position.size().cells().zip(fields[3].chars()).collect();
        let mut stones = ['x', 'o'].map(|mark| board.iter().filter(move |stone| stone.1 == mark));
        while let Some(&(cell, _)) = stones[position.to_move() as usize].next() {
            position = position.after(cell);
        }
        let expected = match fields[4] {
            "1" => Some(Value::Win),
            "-1" => Some(Value::Loss),
            _ => None,
        };
        assert_eq!(analysis(&position, 20_000).value, expected, "{row}");
        for nodes in [0, 10, 100] {
            let hurried = analysis(&position, nodes).value;
            assert!(hurried.is_none() || hurried == expected, "{row}");
        }
    }
}

#[test]
fn a_finished_game_has_a_value_and_no_move() {
    let over = gomoku(&format!("{X_HAS_A_FOUR} 14,0 7,8"));
    let found = analysis(&over, 100);
    assert_eq!((found.value, found.plies, found.best), (Some(Value::Loss), Some(0), vec![]));
    assert_eq!(choice(&over, Level::EASY, 100, &mut StdRng::seed_from_u64(1)), None);
}

#[test]
fn wins_and_blocks_with_no_budget() {
    let blocking = gomoku(X_HAS_A_FOUR);
    let winning = gomoku(&format!("{X_HAS_A_FOUR} 14,0"));
    assert_eq!(analysis(&blocking, 0).best, [cell("7,8")]);
    let found = analysis(&winning, 0);
    assert_eq!((found.value, found.plies), (Some(Value::Win), Some(1)));
    let rng = &mut StdRng::seed_from_u64(1);
    for level in Level::NAMED.into_iter().cycle().take(100) {
        assert_eq!(choice(&winning, level, 0, rng), Some(cell("7,8")));
    }
}

#[test]
fn a_forced_move_costs_nothing() {
    let budget = &mut Budget::of_nodes(1_000);
    let rng = &mut StdRng::seed_from_u64(1);
    let chosen = choose(&gomoku(X_HAS_A_FOUR), None, Level::EXPERT, Variety::On, budget, rng);
    assert_eq!((chosen, budget.nodes()), (Some(cell("7,8")), 0));
}

#[test]
fn moves_even_after_the_deadline() {
    let position = gomoku(QUIET);
    let found = analyze(&position, None, &mut Budget::until(Instant::now()));
    assert!(position.check(found.best[0].into()).is_ok());
}

#[test]
fn six_in_a_row_wins() {
    let found = analysis(&gomoku("7,2 0,0 7,3 0,7 7,4 0,14 7,6 14,0 7,7 14,14"), 0);
    assert_eq!((found.best, found.plies), (vec![cell("7,5")], Some(1)));
}

#[test]
fn no_proof_counts_a_six_where_the_length_is_exact() {
    let exact = |moves: &str| {
        let cells = moves.split_whitespace().map(cell);
        cells.fold(KInARow::new(Shape::EXACT_FIVE), |position, cell| position.after(cell))
    };
    // X's gap at 7,5 would make six. O has an open three, which wins if X spends its move there.
    let six = "7,2 0,5 7,3 0,6 7,4 0,7 7,6 7,1 7,7 7,8";
    assert_eq!(analysis(&gomoku(six), 100).plies, Some(1));
    let found = analysis(&exact(six), 300);
    assert!(found.plies.is_none() && found.best[0].row == 0, "{found:?}");
}

#[test]
fn a_win_that_is_proven_for_exactly_five_is_won() {
    let rng = &mut StdRng::seed_from_u64(3);
    let mut proofs = 0;
    for _ in 0..30 {
        // Crowded boards of random stones are full of lines that would be too long.
        let game = random_game(shape(11, 11, 5).under(Exact), rng);
        let is_long_win = |position: &&KInARow| {
            let found = analysis(position, 300);
            found.value == Some(Value::Win) && found.plies.is_none()
        };
        for start in game.iter().rev().filter(is_long_win).take(2) {
            let mut position = start.clone();
            while position.outcome().is_none() {
                position = position.after(analysis(&position, 3_000).best[0]);
            }
            assert_eq!(position.outcome(), Some(Outcome::Win(start.to_move())), "{start:?}");
            proofs += 1;
        }
    }
    assert!(proofs >= 30, "{proofs}");
}

#[test]
fn proofs_of_renju_agree_with_minimax() {
    let rng = &mut StdRng::seed_from_u64(1);
    let (mut decided, mut restricted) = (0, 0);
    for position in
        (0..400).flat_map(|_| crowded_renju(7, rng)).filter(|it| it.marks().count() >= 42)
    {
        let truth = minimax(&position, position.to_move(), 0, &mut 0);
        let found = analysis(&position, 5_000);
        assert_eq!(
            found.value,
            Some(truth.value()).filter(|&it| it != Value::Draw),
            "{position:?}"
        );
        assert!(found.plies.is_none() || found.plies == truth.plies(), "{position:?}");
        assert!(position.is_legal(found.best[0]), "{position:?}");
        decided += usize::from(truth.is_decisive());
        restricted += usize::from(!position.forbidden_moves().is_empty());
    }
    assert!(decided > 100 && restricted > 100, "{decided} {restricted}");
}

#[test]
fn a_win_that_is_proven_in_renju_is_won_and_no_level_plays_a_forbidden_move() {
    let rng = &mut StdRng::seed_from_u64(1);
    let mut proofs = [0; 2];
    for (start, forbidden) in renju_positions() {
        for level in Level::all() {
            let cell = choice(&start, level, 100, rng).unwrap();
            assert!(forbidden.iter().all(|it| it.0 != cell), "{level} in {start:?}");
        }
        let winner = match analysis(&start, 300).value {
            Some(Value::Win) => Mark::X,
            Some(Value::Loss) => Mark::O,
            _ => continue,
        };
        let mut position = start.clone();
        while position.outcome().is_none() {
            position =
                position.after(position.check(analysis(&position, 5_000).best[0].into()).unwrap());
        }
        assert_eq!(position.outcome(), Some(Outcome::Win(winner)), "{start:?}");
        proofs[winner.index()] += 1;
    }
    assert!(proofs.iter().all(|&count| count >= 5), "{proofs:?}");
}

#[test]
fn o_wins_renju_by_a_four_whose_block_is_forbidden() {
    // X's two pairs cross at h8, where O's diagonal would end.
    let stones = [("f8 g8 h9 h10 c3", Mark::X), ("d4 e5 f6", Mark::O)];
    let stones = || {
        stones
            .iter()
            .flat_map(|&(cells, side)| from_letters(cells).into_iter().map(move |it| (it, side)))
    };
    let found = |shape| analysis(&KInARow::set_up(shape, stones(), Mark::O).unwrap(), 300);
    let Analysis { value, plies, best, .. } = found(Shape::RENJU);
    assert_eq!((value, plies, best), (Some(Value::Win), Some(3), from_letters("g7")));
    assert_ne!(found(Shape::GOMOKU).value, Some(Value::Win));
}

#[test]
fn a_kept_table_makes_the_next_search_shorter() {
    let position = gomoku("7,7 0,0 8,8 0,14");
    let mut engine = Engine::for_shape(Shape::GOMOKU);
    let [first, second] =
        [(); 2].map(|()| engine.analyze(&position, None, &mut Budget::of_nodes(1 << 20)));
    assert_eq!((first.value, second.value), (Some(Value::Win), Some(Value::Win)));
    assert!(10 * second.nodes < first.nodes, "{first:?} {second:?}");
}

#[test]
fn stops_an_open_three() {
    let found = analysis(&gomoku("7,6 6,7 7,7 0,0 7,8"), 2_000);
    assert!([cell("7,5"), cell("7,9")].contains(&found.best[0]), "{found:?}");
}

#[test]
fn a_proven_win_is_won_against_a_longer_search() {
    // O's stones in the corners leave X a free hand.
    let mut position = gomoku("7,7 0,0 8,8 0,14");
    assert_eq!(analysis(&position, 100_000).value, Some(Value::Win));
    while position.outcome().is_none() {
        let nodes = if position.to_move() == Mark::X { 100_000 } else { 200_000 };
        position = position.after(analysis(&position, nodes).best[0]);
    }
    assert_eq!(position.outcome(), Some(Outcome::Win(Mark::X)));
}

#[test]
fn keeps_to_the_moves_that_it_is_given() {
    let position = gomoku(QUIET);
    let rng = &mut StdRng::seed_from_u64(1);
    let only = [cell("0,0"), cell("14,13")];
    let found = analyze(&position, Some(&only), &mut Budget::of_nodes(500));
    assert!(only.contains(&found.best[0]));
    for level in Level::all() {
        let budget = &mut Budget::of_nodes(500);
        let chosen = choose(&position, Some(&only), level, Variety::On, budget, rng);
        assert!(only.contains(&chosen.unwrap()));
    }
}

#[test]
fn every_level_plays_odd_shapes_to_the_end() {
    let rng = &mut StdRng::seed_from_u64(1);
    let sizes =
        [(3, 15, 5), (15, 3, 3), (3, 3, 3), (3, 5, 5), (15, 4, 4), (15, 15, 3), (20, 20, 5)];
    for (rows, cols, k) in sizes {
        for level in Level::all() {
            play_out(shape(rows, cols, k), |position| choice(position, level, 300, rng));
        }
    }
}

#[test]
fn each_level_beats_the_one_below() {
    let rng = &mut StdRng::seed_from_u64(1);
    for pair in Level::NAMED.windows(2) {
        let wins = Mark::BOTH.into_iter().cycle().take(10).filter(|&stronger| {
            let outcome = play_out(Shape::GOMOKU, |position| {
                choice(position, pair[usize::from(position.to_move() == stronger)], 4_000, rng)
            });
            outcome == Outcome::Win(stronger)
        });
        assert!(wins.count() >= 7, "{pair:?}");
    }
}

#[test]
fn expert_varies_its_opening_only_when_asked() {
    let replies = |variety| {
        let reply = |seed| {
            let budget = &mut Budget::of_nodes(500);
            let rng = &mut StdRng::seed_from_u64(seed);
            choose(&gomoku("7,7"), None, Level::EXPERT, variety, budget, rng)
        };
        (0..10).map(reply).collect::<std::collections::HashSet<_>>().len()
    };
    assert_eq!(replies(Variety::Off), 1);
    assert!(replies(Variety::On) > 1);
}

/// Any change to the search or the weights moves this count: confirm it in the arena.
#[test]
fn the_search_is_unchanged() {
    let found = analysis(&gomoku("7,7 0,0 8,8 0,14"), 1_000_000);
    assert_eq!((found.value, found.nodes), (Some(Value::Win), 29_203));
}

#[test]
fn no_level_strays_from_the_stones() {
    let rng = &mut StdRng::seed_from_u64(1);
    for level in Level::all().take(6) {
        play_out(Shape::GOMOKU, |position| {
            let cell = choice(position, level, 300, rng)?;
            let distance = |(at, _): (Move, Mark)| at.distance(cell);
            assert!(position.marks().map(distance).min().unwrap_or(0) <= 4, "{position:?} {cell}");
            Some(cell)
        });
    }
}
