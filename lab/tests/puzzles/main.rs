//! Checks the shipped puzzles by a plain search, which shares no code with the bot's rules or engines.

#![allow(clippy::unwrap_used, clippy::panic)]

mod connect_four;
mod in_a_row;
mod renju;
mod three_by_three;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rayon::prelude::*;

use connect_four::ConnectFour;
use in_a_row::InARow;
use renju::Renju;
use three_by_three::{Ultimate, Vanishing};

const PUZZLES: &str = include_str!("../../../src/model/puzzle/puzzles.txt");
const SAMPLE: usize = 120;

/// A row and a column.
type Cell = (usize, usize);

trait Game: Clone {
    /// The legal moves, in reading order.
    fn moves(&self) -> Vec<Cell>;

    /// Makes a move, and returns whether it wins the game.
    fn play(&mut self, cell: Cell) -> bool;

    /// Whether a move forces a win within `length` moves, itself included.
    fn wins_with(&self, cell: Cell, length: u8) -> bool {
        let mut game = self.clone();
        if game.play(cell) {
            return true;
        }
        if length == 1 {
            return false;
        }
        let replies = game.moves();
        let fails = |&reply: &Cell| {
            let mut game = game.clone();
            !game.play(reply) && game.moves().iter().any(|&next| game.wins_with(next, length - 1))
        };
        !replies.is_empty() && replies.iter().all(fails)
    }
}

fn cells(letters: &str) -> Vec<Cell> {
    let index = |letter: u8| usize::from(letter - b'a');
    letters.as_bytes().chunks(2).map(|pair| (index(pair[0]), index(pair[1]))).collect()
}

/// Whether a line of the collection has a legal game, its exact length and all its solutions.
fn is_sound(line: &str) -> bool {
    fn check(mut game: impl Game, length: u8, moves: &[Cell], solutions: &[Cell]) -> bool {
        moves.iter().all(|&cell| game.moves().contains(&cell) && !game.play(cell))
            && !solutions.is_empty()
            && solutions.iter().all(|&cell| !game.wins_with(cell, length - 1))
            && game.moves().iter().filter(|&&cell| game.wins_with(cell, length)).eq(solutions)
    }

    let [variant, _, length, moves, solutions] = line.split(' ').collect::<Vec<_>>()[..] else {
        panic!("{line:?} is no puzzle");
    };
    let (length, moves, solutions) = (length.parse().unwrap(), cells(moves), cells(solutions));
    match variant {
        "classic" => check(InARow::new(3, 3), length, &moves, &solutions),
        "5x5" => check(InARow::new(5, 4), length, &moves, &solutions),
        "gomoku" => check(InARow::new(15, 5), length, &moves, &solutions),
        "renju" => check(Renju::new(), length, &moves, &solutions),
        "connect-four" => check(ConnectFour::default(), length, &moves, &solutions),
        "vanishing" => check(Vanishing::default(), length, &moves, &solutions),
        "ultimate" => check(Ultimate::default(), length, &moves, &solutions),
        _ => panic!("{line:?} has an unknown variant"),
    }
}

fn unsound(lines: Vec<&str>) -> Vec<&str> {
    assert!(!lines.is_empty());
    lines.into_par_iter().filter(|line| !is_sound(line)).collect()
}

#[test]
fn a_sample_of_the_puzzles_is_sound() {
    let lines: Vec<&str> = PUZZLES.lines().collect();
    let sample = lines.choose_multiple(&mut StdRng::seed_from_u64(1), SAMPLE).copied();
    assert_eq!(unsound(sample.collect()), [""; 0]);
}

#[test]
#[ignore = "takes minutes, and is for a change to the collection"]
fn every_puzzle_is_sound() {
    assert_eq!(unsound(PUZZLES.lines().collect()), [""; 0]);
}

#[test]
fn a_wrong_length_or_solution_is_noticed_in_every_variant() {
    for variant in ["classic", "5x5", "gomoku", "vanishing", "ultimate", "connect-four", "renju"] {
        let is_short = |line: &&str| line.starts_with(variant) && line.contains(" 3 ");
        let line = PUZZLES.lines().find(is_short).unwrap();
        assert!(is_sound(line), "{line}");
        let (without_last, last) = line.split_at(line.len() - 2);
        let other = if last == "aa" { "bb" } else { "aa" };
        let changed = [line.replace(" 3 ", " 2 "), line.replace(" 3 ", " 4 ")];
        for wrong in changed.into_iter().chain([format!("{without_last}{other}")]) {
            assert!(!is_sound(&wrong), "{wrong}");
        }
    }
}
