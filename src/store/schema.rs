//! The built-in migrations. A released one is never edited: its checksum is in every store.

use serde::Deserialize;
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, SqlSafeStr};

use super::connection::Connector;
use super::{Db, OpenError};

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
    ("games without messages", include_str!("../../migrations/0015_games_without_messages.sql")),
    ("web", include_str!("../../migrations/0016_web.sql")),
    ("game nights", include_str!("../../migrations/0017_game_nights.sql")),
    ("outside engines", include_str!("../../migrations/0018_outside_engines.sql")),
];

/// Every table of the latest format, each after those that it refers to.
pub const TABLES: [&str; 34] = [
    "games",
    "deliveries",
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
    "puzzlers",
    "daily_posts",
    "daily_entries",
    "tournaments",
    "entrants",
    "season_ratings",
    "engines",
    "engine_ratings",
    "matches",
    "feeds",
    "results",
    "sessions",
    "presence",
    "kept_limits",
    "hash_key",
    "read_positions",
    "health_checks",
];

/// The number of the format that this version writes.
pub const LATEST: i64 = MIGRATIONS.len() as i64;

pub async fn migrate(connector: &Connector) -> Result<(), OpenError> {
    migrate_to(connector, LATEST).await
}

pub fn migrations() -> impl Iterator<Item = Migration> {
    (1..).zip(MIGRATIONS).map(|(version, &(name, sql))| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    })
}

/// Has sqlx apply the migrations up to `format`, on a connection of its own.
pub async fn migrate_to(connector: &Connector, format: i64) -> Result<(), OpenError> {
    let migrator = Migrator::with_migrations(migrations().take(format as usize).collect());
    let migrated = async {
        match connector {
            Connector::Sqlite { path, .. } => {
                let options =
                    SqliteConnectOptions::new().filename(path).pragma("secure_delete", "ON");
                let mut connection = options.disable_statement_logging().connect().await?;
                migrator.run(&mut connection).await?;
                Ok(connection.close().await?)
            }
            Connector::Postgres(options) => {
                let mut connection = options.connect().await?;
                migrator.run(&mut connection).await?;
                Ok(connection.close().await?)
            }
        }
    };
    migrated.await.map_err(|error| match error {
        MigrateError::VersionMissing(found) => OpenError::NewerFormat { found, known: LATEST },
        MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => {
            OpenError::Other(error.into())
        }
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
    #[derive(Deserialize)]
    struct Applied {
        version: i64,
        description: String,
    }
    let list = if db.is_postgres() {
        "SELECT CAST(relname AS TEXT) FROM pg_class WHERE relkind = 'r' \
         AND pg_table_is_visible(oid) AND relnamespace <> CAST('pg_catalog' AS regnamespace)"
    } else {
        "SELECT name FROM sqlite_schema WHERE type = 'table'"
    };
    let mut tables: Vec<String> = db.column(list, &[]).await?;
    let mut applied: Vec<Applied> = Vec::new();
    if tables.extract_if(.., |table| table == "_sqlx_migrations").count() > 0 {
        applied = db
            .all("SELECT version, description FROM _sqlx_migrations ORDER BY version", &[])
            .await?;
    }
    match applied.first().zip(applied.last()) {
        None if tables.is_empty() => Ok(Contents::Nothing),
        None => Ok(Contents::OtherTables),
        // Every program that is built on sqlx lists its migrations in a table of that name.
        Some((first, _)) if first.description != MIGRATIONS[0].0 => Err(OpenError::Foreign),
        Some((_, &Applied { version: found, .. })) if found > LATEST => {
            Err(OpenError::NewerFormat { found, known: LATEST })
        }
        Some((_, last)) => Ok(Contents::Store(last.version)),
    }
}
