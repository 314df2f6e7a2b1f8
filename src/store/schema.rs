//! The built-in migrations. A released one is never edited: its checksum is in every store.

use sqlx::SqlSafeStr;
use sqlx::migrate::{Migrate, MigrateError, Migration, MigrationType, Migrator};

use super::connection::Db;
use super::error::OpenError;

const MIGRATIONS: &[(&str, &str)] = &[
    ("games", include_str!("../../migrations/0001_games.sql")),
    ("records", include_str!("../../migrations/0002_records.sql")),
    ("places", include_str!("../../migrations/0003_places.sql")),
    ("forgotten ratings", include_str!("../../migrations/0004_forgotten_ratings.sql")),
    ("boards and jobs", include_str!("../../migrations/0005_boards_and_jobs.sql")),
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
    Migrator::with_migrations(migrations.collect()).run(db).await.map_err(|error| match error {
        MigrateError::VersionMissing(found) => OpenError::NewerFormat { found, known: LATEST },
        MigrateError::Execute(error) => error.into(),
        other => OpenError::Unusable(other.into()),
    })
}

/// Returns the store's format, which is 0 if it has no tables yet. It only reads, so that a store
/// from a newer version is left exactly as it was.
pub async fn check_version(db: &mut Db) -> Result<i64, OpenError> {
    // A new store has no such table, and any other trouble will show again at the next statement.
    let applied = db.list_applied_migrations("_sqlx_migrations").await.unwrap_or_default();
    match applied.iter().map(|migration| migration.version).max().unwrap_or(0) {
        found if found > LATEST => Err(OpenError::NewerFormat { found, known: LATEST }),
        found => Ok(found),
    }
}
