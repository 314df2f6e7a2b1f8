use std::fs;

use rustix::process::{Signal, kill_process};
use tokio::io::AsyncReadExt;

use crate::support::bot::pid_of;
use crate::support::{Bot, Terminal};

/// The line editor has the terminal in raw mode by the time that it shows this, so keys reach it as they are.
const PROMPT: &str = "> ";
const CTRL_C: &str = "\x03";

#[tokio::test]
async fn with_no_token_the_bare_command_plays_and_writes_nothing() {
    let bot = Bot::offline().set("TTT_VARIETY", "off");
    let run = bot
        .run(&[], "\u{feff}1 1\r\n\r\n/ttt MOVE 0,1\r\n（１，２）\n0 2\n2 2\nRematch\nquit\n1 1\n")
        .await;
    assert_eq!(run.err, "ttt: Lines that were turned down: 1.\n");
    assert_eq!(fs::read_dir(bot.folder.path()).unwrap().count(), 0);
    insta::assert_snapshot!(run.out);
}

#[tokio::test]
async fn two_people_share_the_keyboard() {
    let run = Bot::offline()
        .run(
            &["play"],
            "challenge Sam\n0 0\n1 0\n0 1\n1 1\n0 2\nrematch\n1 1\n0 0\nundo\n0 1\n2 2\nresign",
        )
        .await;
    let mut rest = run.out.as_str();
    for line in [
        "Your move, Sam (O)",
        "Player 1 (X) wins!",
        "X: Sam  ·  O: Player 1",
        "Player 1 (O) resigned",
    ] {
        rest = rest.split_once(line).unwrap_or_else(|| panic!("no {line} in {}", run.out)).1;
    }
}

#[tokio::test]
async fn bad_lines_are_explained_and_the_game_goes_on() {
    let input = [
        &[b'1'; 100_000][..],
        b"\n\xff\x1b[2J\n1\n9 9\nrematch\njoin AB01CD23EF\n",
        &b"board\n".repeat(200),
        b"1 1",
    ]
    .concat();
    let run = Bot::offline().run(&["play"], input).await;
    for text in [
        "too long",
        "don't know the command",
        "Give a row and a column",
        "off the board",
        "You have finished no game",
        "only in a server",
        "The bot played",
    ] {
        assert_eq!(run.out.matches(text).count(), 1, "{text}");
    }
    assert!(!run.ok && run.err.contains("turned down: 6") && !run.out.contains('\x1b'));
}

#[tokio::test]
async fn colour_can_be_forced_and_forbidden() {
    let forced = Bot::offline().set("CLICOLOR_FORCE", "1");
    assert!(forced.run(&["play"], "1 1").await.out.contains("\x1b[36m  X  "));
    assert!(!forced.set("NO_COLOR", "1").run(&["play"], "1 1").await.out.contains('\x1b'));
}

#[tokio::test]
async fn with_a_store_a_game_outlasts_the_run() {
    let bot = Bot::offline().set("TTT_DATA_DIR", "games");
    bot.run(&["play"], "1 1").await;
    assert!(bot.run(&["play"], "1 1").await.out.contains("1 1 is already taken"));
}

#[tokio::test]
async fn sigint_ends_it_cleanly() {
    let bot = Bot::offline();
    let mut child = bot.spawn_with(&["play"]);
    let _open = child.stdin.take();
    let mut out = child.stdout.take().unwrap();
    out.read_u8().await.unwrap();
    kill_process(pid_of(&child), Signal::INT).unwrap();
    let mut rest = String::new();
    out.read_to_string(&mut rest).await.unwrap();
    assert!(child.wait().await.unwrap().success() && rest.ends_with("Thanks for playing!\n"));
}

#[tokio::test]
async fn tab_completes_a_command_and_its_value() {
    let bot = Bot::offline();
    let mut terminal = Terminal::run(&bot, &["play"]);
    terminal.shows(PROMPT);
    terminal.press("star\t");
    terminal.shows("> start");
    terminal.press(" gom\t");
    terminal.shows("> start gomoku");
    terminal.press("\r");
    terminal.shows("15x15");
}

#[tokio::test]
async fn only_a_second_ctrl_c_in_a_row_ends_the_game() {
    let bot = Bot::offline().set("TTT_VARIETY", "off");
    let mut terminal = Terminal::run(&bot, &["play"]);
    terminal.shows(PROMPT);
    for (line, answer) in [("1 1\r", "The bot played 0 0"), ("0 0\r", "0 0 is already taken")] {
        terminal.press(line);
        terminal.shows(answer).shows(PROMPT);
        terminal.press(CTRL_C);
        terminal.shows("Press Ctrl-C again to leave.").shows(PROMPT);
    }
    terminal.press(CTRL_C);
    terminal.shows("Thanks for playing!");
    assert!(terminal.exit().await.success());
}

#[tokio::test]
async fn a_mistyped_challenge_is_easily_replaced() {
    let run = Bot::offline()
        .run(&["play"], "challenge gomuku\nchallenge gomoku\nchallenge bot\n1 1")
        .await;
    assert!(
        run.out.contains("15x15")
            && run.out.contains("The bot played")
            && !run.out.contains("already")
    );
}

#[tokio::test]
async fn help_lists_only_what_works_here() {
    let out = Bot::offline()
        .run(&["play"], "help commands\nhelp records\nhelp coach\nhelp admin")
        .await
        .out;
    let usages = out.lines().filter_map(|line| line.strip_prefix('`')?.split(['`', ' ']).next());
    assert_eq!(
        usages.collect::<Vec<_>>().join(" "),
        "start challenge move play choose board undo draw resign rematch puzzle solve help games stats forget hint \
         explain review analyze export"
    );
    assert!(out.contains("`challenge [opponent] [variant] [first]`"), "{out}");
    assert!(out.contains("only in a server"), "{out}");
}
