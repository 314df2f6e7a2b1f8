//! Tests of the vanishing engine's table, its handling of repetitions, and its levels.

use std::collections::HashSet;

use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};

use super::table::plies_to_win;
use super::*;
use crate::engine::Value;
use crate::rules::testing::{moves, play, wins_at_once};
use crate::rules::{Layout, Mark, Outcome};

fn ample() -> Budget {
    Budget::of_nodes(100_000)
}

/// The move of a casual player, who wins if it can, else blocks, else plays at random.
fn casual(position: &Vanishing, rng: &mut StdRng) -> Move {
    let safe = |&cell: &Move| wins_at_once(&position.after(cell)).is_empty();
    let safe_moves = position.legal_moves().filter(safe).collect();
    let choices = [wins_at_once(position), safe_moves, position.legal_moves().collect()];
    *choices.iter().find_map(|moves| moves.choose(rng)).unwrap()
}

fn against_casual(start: Vanishing, bot: Mark, level: Level, rng: &mut StdRng) -> Vanishing {
    let mut position = start;
    while position.outcome().is_none() {
        position = position.after(if position.to_move() == bot {
            position.choose(level, Variety::On, &mut ample(), rng).unwrap()
        } else {
            casual(&position, rng)
        });
    }
    position
}

/// The positions of a game in which both sides put off the end, and like to repeat themselves.
fn dawdling_game(rng: &mut StdRng) -> Vec<Vanishing> {
    let mut game = vec![Vanishing::default()];
    while let Some(position) = game.last() {
        let mut options: Vec<_> = position.legal_moves().map(|c| position.after(c)).collect();
        options.retain(|next| next.outcome().is_none());
        let seen = |next: &Vanishing| game.iter().any(|old| old.layout() == next.layout());
        if options.iter().any(seen) && rng.random_bool(0.9) {
            options.retain(seen);
        }
        let Some(next) = options.into_iter().choose(rng) else { break };
        game.push(next);
    }
    game
}

fn awkward_positions(games: usize, rng: &mut StdRng) -> Vec<Vanishing> {
    (0..games).flat_map(|_| dawdling_game(rng)).collect()
}

#[test]
fn x_wins_in_13_plies_by_an_edge_only() {
    let found = Vanishing::default().analyze(&mut Tables::default(), &mut Budget::of_nodes(0));
    assert_eq!((found.value, found.plies), (Some(Value::Win), Some(13)));
    assert_eq!(found.best, moves("01 10 12 21"));
    for opening in ["00", "11"] {
        let found =
            play(Vanishing::default(), opening).analyze(&mut Tables::default(), &mut ample());
        assert_eq!((found.value, found.plies), (Some(Value::Draw), None));
    }
}

#[test]
fn every_entry_of_the_table_follows_from_those_after_it() {
    let mut pending = vec![Layout::default()];
    let mut seen = HashSet::new();
    let mut longest_win = 0;
    while let Some(layout) = pending.pop() {
        let next: Vec<_> = layout.empty_cells().map(|cell| layout.after(cell)).collect();
        let after = || next.iter().map(|&layout| plies_to_win(layout).map(|plies| plies + 1));
        let win = after().flatten().filter(|plies| !plies.is_multiple_of(2)).min();
        let loss = after().try_fold(0, |longest: u8, plies| Some(longest.max(plies?)));
        let expected = if layout.is_lost() { Some(0) } else { win.or(loss) };
        assert_eq!(plies_to_win(layout), expected, "{layout:?}");
        if !layout.is_lost() {
            longest_win = longest_win.max(win.unwrap_or(0));
            pending.extend(next.into_iter().filter(|&layout| seen.insert(layout)));
        }
    }
    assert_eq!(longest_win, 17);
}

#[test]
fn agrees_with_alpha_beta_where_history_matters() {
    const PLIES: u8 = 7;
    let mut rng = StdRng::seed_from_u64(1);
    let mut changed = 0;
    for position in awkward_positions(40, &mut rng) {
        let found = position.analyze(&mut Tables::default(), &mut ample());
        if found.plies == plies_to_win(position.layout()).map(u16::from) && rng.random_bool(0.9) {
            continue;
        }
        let reference = best_moves(&position, Horizon(PLIES));
        assert_eq!(found.plies.filter(|&plies| plies <= PLIES.into()), reference.score.plies());
        if reference.score != Score::DRAW {
            assert_eq!((found.value, found.best), (Some(reference.score.value()), reference.moves));
        }
        let hurried = position.analyze(&mut Tables::default(), &mut Budget::of_nodes(0));
        assert!(hurried.value.is_none() || hurried.value == found.value);
        changed += usize::from(found.plies != plies_to_win(position.layout()).map(u16::from));
    }
    assert!(changed > 20, "{changed}");
}

#[test]
fn expert_converts_a_win_in_time_and_never_loses_a_draw() {
    let mut rng = StdRng::seed_from_u64(2);
    for start in awkward_positions(10, &mut rng) {
        let bot = start.to_move();
        let found = start.analyze(&mut Tables::default(), &mut ample());
        let end = against_casual(start.clone(), bot, Level::EXPERT, &mut rng);
        if found.value == Some(Value::Win) {
            assert_eq!(end.outcome(), Some(Outcome::Win(bot)));
            let plies = (end.moves_played() - start.moves_played()) as u16;
            assert!(found.plies.is_none_or(|promised| plies <= promised));
        } else if found.value == Some(Value::Draw) {
            assert_ne!(end.outcome(), Some(Outcome::Win(bot.other())));
        }
    }
}

#[test]
fn expert_without_variety_takes_the_first_best_move() {
    let start = Vanishing::default();
    let mut rng = StdRng::seed_from_u64(3);
    let played = start.choose(Level::EXPERT, Variety::Off, &mut ample(), &mut rng);
    assert_eq!(played, Some(Move { row: 0, col: 1 }));
}

#[test]
fn every_level_takes_a_win_in_one_with_no_budget() {
    let positions = awkward_positions(5, &mut StdRng::seed_from_u64(4));
    let positions = positions.into_iter().map(crate::rules::AnyPosition::Vanishing);
    positions.for_each(crate::engine::tests::assert_every_level_takes_a_win_in_one);
}

#[test]
fn a_casual_player_beats_each_level_less_often() {
    let mut rng = StdRng::seed_from_u64(5);
    let wins = Level::NAMED.map(|level| {
        let games =
            (0..200).map(|_| against_casual(Vanishing::default(), Mark::O, level, &mut rng));
        games.filter(|end| end.outcome() == Some(Outcome::Win(Mark::X))).count()
    });
    assert!(wins[0] > 120 && wins.is_sorted_by(|lower, higher| lower > higher), "{wins:?}");
}
