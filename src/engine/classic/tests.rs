//! Tests of the classic engine's values, and of how well each level plays.

use std::collections::{HashMap, HashSet};

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::*;
use crate::engine::Value;
use crate::rules::testing::{classic, every_classic_position, moves, wins_at_once};
use crate::rules::{Classic, Mark, Outcome, Position};

/// The moves that a player may make, each with its probability.
type Policy<'a> = &'a dyn Fn(Classic) -> Vec<(Move, f64)>;

fn evenly(moves: Vec<Move>, share: f64) -> Vec<(Move, f64)> {
    moves.iter().map(|&cell| (cell, share / moves.len() as f64)).collect()
}

fn bot(level: Level, variety: Variety) -> impl Fn(Classic) -> Vec<(Move, f64)> {
    move |position| {
        let with = |&(horizon, share): &(Horizon, u8)| {
            let moves = candidates(&position, level, variety, horizon);
            evenly(moves, f64::from(share) / 100.0)
        };
        level.handicap().0.iter().flat_map(with).collect()
    }
}

fn random(position: Classic) -> Vec<(Move, f64)> {
    evenly(position.legal_moves().collect(), 1.0)
}

/// A casual player, who wins if it can, else blocks, else plays at random.
fn casual(position: Classic) -> Vec<(Move, f64)> {
    let threats: HashSet<_> =
        position.legal_moves().flat_map(|cell| wins_at_once(&position.after(cell))).collect();
    let choices = [wins_at_once(&position), threats.into_iter().collect()];
    let forced = choices.into_iter().find(|moves| !moves.is_empty());
    forced.map_or_else(|| random(position), |moves| evenly(moves, 1.0))
}

/// The exact percentage of games that `winner` wins, over every line of play.
fn win_rate(x: Policy, o: Policy, winner: Mark) -> f64 {
    let mut rates = HashMap::new();
    for position in every_classic_position().into_iter().rev() {
        let policy = if position.to_move() == Mark::X { x } else { o };
        let rate = match position.outcome() {
            Some(outcome) => 100.0 * f64::from(outcome == Outcome::Win(winner)),
            None => policy(position).iter().map(|&(c, p)| p * rates[&position.after(c)]).sum(),
        };
        rates.insert(position, rate);
    }
    rates[&Classic::default()]
}

#[test]
fn expert_loses_no_line_from_either_side() {
    for variety in [Variety::On, Variety::Off] {
        let expert = bot(Level::EXPERT, variety);
        assert_eq!(win_rate(&expert, &random, Mark::O), 0.0);
        assert_eq!(win_rate(&random, &expert, Mark::X), 0.0);
    }
}

#[test]
fn expert_sets_the_best_traps() {
    let rates = [Variety::On, Variety::Off].map(|variety| {
        let expert = bot(Level::EXPERT, variety);
        let as_x = win_rate(&expert, &random, Mark::X);
        format!("{as_x:.1} {:.1}", win_rate(&random, &expert, Mark::O))
    });
    assert_eq!(rates, ["99.5 91.6", "99.5 80.6"]);
}

#[test]
fn expert_varies_its_play() {
    let mut rng = StdRng::seed_from_u64(1);
    for opening in ["", "11"] {
        let position = classic(opening);
        let played: HashSet<_> = (0..40)
            .filter_map(|_| {
                position.choose(Level::EXPERT, Variety::On, &mut Budget::of_nodes(0), &mut rng)
            })
            .collect();
        assert_eq!(played, moves("00 02 20 22").into_iter().collect());
    }
}

#[test]
fn expert_without_variety_replays_the_textbook_games() {
    for (person, answers, outcome) in [
        ("11 02 10 21 22", "00 20 12 01", Outcome::Draw),
        ("11 02 10 22 21", "00 20 12 01", Outcome::Draw),
        ("11 01 12 02", "00 21 10 20", Outcome::Win(Mark::O)),
    ] {
        let mut position = classic("");
        let mut played = Vec::new();
        for cell in moves(person) {
            position = position.after(cell);
            if let Some(answer) = position.choose(
                Level::EXPERT,
                Variety::Off,
                &mut Budget::of_nodes(0),
                &mut rand::rng(),
            ) {
                position = position.after(answer);
                played.push(answer);
            }
        }
        assert_eq!((played, position.outcome()), (moves(answers), Some(outcome)));
    }
}

#[test]
fn every_level_takes_a_win_in_one() {
    for position in every_classic_position() {
        let wins = wins_at_once(&position);
        if wins.is_empty() {
            continue;
        }
        for level in Level::all() {
            let played = bot(level, Variety::On)(position);
            assert!(played.iter().all(|(cell, _)| wins.contains(cell)), "{level:?} {position:?}");
        }
    }
}

#[test]
fn a_casual_player_beats_each_level_as_often_as_documented() {
    let rate = |level| format!("{:.1}", win_rate(&casual, &bot(level, Variety::On), Mark::X));
    let rates = Level::all().map(rate).collect::<Vec<_>>().join(" ");
    assert_eq!(rates, "67.3 58.3 47.8 37.5 29.2 21.2 12.8 8.1 3.8 0.0");
}

#[test]
fn agrees_with_values_from_another_program() {
    let rows = include_str!("../../../tests/data/classic-values.csv").lines().skip(1);
    let table: HashMap<_, _> = rows.filter_map(|row| row.split_once(',')).collect();
    for position in every_classic_position() {
        let cells = (0..9).map(|i| position.mark_at(Move { row: i / 3, col: i % 3 }));
        let key: String = cells.map(|mark| mark.map_or(".", Mark::name)).collect();
        let fields: Vec<_> = table[key.to_lowercase().as_str()].split(',').collect();
        let found = analyze(&position);
        let for_x = match (found.value.unwrap(), position.to_move()) {
            (Value::Draw, _) => "0",
            (Value::Win, Mark::X) | (Value::Loss, Mark::O) => "1",
            _ => "-1",
        };
        assert_eq!((found.best.is_empty(), for_x), (fields[0] == "1", fields[1]), "{key}");
        for cell in found.best {
            assert!(fields[2].contains(&(cell.row * 3 + cell.col).to_string()), "{key}");
        }
    }
}
