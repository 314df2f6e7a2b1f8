//! A long past for a store, for benchmarks.

use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{AssertSqlSafe, SqlSafeStr};

use super::database::connect;
use super::discord::GUILD;
use super::{Bot, Database};

pub const FIRST_PLAYER: u64 = 1_310_000_000_000_000_000;
const PLAYERS: u64 = 100_000;

/// Finished games in one server, half of them between people, and a tenth of them the first
/// player's. They are in the store's first format, so that the bot itself counts them up.
pub async fn in_first_format(database: &Database, games: i64) {
    let create = if database.url.starts_with("sqlite:") { "?mode=rwc" } else { "" };
    let mut db = connect(&format!("{}{create}", database.url)).await;
    let first = include_str!("../../migrations/0001_games.sql").into_sql_str();
    let first = Migration::new(1, "games".into(), MigrationType::Simple, first, false);
    Migrator::with_migrations(vec![first]).run(&mut db).await.unwrap();
    let sql = format!(
        "{} INSERT INTO games (id, revision, platform, community, channel, shard_key, variant, \
         x_user, o_user, level, moves, state, winner, created_at, updated_at, message, last_event) \
         SELECT 3000000000000000000 + i, 5, 'discord', '{GUILD}', '1320000000000000001', 0, \
         'classic', CAST({FIRST_PLAYER} + CASE i % 10 WHEN 0 THEN 0 ELSE i % {PLAYERS} END AS TEXT), \
         CASE i % 2 WHEN 0 THEN CAST({FIRST_PLAYER} + 1 + 2 * (i / 7 % ({PLAYERS} / 2)) AS TEXT) END, \
         CASE i % 2 WHEN 1 THEN 'easy' END, '0,0 1,0 0,1 1,1', 'resigned', \
         CASE i % 3 WHEN 0 THEN 'O' ELSE 'X' END, 1700000000000 + i, 1700000000000 + i, \
         '1330000000000000001', '1330000000000000002' FROM n",
        numbers_below(games)
    );
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut db).await.unwrap();
}

/// Has the bot open the store, and then leaves the disk at rest.
pub async fn bring_up_to_date(database: &Database) {
    let bot = Bot::offline().set("DATABASE_URL", &database.url);
    assert!(bot.spawn_with(&["play"]).wait_with_output().await.unwrap().status.success());
    if let Some(file) = database.url.strip_prefix("sqlite:") {
        let file = std::fs::File::open(file).unwrap();
        file.sync_all().unwrap();
        println!("the store takes {} MiB", file.metadata().unwrap().len() >> 20);
    }
}

/// Puts every player on the server's leaderboard, with the first one last.
pub async fn rate_everybody(database: &Database) {
    let sql = format!(
        "{} INSERT INTO ratings SELECT 'discord', CAST({FIRST_PLAYER} + i AS TEXT), '{GUILD}', \
         'classic', 1000000000 + 9000 * i, 80000000, 60000, 5, 0, 5, 2, 1700000000000, \
         1000000000 + 9000 * i, 1700000000000, 'Player' FROM n; \
         INSERT INTO rating_bands SELECT 'discord', '{GUILD}', 'classic', merit / 10000000, \
         COUNT(*) FROM ratings GROUP BY merit / 10000000",
        numbers_below(PLAYERS as i64)
    );
    let mut db = database.connect().await;
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut db).await.unwrap();
    // Autovacuum would have gathered the planner's statistics while so long a history grew.
    if db.backend_name() == "PostgreSQL" {
        sqlx::raw_sql("ANALYZE").execute(&mut db).await.unwrap();
    }
}

fn numbers_below(end: i64) -> String {
    format!(
        "WITH RECURSIVE n(i) AS (SELECT CAST(0 AS BIGINT) UNION ALL SELECT i + 1 FROM n WHERE i + 1 < {end})"
    )
}
