//! Outside engines of a Discord server, and its results.

use reqwest::Method;
use serde_json::{Value, json};

use super::{community, on_web};
use crate::support::discord::eventually;
use crate::support::engine::token_in;
use crate::support::{Bot, Discord, Message, Person, Visitor};

async fn with_engines() -> (Discord, Bot, Person, Person) {
    let (discord, bot, ann, ben) = community(&[]).await;
    discord
        .person(3)
        .as_manager()
        .slash("admin engines switch:on")
        .await
        .assert_private("engines: on");
    (discord, bot, ann, ben)
}

/// The program whose token `person` is given for this command.
async fn program(bot: &Bot, person: &Person, command: &str) -> Visitor {
    let answer = person.slash(command).await;
    answer.assert_private("shown only this once");
    Visitor::new(bot.web_address(), 0).with_token(token_in(answer.message.text()))
}

async fn posted(discord: &Discord, text: &str) -> Message {
    eventually(text, || discord.messages_in(1).into_iter().find(|it| it.text().contains(text)))
        .await
}

async fn status(program: &Visitor, path: &str) -> u16 {
    program.call(Method::GET, path, Value::Null).await.0
}

#[tokio::test]
async fn a_manager_allows_engines_and_a_ban_or_forget_ends_them() {
    let (discord, bot, ann, ben) = community(&[]).await;
    let manager = discord.person(3).as_manager();
    ann.slash("engine add name:one").await.assert_private("Engines are off here");
    ann.slash("admin engines switch:on").await.assert_private("Only those who manage");
    manager.slash("admin engines switch:on").await;
    let (old, bens) = (
        program(&bot, &ann, "engine add name:one").await,
        program(&bot, &ben, "engine add name:two").await,
    );
    let anns = program(&bot, &ann, "engine token").await;
    assert_eq!((status(&old, "turn").await, status(&anns, "turn").await), (401, 204));

    manager.slash("admin engines switch:off").await;
    assert_eq!(status(&anns, "turn").await, 403);
    manager.slash("admin engines switch:on").await;
    let rude = program(&bot, &ann, "engine add name:rude").await;
    ben.slash("engine remove name:rude").await.assert_private("somebody else's");
    manager.slash("engine remove name:rude").await.assert_private("is removed");

    manager.slash("admin ban action:add player:1").await;
    ben.forget().await;
    for ended in [rude, anns, bens] {
        assert_eq!(status(&ended, "turn").await, 401);
    }
}

#[tokio::test]
async fn a_person_plays_an_engine_by_buttons() {
    let (discord, bot, ann, ben) = with_engines().await;
    let engine = program(&bot, &ann, "engine add name:first").await;
    ben.slash("challenge engine:first").await.assert_private("is offline");
    engine.has_no_turn().await;
    ben.slash("lobby").await.assert_private("Engines that are online: `🤖 first`");
    assert_eq!(ben.suggestions("challenge engine:F").await[0]["value"], "first");
    assert_eq!(ben.suggestions("engine token name:f").await, [Value::Null; 0]);
    ben.in_guild(Some(8)).slash("challenge engine:first").await.assert_private("Engines are off");

    let _playing = engine.keep_playing();
    let mut board = ben.show("challenge engine:first").await;
    assert!(
        board.text().contains("`🤖 first`") && board.text().contains("Unrated"),
        "{}",
        board.text()
    );
    for (cell, marks) in [(6, 2), (7, 4)] {
        ben.tap(&board, cell).await.public();
        board = eventually("the engine replies", || {
            discord.current(&board).filter(|it| it.marks() == marks)
        })
        .await;
    }
    assert!(!board.has("Undo") && !board.has("Offer a draw"));
    let over = ben.tap(&board, 8).await.public();
    assert!(over.text().contains("<@2> (X) wins"), "{}", over.text());
    ben.slash("games").await.assert_private("🤖 first");
    let rematch = ben.press(&over, "Rematch").await.public();
    eventually("the engine begins", || discord.current(&rematch).filter(|it| it.marks() == 1))
        .await;
    assert_eq!(discord.messages_in(1).iter().filter(|it| !it.is_private()).count(), 1);
}

