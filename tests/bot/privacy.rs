//! `forget`, and what happens when the bot is removed from a server.

use serde_json::json;

use crate::records::{assert_says, beat, nearly_won};
use crate::support::discord::{GUILD, poll_until};
use crate::support::{Database, Order};
use crate::{on_both_databases, pause, table};

on_both_databases!(
    forget_leaves_no_trace_and_opponents_whole,
    only_a_removal_starts_the_countdown,
    a_server_with_only_the_commands_keeps_its_data_and_its_managers_are_told
);

async fn forget_leaves_no_trace_and_opponents_whole(database: Database) {
    let (discord, _bot, ann, _) = table(&[("DATABASE_URL", &database.url)]).await;
    let leaver = discord.person(987_654_321);
    beat(&leaver, &ann).await;
    let finished = beat(&ann, &leaver).await;
    let live = nearly_won(&leaver.in_channel(2), &ann.in_channel(2)).await;
    leaver.in_channel(3).show("start").await;
    leaver.in_channel(4).show("challenge").await;
    ann.in_channel(5).show("challenge opponent:987654321").await;
    let elsewhere = leaver.in_guild(Some(8)).in_channel(666_666_666);
    let nicknamed = elsewhere.with("member.nick", "Nickname");
    let offer = nicknamed.show("challenge anywhere:on").await;
    ann.in_channel(7).show(&format!("join code:{}", offer.join_code())).await;
    leaver.slash("challenges switch:off").await;

    let question = leaver.slash("forget").await.message;
    assert!(question.is_private());
    let before = database.dump().await;
    assert!(before.contains(r#""x":{"before":1500,"after":1662}"#));
    let done = leaver.press(&question, "Forget me").await.message;
    assert!(done.id() == question.id() && done.buttons().is_empty());
    discord.until_shown(&live, "resigned").await;
    discord.until_deleted(&offer).await;
    // A job names its channel until it has run.
    let mut left = database.dump().await;
    for _ in 0..100 {
        if left.contains("jobs:") {
            pause(100).await;
            left = database.dump().await;
        }
    }
    for trace in ["987654321", "User 987654321", "Nickname", "666666666"] {
        assert!(before.contains(trace) && !left.contains(trace), "{trace} in {left}");
    }
    // The leaver played each side, and a game's row holds both players' ratings.
    assert_eq!([" rated=", " rated=NULL"].map(|text| left.matches(text).count()), [4, 4]);

    assert_says(&leaver.show("stats").await, "finished no game");
    assert_says(&ann.show("stats").await, "2 won, 0 drawn, 1 lost · win streak 2");
    let leaderboard = ann.show("leaderboard").await;
    assert_says(&leaderboard, "2 won, 0 drawn, 1 lost");
    assert!(!leaderboard.text().contains("987654321"));
    ann.press(&finished, "Rematch").await.assert_private("no longer open");
}

async fn until_gone(database: &Database, expected: &[&str]) {
    let mut db = database.connect().await;
    let sql = "SELECT id FROM communities WHERE gone_at IS NOT NULL ORDER BY id";
    poll_until("these servers are gone", async || {
        sqlx::query_scalar::<_, String>(sql).fetch_all(&mut db).await.unwrap() == expected
    })
    .await;
}

async fn only_a_removal_starts_the_countdown(database: Database) {
    let (discord, mut bot, ann, _) = table(&[("DATABASE_URL", &database.url)]).await;
    for guild in [GUILD, 8, 9] {
        discord.order(Order::Dispatch("GUILD_CREATE", json!({ "id": guild.to_string() })));
        ann.in_channel(guild).in_guild(Some(guild)).show("start").await;
    }
    discord.order(Order::Dispatch("GUILD_DELETE", json!({ "id": "7", "unavailable": true })));
    discord.order(Order::Dispatch("GUILD_DELETE", json!({ "id": "8" })));
    until_gone(&database, &["8"]).await;
    discord.order(Order::Dispatch("GUILD_CREATE", json!({ "id": "8" })));
    discord.order(Order::Dispatch("GUILD_DELETE", json!({ "id": "9" })));
    until_gone(&database, &["9"]).await;

    bot.kill().await;
    discord.state().guilds = vec![GUILD, 9];
    bot.start().await;
    until_gone(&database, &["8"]).await;
}

async fn a_server_with_only_the_commands_keeps_its_data_and_its_managers_are_told(
    database: Database,
) {
    let (discord, mut bot, ann, _) = table(&[("DATABASE_URL", &database.url)]).await;
    assert!(!ann.as_manager().show("start").await.text().contains("oauth2"));
    let guest = ann.in_channel(8).in_guild(Some(8));
    assert!(!guest.show("start").await.text().contains("oauth2"));
    let settings = guest.as_manager().slash("admin view").await;
    settings.assert_private("not the bot");
    settings.assert_private("scope=bot+applications.commands");

    database.until_holds("used_without_bot_at=#").await;
    bot.kill().await;
    discord.state().guilds.clear();
    bot.start().await;
    until_gone(&database, &["7"]).await;
    bot.stop().await;
    until_gone(&database, &["7"]).await;
}
