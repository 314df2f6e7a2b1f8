//! Outside engines and their ratings.

use serde::{Deserialize, Serialize};

use super::db::{Columns, Params};
use super::params::Json;
use super::row::Row;
use super::{Db, Result, Transaction, feed, rating};
use crate::model::outside_engine::{EngineName, OutsideEngine};
use crate::model::{
    Community, DisplayName, Language, Named, Place, Platform, Player, Rating, RatingPool,
    Timestamp, Token, UserId,
};
use crate::rules::Variant;

#[derive(Deserialize)]
struct EngineRow {
    id: UserId,
    platform: Platform,
    community: String,
    name: EngineName,
    author: UserId,
    author_name: Option<String>,
    channel: String,
    variants: String,
    asked_at: Timestamp,
    is_missing: u8,
}

/// What it takes to post in a channel of a known community.
#[derive(Serialize, Deserialize)]
pub(super) struct Channel {
    id: String,
    shard_key: i64,
    language: Option<String>,
}

impl Channel {
    pub fn of(place: &Place) -> Self {
        let language = place.language.map(|it| it.tag().into());
        Self { id: place.channel.clone(), shard_key: place.shard_key, language }
    }

    pub fn place(self, platform: Platform, community: String) -> Place {
        let language = self.language.as_deref().and_then(Language::of_locale);
        Place {
            shard_key: self.shard_key,
            language,
            ..Place::new(platform, Some(community), self.id)
        }
    }
}

pub async fn by_id(db: &mut Db, id: &UserId) -> Result<Option<OutsideEngine>> {
    Ok(all(db, "SELECT * FROM engines WHERE id = $1", &[id]).await?.pop())
}

pub async fn by_token(db: &mut Db, token: &Token) -> Result<Option<OutsideEngine>> {
    Ok(all(db, "SELECT * FROM engines WHERE token_hash = $1", &[&token.hash()]).await?.pop())
}

pub async fn by_name(
    db: &mut Db,
    community: Community<'_>,
    name: &EngineName,
) -> Result<Option<OutsideEngine>> {
    let sql = "SELECT * FROM engines WHERE platform = $1 AND community = $2 AND name_key = $3";
    Ok(all(db, sql, &[&community, &name.key()]).await?.pop())
}

pub async fn in_community(db: &mut Db, community: Community<'_>) -> Result<Vec<OutsideEngine>> {
    let sql = "SELECT * FROM engines WHERE platform = $1 AND community = $2 ORDER BY name_key";
    all(db, sql, &[&community]).await
}

/// The engines of `author` in one community, or in all.
pub async fn by_author(
    db: &mut Db,
    author: &Player,
    community: Option<&str>,
) -> Result<Vec<OutsideEngine>> {
    let sql = "SELECT * FROM engines WHERE platform || '' = $1 AND author = $2 \
               AND ($3 IS NULL OR community || '' = $3) ORDER BY name_key";
    all(db, sql, &[author, &community]).await
}

/// The guests' engine that has been silent longest, of those that last asked before `asked_by` and whose authors
/// would have expired by `now` without them.
pub async fn abandoned(
    db: &mut Db,
    now: Timestamp,
    asked_by: Timestamp,
) -> Result<Option<OutsideEngine>> {
    let sql = "SELECT * FROM engines WHERE platform = $1 AND community = $2 AND asked_at < $4 AND NOT EXISTS \
               (SELECT 1 FROM sessions WHERE sessions.platform = $1 AND person = author AND expires_at > $3) \
               ORDER BY asked_at LIMIT 1";
    Ok(all(db, sql, &[&Community::GUESTS, &now, &asked_by]).await?.pop())
}

/// The ids under which `author` can have a place in a tournament: their own, and those of their engines.
pub async fn with_author(db: &mut Db, author: &Player) -> Result<Vec<UserId>> {
    let engines = by_author(db, author, None).await?.into_iter().map(|it| it.id);
    Ok(engines.chain([author.user.clone()]).collect())
}

/// Stores a new engine with its feed of results, and returns whether its name was free.
pub async fn insert(tx: &mut Transaction, engine: &OutsideEngine, token: &Token) -> Result<bool> {
    let OutsideEngine { id, name, author, place, .. } = engine;
    let columns: Columns<'_> = &[
        ("id", id),
        ("platform", &place.platform),
        ("community", &place.community),
        ("name", &name.to_string()),
        ("name_key", &name.key()),
        ("author", &author.user),
        ("author_name", &author.name),
        ("token_hash", &token.hash()),
        ("channel", &Json(Channel::of(place))),
    ];
    Ok(tx.insert("engines", columns).await? && tx.insert("feeds", &[("id", id)]).await?)
}

