//! Nothing is lost, and nothing is done twice.

use std::time::Duration;

use rustix::process::Signal;
use sqlx::Executor;
use tokio::time::sleep;

use crate::metric;
use crate::support::database::connect;
use crate::world::{OwnSynapse, Table, Treatment};

const LIMITED: &str = r#"{"errcode":"M_LIMIT_EXCEEDED","error":"Wait","retry_after_ms":300}"#;

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn commands_sent_after_a_kill_are_played_once_and_in_order() {
    let mut table = Table::new(&[("TTT_VARIETY", "off")]).await;
    let mut chat = table.room().await;
    chat.ask("!ttt start").await;
    table.bot.kill().await;

    // These are more messages than a sync, or a page of history, can hold.
    chat.say("1 1").await;
    for _ in 0..55 {
        chat.say("anybody there?").await;
    }
    for line in ["2 2", "!ttt resign", "!ttt start"] {
        chat.say(line).await;
    }
    table.start().await;
    assert_eq!(chat.next().await.cells(), "O...X....");
    assert_eq!(chat.next().await.cells(), "O.O.X...X");
    chat.next().await.says("resigned");
    assert_eq!(chat.next().await.cells(), ".........");

    chat.hears_no_more().await;
    table.bot.signal(Signal::TERM);
    assert!(table.bot.exit().await.success());
    table.start().await;
    assert_eq!(chat.ask("!ttt board").await.cells(), ".........");
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn a_kill_between_a_move_and_its_answer_neither_loses_nor_repeats_either() {
    let (mut table, relay) = Table::relayed(&[("TTT_VARIETY", "off")]).await;
    let mut chat = table.room().await;
    chat.ask("!ttt start").await;
    let unsent = Treatment::Answer(429, LIMITED);
    for (treatment, line, cells) in [
        (unsent.clone(), "1 1", "O...X...."),
        (Treatment::LoseAnswer, "2 2", "O.O.X...X"),
        (unsent, "1 0", "OOOXX...X"),
    ] {
        relay.treat("/send/", treatment);
        chat.say(line).await;
        relay.has_treated(2).await;
        // The SDK has saved a sync token that is past this one, too.
        chat.say("!ttt help").await;
        relay.has_treated(relay.treated() + 1).await;
        table.bot.kill().await;
        relay.release().await;
        table.start().await;
        assert_eq!(chat.next().await.cells(), cells);
        chat.next().await.says("Take turns to place your mark");
    }
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn a_homeserver_restart_is_outlived_and_forfeits_nobody() {
    let mut own = OwnSynapse::new();
    let mut table = Table::unstarted(own.start().await, &[("TTT_TURN_TIMEOUT", "8s")]).await;
    table.start().await;
    let mut chat = table.room().await;
    chat.ask("!ttt start").await;

    own.kill().await;
    table.bot.logs("Matrix is not connected").await;
    assert_eq!(table.bot.get("/healthz").await, (503, "Matrix is not connected\n".into()));
    sleep(Duration::from_secs(8)).await;
    own.start().await;
    assert_eq!(chat.ask("1 1").await.says("Your move").cells().find('X'), Some(4));
    assert_eq!(metric(&table.bot, "ttt_matrix_reconnects_total").await, 1);
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn a_backlog_stops_the_clocks_of_its_own_room_only() {
    let (table, relay) = Table::relayed(&[("TTT_TURN_TIMEOUT", "4s")]).await;
    let mut idle = table.room().await;
    let mut held = table.room().await;
    relay.treat("/upload", Treatment::Answer(429, LIMITED));
    held.say("!ttt start 7x7:4 easy").await;
    held.say("1 1").await;
    relay.has_treated(1).await;
    // This game is the younger, so by its end the other is overdue too.
    idle.ask("!ttt start").await;
    idle.next().await.says("called off");
    relay.release().await;
    held.next().await.says("Your move");
    held.next().await.says("The bot played");
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn the_stock_rate_limit_delays_answers_and_loses_none() {
    let mut table = Table::new(&[]).await;
    let mut rooms = [table.room().await, table.room().await];
    table.synapse.restore_limit(&table.me).await;
    let script =
        ["!ttt start", "1 1", "!ttt resign", "!ttt start", "0 0", "!ttt resign", "!ttt help"];
    for line in script {
        for chat in &rooms {
            chat.say(line).await;
        }
    }
    for chat in &mut rooms {
        for cell in [4, 0] {
            assert_eq!(chat.next().await.cells(), ".........");
            assert_eq!(chat.next().await.cells().find('X'), Some(cell));
            chat.next().await.says("resigned");
        }
        chat.next().await.says("Take turns to place your mark");
    }
    // It waits as it is asked to, and does not keep knocking.
    let told_to_wait = metric(&table.bot, "ttt_matrix_rate_limits_total").await;
    assert!((1..=12).contains(&told_to_wait), "{told_to_wait}");
    table.bot.stop().await;
    assert_eq!(table.bot.log().matches("how to lift that limit").count(), 1);
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn a_command_waits_for_a_database_that_is_away() {
    let table = Table::new(&[]).await;
    let mut chat = table.room().await;
    let mut blocker = connect(&format!("sqlite:{}", table.bot.store().display())).await;
    blocker.execute("BEGIN IMMEDIATE").await.unwrap();
    chat.say("!ttt start").await;
    table.bot.logs("the database failed").await;
    // SQLite waits 5 seconds for a lock, so a second try fails in this time.
    sleep(Duration::from_secs(7)).await;
    blocker.execute("ROLLBACK").await.unwrap();
    assert_eq!(chat.next().await.cells(), ".........");
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn paging_that_stops_short_of_its_end_loses_nothing() {
    let (mut table, relay) = Table::relayed(&[("TTT_VARIETY", "off")]).await;
    relay.treat("/messages", Treatment::ExcludeTo);
    // The greeting answers the bot's own arrival, which is the newest event of the first gap.
    let mut chat = table.room().await;
    table.bot.kill().await;
    chat.say("!ttt start").await;
    chat.say("1 1").await;
    table.start().await;
    assert_eq!(chat.next().await.cells(), ".........");
    assert_eq!(chat.next().await.cells(), "O...X....");
    chat.hears_no_more().await;
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn paging_that_runs_past_its_end_repeats_nothing() {
    let (mut table, relay) = Table::relayed(&[("TTT_VARIETY", "off")]).await;
    let mut chat = table.room().await;
    table.bot.kill().await;
    chat.say("!ttt start").await;
    relay.treat("/messages", Treatment::Answer(429, LIMITED));
    table.start().await;
    chat.say("1 1").await;
    chat.say("2 2").await;
    relay.treat("/messages", Treatment::IgnoreTo);
    for cells in [".........", "O...X....", "O.O.X...X"] {
        assert_eq!(chat.next().await.cells(), cells);
    }
    chat.hears_no_more().await;
    // The homeserver would hide a second answer, so the bot's own counts have to tell.
    assert_eq!(metric(&table.bot, "ttt_moves_total").await, 2);
    assert!(metric(&table.bot, "ttt_matrix_answer_seconds_count").await <= 4);
}

#[tokio::test]
#[ignore = "needs .ci/with-synapse and --features matrix"]
async fn paging_that_runs_far_past_its_end_repeats_nothing_either() {
    let (mut table, relay) = Table::relayed(&[]).await;
    let mut chat = table.room().await;
    table.bot.kill().await;
    chat.say("!ttt help").await;
    relay.treat("/messages", Treatment::Answer(429, LIMITED));
    table.start().await;
    chat.say("!ttt start").await;
    // Each of these is looked at in case it is meant for the bot, and then counts as done.
    for _ in 0..160 {
        chat.say("somebody: help").await;
    }
    relay.treat("/messages", Treatment::IgnoreTo);
    chat.next().await.says("Take turns to place your mark");
    chat.next().await.says("Your move");
    chat.hears_no_more().await;
    assert!(metric(&table.bot, "ttt_matrix_answer_seconds_count").await <= 3);
}
