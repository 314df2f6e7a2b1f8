//! Games across servers and processes, which begin with a join code.

use std::time::Duration;

use serde_json::{Value, json};

use crate::records::assert_says;
use crate::support::discord::eventually;
use crate::support::{Database, Effect, Message};
use crate::table;

#[tokio::test]
#[ignore = "needs PostgreSQL at TEST_POSTGRES_URL"]
async fn a_server_plays_a_direct_message_through_another_process() {
    let database = Database::postgres().await;
    let (here, _first, ann, _) =
        table(&[("DATABASE_URL", &database.url), ("DISCORD_SHARDS", "1/2")]).await;
    let (there, _second, _, ben) =
        table(&[("DATABASE_URL", &database.url), ("DISCORD_SHARDS", "0/2")]).await;
    let ann = ann.in_guild(Some(1 << 22)).with("member.nick", "Ann https://a.example **");
    let ben = ben.in_guild(None).in_channel(2).with("locale", "de");
    let ben = ben.with("user.global_name", "@everyone ``` <@1>");

    let offer = ann.show("challenge anywhere:on").await;
    let bens = ben.show(&format!("join code:{}", offer.join_code().to_lowercase())).await;
    assert_says(&bens, "X: `Ann https://a.example **`  ·  O: <@2>");
    let anns = here.until_shown(&offer, "Your move, <@1>").await;
    assert_says(&anns, "O: `@everyone ''' <@1>`");

    here.until("Ann is pinged", |state| !state.pings.is_empty()).await;

    let tables = [(&here, &ann, &anns), (&there, &ben, &bens)];
    for (turn, cell) in [0, 3, 1, 4, 2].into_iter().enumerate() {
        let (discord, person, board) = tables[turn % 2];
        let current = || discord.current(board).filter(|now| now.marks() == turn);
        person.tap(&eventually("the move is shown", current).await, cell).await.public();
    }
    there.until_shown(&bens, "gewinnt").await;
    assert_says(&ann.show("stats").await, "1 won");
    // The only new message tells Ann that her game has begun.
    assert_eq!(here.state().pings, [1]);
    assert_eq!(here.calls("POST /api/v10/channels"), 1);
    assert!(there.state().pings.is_empty());
    assert_eq!(there.calls("POST /api/v10/channels"), 0);
}

#[tokio::test]
async fn a_deleted_board_comes_back_with_the_opponents_move() {
    let (discord, _bot, ann, ben) = table(&[]).await;
    let offer = ann.show("challenge anywhere:on").await;
    let bens = ben.in_channel(2).show(&format!("join code:{}", offer.join_code())).await;
    discord.state().messages.remove(&bens.id());
    ann.tap(&discord.until_shown(&offer, "Your move").await, 4).await.public();
    let newest = || discord.state().messages.values().next_back().cloned().map(Message);
    let is_new_board = |it: &Message| it.id() != offer.id() && it.has("Resign");
    let again = eventually("a new board", || newest().filter(is_new_board)).await;
    assert_eq!(ben.in_channel(2).tap(&again, 0).await.public().marks(), 2);
}

#[tokio::test]
async fn a_place_where_the_bot_cannot_post_is_refused_with_the_reason() {
    let (_discord, _bot, ann, ben) = table(&[]).await;
    let join = format!("join code:{}", ann.show("challenge anywhere:on").await.join_code());
    let own_install = ben.in_channel(2).with("authorizing_integration_owners", json!({ "1": "2" }));
    for words in ["challenge anywhere:on", &join] {
        own_install.slash(words).await.assert_private("can't post here");
    }
    ben.as_manager()
        .in_guild(Some(8))
        .slash("admin roles action:add role:30")
        .await
        .assert_private("30");
    ben.in_guild(Some(8)).in_channel(3).slash(&join).await.assert_private("one of these roles");
    ben.slash("join code:soon").await.assert_private("is not a code");
    ben.slash("join code:0000000000").await.assert_private("No open challenge has that code");
}

#[tokio::test]
async fn a_slow_reply_does_not_hide_the_result_that_overtook_it() {
    let (discord, _bot, ann, ben) = table(&[]).await;
    let ben = ben.in_channel(2);
    let offer = ann.show("challenge anywhere:on").await;
    let bens = ben.show(&format!("join code:{}", offer.join_code())).await;
    let anns = discord.until_shown(&offer, "Your move").await;
    discord.inject("/callback", 1, Effect::Delay(Duration::from_millis(1500)));
    let resign = async { ben.resign(&discord.until_shown(&bens, "Your move").await).await };
    let (slow, _) = tokio::join!(ann.tap(&anns, 4), resign);
    assert!(slow.public().text().contains("Waiting for"));
    discord.until_shown(&offer, "called off").await;
}

#[tokio::test]
async fn nobody_plays_at_their_opponents_board() {
    let (discord, _bot, ann, ben) = table(&[]).await;
    let offer = ann.show("challenge anywhere:on").await;
    ben.in_channel(2).show(&format!("join code:{}", offer.join_code())).await;
    let anns = discord.until_shown(&offer, "Your move").await;
    ben.press(&anns, "Resign").await.assert_private("not your game");
}

#[tokio::test]
async fn a_result_whose_reply_fails_is_posted_even_if_its_board_was_deleted() {
    let (discord, _bot, ann, _) = table(&[]).await;
    let board = ann.show("start").await;
    discord.state().messages.remove(&board.id());
    discord.inject("/callback", 1, Effect::Refuse(404, 10062));
    drop(ann.fire(&ann.command("resign")));
    let says_so = |message: &Value| Message(message.clone()).text().contains("called off");
    discord.until("the result is posted", |state| state.messages.values().any(says_so)).await;
}
