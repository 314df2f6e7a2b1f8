//! Clocks, notices and offers in a room.

use std::time::Duration;

use serde_json::json;

use crate::support::Database;
use crate::support::discord::poll_until;
use crate::world::{Chat, Keys, Table, Treatment};

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn a_bank_an_offer_and_a_notice_that_goes_with_the_move() {
    let mut table = Table::new(&[]).await;
    let ben = table.synapse.account("ben").await;
    let mut chat = table.room().await;
    let bens = chat.admit(&ben).await;
    chat.ask(&format!("!ttt challenge {} 3+30", ben.id)).await.says("3 min each, plus 30 s");
    bens.say("!ttt accept").await;
    chat.next().await.says("X 3:00");
    let notice = chat.next().await;
    assert_eq!(notice.says("has accepted").pings(), [&table.ann.id]);
    chat.ask("!ttt b2").await.says("X 3:");
    let path = format!("rooms/{}/event/{}", chat.room, notice.id);
    let is_redacted = async || table.ann.get(&path).await["content"]["body"].is_null();
    poll_until("the notice is redacted", is_redacted).await;

    // An offer and the move that crosses it both come while the bot is away.
    table.bot.kill().await;
    chat.say("!ttt undo").await;
    bens.say("!ttt 0 0").await;
    table.start().await;
    chat.next().await.says("asks to take back");
    assert_eq!(chat.next().await.cells(), "O...X....");
    chat.ask("!ttt draw").await.says("`!ttt accept`");
    bens.say("!ttt accept").await;
    chat.next().await.says("draw by agreement");
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn a_notice_goes_to_a_direct_chat_if_there_is_one() {
    let table = Table::new(&[]).await;
    let ben = table.synapse.account("ben").await;
    let mut direct = table.room().await;
    direct.ask("notify dm").await.says("by direct message");
    assert_eq!(table.ann.invitations().await, [""; 0]);
    let mut chat = table.room().await;
    let bens = chat.admit(&ben).await;
    chat.ask("!ttt challenge 2d").await.says("2 days for each move");
    bens.say("!ttt accept").await;
    direct.next().await.says("has accepted").says("https://matrix.to/#/");
    direct.ask("games").await.says("To move: classic");
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn a_direct_chat_is_opened_once_and_gets_the_notices_after_it_is_joined() {
    let table = Table::new(&[]).await;
    let keys = Keys::of(&table.ann, &table.ann.url).await;
    let ben = table.synapse.account("ben").await;
    let mut chat = table.room().await;
    let bens = chat.admit(&ben).await;
    for _ in 0..2 {
        chat.ask("!ttt notify dm").await.says("by direct message");
    }
    assert_eq!(table.ann.invitations().await.len(), 1);
    chat.ask("!ttt challenge").await;
    chat.accepted_by(&bens).await;
    chat.ask("!ttt resign").await.says("called off");

    let mut direct = table.join_direct_chat(&table.ann, &keys).await;
    direct.next().await.says("I play tic-tac-toe");
    direct.hears_no_more().await;
    chat.ask("!ttt challenge").await;
    bens.say("!ttt accept").await;
    direct.next().await.says("has accepted");
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn a_direct_chat_waits_out_the_limit_on_new_rooms() {
    const LIMITED: &str = r#"{"errcode":"M_LIMIT_EXCEEDED","error":"Wait","retry_after_ms":300}"#;
    let (table, relay) = Table::relayed(&[]).await;
    let mut chat = table.room().await;
    chat.admit(&table.synapse.account("ben").await).await;
    relay.treat("createRoom", Treatment::Answer(429, LIMITED));
    chat.ask("!ttt notify dm").await.says("by direct message");
    relay.has_treated(3).await;
    relay.release().await;
    poll_until("Ann is invited", async || !table.ann.invitations().await.is_empty()).await;
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn a_room_that_others_can_join_or_read_is_no_direct_chat() {
    let table = Table::new(&[]).await;
    for (kind, content) in [
        ("join_rules", json!({ "join_rule": "public" })),
        ("history_visibility", json!({ "history_visibility": "world_readable" })),
    ] {
        let mut chat = table.room().await;
        table.ann.call("PUT", &format!("rooms/{}/state/m.room.{kind}", chat.room), content).await;
        chat.ask("!ttt puzzle").await.says("Everybody here would see");
    }
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn a_notice_goes_to_the_room_if_a_direct_chat_fails_or_is_declined() {
    let (table, relay) = Table::relayed(&[]).await;
    let ben = table.synapse.account("ben").await;
    let mut chat = table.room().await;
    let bens = chat.admit(&ben).await;
    relay.treat("createRoom", Treatment::Answer(403, r#"{"errcode":"M_FORBIDDEN","error":"no"}"#));
    chat.ask("!ttt notify dm").await.says("by direct message");
    table.bot.logs("Cannot open a direct chat").await;
    chat.ask("!ttt challenge").await;
    chat.accepted_by(&bens).await;
    chat.ask("!ttt resign").await.says("called off");

    relay.release().await;
    chat.ask("!ttt notify dm").await;
    let direct = Chat::new(&table.ann, &table.ann.invitations().await[0], &table.me.id, None);
    direct.act("leave", json!({})).await;
    table.bot.logs(&format!("No longer in {}", direct.room)).await;
    chat.ask("!ttt challenge").await;
    chat.accepted_by(&bens).await;
    assert_eq!(table.ann.invitations().await, [""; 0]);
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn a_game_of_two_days_a_move_outlasts_restarts() {
    let mut table = Table::new(&[]).await;
    let database = Database::at(&table.bot.store());
    let ben = table.synapse.account("ben").await;
    let mut chat = table.room().await;
    let bens = chat.admit(&ben).await;
    chat.ask("!ttt challenge 2d").await;
    chat.accepted_by(&bens).await;
    chat.ask("!ttt 1 1").await.says("2 days");

    table.bot.stop().await;
    database.age_by_uptime(Duration::from_mins(30 * 60 + 30)).await;
    table.start().await;
    assert_eq!(chat.next().await.says("17 hours left").pings(), [&ben.id]);
    bens.say("!ttt 0 0").await;
    assert_eq!(chat.next().await.cells(), "O...X....");

    // An outage that is longer than the whole turn costs Ann nothing.
    table.bot.stop().await;
    database.age_by_outage(Duration::from_hours(72)).await;
    table.start().await;
    assert_eq!(chat.next().await.says("it's your move").pings(), [&table.ann.id]);

    table.bot.stop().await;
    database.age_by_uptime(Duration::from_mins(40 * 60 + 30)).await;
    table.start().await;
    chat.next().await.says("your time is nearly up").says("7 hours left");

    table.bot.stop().await;
    database.age_by_uptime(Duration::from_hours(8)).await;
    table.start().await;
    let mut last = [chat.next().await, chat.next().await];
    last.sort_by_key(|message| message.cells().is_empty());
    assert_eq!(last[0].says("(X) ran out of time").cells(), "O...X....");
    last[1].says("you ran out of time");
}
