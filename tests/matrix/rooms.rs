//! Invitations, upgrades and leaving.

use std::fs;

use serde_json::json;

use crate::world::{Chat, Posted, Synapse, Table, Treatment};

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn a_refused_join_is_retried_and_what_came_before_it_is_never_played() {
    let (mut table, relay) = Table::relayed(&[]).await;
    relay.treat("/join", Treatment::Answer(403, r#"{"errcode":"M_FORBIDDEN","error":"No"}"#));
    let mut chat = table.ann.create_room(&table.me, None).await;
    chat.say("!ttt start").await;
    relay.has_treated(1).await;
    relay.release().await;
    chat.next().await.says("I play tic-tac-toe");
    chat.ask("!ttt board").await.says("no game");

    // Nor is an earlier stay's history, or what a new store finds.
    chat.act("kick", json!({ "user_id": table.me.id })).await;
    chat.say("!ttt start").await;
    chat.act("invite", json!({ "user_id": table.me.id })).await;
    chat.next().await.says("I play tic-tac-toe");
    chat.hears_no_more().await;
    table.bot.kill().await;
    fs::remove_dir_all(table.bot.folder.path().join("data")).unwrap();
    table.start().await;
    chat.ask("!ttt board").await.says("no game");
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn only_a_listed_inviter_is_followed_and_an_empty_room_is_left() {
    let mut table = Table::unstarted(Synapse::shared(), &[]).await;
    table.bot = table.me.bot().set("MATRIX_INVITERS", format!("example.org, {}", table.ann.id));
    let strangers = table.synapse.account("eve").await.create_room(&table.me, None).await;
    table.start().await;
    strangers.until_bot_is("leave").await;

    let chat = table.room().await;
    chat.act("leave", json!({})).await;
    table.bot.logs(&format!("No longer in {}", chat.room)).await;
    assert_eq!(table.me.get("joined_rooms").await["joined_rooms"], json!([]));
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn a_game_follows_its_room_through_upgrades() {
    let table = Table::new(&[]).await;
    let mut chat = table.room().await;
    chat.ask("!ttt start").await;
    let cells = chat.ask("1 1").await.cells();

    // A room that merely claims to replace another gets none of its games.
    let claim = json!({ "predecessor": { "room_id": chat.room, "event_id": "$none" } });
    let body = json!({ "invite": [table.me.id], "creation_content": claim });
    let impostor = table.ann.call("POST", "createRoom", body).await["room_id"].take();
    let mut impostor = Chat::new(&table.ann, impostor.as_str().unwrap(), &table.me.id, None);
    impostor.next().await.says("I play tic-tac-toe");
    impostor.ask("!ttt board").await.says("no game");
    impostor.act("leave", json!({})).await;

    for rule in ["invite", "public"] {
        let path = format!("rooms/{}/state/m.room.join_rules", chat.room);
        table.ann.call("PUT", &path, json!({ "join_rule": rule })).await;
        let new =
            chat.act("upgrade", json!({ "new_version": "12" })).await["replacement_room"].take();
        let new = Chat::new(&table.ann, new.as_str().unwrap(), &table.me.id, None);
        if rule == "invite" {
            new.act("invite", json!({ "user_id": table.me.id })).await;
        }
        chat.until_bot_is("leave").await;
        chat = new;
        assert_eq!(chat.ask("!ttt board").await.cells(), cells);
    }
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn only_a_moderator_of_the_moment_changes_the_settings() {
    let table = Table::new(&[]).await;
    let ben = table.synapse.account("ben").await;
    let mut chat = table.room().await;
    let bens = chat.admit(&ben).await;
    let is_refusal = |answer: Posted| answer.text().contains("Only those who manage");
    assert!(!is_refusal(chat.ask("!ttt-admin view").await));

    let path = format!("rooms/{}/state/m.room.power_levels", chat.room);
    let mut levels = table.ann.get(&path).await;
    for (level, refused) in [(49, true), (50, false), (0, true)] {
        levels["users"][&ben.id] = level.into();
        table.ann.call("PUT", &path, levels.clone()).await;
        bens.say("!ttt-admin view").await;
        assert_eq!(is_refusal(chat.next().await), refused, "{level}");
    }
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn games_wait_for_an_invitation_to_the_successor_which_anyone_may_give() {
    let mut table = Table::new(&[("TTT_TURN_TIMEOUT", "8s")]).await;
    let old = table.room().await;
    let mut idle = table.room().await;
    table.bot.kill().await;
    table.bot = table.bot.set("MATRIX_INVITERS", "example.org");
    old.say("!ttt start").await;
    let new = old.act("upgrade", json!({ "new_version": "12" })).await["replacement_room"].take();
    let mut new = Chat::new(&table.ann, new.as_str().unwrap(), &table.me.id, None);
    table.start().await;
    table.bot.logs("Waiting for an invitation").await;

    // This game is the younger, so by its end the other is overdue too.
    idle.ask("!ttt start").await;
    idle.next().await.says("called off");
    new.act("invite", json!({ "user_id": table.me.id })).await;
    old.until_bot_is("leave").await;
    // The old room was closed before the first board could be posted, so that is still owed.
    assert_eq!(new.next().await.says("Your move").cells(), ".........");
    assert_eq!(new.ask("1 1").await.cells().find('X'), Some(4));
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn a_tombstone_does_not_keep_the_bot_in_an_unrelated_room() {
    let table = Table::new(&[]).await;
    let chat = table.room().await;
    let other = table.ann.call("POST", "createRoom", json!({ "preset": "public_chat" })).await;
    let tombstone = json!({ "body": "", "replacement_room": other["room_id"] });
    table.ann.call("PUT", &format!("rooms/{}/state/m.room.tombstone", chat.room), tombstone).await;
    table.bot.logs(&format!("No longer in {}", other["room_id"].as_str().unwrap())).await;
    assert_eq!(table.me.get("joined_rooms").await["joined_rooms"], json!([chat.room]));
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn an_invitation_that_cannot_be_declined_is_tried_once() {
    let mut table = Table::unstarted(Synapse::shared(), &[]).await;
    table.bot = table.me.bot().set("MATRIX_INVITERS", &table.ann.id);
    table.start().await;
    table.synapse.send_notice(&table.me).await;
    table.bot.logs("M_CANNOT_LEAVE_SERVER_NOTICE_ROOM").await;
    // Each of these moves takes a sync, after which the invitation is still open.
    table.room().await.play_a_game().await;
    assert_eq!(table.bot.log().matches("Declining an invitation").count(), 1);
}
