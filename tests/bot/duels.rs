//! Clocks, notices and offers, by buttons.

use std::time::Duration;

use crate::records::assert_says;
use crate::support::discord::eventually;
use crate::support::{Database, Discord, Effect, Message, Person};
use crate::{on_both_databases, pause, table};

on_both_databases!(a_game_of_two_days_a_move_outlasts_restarts);

fn labels(board: &Message) -> Vec<&str> {
    let last_row = board.0["components"].as_array().unwrap().last().unwrap();
    last_row["components"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["label"].as_str().unwrap())
        .collect()
}

async fn notice(discord: &Discord, text: &str) -> Message {
    let find = || {
        discord.state().messages.values().cloned().map(Message).find(|it| it.text().contains(text))
    };
    eventually(text, find).await
}

/// Plays a classic game to its end by the Hint button.
async fn follow_hints(player: &Person, mut board: Message) -> Message {
    while !board.is_over() {
        let hint = player.press(&board, "Hint").await.message;
        let cell = hint.text().split_once(": play ").unwrap().1;
        let [row, col] = [&cell[..1], &cell[2..3]].map(|digit| digit.parse::<usize>().unwrap());
        board = player.tap(&board, 3 * row + col).await.public();
        // This keeps to the rate at which one person may press.
        pause(400).await;
    }
    board
}

/// Presses Easier after each game, or Rematch at the easiest level, until one is won. The easier
/// levels err by chance, and `easy` loses most games against the hints.
async fn win_an_easier_game(player: &Person, mut board: Message) -> Message {
    for _ in 0..30 {
        let label = if board.has("Easier") { "Easier" } else { "Rematch" };
        let next = player.press(&board, label).await.public();
        board = follow_hints(player, next).await;
        if board.text().lines().any(|line| line.starts_with("<@") && line.ends_with("wins!")) {
            return board;
        }
    }
    panic!("no game was won");
}

#[tokio::test]
async fn a_newcomer_finds_their_way_by_buttons_alone() {
    let (_discord, _bot, ann, _) = table(&[("TTT_VARIETY", "off")]).await;
    let mut seen = vec![ann.show("start").await];
    let mut press = async |label: &str| {
        let board = seen.last().unwrap();
        let answer = match label.parse() {
            Ok(cell) => ann.tap(board, cell).await,
            Err(_) => ann.press(board, label).await,
        };
        seen.push(answer.public());
    };
    for label in ["1", "Undo", "1", "2", "5", "Easier", "Resign", "Back", "Resign", "Yes, resign"] {
        press(label).await;
    }
    press("Other games").await;
    press("gomoku").await;
    assert!(seen.iter().all(|board| board.id() == seen[0].id()));
    let show = |board: &Message| {
        let lines =
            board.text().lines().filter(|line| !line.contains(['|', '`']) || line.contains("/ttt"));
        let lines = lines.map(|line| line.split("<t:").next().unwrap().trim());
        format!("{}\n{:?}\n", lines.collect::<Vec<_>>().join("\n"), labels(board))
    };
    insta::assert_snapshot!(seen.iter().map(show).collect::<Vec<_>>().join("\n"));

    let given_up = ann.resign(seen.last().unwrap()).await;
    let games = ann.press(&given_up, "Other games").await.public();
    let classic = ann.press(&games, "classic").await.public();
    let won = win_an_easier_game(&ann, ann.resign(&classic).await).await;
    assert!(won.has("Harder") && won.id() == seen[0].id());
}

async fn a_game_of_two_days_a_move_outlasts_restarts(database: Database) {
    let (discord, mut bot, ann, ben) = table(&[("DATABASE_URL", &database.url)]).await;
    let offer = ann.show("challenge clock:2d").await;
    let board = ben.press(&offer, "Accept").await.public();
    // The scheduler sends this, and so has recorded some uptime by now.
    notice(&discord, "<@2> has accepted").await;
    let board = ann.tap(&board, 4).await.public();

    bot.stop().await;
    database.age_by_uptime(Duration::from_mins(30 * 60 + 30)).await;
    bot.start().await;
    let reminder = notice(&discord, "<@2>, it's your move").await;
    assert_says(&reminder, "17 hours left");
    let board = ben.tap(&board, 0).await.public();
    discord.until_deleted(&reminder).await;

    // An outage that is longer than the whole turn costs Ann nothing.
    bot.stop().await;
    database.age_by_outage(Duration::from_hours(72)).await;
    bot.start().await;
    notice(&discord, "<@1>, it's your move").await;
    let is_corrected = |now: &Message| now.text() != board.text();
    eventually("a new countdown", || discord.current(&board).filter(is_corrected)).await;
    // Until the board is recorded as shown, the clock is held.
    database.until_none("SELECT COUNT(*) FROM games WHERE turn_started_at IS NULL").await;

    bot.stop().await;
    database.age_by_uptime(Duration::from_mins(40 * 60 + 30)).await;
    bot.start().await;
    assert_says(&notice(&discord, "<@1>, your time is nearly up").await, "7 hours left");

    bot.stop().await;
    database.age_by_uptime(Duration::from_hours(8)).await;
    bot.start().await;
    let over = discord.until_shown(&board, "<@1> (X) ran out of time").await;
    assert_eq!(over.cells(), "O...X....");
    notice(&discord, "<@1>, you ran out of time").await;
    assert_says(&ben.show("stats").await, "1 won");
}

