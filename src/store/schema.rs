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
    ("limits", include_str!("../../migrations/0014_limits.sql")),
];

/// Every table of the latest format, each after those that it refers to.
pub const TABLES: [&str; 26] = [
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
    "opponents",
    "puzzle_attempts",
    "puzzle_ratings",
    "daily_posts",
    "daily_entries",
    "tournaments",
    "entrants",
    "season_ratings",
    "kept_limits",
    "hash_key",
    "read_positions",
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

/// What a database holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contents {
    Nothing,
    /// It has tables, and all are another program's.
    OtherTables,
    /// It has a store in this format.
    Store(i64),
}

/// Looks at a database. It only reads, so that a store from a newer version is left exactly as it was.
pub async fn contents(db: &mut Db) -> Result<Contents, OpenError> {
    let list = match db.is_postgres() {
        true => {
            "SELECT CAST(relname AS TEXT) FROM pg_class WHERE relkind = 'r' \
                 AND pg_table_is_visible(oid) AND relnamespace <> CAST('pg_catalog' AS regnamespace)"
        }
        false => "SELECT name FROM sqlite_schema WHERE type = 'table'",
    };
    let mut tables: Vec<String> = sqlx::query_scalar(list).fetch_all(&mut *db).await?;
    let mut applied: Vec<(i64, String)> = Vec::new();
    if tables.extract_if(.., |table| table == "_sqlx_migrations").count() > 0 {
        let sql = "SELECT version, description FROM _sqlx_migrations ORDER BY version";
        applied = sqlx::query_as(sql).fetch_all(db).await?;
    }
    match applied.first().zip(applied.last()) {
        None if tables.is_empty() => Ok(Contents::Nothing),
        None => Ok(Contents::OtherTables),
        // Every program that is built on sqlx lists its migrations in a table of that name.
        Some(((_, first), _)) if first != MIGRATIONS[0].0 => Err(OpenError::Foreign),
        Some((_, &(found, _))) if found > LATEST => {
            Err(OpenError::NewerFormat { found, known: LATEST })
        }
        Some((_, &(found, _))) => Ok(Contents::Store(found)),
    }
}
