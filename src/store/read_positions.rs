//! How far each chat account has read, in its front end's own words.

use super::db::Db;
use super::error::Result;

pub async fn find(db: &mut Db, account: &str) -> Result<Option<String>> {
    let sql = "SELECT position FROM read_positions WHERE account = $1";
    Ok(sqlx::query_scalar(sql).bind(account).fetch_optional(db).await?)
}

pub async fn save(db: &mut Db, account: &str, position: &str) -> Result<()> {
    let sql = "INSERT INTO read_positions (account, position) VALUES ($1, $2) \
               ON CONFLICT (account) DO UPDATE SET position = $2";
    sqlx::query(sql).bind(account).bind(position).execute(db).await?;
    Ok(())
}
