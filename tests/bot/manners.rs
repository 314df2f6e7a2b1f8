//! Clocks, notices and offers, by buttons.

use crate::records::assert_says;
use crate::support::discord::eventually;
use crate::support::{Discord, Effect, Message};
use crate::table;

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
    press("Another game").await;
    press("gomoku").await;
    assert!(seen.iter().all(|board| board.id() == seen[0].id()));
    let show = |board: &Message| {
        let lines =
            board.text().lines().filter(|line| !line.contains(['|', '`']) || line.contains("/ttt"));
        let lines = lines.map(|line| line.split("<t:").next().unwrap().trim());
        format!("{}\n{:?}\n", lines.collect::<Vec<_>>().join("\n"), labels(board))
    };
    insta::assert_snapshot!(seen.iter().map(show).collect::<Vec<_>>().join("\n"));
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
