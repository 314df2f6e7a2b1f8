//! An outside engine of a room.

use serde_json::json;

use crate::support::Visitor;
use crate::support::engine::token_in;
use crate::world::{Chat, Keys, Synapse, Table};

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn a_token_goes_to_a_direct_chat_and_its_engine_plays_in_the_room() {
    let mut table = Table::unstarted(Synapse::shared(), &[]).await;
    table.bot = table.me.bot().with_web();
    table.start().await;
    let mut room = table.room().await;
    let ben = table.synapse.account("ben").await;
    let keys = Keys::of(&ben, &ben.url).await;
    let bens = room.admit(&ben).await;
    room.ask("!ttt admin engines on").await.says("engines: on");

    bens.say("!ttt engine add My Bot").await;
    assert!(
        !room.next().await.says("I have sent it in our direct chat").text().contains("tttengine")
    );
    let mut direct = Chat::new(&ben, &ben.invitations().await[0], &table.me.id, Some(&keys));
    direct.act("join", json!({})).await;
    let engine = loop {
        let message = direct.next().await;
        if message.text().contains("The token of") {
            break Visitor::new(table.bot.web_address(), 0).with_token(token_in(message.text()));
        }
    };
    engine.has_no_turn().await;

    room.ask("!ttt challenge engine:my-bot").await.says("🤖 My-Bot");
    room.ask("!ttt 1 1").await;
    engine.play(&engine.turn().await, "a3").await;
    assert_eq!(room.next().await.cells(), "O...X....");

    let _playing = engine.keep_playing();
    bens.say("!ttt-engine match level:10 games:2").await;
    room.next().await.says("The match has begun");
    room.next().await.says("🤖 My-Bot").says("2 lost");
    room.ask("!ttt leaderboard engines").await.says("🤖 My-Bot").says("Level 10");
}
