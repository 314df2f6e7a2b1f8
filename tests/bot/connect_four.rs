//! Connect Four on Discord, in the terminal and in `ttt analyze`.

use serde_json::{Value, json};

use crate::support::puzzles::solution_in;
use crate::support::{Bot, Message, Person};
use crate::table;

const PUZZLES: &str = include_str!("../../src/model/puzzle/puzzles.txt");

async fn drop_in(person: &Person, board: &Message, column: impl std::fmt::Display) -> Message {
    person.press(board, &format!("↓ {column}")).await.message
}

#[tokio::test]
async fn two_people_play_by_buttons_and_by_commands_across_a_restart() {
    let (_discord, mut bot, ann, ben) = table(&[]).await;
    let mut board =
        ben.press(&ann.show("challenge variant:connect-four").await, "Accept").await.public();
    assert!(
        board.picture().is_none() && board.text().contains("press the number"),
        "{}",
        board.text()
    );
    for person in [&ann, &ben].repeat(3) {
        board = drop_in(person, &board, 1).await;
    }
    assert_eq!(board.buttons()[0]["disabled"], true);
    ann.slash("play cell:1").await.assert_private("Column 1 is full");
    ann.slash("play cell:8").await.assert_private("a column from 1 to 7");
    ann.slash("move row:0 col:3").await.assert_private("/ttt play 4");
    bot.kill().await;
    bot.start().await;
    ann.show("move row:5 col:1").await;
    ben.show("play cell:2").await;
    ann.show("play cell:c1").await;
    let board = drop_in(&ann, &ben.show("play cell:3").await, 4).await;
    assert!(
        board.is_over() && board.text().contains("1|*X*|*X*|*X*|*X*| . | . | . |"),
        "{}",
        board.text()
    );
}

#[tokio::test]
async fn expert_wins_when_it_begins_and_a_hint_gives_each_columns_result() {
    let (_discord, _bot, ann, _) = table(&[("TTT_THINK_TIME", "1ms")]).await;
    let mut board = ann.show("start variant:connect-four level:expert first:bot").await;
    assert!(board.text().contains("The bot played ↓4."), "{}", board.text());
    let hint = ann.press(&board, "Hint").await.message;
    assert!(hint.text().contains("2| . | . | . |-40| . | . | . |"), "{}", hint.text());
    while !board.is_over() {
        let open = board.buttons().iter().take(7).rposition(|button| button["disabled"] != true);
        board = ann.tap(&board, open.unwrap()).await.public();
    }
    assert!(board.text().contains("The bot (X) wins"), "{}", board.text());
}

#[tokio::test]
async fn a_puzzle_is_solved_by_its_columns() {
    let (_discord, _bot, ann, _) = table(&[]).await;
    let mut board = ann.slash("puzzle variant:connect-four").await.message;
    let id: usize = board.text().split(' ').find_map(|word| word.parse().ok()).unwrap();
    let line = PUZZLES.lines().nth(id - 1).unwrap();
    // Each cell of a puzzle's line is a letter for its row and one for its column.
    let column = line.bytes().last().unwrap() - b'a' + 1;
    board = drop_in(&ann, &board, column).await;
    assert!(
        line.starts_with("connect-four") && board.text().contains("Right!"),
        "{line} {}",
        board.text()
    );
    let given_up = Bot::offline().run(&["play"], "puzzle connect-four\nresign").await.out;
    assert!(solution_in(&given_up).iter().all(|step| step.starts_with('↓')), "{given_up}");
}

#[tokio::test]
async fn the_terminal_takes_a_column_alone() {
    let run = Bot::offline().run(&["play"], "start connect four expert\n4\n0\n").await;
    assert!(
        run.out.contains("1| . | . | . | X |") && run.out.contains("a column from 1 to 7"),
        "{}",
        run.out
    );
    let run = Bot::offline().run(&["play"], "puzzle connect-four\nhint\n").await;
    assert!(run.out.contains("| ! |"), "{}", run.out);
    let run = Bot::offline().run(&["play"], "start classic\n4\n").await;
    assert!(run.out.contains("Give a row and a column"), "{}", run.out);
}

#[tokio::test]
async fn analyze_gives_the_value_and_the_distance_or_says_that_it_cannot() {
    let analyze = async |moves, time, json: &[&str]| {
        let arguments = ["analyze", "--variant", "connect-four", "--moves", moves, "--time", time];
        Bot::offline().run(&[&arguments, json].concat(), "").await.out
    };
    for (moves, time, expected) in [
        ("", "1ms", json!(["win", 41, [5, 3]])),
        ("4 4 5 5", "1ms", json!(["win", 3, [5, 2]])),
        ("56763463", "60s", json!(["loss", 32])),
        ("1717141", "1ms", json!(["loss", 0, null])),
    ] {
        let report: Value = serde_json::from_str(&analyze(moves, time, &["--json"]).await).unwrap();
        let found = [&report["value"], &report["plies"], &report["best"]];
        assert!(
            found.into_iter().zip(expected.as_array().unwrap()).all(|(a, b)| a == b),
            "{report}"
        );
    }
    assert!(analyze("35267", "1ms", &[]).await.contains("The result is not proven"));
}
