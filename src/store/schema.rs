//! The built-in migrations. A released one is never edited: its checksum is in every store.

use anyhow::{Result, bail};
use sqlx::migrate::{Migrate, MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, SqlSafeStr};

const MIGRATIONS: &[(&str, &str)] = &[
    ("games", include_str!("../../migrations/0001_games.sql")),
    ("records", include_str!("../../migrations/0002_records.sql")),
    ("places", include_str!("../../migrations/0003_places.sql")),
    ("forgotten ratings", include_str!("../../migrations/0004_forgotten_ratings.sql")),
];

pub async fn migrate(connection: &mut AnyConnection) -> Result<()> {
    migrate_to(connection, MIGRATIONS.len() as i64).await
}

pub async fn migrate_to(connection: &mut AnyConnection, last: i64) -> Result<()> {
    let migrations = (1..=last).zip(MIGRATIONS).map(|(version, &(name, sql))| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    });
    match Migrator::with_migrations(migrations.collect()).run(connection).await {
        Err(MigrateError::VersionMissing(version)) => bail!(NewerFormat(version)),
        other => Ok(other?),
    }
}

/// Whether the store has any tables yet. It only reads, so that a store from a newer version is
/// left exactly as it was.
pub async fn check_version(connection: &mut AnyConnection) -> Result<bool> {
    // A new store has no such table; any other trouble will show again at the next statement.
    let applied = connection.list_applied_migrations("_sqlx_migrations").await.unwrap_or_default();
    match applied.iter().map(|migration| migration.version).max() {
        Some(version) if version > MIGRATIONS.len() as i64 => bail!(NewerFormat(version)),
        version => Ok(version.is_some()),
    }
}

#[derive(Debug)]
pub struct NewerFormat(i64);

impl std::fmt::Display for NewerFormat {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "a newer ttt wrote it (format {}; this one knows {})", self.0, MIGRATIONS.len())
    }
}
