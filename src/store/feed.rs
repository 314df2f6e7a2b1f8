//! Feeds of results.

use super::db::{Columns, Params};
use super::{Db, Result, Transaction, game};
use crate::model::{Community, Feed, GameId, Token, UserId};

/// The most results that a feed keeps.
const MAX_KEPT: i64 = 10_000;

/// The statement that deletes the games with these ids in which no person has played, unless a feed other than
/// `$1` has them.
macro_rules! delete_games {
    ($ids:literal) => {
        concat!(
            "DELETE FROM games WHERE id IN (", $ids, ") ",
            "AND COALESCE(x_user, 'engine-') LIKE 'engine-%' AND COALESCE(o_user, 'engine-') LIKE 'engine-%' ",
            "AND NOT EXISTS (SELECT 1 FROM results WHERE game = id AND feed <> $1) RETURNING id"
        )
    };
}

pub async fn by_id(db: &mut Db, id: &str) -> Result<Option<Feed>> {
    db.first("SELECT * FROM feeds WHERE id = $1", &[&id]).await
}

pub async fn by_token(db: &mut Db, token: &Token) -> Result<Option<Feed>> {
    db.first("SELECT * FROM feeds WHERE token_hash = $1", &[&token.hash()]).await
}

pub async fn is_on(db: &mut Db, community: Community<'_>) -> Result<bool> {
    let sql =
        "SELECT 1 FROM feeds WHERE platform = $1 AND community = $2 AND token_hash IS NOT NULL";
    db.exists(sql, &[&community]).await
}

/// Gives a community's feed a new token, or with none turns it off. Its numbers go on, so no cursor goes wrong.
pub async fn set_token(
    tx: &mut Transaction,
    community: Community<'_>,
    token: Option<&Token>,
) -> Result<()> {
    let key: Columns<'_> = &[("platform, community", &community)];
    let id = format!("{:032x}", rand::random::<u128>());
    tx.insert("feeds", &[("id", &id), key[0]]).await?;
    tx.update("feeds", key, &[("token_hash", &token.map(Token::hash))]).await.map(drop)
}

/// The numbers and the games of up to `most` results that follow the one with this `number`.
pub async fn after(db: &mut Db, feed: &Feed, number: i64, most: u32) -> Result<Vec<(i64, GameId)>> {
    let sql =
        "SELECT number, game FROM results WHERE feed = $1 AND number > $2 ORDER BY number LIMIT $3";
    db.pairs(sql, &[&feed.id, &number, &most]).await
}

pub async fn add_for_engine(tx: &mut Transaction, engine: &UserId, game: GameId) -> Result<()> {
    add(
        tx,
        "UPDATE feeds SET latest = latest + 1 WHERE id = $1 RETURNING id, latest",
        &[engine],
        game,
    )
    .await
}

/// Adds a result to a community's feed, if that is on.
pub async fn add_for_community(
    tx: &mut Transaction,
    community: Community<'_>,
    game: GameId,
) -> Result<()> {
    let count = "UPDATE feeds SET latest = latest + 1 \
                 WHERE platform = $1 AND community = $2 AND token_hash IS NOT NULL RETURNING id, latest";
    add(tx, count, &[&community], game).await
}

/// Deletes a feed, and those of its games that are nobody else's.
pub(super) async fn delete(tx: &mut Transaction, id: &str) -> Result<()> {
    game::write_many(tx, delete_games!("SELECT game FROM results WHERE feed = $1"), &[&id]).await?;
    tx.execute("DELETE FROM feeds WHERE id = $1", &[&id]).await.map(drop)
}

/// Adds a result to the feed whose number `count` raises. The oldest goes once the feed is full, and with it any
/// game that is nobody else's, so that engines cannot fill the store.
async fn add(
    tx: &mut Transaction,
    count: &'static str,
    params: Params<'_>,
    game: GameId,
) -> Result<()> {
    let Some((id, number)) = tx.pairs::<String, i64>(count, params).await?.pop() else {
        return Ok(());
    };
    tx.insert("results", &[("feed", &id), ("number", &number), ("game", &game)]).await?;
    if number > MAX_KEPT {
        let oldest: Params<'_> = &[&id, &(number - MAX_KEPT)];
        let delete = delete_games!("SELECT game FROM results WHERE feed = $1 AND number <= $2");
        game::write_many(tx, delete, oldest).await?;
        tx.execute("DELETE FROM results WHERE feed = $1 AND number <= $2", oldest).await?;
    }
    tx.changes.feeds.push(id);
    Ok(())
}
