//! Finding somebody to play.

use serde_json::json;

use crate::support::discord::{GUILD, SEND_MESSAGES, VIEW_CHANNEL};
use crate::table;

#[tokio::test]
async fn open_challenges_meet_only_on_the_same_terms_in_one_channel_and_without_a_code() {
    let (discord, _bot, ann, ben) = table(&[]).await;
    let offer = ann.show("challenge variant:gomoku clock:5+3").await;
    assert!(offer.text().contains("wants to play gomoku"));
    let others = [
        "variant:gomoku",
        "clock:5+3",
        "variant:gomoku clock:5+3 rated:off",
        "variant:gomoku clock:5+3 anywhere:on",
    ];
    for (id, terms) in (10..).zip(others) {
        assert!(
            discord.person(id).show(&format!("challenge {terms}")).await.has("Accept"),
            "{terms}"
        );
    }
    assert!(ben.in_channel(2).show("challenge variant:gomoku clock:5+3").await.has("Accept"));

    let board = discord.person(3).show("challenge variant:gomoku clock:5+3").await;
    assert!(board.text().contains("X: <@1>  ·  O: <@3>"), "{}", board.text());
    discord.until_deleted(&offer).await;
    assert!(discord.person(4).show("challenge variant:gomoku clock:5+3").await.has("Accept"));
}

#[tokio::test]
async fn the_lobby_lists_what_its_asker_may_see_and_its_buttons_work() {
    let (discord, _bot, ann, ben) = table(&[]).await;
    discord.let_everyone(VIEW_CHANNEL | SEND_MESSAGES);
    discord.state().nicknames.insert(2, "Ben".into());
    let hidden =
        json!([{ "id": GUILD.to_string(), "allow": "0", "deny": VIEW_CHANNEL.to_string() }]);
    discord.state().channels.insert(9, json!({ "type": 0, "permission_overwrites": hidden }));
    ben.slash("lobby").await.assert_private("Nobody is playing or waiting");

    let offer = ann.in_channel(2).show("challenge variant:ultimate").await;
    discord.person(3).duel(&discord.person(4)).await;
    ann.in_channel(3).show("tournament create format:swiss").await;
    discord.person(5).show("challenge variant:swap2 anywhere:on").await;
    discord.person(6).in_channel(9).show("challenge variant:vanishing").await;
    discord.person(7).in_channel(9).duel(&discord.person(8).in_channel(9)).await;
    ann.in_channel(9).show("tournament create format:swiss").await;

    let lobby = ben.slash("lobby").await.message;
    let labels: Vec<_> = lobby.buttons().iter().map(|it| it["label"].as_str().unwrap()).collect();
    assert_eq!(labels, ["1. Accept", "2. Watch", "3. Standings"], "{}", lobby.text());
    assert!(lobby.is_private() && !lobby.text().contains("<#9>"));
    ben.press(&lobby, "2. Watch").await.assert_private("X: <@3>");
    ben.press(&lobby, "3. Standings").await.assert_private("It is held in <#3>");
    ben.press(&lobby, "1. Accept").await.assert_private("Your game has begun");
    discord.until_shown(&offer, "X: <@1>  ·  O: <@2>").await;
    ben.press(&lobby, "1. Accept").await.assert_private("no longer open");
}

#[tokio::test]
async fn the_lobby_does_not_say_where_an_opponent_in_another_chat_is() {
    let (_discord, _bot, ann, ben) = table(&[]).await;
    let offer = ann.in_guild(None).in_channel(55).show("challenge anywhere:on").await;
    ben.show(&format!("join code:{}", offer.join_code())).await;
    let lobby = ben.slash("lobby").await.message;
    assert!(lobby.text().contains("<#1>") && !lobby.text().contains("55"), "{}", lobby.text());
}

#[tokio::test]
async fn two_challenges_that_come_at_once_meet() {
    let (_discord, _bot, ann, ben) = table(&[]).await;
    let (one, other) = tokio::join!(ann.show("challenge"), ben.show("challenge"));
    assert!(one.has("Resign") || other.has("Resign"));
}
