//! The other games, on Discord, in the terminal and in `ttt analyze`.

use futures_util::future::join_all;
use serde_json::Value;

use crate::support::discord::VIEW_CHANNEL;
use crate::support::{Bot, Message, Person};
use crate::table;

/// Without variety, the small games go the same way every time.
const QUICK: &[(&str, &str)] = &[("TTT_THINK_TIME", "50ms"), ("TTT_VARIETY", "off")];
const GAMES: [&str; 6] = ["vanishing", "5x5", "ultimate", "gomoku", "3x4:3", "6x9:4"];

/// Presses the first button that works, and says how many presses the move took.
async fn first_move(person: &Person, mut board: Message) -> (Message, usize) {
    for presses in 1..=2 {
        let key = board.buttons().iter().position(|button| button["disabled"] != true).unwrap();
        board = person.tap(&board, key).await.public();
        if !board.has("Back") {
            return (board, presses);
        }
    }
    panic!("a move takes two presses at most");
}

#[tokio::test]
async fn every_game_can_be_played_to_its_end_by_buttons() {
    let (discord, _bot, ..) = table(QUICK).await;
    let play = async |(id, name): (u64, &str)| {
        let person = discord.person(id);
        let mut board = person.show(&format!("start variant:{name} level:expert")).await;
        let large = ["ultimate", "gomoku", "6x9:4"].contains(&name);
        while !board.is_over() {
            assert_eq!(
                (board.picture().is_some(), board.text().contains("|-----|")),
                (large, !large)
            );
            let sent_to_a_board = board.text().contains("Play in the");
            let (next, presses) = first_move(&person, board).await;
            assert!(presses == 1 || large && !sent_to_a_board);
            board = next;
        }
        assert!(board.text().contains("The bot (O) wins"), "{}", board.text());
        let again = person.press(&board, "Rematch").await.public();
        assert_eq!(again.picture().is_some(), large);
    };
    join_all((1..).zip(GAMES).map(play)).await;
}

#[tokio::test]
async fn two_people_play_gomoku_by_row_and_cell_and_by_command() {
    let (discord, mut bot, ann, ben) = table(&[]).await;
    ann.show("challenge opponent:2").await;
    let offer = ann.show("challenge opponent:2 variant:gomoku").await;
    assert!(offer.text().contains("5 in a row on 15x15") && discord.state().pings == [2]);
    let board = ben.press(&offer, "Accept").await.public();
    assert!(board.has("7 7") && !board.has("14 12"));
    ben.press(&board, "Other cell").await.assert_private("not your turn");
    let row = ann.press(&ann.press(&board, "Other cell").await.public(), "Row 3").await.public();
    let board = ann.press(&row, "Back").await.public();
    let rows = ann.press(&board, "Other cell").await.public();
    let row = ann.press(&rows, "Row 14").await.public();
    bot.kill().await;
    bot.start().await;
    ann.press(&row, "14 12").await.public();
    ben.slash("move row:15 col:0").await.assert_private("row from 0 to 14");
    let board = ben.show("move row:0 col:14").await;
    let alt = "A board of 15 rows and 15 columns. X, by row and then columns: 14: 12. O, by row and then columns: 0: 14.";
    assert_eq!(board.picture(), Some(alt));
}

#[tokio::test]
async fn the_last_cell_of_the_largest_board_is_played_by_buttons() {
    let (_discord, _bot, ann, _) = table(QUICK).await;
    let mut board = ann.show("start variant:20x20 level:expert").await;
    for label in ["Other cell", "Row 19", "19 19"] {
        board = ann.press(&board, label).await.public();
    }
    assert!(board.picture().unwrap().contains("X, by row and then columns: 19: 19."));
}

#[tokio::test]
async fn five_rows_of_cells_leave_room_for_nothing_else() {
    let (_discord, _bot, ann, _) = table(QUICK).await;
    assert_eq!(ann.show("start variant:5x5").await.buttons().len(), 25);
    let over = ann.show("resign").await;
    assert!(over.buttons().len() == 5 && over.is_over() && over.cells().len() == 25);
}

