//! Small runs of the whole pipeline, through the real program.

#![cfg(unix)]
#![allow(clippy::unwrap_used)]

use std::fs;
use std::process::Command;

/// The lab's program, which Cargo builds beside the folder of this test.
fn program() -> std::path::PathBuf {
    std::env::current_exe().unwrap().parent().unwrap().with_file_name("examples").join("ttt-lab")
}

/// Runs the lab in a folder of its own, and returns what it printed.
fn lab_in(folder: &tempfile::TempDir, arguments: &str) -> String {
    let output =
        Command::new(program()).current_dir(folder).args(arguments.split(' ')).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn lab(arguments: &str) -> String {
    lab_in(&tempfile::tempdir().unwrap(), arguments)
}

/// The first player's score in the report of a match, in percent.
fn score(report: &str) -> f64 {
    let last = report.lines().rfind(|line| line.contains("W-D-L")).unwrap();
    last.split_once('%').unwrap().0.parse().unwrap()
}

#[test]
fn a_short_run_beats_the_random_weights_that_it_began_with() {
    let folder = &tempfile::tempdir().unwrap();
    for game in ["gomoku", "ultimate"] {
        let train = |run: &str| lab_in(folder, &format!("train {game} {run}"));
        train("--generations 1 --games 1 --nodes 10 --reuse 0 --out before");
        train("--generations 5 --games 40 --nodes 60 --reuse 6 --out after");
        let players = "analyze,weights=after analyze,weights=before";
        let report =
            lab_in(folder, &format!("arena {players} --variant {game} --nodes 30 --pairs 20"));
        assert!(score(&report) >= 65.0, "{report}");
    }
}

#[test]
fn the_weights_depend_on_the_seed_and_not_on_the_threads() {
    let folder = &tempfile::tempdir().unwrap();
    for network in ["gomoku", "four-in-a-row", "ultimate"] {
        let weights = |options: &str| {
            let run = "--generations 2 --games 4 --nodes 20 --reuse 2 --out weights";
            lab_in(folder, &format!("train {network} {run} {options}"));
            fs::read(folder.path().join("weights")).unwrap()
        };
        let first = weights("--seed 7");
        assert!(first == weights("--seed 7 --threads 3") && first != weights("--seed 8"));
    }
}

#[test]
fn a_run_goes_on_from_a_file_and_learns_from_the_games_of_an_earlier_run() {
    let folder = &tempfile::tempdir().unwrap();
    let train = |run: &str| lab_in(folder, &format!("train renju --generations 1 {run}"));
    let read = |name: &str| fs::read(folder.path().join(name)).unwrap();
    train("--games 200 --nodes 60 --reuse 0 --archive games --out random");
    train("--games 1 --nodes 10 --rate 0 --from random --out same --seed 2");
    assert!(read("random") == read("same"));
    train("--games 1 --nodes 10 --reuse 20 --from random --archive games --out learned --seed 2");
    let players = "analyze,weights=learned analyze,weights=random";
    let report = lab_in(folder, &format!("arena {players} --variant renju --nodes 30 --pairs 20"));
    assert!(score(&report) >= 65.0, "{report}");
}

#[test]
fn the_sequential_test_stops_early_either_way() {
    let options = "--variant ultimate --nodes 100 --pairs 400 --sprt 50";
    assert!(lab(&format!("arena analyze easy {options}")).contains("The test accepts"));
    assert!(lab(&format!("arena easy analyze {options}")).contains("The test rejects"));
}

#[test]
fn another_build_plays_the_same_games() {
    let folder = &tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(program(), folder.path().join("other")).unwrap();
    let games = |opponent: &str| {
        let report =
            lab_in(folder, &format!("arena analyze {opponent} --nodes 50 --pairs 2 --show-moves"));
        report.lines().filter(|line| line.starts_with(' ')).map(String::from).collect::<Vec<_>>()
    };
    assert_eq!(games("analyze").len(), 4);
    assert_eq!(games("analyze"), games("lab:other"));
}

#[test]
fn tuning_moves_the_parameters_and_prints_a_player() {
    let options = "--variant ultimate --nodes 100";
    let report = lab(&format!("tune {options} --steps 6 --rate 0.2 --from futility_base=500"));
    let player = report.lines().last().unwrap().split_once(": ").unwrap().1;
    assert!(player.contains("futility_base=") && !player.contains("futility_base=500"), "{player}");
    assert!(score(&lab(&format!("arena {player} easy {options}"))) > 50.0);
}

#[test]
fn calibration_finds_that_a_lead_counts() {
    let report = lab("calibrate --variant ultimate --games 150 --nodes 200 --every 1");
    let best = report.lines().next().unwrap().split_once("points_per_logit: ").unwrap().1;
    let best: u32 = best.split_once(',').unwrap().0.parse().unwrap();
    assert!((80..600).contains(&best), "{report}");
}

#[test]
fn each_quick_level_scores_60_to_88_percent_against_the_one_below() {
    // Connect Four's levels from 8 on run the solver.
    for (variant, highest) in [("gomoku", 8), ("renju", 8), ("ultimate", 8), ("connect-four", 7)] {
        for level in 2..=highest {
            let options = format!("--variant {variant} --nodes 1000000 --pairs 150 --seed 3");
            let report = lab(&format!("arena {level} {} {options} --threads 2", level - 1));
            assert!((60.0..=88.0).contains(&score(&report)), "{report}");
        }
    }
}

#[test]
fn auto_gives_weak_and_strong_players_about_half_of_their_later_games() {
    let report = lab("auto 2 6 --people 60");
    let rows: Vec<&str> = report.lines().filter_map(|row| row.strip_prefix("level")).collect();
    assert_eq!(rows.len(), 2);
    for row in rows {
        let later = row.split_whitespace().skip(6).map(|percent| percent.parse::<u32>().unwrap());
        assert!((40..=62).contains(&(later.sum::<u32>() / 5)), "{report}");
    }
}

#[test]
fn the_puzzles_depend_on_the_seed_and_not_on_the_threads() {
    let folder = &tempfile::tempdir().unwrap();
    let puzzles = |options: &str| {
        lab_in(folder, &format!("puzzles --percent 1 --output puzzles {options}"));
        fs::read_to_string(folder.path().join("puzzles")).unwrap()
    };
    let mined = puzzles("--seed 2");
    assert!(["vanishing", "5x5", "ultimate", "gomoku"].iter().all(|it| mined.contains(it)));
    assert_eq!(mined, puzzles("--seed 2 --threads 2"));
}

#[test]
fn buttons_are_counted_for_the_moves_after_the_opening() {
    let folder = &tempfile::tempdir().unwrap();
    let game = "[Event \"?\"]\n[Black \"ann\"]\n[White \"ben\"]\n\n\
        1. h8 h9 2. i8 white 3. -- i9 4. j8 g8 5. k8 a1 6. l8 1-0\n\n";
    fs::write(folder.path().join("games.txt"), game.repeat(2)).unwrap();
    assert!(lab_in(folder, "buttons games.txt").starts_with("6 of 8 moves in 2 games"));
    assert!(lab_in(folder, "buttons games.txt --skip 1 --without ann").starts_with("1 of 2 moves"));
}