#[tokio::test]
async fn a_match_posts_its_score_and_a_missing_engine_calls_its_author_once() {
    let (discord, bot, ann, ben) = with_engines().await;
    let engine = program(&bot, &ann, "engine add name:first").await;
    ann.slash("engine match games:2").await.assert_private("exactly one opponent");
    assert!(
        ann.show("engine match games:2 level:10").await.text().contains("Start its program now")
    );
    let playing = engine.keep_playing();
    posted(&discord, "0 won, 0 drawn, 2 lost. Score: 0%").await;
    let leaderboard = ben.show("leaderboard kind:engines").await;
    assert!(
        leaderboard.text().contains("#1 `🤖 first`")
            && leaderboard.text().contains("Level 10 · 2400")
    );

    drop(playing);
    ann.show("engine match level:1 clock:5s").await;
    ben.show("challenge engine:first clock:5s first:them").await;
    assert_eq!(posted(&discord, "has lost a game on time").await.mentioned(), ["1"]);
    posted(&discord, "stopped early (1/20)").await;
    bot.until_delivered().await;
    assert_eq!(
        discord
            .messages_in(1)
            .iter()
            .filter(|it| it.text().contains("lost a game on time"))
            .count(),
        1
    );
    ann.slash("engine list").await.assert_private("`🤖 first` · offline");
}

#[tokio::test]
async fn a_tournament_of_engines_posts_two_messages_and_calls_nobody() {
    let (discord, bot, ann, ben) = with_engines().await;
    let mut playing = Vec::new();
    for (author, name) in
        [(&ann, "a"), (&ann, "b"), (&ann, "c"), (&discord.person(3), "d"), (&ben, "e")]
    {
        playing
            .push(program(&bot, author, &format!("engine add name:{name}")).await.keep_playing());
    }
    let sign_up =
        ann.show("tournament create format:round-robin variant:classic entrants:engines").await;
    ann.press(&sign_up, "Join").await.assert_private("name one: `a`, `b`, `c`");
    assert!(ben.press(&sign_up, "Join").await.public().text().contains("`🤖 e`"));
    ben.slash("tournament join engine:a").await.assert_private("somebody else's");
    let (on_the_web, _) = on_web(&ann).await;
    let at = format!(
        "tournaments/{}/actions",
        on_the_web.get("lobby").await["tournaments"][0]["id"].as_str().unwrap()
    );
    for name in ["a", "b"] {
        on_the_web.post(&at, json!({ "action": "join", "engine": name })).await;
    }
    ann.press(&sign_up, "Start now").await;

    let end = eventually("the end is posted", || {
        discord
            .messages_in(1)
            .into_iter()
            .find(|it| it.id() != sign_up.id() && it.text().contains("🥇"))
    });
    let end = end.await;
    assert!(end.mentioned().is_empty() && !end.text().contains("<@"), "{}", end.text());
    assert_eq!(discord.calls("POST /api/v10/channels"), 1);
    assert_eq!(discord.messages_in(1).iter().filter(|it| !it.is_private()).count(), 2);
}

#[tokio::test]
async fn a_managers_token_gives_the_games_of_the_community_and_only_its_members_ids() {
    let (discord, bot, ann, ben) = community(&[]).await;
    let manager = discord.person(3).as_manager();
    let play = async |x: &Person, o: &Person| {
        for (person, cell) in [(x, "a1"), (o, "b1"), (x, "a2"), (o, "b2"), (x, "a3")] {
            person.show(&format!("play cell:{cell}")).await;
        }
    };
    ann.slash("admin results switch:on").await.assert_private("Only those who manage");
    let script = program(&bot, &manager, "admin results switch:on").await;
    manager.slash("admin view").await.assert_private("A token for results: on");
    assert_eq!(status(&script, "turn").await, 403);

    let [cy, di] = [4, 5].map(|id| discord.person(id).in_guild(Some(8)).in_channel(9));
    cy.duel(&di).await;
    play(&cy, &di).await;
    ann.duel(&ben).await;
    let ((games, cursor), ()) = tokio::join!(script.results("", 1), play(&ann, &ben));
    assert_eq!(
        (games.len(), &games[0]["outcome"], &games[0]["members"]),
        (1, &json!("X"), &json!({ "X": "1", "O": "2" }))
    );

    let script_again = program(&bot, &manager, "admin results switch:on").await;
    assert_eq!(status(&script, "results").await, 401);
    cy.show(&format!("join code:{}", ann.show("challenge anywhere:on").await.join_code())).await;
    play(&ann, &cy).await;
    assert_eq!(
        script_again.results(&cursor, 1).await.0[0]["members"],
        json!({ "X": "1", "O": null })
    );
    manager.slash("admin results switch:off").await.assert_private("results: off");
    assert_eq!(status(&script_again, "results").await, 401);
}
