//! The Gomocup protocol, as a manager speaks it.

use crate::support::Bot;

/// The answers to some commands, which are separated by `;`.
async fn answers(commands: &str) -> Vec<String> {
    let input = format!("INFO timeout_turn 40;{commands};END;ABOUT;").replace(';', "\r\n");
    let run = Bot::offline().run(&["gomocup"], input).await;
    assert!(run.ok && run.err.is_empty(), "{}", run.err);
    run.out.split_terminator("\r\n").map(String::from).collect()
}

/// The engine's gap at 5,7 makes six, and its opponent has four in the top row.
const SIX_OR_BLOCK: &str =
    "BOARD;2,7,1;3,7,1;4,7,1;6,7,1;7,7,1;0,0,2;1,0,2;2,0,2;3,0,2;14,14,2;DONE";

#[tokio::test]
async fn a_six_wins_only_in_freestyle() {
    assert_eq!(answers(&format!("START 15;{SIX_OR_BLOCK}")).await, ["OK", "5,7"]);
    assert_eq!(answers(&format!("INFO rule 1;start 15;{SIX_OR_BLOCK}")).await, ["OK", "4,0"]);
    let twice = format!("START 15;{SIX_OR_BLOCK};RESTART;INFO rule 1;{SIX_OR_BLOCK}");
    assert_eq!(answers(&twice).await, ["OK", "5,7", "OK", "4,0"]);
}

#[tokio::test]
async fn in_renju_a_six_wins_only_for_white_and_a_forbidden_move_is_refused() {
    assert_eq!(answers(&format!("INFO rule 4;START 15;{SIX_OR_BLOCK}")).await, ["OK", "4,0"]);
    let as_white = SIX_OR_BLOCK.replace("DONE", "14,12,2;DONE");
    assert_eq!(answers(&format!("INFO rule 4;START 15;{as_white}")).await, ["OK", "5,7"]);
    // White must block the four in the top row, which leaves Black's two pairs as they are.
    let pairs = "BOARD;5,7,2;6,7,2;7,6,2;7,5,2;0,0,2;1,0,2;2,0,2;3,0,2;0,14,1;2,14,1;4,14,1;9,14,1;11,14,1;13,14,1;14,9,1;DONE";
    let refused = answers(&format!("INFO rule 4;START 15;{pairs};TURN 7,7")).await;
    assert_eq!(refused, ["OK", "4,0", "ERROR 7,7 is forbidden"]);
}

#[tokio::test]
async fn it_plays_on_gomocups_own_board() {
    let four = "BOARD;19,19,1;18,19,1;17,19,1;16,19,1;0,0,2;2,0,2;4,0,2;6,0,2;DONE";
    assert_eq!(answers(&format!("START 20;{four}")).await, ["OK", "15,19"]);
}

#[tokio::test]
async fn a_six_may_be_listed_through_a_five() {
    let six = "0,7,1;1,7,1;2,7,1;3,7,1;4,7,1;5,7,1";
    let board =
        format!("INFO rule 1;START 15;BOARD;{six};0,0,2;1,0,2;2,0,2;3,0,2;8,0,2;10,0,2;DONE");
    assert_eq!(answers(&board).await, ["OK", "4,0"]);
}

#[tokio::test]
async fn it_keeps_the_game_through_turns_takebacks_and_mistakes() {
    let commands =
        "RECTSTART 9,5;BEGIN;TURN 4,2;TURN 9,0;TURN x;TAKEBACK 0,0;TAKEBACK 4,2;BEGIN;FLY";
    let expected = [
        "OK",
        "4,2",
        "ERROR 4,2 is taken",
        "ERROR 9,0 is off the board",
        "ERROR \"x\" is not x,y",
        "ERROR that was not the last move",
        "OK",
        "4,2",
        "UNKNOWN \"FLY\" is not a command",
    ];
    assert_eq!(answers(commands).await, expected);
}

#[tokio::test]
async fn what_it_cannot_play_gets_an_error() {
    for (commands, error) in [
        ("BEGIN", "START must come first"),
        ("START 21", "unsupported size"),
        ("INFO rule 8;START 15", "unsupported rule 8"),
        ("START 15;BOARD;1,1,1;DONE", "it is not my turn"),
        ("START 15;SWAP2BOARD;1,1;DONE", "0, 3 or 5 stones"),
    ] {
        let last = answers(commands).await.pop().unwrap();
        assert!(last.starts_with("ERROR") && last.contains(error), "{last}");
    }
}

#[tokio::test]
async fn it_opens_swaps_and_stays_in_swap2() {
    let opening = async |stones: &str| {
        answers(&format!("INFO rule 1;START 15;SWAP2BOARD;{stones}DONE")).await.remove(1)
    };
    assert_eq!(opening("").await.split(' ').count(), 3);
    assert_eq!(opening("7,7;0,0;8,7;").await, "SWAP");
    let sixth = opening("0,0;7,7;14,0;8,7;0,14;").await;
    assert!(sixth.contains(',') && !sixth.contains(' '), "{sixth}");
}

#[tokio::test]
async fn under_the_name_of_a_brain_it_needs_no_argument() {
    let mut bot = Bot::offline();
    let link = bot.folder.path().join("pbrain-ttt");
    std::os::unix::fs::symlink(&bot.program, &link).unwrap();
    bot.program = link;
    assert!(bot.run(&[], "ABOUT\n").await.out.starts_with("name=\"ttt-bot\", version="));
}
