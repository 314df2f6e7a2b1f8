//! The built-in migrations. A released one is never edited: its checksum is in every store.

use sqlx::SqlSafeStr;
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};

use super::db::Db;
use super::error::OpenError;

const MIGRATIONS: &[(&str, &str)] = &[
    ("games", include_str!("../../migrations/0001_games.sql")),
    ("records", include_str!("../../migrations/0002_records.sql")),
    ("places", include_str!("../../migrations/0003_places.sql")),
    ("forgotten ratings", include_str!("../../migrations/0004_forgotten_ratings.sql")),
    ("boards and jobs", include_str!("../../migrations/0005_boards_and_jobs.sql")),
    ("names and access", include_str!("../../migrations/0006_names_and_access.sql")),
    ("clocks and manners", include_str!("../../migrations/0007_clocks_and_manners.sql")),
    ("time of rating", include_str!("../../migrations/0008_time_of_rating.sql")),
    ("swap2", include_str!("../../migrations/0009_swap2.sql")),
    ("ladder", include_str!("../../migrations/0010_ladder.sql")),
    ("puzzles", include_str!("../../migrations/0011_puzzles.sql")),
    ("tournaments", include_str!("../../migrations/0012_tournaments.sql")),
    ("sign-ups", include_str!("../../migrations/0013_sign_ups.sql")),
];

/// Every table of the latest format, each after those that it refers to.
pub const TABLES: [&str; 23] = [
    "games",
    "boards",
    "notices",
    "jobs",
    "uptime",
    "communities",
    "declines_challenges",
    "preferences",
    "blocks",
    "tallies",
    "progress",
    "head_to_head",
    "ratings",
    "rating_bands",
    "points_taken",
    "puzzle_attempts",
    "puzzle_ratings",
    "daily_posts",
    "daily_entries",
    "tournaments",
    "entrants",
    "season_ratings",
    "health_checks",
];

/// The number of the format that this version writes.
pub const LATEST: i64 = MIGRATIONS.len() as i64;

pub async fn migrate(db: &mut Db) -> Result<(), OpenError> {
    migrate_to(db, LATEST).await
}

pub async fn migrate_to(db: &mut Db, format: i64) -> Result<(), OpenError> {
    let migrations = (1..=format).zip(MIGRATIONS).map(|(version, &(name, sql))| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    });
    let migrator = Migrator::with_migrations(migrations.collect());
    let migrated = match db {
        Db::Sqlite(connection) => migrator.run(connection).await,
        Db::Postgres(connection) => migrator.run(connection).await,
    };
    migrated.map_err(|error| match error {
        MigrateError::VersionMissing(found) => OpenError::NewerFormat { found, known: LATEST },
        MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => error.into(),
        other => OpenError::Other(other.into()),
    })
}

/// Returns the store's format, which is 0 if it has no tables yet. It only reads, so that a store
/// from a newer version is left exactly as it was.
pub async fn check_version(db: &mut Db) -> Result<i64, OpenError> {
    let has_table = match db.is_postgres() {
        true => "SELECT 1 WHERE to_regclass('_sqlx_migrations') IS NOT NULL",
        false => "SELECT 1 FROM sqlite_schema WHERE name = '_sqlx_migrations'",
    };
    if sqlx::query(has_table).fetch_optional(&mut *db).await?.is_none() {
        return Ok(0);
    }
    let latest = sqlx::query_scalar("SELECT COALESCE(MAX(version), 0) FROM _sqlx_migrations");
    match latest.fetch_one(db).await? {
        found if found > LATEST => Err(OpenError::NewerFormat { found, known: LATEST }),
        found => Ok(found),
    }
}