#[tokio::test]
async fn a_move_that_crosses_an_offer_is_played_and_a_late_answer_does_nothing() {
    let (_discord, _bot, ann, ben) = table(&[]).await;
    let board = ann.tap(&ann.duel(&ben).await, 4).await.public();
    let board = ben.tap(&board, 0).await.public();
    let offer = ben.press(&board, "Offer a draw").await.public();
    assert_eq!(labels(&offer), ["Accept", "Decline", "Resign"]);
    assert_eq!(ann.tap(&board, 8).await.public().marks(), 3);
    assert!(!ann.press(&offer, "Accept").await.public().is_over());
    assert_says(&ben.tap(&offer, 1).await.public(), "no move was made");

    let undo = ann.show("undo").await;
    assert_eq!(ben.press(&undo, "Accept").await.public().marks(), 2);
}

#[tokio::test]
async fn the_question_before_resigning_leaves_the_opponents_buttons_alone() {
    let (discord, _bot, ann, ben) = table(&[]).await;
    let board = ann.tap(&ann.duel(&ben).await, 4).await.public();
    let question = ann.press(&board, "Resign").await.message;
    assert!(question.is_private() && discord.current(&board).unwrap().0 == board.0);
    ben.tap(&board, 0).await.public();
    assert_says(&ann.press(&question, "Yes, resign").await.public(), "<@1> (X) resigned");
    discord.until_deleted(&board).await;
}

#[tokio::test]
async fn a_direct_message_is_opened_once_and_a_hurry_is_no_closed_inbox() {
    let (discord, _bot, ann, ben) = table(&[]).await;
    ann.slash("notify where:dm").await;
    discord.inject("/users/@me/channels", 1, Effect::Refuse(400, 40003));
    for _ in 0..2 {
        let board = ann.duel(&ben).await;
        let accepted = notice(&discord, "<@2> has accepted").await;
        assert_eq!(accepted.0["channel_id"], "9001");
        ann.resign(&board).await;
        discord.until_deleted(&accepted).await;
    }
    assert_eq!(discord.calls("/users/@me/channels"), 2);
}

#[tokio::test]
async fn a_bank_gains_its_increment_and_counts_down() {
    let (_discord, _bot, ann, ben) = table(&[]).await;
    ann.slash("challenge clock:soon").await.assert_private("not a clock");
    let offer = ann.show("challenge clock:1+30").await;
    let board = ann.tap(&ben.press(&offer, "Accept").await.public(), 4).await.public();
    assert_says(&board, "Time runs out <t:");
    assert!(board.text().contains("X 1:30  ·  O 1:00") || board.text().contains("X 1:2"));
}

#[tokio::test]
async fn a_notice_links_to_its_board_and_goes_with_the_move() {
    let (discord, _bot, ann, ben) = table(&[]).await;
    ben.slash("notify where:dm").await.assert_private("direct message");
    let offer = ann.show("challenge clock:10s").await;
    let board = ben.press(&offer, "Accept").await.public();
    let accepted = notice(&discord, "<@2> has accepted").await;
    assert_says(
        &accepted,
        &format!("classic against <@2>: https://discord.com/channels/7/1/{}", board.id()),
    );
    let board = ann.tap(&board, 4).await.public();
    discord.until_deleted(&accepted).await;

    let reminder = notice(&discord, "<@2>, it's your move").await;
    assert_eq!(reminder.0["channel_id"], "9002");
    ben.tap(&board, 0).await.public();
    discord.until_deleted(&reminder).await;

    ann.slash("notify where:dm").await;
    discord.inject("/channels/9001/", usize::MAX, Effect::Refuse(403, 50007));
    assert_eq!(notice(&discord, "<@1>, you ran out of time").await.0["channel_id"], "1");
}

#[tokio::test]
async fn a_challenge_to_somebody_without_the_role_is_refused() {
    let (_discord, _bot, ann, _) = table(&[]).await;
    ann.as_manager().slash("admin roles action:add role:30").await;
    let ann = ann.with("member.roles", ["30"]);
    let with_roles = |roles: &[&str]| ann.with("data.resolved.members.2.roles", roles);
    with_roles(&[]).slash("challenge opponent:2").await.assert_private("may not play here");
    with_roles(&["30"]).show("challenge opponent:2").await;
}

#[tokio::test]
async fn a_flood_of_lists_is_shown_only_to_those_who_ask() {
    let (discord, _bot, ..) = table(&[]).await;
    for number in 1..=6 {
        discord.person(number).show("stats").await;
    }
    discord.person(7).slash("leaderboard").await.assert_private("Nobody here");
    discord.person(7).in_channel(2).show("stats").await;
}
