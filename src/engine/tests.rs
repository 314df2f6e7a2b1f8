//! Tests of the engines as the service calls them.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;

use super::*;
use crate::rules::{Mark, Outcome, Position, Variant};

pub fn assert_every_level_takes_a_win_in_one(board: AnyPosition) {
    let wins = |cell| board.after(cell).outcome() == Some(Outcome::Win(board.to_move()));
    let (can_win, mut dice) = (board.legal_moves().any(wins), StdRng::seed_from_u64(4));
    for level in Level::ALL {
        let played = choose(&board, level, Variety::On, &mut Budget::of_nodes(0), &mut dice);
        assert_eq!(wins(board.check(played.unwrap().into()).unwrap()), can_win);
    }
}

#[test]
fn every_level_finishes_every_kind_of_game_even_with_no_budget() {
    let mut dice = StdRng::seed_from_u64(1);
    for name in ["classic", "vanishing", "5x5", "ultimate", "gomoku", "3x15:5", "8x8:4", "4x3:3"] {
        for (level, nodes) in Level::ALL.into_iter().zip([200, 0, 200, 0]) {
            let mut board = Variant::named(name).unwrap().initial_position();
            while let Some(cell) =
                choose(&board, level, Variety::On, &mut Budget::of_nodes(nodes), &mut dice)
            {
                board = board.after(board.check(cell.into()).unwrap());
            }
            assert!(board.outcome().is_some(), "{name} {level:?}");
            assert_eq!(analyze(&board, &mut Budget::of_nodes(nodes)).best, []);
        }
    }
}

#[test]
fn on_5x5_expert_keeps_every_draw_and_converts_every_win() {
    let mut dice = StdRng::seed_from_u64(2);
    let budget = || Budget::of_nodes(2_000_000);
    let mut converted = 0;
    for expert in [Mark::X, Mark::O].repeat(4) {
        let (mut board, mut has_won) = (Variant::named("5x5").unwrap().initial_position(), false);
        while board.outcome().is_none() {
            let cell = if board.to_move() == expert {
                let value = analyze(&board, &mut budget()).value.unwrap();
                assert!(value == Value::Win || value == Value::Draw && !has_won);
                has_won = value == Value::Win;
                choose(&board, Level::Expert, Variety::On, &mut budget(), &mut dice)
            } else {
                board.legal_moves().choose(&mut dice)
            };
            board = board.after(cell.unwrap());
        }
        assert_eq!(
            board.outcome(),
            Some(if has_won { Outcome::Win(expert) } else { Outcome::Draw })
        );
        converted += u32::from(has_won);
    }
    assert!(converted > 0);
}
