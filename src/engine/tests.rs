//! Tests of the engines as the service calls them.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;

use super::*;
use crate::rules::{AnyPosition, Mark, Outcome, Position, Variant};

pub fn assert_every_level_takes_a_win_in_one(position: AnyPosition) {
    let wins = |cell| position.after(cell).outcome() == Some(Outcome::Win(position.to_move()));
    let can_win = position.legal_moves().any(wins);
    let mut rng = StdRng::seed_from_u64(4);
    for level in Level::all() {
        let played = of(&position).choose(level, Variety::On, &mut Budget::of_nodes(0), &mut rng);
        assert_eq!(wins(position.check(played.unwrap().into()).unwrap()), can_win);
    }
}

#[test]
fn every_level_finishes_every_kind_of_game_even_with_no_budget() {
    let mut rng = StdRng::seed_from_u64(1);
    for name in [
        "classic",
        "vanishing",
        "5x5",
        "ultimate",
        "gomoku",
        "3x15:5",
        "8x8:4",
        "4x3:3",
        "renju",
        "connect-four",
    ] {
        for (level, nodes) in Level::NAMED.into_iter().zip([200, 0, 200, 0]) {
            let mut position = Variant::named(name).unwrap().initial_position();
            while let Some(cell) =
                of(&position).choose(level, Variety::On, &mut Budget::of_nodes(nodes), &mut rng)
            {
                position = position.after(position.check(cell.into()).unwrap());
            }
            assert!(position.outcome().is_some(), "{name} {level:?}");
            assert_eq!(analyze(&position, &mut Budget::of_nodes(nodes)).best, []);
        }
    }
}

#[test]
fn on_5x5_expert_keeps_every_draw_and_converts_every_win() {
    let mut rng = StdRng::seed_from_u64(2);
    let budget = || Budget::of_nodes(2_000_000);
    let mut converted = 0;
    for expert in [Mark::X, Mark::O].repeat(4) {
        let mut position = Variant::named("5x5").unwrap().initial_position();
        let mut has_won = false;
        while position.outcome().is_none() {
            let cell = if position.to_move() == expert {
                let value = analyze(&position, &mut budget()).value.unwrap();
                assert!(value == Value::Win || value == Value::Draw && !has_won);
                has_won = value == Value::Win;
                of(&position).choose(Level::EXPERT, Variety::On, &mut budget(), &mut rng)
            } else {
                position.legal_moves().choose(&mut rng)
            };
            position = position.after(cell.unwrap());
        }
        assert_eq!(
            position.outcome(),
            Some(if has_won { Outcome::Win(expert) } else { Outcome::Draw })
        );
        converted += u32::from(has_won);
    }
    assert!(converted > 0);
}
