//! What a host can do about a database's error.

use std::io;

pub const DAMAGED: &str =
    "The store is damaged. Move it away, and load a backup with `ttt restore`.";
const DISK_FULL: &str = "The disk is full. Free some space on it.";
const NO_VERIFIED_TLS: &str = "PostgreSQL on another host needs TLS with a certificate that can be \
    verified. If the server has an authority of its own, add PGSSLROOTCERT=FILE to .env. On a network \
    that you trust, add PGSSLMODE=prefer instead. An sslmode in DATABASE_URL overrides that.";

/// Returns `None` if the error says nothing of its cause.
pub fn for_error(error: &anyhow::Error) -> Option<&'static str> {
    if let Some(error) = error.downcast_ref::<rusqlite::Error>() {
        return for_sqlite(error.sqlite_error()?.extended_code.try_into().ok()?);
    }
    if let Some(error) = error.downcast_ref() {
        return for_io(error);
    }
    let error: &sqlx::Error = error.downcast_ref()?;
    match error {
        sqlx::Error::Tls(_) => return Some(NO_VERIFIED_TLS),
        // This is how rustls reports a certificate that it does not accept.
        sqlx::Error::Io(error) if error.kind() == io::ErrorKind::InvalidData => {
            return Some(NO_VERIFIED_TLS);
        }
        sqlx::Error::Io(error) => return for_io(error),
        _ => {}
    }
    let error = error.as_database_error()?;
    let code = error.code()?;
    match error.try_downcast_ref::<sqlx::sqlite::SqliteError>() {
        Some(_) => for_sqlite(code.parse().ok()?),
        None => for_postgres(&code, error.message()),
    }
}

pub fn for_io(error: &io::Error) -> Option<&'static str> {
    let is_full = matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded);
    is_full.then_some(DISK_FULL)
}

/// The codes are listed at <https://sqlite.org/rescode.html>. The lowest byte gives the kind.
fn for_sqlite(code: u32) -> Option<&'static str> {
    const IOERR: u32 = 10;
    const CORRUPT: u32 = 11;
    const FULL: u32 = 13;
    const NOTADB: u32 = 26;

    match code & 0xff {
        CORRUPT | NOTADB => Some(DAMAGED),
        FULL => Some(DISK_FULL),
        IOERR => Some("The disk is full, over its quota or failing. Check its free space first."),
        _ => None,
    }
}

/// The codes are listed at <https://www.postgresql.org/docs/current/errcodes-appendix.html>.
fn for_postgres(code: &str, message: &str) -> Option<&'static str> {
    // PgBouncer gives one code to all of its own errors.
    let is_pooler_login = code == "08P01"
        && ["authentication failed", "no such user"].iter().any(|it| message.contains(it));
    Some(match code {
        _ if is_pooler_login || code.starts_with("28") => {
            "The server refused the login. Check the user and the password, with special \
             characters percent-encoded, and that the server lets that user in from here."
        }
        "22P05" => "The database cannot hold every script. Make it with ENCODING 'UTF8'.",
        "3D000" => "Make the database first, with CREATE DATABASE and this user as its owner.",
        "42501" | "3F000" => {
            "This user lacks a right. As an administrator of that database, run GRANT USAGE, CREATE \
             ON SCHEMA public TO the user, who must also own any tables that ttt has made."
        }
        "42P05" | "26000" => {
            "A pooler is sharing connections between transactions. In PgBouncer, set pool_mode = \
             session for this database, or use the port for session mode or a direct connection."
        }
        "53100" => "The database server's disk is full. Free some space on it.",
        "53300" => "The server has no connection to spare. Each process of the bot needs 8.",
        "25006" => "The database takes no writes. Name the primary server, and not a replica.",
        "XX001" | "XX002" => "The server's files are damaged. Restore the database from a backup.",
        _ => return None,
    })
}
