//! `forget`, and what happens when the bot is removed from a server.

use serde_json::json;
use sqlx::{AssertSqlSafe, Column, Row};

use crate::records::{assert_says, beat, nearly_won};
use crate::support::discord::{GUILD, PATIENCE};
use crate::support::{Database, Order};
use crate::{on_both_databases, pause, table};

on_both_databases!(forget_leaves_no_trace_and_opponents_whole, only_a_removal_starts_the_countdown);

/// Every value in every table of the store.
async fn dump(database: &Database) -> String {
    let mut db = database.connect().await;
    let tables = match db.backend_name() {
        "SQLite" => "SELECT name FROM sqlite_master WHERE type = 'table'",
        _ => "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = 'public'",
    };
    let tables: Vec<String> = sqlx::query_scalar(tables).fetch_all(&mut db).await.unwrap();
    let mut texts = String::new();
    for table in tables.iter().filter(|table| !table.starts_with('_')) {
        let all = sqlx::query(AssertSqlSafe(format!("SELECT * FROM {table}")));
        for row in all.fetch_all(&mut db).await.unwrap() {
            for column in row.columns() {
                let number = row.try_get(column.ordinal()).map(|number: i64| number.to_string());
                let text: String =
                    number.or_else(|_| row.try_get(column.ordinal())).unwrap_or_default();
                texts.push_str(&format!("{table}.{} {text}\n", column.name()));
            }
        }
    }
    texts
}

async fn forget_leaves_no_trace_and_opponents_whole(database: Database) {
    let (discord, _bot, ann, _) = table(&[("DATABASE_URL", &database.url)]).await;
    let leaver = discord.person(987_654_321);
    beat(&leaver, &ann).await;
    let finished = beat(&ann, &leaver).await;
    let live = nearly_won(&leaver.in_channel(2), &ann.in_channel(2)).await;
    leaver.in_channel(3).show("start").await;
    leaver.in_channel(4).show("challenge").await;
    ann.in_channel(5).show("challenge opponent:987654321").await;
    let nicknamed = leaver.in_channel(666_666_666).with("member.nick", "Nickname");
    let offer = nicknamed.show("challenge anywhere:on").await;
    ann.in_channel(7).show(&format!("join code:{}", offer.join_code())).await;
    leaver.slash("challenges switch:off").await;

    let question = leaver.slash("forget").await.message;
    assert!(question.is_private());
    let before = dump(&database).await;
    assert!(before.contains("games.rated 1500 1662 1500 1338"));
    let done = leaver.press(&question, "Forget me").await.message;
    assert!(done.id() == question.id() && done.buttons().is_empty());
    discord.until_shown(&live, "resigned").await;
    discord.until_deleted(&offer).await;
    // A job names its channel until it has run.
    let mut left = dump(&database).await;
    for _ in 0..100 {
        if left.contains("jobs.") {
            pause(100).await;
            left = dump(&database).await;
        }
    }
    for trace in ["987654321", "Nickname", "666666666"] {
        assert!(before.contains(trace) && !left.contains(trace), "{trace} in {left}");
    }
    // The leaver played each side, and a game's row holds both players' ratings.
    assert!(left.lines().filter(|line| line.starts_with("games.rated")).eq(["games.rated "; 4]));

    assert_says(&leaver.show("stats").await, "finished no game");
    assert_says(&ann.show("stats").await, "3 won, 0 drawn, 1 lost · win streak 3");
    let leaderboard = ann.show("leaderboard").await;
    assert_says(&leaderboard, "2 won, 0 drawn, 1 lost");
    assert!(!leaderboard.text().contains("987654321"));
    ann.press(&finished, "Rematch").await.assert_private("no longer open");
}

async fn until_gone(database: &Database, expected: &[&str]) {
    let mut db = database.connect().await;
    let sql = "SELECT id FROM communities WHERE gone_at IS NOT NULL ORDER BY id";
    let settled = async {
        while sqlx::query_scalar::<_, String>(sql).fetch_all(&mut db).await.unwrap() != expected {
            pause(20).await;
        }
    };
    tokio::time::timeout(PATIENCE, settled).await.expect("these servers are gone");
}

async fn only_a_removal_starts_the_countdown(database: Database) {
    let (discord, mut bot, ann, _) = table(&[("DATABASE_URL", &database.url)]).await;
    for guild in [GUILD, 8, 9] {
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