pub async fn set_token(db: &mut Db, id: &UserId, token: &Token) -> Result<()> {
    db.update("engines", &[("id", id)], &[("token_hash", &token.hash())]).await.map(drop)
}

/// Records that an engine is asking for turns in `variants`, unless the same has been recorded after `recently`.
pub async fn mark_asking(
    db: &mut Db,
    id: &UserId,
    variants: &[Variant],
    now: Timestamp,
    recently: Timestamp,
) -> Result<()> {
    let sql = "UPDATE engines SET variants = $2, asked_at = $3, is_missing = 0 \
               WHERE id = $1 AND (variants <> $2 OR asked_at <= $4 OR is_missing = 1)";
    let variants = Vec::from_iter(variants.iter().map(Variant::to_string)).join(",");
    db.execute(sql, &[id, &variants, &now, &recently]).await.map(drop)
}

/// Records that an engine has lost on time, and returns it unless it was missing already.
pub async fn mark_missing(db: &mut Db, id: &UserId) -> Result<Option<OutsideEngine>> {
    let sql = "UPDATE engines SET is_missing = 1 WHERE id = $1 AND is_missing = 0 RETURNING *";
    Ok(all(db, sql, &[id]).await?.pop())
}

/// Deletes an engine with its ratings, its matches and its feed.
pub async fn delete(tx: &mut Transaction, id: &UserId) -> Result<()> {
    feed::delete(tx, &id.0).await?;
    tx.execute("DELETE FROM engines WHERE id = $1", &[id]).await.map(drop)
}

pub async fn rating(db: &mut Db, id: &UserId, variant: Variant) -> Result<Option<Rating>> {
    let sql = "SELECT * FROM engine_ratings WHERE engine = $1 AND variant = $2";
    db.rows(sql, &[id, &variant]).await?.first().map(rating::decode).transpose()
}

pub async fn save_rating(db: &mut Db, id: &UserId, variant: Variant, new: Rating) -> Result<()> {
    let [value, deviation, volatility] =
        [new.value, new.deviation, new.volatility].map(rating::millionths);
    let values: Columns<'_> = &[
        ("rating", &value),
        ("deviation", &deviation),
        ("volatility", &volatility),
        ("opponents", &new.opponents),
        ("wins, draws, losses", &new.tally),
        ("played_at", &new.played_at),
    ];
    db.upsert("engine_ratings", &[("engine", id), ("variant", &variant)], values).await
}

/// The engines that have a rating in `pool`, in the order of their names.
pub async fn rated(db: &mut Db, pool: &RatingPool) -> Result<Vec<(OutsideEngine, Rating)>> {
    let sql = "SELECT * FROM engines JOIN engine_ratings ON engine = id \
               WHERE platform = $1 AND community = $2 AND variant = $3 ORDER BY name_key";
    db.rows(sql, &[pool])
        .await?
        .iter()
        .map(|row| Ok((decode(row)?, rating::decode(row)?)))
        .collect()
}

/// The variants in which a community's engines have ratings, the one with most engines first.
pub async fn rated_variants(db: &mut Db, community: Community<'_>) -> Result<Vec<Variant>> {
    let sql = "SELECT variant FROM engines JOIN engine_ratings ON engine = id \
               WHERE platform = $1 AND community = $2 GROUP BY variant ORDER BY COUNT(*) DESC, variant";
    db.column(sql, &[&community]).await
}

async fn all(db: &mut Db, sql: &'static str, params: Params<'_>) -> Result<Vec<OutsideEngine>> {
    db.rows(sql, params).await?.iter().map(decode).collect()
}

fn decode(row: &Row) -> Result<OutsideEngine> {
    let row: EngineRow = row.decode()?;
    let channel: Channel = serde_json::from_str(&row.channel)?;
    Ok(OutsideEngine {
        id: row.id,
        name: row.name,
        author: Named {
            user: row.author,
            name: row.author_name.as_deref().and_then(DisplayName::new),
        },
        place: channel.place(row.platform, row.community),
        variants: row.variants.split(',').filter_map(Variant::from_key).collect(),
        asked_at: row.asked_at,
        is_missing: row.is_missing != 0,
    })
}
