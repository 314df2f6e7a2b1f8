//! Tests of the ultimate engine's board, proofs and levels.

use std::collections::HashSet;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::*;
use crate::engine::alpha_beta::{Horizon, best_moves};
use crate::engine::minimax::minimax;
use crate::engine::{Engine as _, Level, Score, Value, Variety};
use crate::rules::testing::{play, wins_at_once};
use crate::rules::{Mark, Outcome};

/// Every unfinished position of some random games.
pub fn random_positions(games: usize, seed: u64) -> Vec<Ultimate> {
    let mut rng = StdRng::seed_from_u64(seed);
    let mut positions = Vec::new();
    for _ in 0..games {
        let mut position = Ultimate::default();
        while position.outcome().is_none() {
            let next = position.after(position.legal_moves().choose(&mut rng).unwrap());
            positions.push(position);
            position = next;
        }
    }
    positions
}

fn playable_cells(position: &Ultimate) -> u8 {
    Grid::new(position).playable_cells()
}

fn analyze(position: &Ultimate, budget: &mut Budget) -> Analysis {
    Engine::default().analyze(position, budget)
}

/// The move of a casual player, who wins the game or a small board if it can, else blocks in a
/// small board, else plays at random.
fn casual(position: &Ultimate, rng: &mut StdRng) -> Move {
    let grid = Grid::new(position);
    let captures = |mark: Mark| {
        let wins =
            |&Step { board, place }: &Step| grid.facts(board).captures(mark) >> place & 1 == 1;
        grid.steps().filter(wins).map(Move::from).collect()
    };
    let mover = position.to_move();
    let all = position.legal_moves().collect();
    let choices = [wins_at_once(position), captures(mover), captures(mover.other()), all];
    *choices.iter().find_map(|moves| moves.choose(rng)).unwrap()
}

/// The percentage that the first player scores, where `None` is the casual one.
fn score_between(players: [Option<Level>; 2], games: usize) -> usize {
    let mut rng = StdRng::seed_from_u64(1);
    let mut half_points = 0;
    for first in Mark::BOTH.into_iter().cycle().take(games) {
        let mut position = Ultimate::default();
        while position.outcome().is_none() {
            let budget = &mut Budget::of_nodes(3_000);
            position = position.after(match players[usize::from(position.to_move() != first)] {
                Some(level) => position.choose(level, Variety::On, budget, &mut rng).unwrap(),
                None => casual(&position, &mut rng),
            });
        }
        half_points += match position.outcome() {
            Some(Outcome::Win(winner)) => 2 * usize::from(winner == first),
            _ => 1,
        };
    }
    half_points * 50 / games
}

#[test]
fn the_grid_follows_the_rules() {
    for position in random_positions(20, 1) {
        let grid = Grid::new(&position);
        let mut cells: Vec<Move> = grid.steps().map(Move::from).collect();
        cells.sort_unstable();
        assert_eq!(cells, Vec::from_iter(position.legal_moves()));
        assert_eq!(grid.big.can_win_at_once(), !wins_at_once(&position).is_empty());
        for cell in cells {
            let next = position.after(cell);
            let played = grid.after(cell.into());
            assert!(next.outcome().is_some() || played == Grid::new(&next));
            assert!(next.outcome() != Some(Outcome::Draw) || played.big.is_dead());
        }
    }
}

#[test]
fn equals_plain_minimax_near_the_end() {
    let positions = random_positions(100, 2);
    for position in positions.iter().filter(|position| playable_cells(position) <= 8) {
        let side = position.to_move();
        let score = minimax(position, side, 0, &mut 0);
        let keeps_it = |&cell: &Move| minimax(&position.after(cell), side, 1, &mut 0) == score;
        let found = analyze(position, &mut Budget::of_nodes(100_000));
        assert_eq!((found.value, found.plies), (Some(score.value()), score.plies()));
        assert_eq!(found.best.first().copied(), position.legal_moves().find(keeps_it));
    }
}

#[test]
fn a_search_that_is_cut_short_claims_only_what_is_true() {
    let positions = random_positions(30, 3);
    for position in positions.iter().filter(|p| (9..=13).contains(&playable_cells(p))) {
        let score = best_moves(position, Horizon::END_OF_GAME).score;
        for nodes in [0, 30, 100, 300, 1000, 100_000] {
            let found = analyze(position, &mut Budget::of_nodes(nodes));
            assert!(found.value.map_or(nodes < 100_000, |value| value == score.value()));
            assert!(found.plies.is_none() || found.plies == score.plies());
            if found.value == Some(Value::Win) {
                let reply = best_moves(&position.after(found.best[0]), Horizon::END_OF_GAME);
                assert!(reply.score < Score::DRAW);
            }
        }
    }
}

#[test]
fn every_level_moves_legally_and_takes_a_win_in_one_with_no_budget() {
    let positions = random_positions(20, 4).into_iter().map(crate::rules::AnyPosition::Ultimate);
    positions.for_each(crate::engine::tests::assert_every_level_takes_a_win_in_one);
}

#[test]
fn a_forced_move_costs_nothing() {
    let positions = random_positions(20, 5);
    let forced = positions.iter().find(|position| position.legal_moves().count() == 1).unwrap();
    let mut budget = Budget::of_nodes(1000);
    let mut rng = StdRng::seed_from_u64(5);
    let played = forced.choose(Level::EXPERT, Variety::On, &mut budget, &mut rng);
    assert_eq!((played, budget.nodes()), (forced.legal_moves().next(), 0));
}

#[test]
fn expert_repeats_itself_only_without_variety() {
    let position = play(Ultimate::default(), "44");
    let replies = |variety: Variety| {
        let reply = |seed: u64| {
            let mut budget = Budget::of_nodes(5000);
            let mut rng = StdRng::seed_from_u64(seed);
            position.choose(Level::EXPERT, variety, &mut budget, &mut rng)
        };
        (0..20).filter_map(reply).collect::<HashSet<_>>().len()
    };
    assert_eq!(replies(Variety::Off), 1);
    let count = replies(Variety::On);
    assert!(count >= 4, "{count}");
}

#[test]
fn a_search_to_a_fixed_depth_visits_a_known_number_of_nodes() {
    let position = play(Ultimate::default(), "44");
    let moves = Vec::from_iter(position.legal_moves());
    let mut budget = Budget::of_nodes(1 << 20);
    Engine::default().analyze_among(&position, &moves, Some(10), &mut budget);
    assert_eq!(budget.nodes(), 26_317);
}

#[test]
fn a_casual_player_beats_easy_and_each_level_beats_the_one_below() {
    let [easy, medium, hard, expert] = Level::NAMED.map(Some);
    assert!(score_between([None, easy], 200) > 50);
    assert!(score_between([medium, easy], 100) >= 70);
    assert!(score_between([hard, medium], 40) >= 70);
    assert!(score_between([expert, hard], 20) >= 70);
}