#[tokio::test]
async fn ultimate_says_where_the_move_must_go() {
    let (_discord, _bot, ann, ben) = table(&[]).await;
    ben.press(&ann.show("challenge variant:ultimate").await, "Accept").await.public();
    ann.show("move row:3 col:5").await;
    ben.slash("move row:4 col:4").await.assert_private("top right board (rows 0-2, columns 6-8)");
}

#[tokio::test]
async fn where_files_are_not_allowed_the_board_is_text_even_at_a_timeout() {
    let (discord, _bot, ann, _) = table(&[("TTT_TURN_TIMEOUT", "2s")]).await;
    let board = ann.show("start variant:gomoku").await;
    discord.state().permissions = VIEW_CHANNEL;
    let board = ann.press(&board, "Other cell").await.public();
    assert!(board.picture().is_none() && board.text().contains("14 . . ."));
    assert!(discord.until_shown(&board, "called off").await.text().contains("14 . . ."));
}

#[tokio::test]
async fn variants_are_suggested_and_any_valid_size_is_taken() {
    let (_discord, _bot, ann, _) = table(QUICK).await;
    assert_eq!(ann.suggestions("start variant:").await.len(), 9);
    assert_eq!(ann.suggestions("start variant:1").await.len(), 25);
    let suggested = &ann.suggestions("start variant:ult").await[0];
    assert_eq!(suggested["value"], "ultimate");
    let mut by_label = ann.command("start variant:label");
    by_label["data"]["options"][0]["options"][0]["value"] = suggested["name"].clone();
    assert!(ann.send(&by_label).await.public().text().contains("small boards"));
    assert!(
        ann.show("start variant:13X4:5").await.picture().unwrap().contains("13 rows and 4 columns")
    );
    ann.slash("start variant:4x4:5").await.assert_private("sides from 3 to 20");
}

#[tokio::test]
async fn a_crowd_of_gomoku_moves_is_all_answered_and_holds_up_no_classic_move() {
    let (discord, _bot, ann, _) = table(&[("TTT_THINK_TIME", "3s")]).await;
    discord.state().permissions = VIEW_CHANNEL;
    let crowd: Vec<_> = (200..260).map(|id| discord.person(id)).collect();
    let classic = ann.show("start level:easy").await;
    join_all(crowd.iter().map(|person| person.show("start variant:gomoku level:expert"))).await;
    let (answers, classic) = tokio::join!(
        join_all(crowd.iter().map(|person| person.slash("move row:7 col:7"))),
        ann.tap(&classic, 4)
    );
    assert_eq!(classic.public().marks(), 2);
    // At the whole think time each, they would outlast the loopback Discord's patience.
    assert!(answers.into_iter().all(|answer| answer.public().text().contains("The bot played")));
}

#[tokio::test]
async fn every_game_can_be_played_to_its_end_in_the_terminal() {
    let every_cell: String = (0..225).map(|n| format!("{} {}\n", n / 15, n % 15)).collect();
    for name in GAMES {
        let input = format!(
            "start {name} expert\n{}",
            every_cell.repeat(if name == "ultimate" { 25 } else { 3 })
        );
        let bot = Bot::offline().set_all(QUICK);
        let run = bot.run(&["play"], input).await;
        assert!(run.out.contains("The bot (O) wins!"), "{name}");
    }
}

#[tokio::test]
async fn analyze_proves_what_it_can_and_admits_what_it_cannot() {
    for (variant, time, legal, value) in [
        ("vanishing", "30s", 9, "win"),
        ("5x5", "30s", 25, "draw"),
        ("4x4:3", "30s", 16, "win"),
        ("ultimate", "1ms", 81, "unknown"),
        ("gomoku", "1ms", 225, "unknown"),
    ] {
        let run = Bot::offline()
            .run(&["analyze", "--variant", variant, "--time", time, "--json"], "")
            .await;
        let report: Value = serde_json::from_str(&run.out).unwrap();
        assert!(
            report["legal"] == legal && report["value"] == value && report["best"].is_array(),
            "{}",
            run.out
        );
    }
}
