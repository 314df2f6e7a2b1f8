//! An outside engine of a room.

use crate::support::Visitor;
use crate::support::engine::token_in;
use crate::world::{Keys, Table};

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn a_token_goes_to_a_direct_chat_and_its_engine_plays_in_the_room() {
    let table = Table::with_web().await;
    let mut room = table.room().await;
    let ben = table.synapse.account("ben").await;
    let keys = Keys::of(&ben, &ben.url).await;
    let bens = room.admit(&ben).await;
    room.ask("!ttt admin engines on").await.says("engines: on");

    bens.say("!ttt engine add My Bot").await;
    assert!(
        !room.next().await.says("I have sent it in our direct chat").text().contains("tttengine")
    );
    let mut direct = table.join_direct_chat(&ben, &keys).await;
    let message = direct.next_with("The token of").await;
    let engine = Visitor::new(table.bot.web_address(), 0).with_token(token_in(message.text()));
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
