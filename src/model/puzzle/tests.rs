use std::collections::HashSet;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;

use super::collection::FILE;
use super::testing::{right_move, wrong_moves};
use super::*;
use crate::engine::mate;
use crate::engine::puzzle::fingerprint::Fingerprint;
use crate::engine::puzzle::problem::DAILIES;
use crate::model::Day;
use crate::rules::testing::moves;
use crate::rules::{Move, Outcome, Position, Variant};

const TODAY: Day = Day(21_000);

/// Some attempts at short puzzles of each variant.
fn sample() -> Vec<Attempt> {
    let rng = &mut StdRng::seed_from_u64(1);
    let of_variant = |variant| {
        let short = all().filter(|(_, it)| it.variant == variant && it.length <= 4);
        short.choose_multiple(rng, 6).into_iter().map(|(id, _)| PuzzleKey::Practice(id))
    };
    VARIANTS.into_iter().flat_map(of_variant).map(|key| Attempt::new(key).unwrap()).collect()
}

#[test]
fn released_puzzles_keep_their_ids() {
    let released: String = FILE.split_inclusive('\n').take(3_268).collect();
    assert_eq!(crc32fast::hash(released.as_bytes()), 0x44f42d32);
}

#[test]
fn the_collection_is_large_and_has_no_two_alike() {
    let puzzles: Vec<Puzzle> = all().map(|(_, puzzle)| puzzle).collect();
    assert!(puzzles.iter().map(Puzzle::encode).eq(FILE.lines()));
    assert!(puzzles.len() >= 3_000 && FILE.len() < 500 * 1024);
    for (variant, least) in VARIANTS.into_iter().zip([10, 300, 500, 300, 500, 500, 300]) {
        let these = || puzzles.iter().filter(|puzzle| puzzle.variant == variant);
        let different: HashSet<_> = these().map(|it| Fingerprint::of(&it.position())).collect();
        assert!(different.len() == these().count() && different.len() >= least, "{variant}");
    }
    let practice = &puzzles[DAILIES..];
    for band in (600..2_200).step_by(200) {
        let here = practice.iter().filter(|it| (band..band + 200).contains(&it.rating));
        assert!(here.count() >= 20, "{band}");
    }
}

#[test]
fn a_fingerprint_sees_through_symmetry_and_no_further() {
    let of = |name, played| {
        Fingerprint::of(&Variant::named(name).unwrap().initial_position().after_all(&moves(played)))
    };
    assert_eq!(of("gomoku", "77 78 88"), of("gomoku", "33 43 42"));
    assert_eq!(of("5x5", "00 12"), of("5x5", "44 23"));
    assert_ne!(of("5x5", "00 01"), of("5x5", "11 12"));
    assert_ne!(of("vanishing", "00 11 01 22"), of("vanishing", "01 11 00 22"));
    assert_eq!(of("ultimate", "44 33"), of("ultimate", "44 55"));
}

#[test]
fn each_week_goes_from_easy_to_hard_and_through_the_games() {
    for monday in (0..DAILIES as i32).step_by(7).map(|days| Day::FIRST_MONDAY + days) {
        let week =
            [0, 1, 2, 3, 4, 5, 6].map(|days| PuzzleKey::Daily(monday + days).puzzle().unwrap());
        assert!(week.is_sorted_by_key(|puzzle| puzzle.rating), "{monday}");
        assert!(week[6].rating >= week[0].rating + 600, "{monday}");
        assert_eq!(week.iter().map(|it| it.variant.to_string()).collect::<HashSet<_>>().len(), 4);
    }
    assert_eq!(Day::FIRST_MONDAY.to_string(), "1970-01-05");
}

#[test]
fn every_winning_move_is_right_and_the_defence_holds_out_to_the_last() {
    fn solve_every_way(attempt: &Attempt) {
        let position = attempt.position();
        assert!(!mate::can_win(&position, attempt.moves_left() - 1));
        for cell in mate::winning_moves(&position, attempt.moves_left()) {
            match attempt.clone().play(cell, TODAY) {
                (next, Verdict::Right(_)) => solve_every_way(&next),
                (next, verdict) => {
                    assert_eq!((verdict, next.first_try()), (Verdict::Won, Some(true)));
                    assert_eq!(next.ply(), next.puzzle.plies());
                }
            }
        }
    }
    sample().iter().for_each(solve_every_way);
}

#[test]
fn a_wrong_move_is_refuted_and_three_end_with_the_solution() {
    for mut attempt in sample() {
        attempt = attempt.clone().play(right_move(&attempt), TODAY).0;
        let position = attempt.position();
        let wrong = wrong_moves(&attempt);
        for (tried, &cell) in wrong.iter().enumerate() {
            assert_eq!((attempt.state, attempt.misses.len()), (State::Open, tried));
            let left = attempt.moves_left() - 1;
            let (next, verdict) = attempt.play(cell, TODAY);
            let Verdict::Wrong(reply) = verdict else { panic!("{cell} is wrong") };
            assert!(!mate::can_win(&position.after(cell).after_all(reply.as_slice()), left));
            attempt = if next.state == State::Open { next.play(cell, TODAY).0 } else { next };
        }
        if wrong.len() < TRIES {
            attempt = attempt.give_up();
        }
        assert_eq!((attempt.state, attempt.ply()), (State::Failed, attempt.puzzle.plies()));
        assert_eq!(attempt.position().outcome(), Some(Outcome::Win(attempt.puzzle.solver())));
    }
}

#[test]
fn practice_is_near_the_rating_and_never_seen_or_a_daily() {
    let rng = &mut StdRng::seed_from_u64(1);
    let mut seen = HashSet::new();
    for rating in (700..=2_000).step_by(50) {
        let id = pick_near(rating, None, &seen, rng).unwrap();
        assert!(seen.insert(id) && usize::from(id.0) > DAILIES);
        let picked = PuzzleKey::Practice(id).puzzle().unwrap();
        assert!(rating.abs_diff(picked.rating.into()) <= 150, "{rating}: {picked:?}");
    }
    while let Some(id) = pick_near(1_000, Some(Variant::CLASSIC), &seen, rng) {
        assert!(seen.insert(id));
    }
}

#[test]
fn a_puzzle_is_known_at_every_step_and_turned_but_not_by_its_opening() {
    for mut attempt in sample() {
        let puzzle = attempt.puzzle.clone();
        let start = puzzle.variant.initial_position();
        assert!(!gives_away(&puzzle, std::slice::from_ref(&start)) || puzzle.moves.len() < 2);
        for _ in 0..puzzle.length.min(3) {
            let turn = |Move { row, col }| {
                let last = start.size().cols - 1;
                if puzzle.variant.has_gravity() {
                    Move { row, col: last - col }
                } else {
                    Move { row: col, col: last - row }
                }
            };
            let turned: Vec<Move> = attempt.moves().into_iter().map(turn).collect();
            assert!(gives_away(&puzzle, &[start.clone().after_all(&turned)]), "{attempt:?}");
            attempt = attempt.clone().play(right_move(&attempt), TODAY).0;
        }
    }
}

#[test]
fn a_streak_is_a_run_of_days_that_reaches_yesterday() {
    let streak = Streak::default().extended([1, 2, 3, 3, 7, 8].map(Day));
    assert_eq!((streak.length, streak.best), (2, 3));
    assert_eq!([8, 9, 10].map(|today| streak.length_on(Day(today))), [2, 2, 0]);
    assert_eq!(Streak::default().length_on(Day(0)), 0);
}
