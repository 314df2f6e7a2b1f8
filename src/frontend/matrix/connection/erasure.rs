//! Erases from a device's files what the bot has no more use for: the keys of rooms that it has left, and all
//! about people with whom it shares no room.
//!
//! The SDK has no call for that, and keeps some of it in memory. So this works on its tables, before it opens them.

use std::path::Path;

use matrix_sdk::ruma::UserId;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, Executor};

const ROOM_TABLES: [&str; 4] =
    ["inbound_group_session", "outbound_group_session", "direct_withheld_info", "room_settings"];
const USER_TABLES: [&str; 3] = ["device", "identity", "tracked_user"];
/// The statements that drop those who have left a room from its state.
const ERASE_FORMER_MEMBERS: &str = "\
    CREATE TEMPORARY TABLE former AS SELECT room_id, user_id FROM member WHERE CAST(membership AS TEXT) = 'leave' \
        AND user_id NOT IN (SELECT id FROM own_user); \
    DELETE FROM state_event WHERE CAST(event_type AS TEXT) = 'm.room.member' AND (room_id, state_key) IN former; \
    DELETE FROM profile WHERE (room_id, user_id) IN former; \
    DELETE FROM member WHERE (room_id, user_id) IN former; \
    DELETE FROM display_name WHERE CAST(data AS TEXT) = '[]'";

/// The statements that drop the sessions with devices that are about to go, and the hashes of their messages.
/// Each names only its device's key, which in a hash's row is the 43 bytes after the first three.
const ERASE_OLM_SESSIONS: &str = "\
    CREATE TEMPORARY TABLE gone AS SELECT data FROM crypto.device \
        WHERE user_id NOT IN (SELECT user_id FROM member UNION SELECT id FROM own_user); \
    DELETE FROM crypto.session WHERE EXISTS (SELECT 1 FROM gone WHERE instr(gone.data, session.sender_key)); \
    DELETE FROM crypto.olm_hash \
        WHERE EXISTS (SELECT 1 FROM gone WHERE instr(gone.data, substr(olm_hash.data, 4, 43)))";

pub async fn erase_unneeded(device: &Path, own_user: &UserId) -> anyhow::Result<()> {
    let options = SqliteConnectOptions::new().filename(device.join("matrix-sdk-state.sqlite3"));
    let mut db = options.disable_statement_logging().connect().await?;
    let crypto = device.join("matrix-sdk-crypto.sqlite3");
    sqlx::query("ATTACH $1 AS crypto").bind(crypto.to_string_lossy()).execute(&mut db).await?;
    db.execute("PRAGMA temp_store = MEMORY; BEGIN").await?;
    sqlx::query("CREATE TEMPORARY TABLE own_user AS SELECT $1 AS id")
        .bind(own_user.as_bytes())
        .execute(&mut db)
        .await?;
    db.execute(ERASE_FORMER_MEMBERS).await?;
    for table in ROOM_TABLES {
        let sql = format!(
            "DELETE FROM crypto.{table} WHERE room_id NOT IN (SELECT room_id FROM room_info)"
        );
        db.execute(AssertSqlSafe(sql)).await?;
    }
    db.execute(ERASE_OLM_SESSIONS).await?;
    for table in USER_TABLES {
        let sql = format!(
            "DELETE FROM crypto.{table} WHERE user_id NOT IN (SELECT user_id FROM member UNION SELECT id FROM own_user)"
        );
        db.execute(AssertSqlSafe(sql)).await?;
    }
    // The planner's statistics hold samples of rows, so they are gathered afresh.
    db.execute("ANALYZE main; ANALYZE crypto").await?;
    // Until then, what was deleted is still in the files.
    db.execute("COMMIT; VACUUM; VACUUM crypto; PRAGMA wal_checkpoint(TRUNCATE)").await?;
    Ok(db.close().await?)
}
