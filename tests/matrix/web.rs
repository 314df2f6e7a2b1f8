//! From a room to the web board.

use serde_json::json;

use crate::support::web::link_in;
use crate::support::{Browser, Visitor};
use crate::world::{Keys, Table};

#[tokio::test]
#[ignore = "needs .ci/with-synapse, --features matrix, Chromium, Node and `npm ci`"]
async fn a_rated_game_goes_on_between_a_browser_and_a_room_across_a_kill() {
    let mut table = Table::with_web().await;
    let mut room = table.room().await;
    let ben = table.synapse.account("ben").await;
    let keys = Keys::of(&ben, &ben.url).await;
    let bens = room.admit(&ben).await;
    room.ask("!ttt challenge").await;
    room.accepted_by(&bens).await.says("`!ttt web`");

    // The link waits in a direct chat, which Ben joins only afterwards.
    bens.say("!ttt web").await;
    assert!(!room.next().await.says("I have sent it in our direct chat").text().contains("/login"));
    let mut direct = table.join_direct_chat(&ben, &keys).await;
    let mut phone = Browser::start();
    phone.sign_in(link_in(direct.next_with("/login").await.text()), ben.name()).await;

    room.ask("!ttt move 0 0").await;
    phone.play("a2").await;
    assert_eq!(room.next().await.cells(), "X..O.....");
    room.ask("!ttt move 0 1").await;
    phone.call(json!(["seesMoves", 3])).await;
    table.bot.kill().await;
    phone.play("b2").await;
    table.start().await;
    assert_eq!(room.next().await.cells(), "XX.OO....");
    room.ask("!ttt move 0 2").await.says("(X) wins").says("1662 (+162)");
    phone.sees("#details", "1338 (-162)").await;

    // Membership is checked again before a game begins.
    bens.say("!ttt web").await;
    room.next().await;
    let (visitor, _) = Visitor::member(direct.next_with("/login").await.text(), 1).await;
    visitor.post("games", json!({ "variant": "gomoku" })).await;
    room.next().await.says("wants to play gomoku");
    room.ask("!ttt lobby").await.says("Open challenges").says("gomoku");
    bens.act("leave", json!({})).await;
    room.hears_no_more().await;
    assert_eq!(visitor.refused("games", json!({ "level": 1 })).await.1, "sign-in-again");
}
