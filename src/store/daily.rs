//! Each community's daily post, and the people who play for it.

use sqlx::Row;
use sqlx::any::AnyRow;

use super::bind;
use super::db::{Db, Transaction};
use super::error::Result;
use crate::model::calendar::{Day, TimeOfDay, Zone};
use crate::model::daily::{DailyPost, Solver};
use crate::model::language::Language;
use crate::model::place::{Community, Place};
use crate::model::player::{DisplayName, Named, Platform, UserId};
use crate::model::puzzle::Streak;
use crate::model::time::Timestamp;

pub async fn find(db: &mut Db, community: Community<'_>) -> Result<Option<DailyPost>> {
    let sql = "SELECT channel, shard_key, language, minute, zone, is_on, since, posted_day, \
               sending_since, unanswered, is_lost, streak, streak_day \
               FROM daily_posts WHERE platform = $1 AND community = $2";
    let row = bind::community(sql, community).fetch_optional(db).await?;
    Ok(row.map(|row| decode(&row, community)).transpose()?)
}

/// The ids of a platform's communities whose post is on.
pub async fn communities(db: &mut Db, platform: Platform) -> Result<Vec<String>> {
    let sql = "SELECT community FROM daily_posts WHERE platform = $1 AND is_on = 1 ORDER BY since";
    Ok(sqlx::query_scalar(sql).bind(platform.key()).fetch_all(db).await?)
}

/// Stores a community's post. The transaction must lock the community.
pub async fn save(
    tx: &mut Transaction<'_>,
    community: Community<'_>,
    post: &DailyPost,
) -> Result<()> {
    let sql = "INSERT INTO daily_posts (platform, community, channel, shard_key, language, minute, \
               zone, is_on, since, posted_day, sending_since, unanswered, is_lost, streak, streak_day) \
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15) \
               ON CONFLICT (platform, community) DO UPDATE SET channel = $3, shard_key = $4, \
               language = $5, minute = $6, zone = $7, is_on = $8, since = $9, posted_day = $10, \
               sending_since = $11, unanswered = $12, is_lost = $13, streak = $14, streak_day = $15";
    let number = |day: Option<Day>| day.map(|Day(day)| i64::from(day));
    let query = bind::community(sql, community)
        .bind(&post.place.channel)
        .bind(post.place.shard_key)
        .bind(post.place.language.map(Language::tag))
        .bind(post.time.minutes())
        .bind(post.zone.name())
        .bind(i64::from(post.is_on))
        .bind(post.since.0)
        .bind(number(post.posted))
        .bind(post.sending_since.map(|since| since.0))
        .bind(i64::from(post.unanswered))
        .bind(i64::from(post.is_lost))
        .bind(i64::from(post.streak.length))
        .bind(number(post.streak.last_day));
    query.execute(&mut **tx).await?;
    Ok(())
}

/// Deletes a community's post, with its entries.
pub async fn delete(tx: &mut Transaction<'_>, community: Community<'_>) -> Result<()> {
    let sql = "DELETE FROM daily_posts WHERE platform = $1 AND community = $2";
    bind::community(sql, community).execute(&mut **tx).await?;
    delete_entries(tx, community, Day(i32::MAX)).await
}

/// Records that a person's attempt at the puzzle of `day` counts for a community.
pub async fn enter(db: &mut Db, community: Community<'_>, day: Day, person: &Named) -> Result<()> {
    let sql = "INSERT INTO daily_entries (platform, community, day, person, name) \
               VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING";
    let query = bind::community(sql, community).bind(i64::from(day.0)).bind(&person.user.0);
    query.bind(person.name.as_ref().map(DisplayName::as_str)).execute(db).await?;
    Ok(())
}

/// Those who have solved the puzzle of a day `before` this one, in the order of the days.
pub async fn solvers(db: &mut Db, community: Community<'_>, before: Day) -> Result<Vec<Solver>> {
    let sql = "SELECT day, entries.person, name, misses FROM daily_entries AS entries \
               JOIN puzzle_attempts AS attempts ON attempts.platform = entries.platform \
               AND attempts.person = entries.person AND kind = 'daily' AND number = day \
               WHERE entries.platform = $1 AND community = $2 AND day < $3 AND state = 'solved' \
               ORDER BY day, shown_at";
    let rows = bind::community(sql, community).bind(i64::from(before.0)).fetch_all(db).await?;
    let solver = |row: &AnyRow| {
        let name = row.try_get::<Option<&str>, _>("name")?.and_then(DisplayName::new);
        Ok(Solver {
            day: day(row, "day")?.unwrap_or(before),
            person: Named { user: UserId(row.try_get("person")?), name },
            tries: 1 + row.try_get::<&str, _>("misses")?.split_whitespace().count(),
        })
    };
    rows.iter().map(solver).collect()
}

pub async fn delete_entries(db: &mut Db, community: Community<'_>, before: Day) -> Result<()> {
    let sql = "DELETE FROM daily_entries WHERE platform = $1 AND community = $2 AND day < $3";
    bind::community(sql, community).bind(i64::from(before.0)).execute(db).await?;
    Ok(())
}

fn day(row: &AnyRow, column: &str) -> sqlx::Result<Option<Day>> {
    Ok(row.try_get::<Option<i64>, _>(column)?.and_then(|day| day.try_into().ok()).map(Day))
}

fn decode(row: &AnyRow, community: Community<'_>) -> sqlx::Result<DailyPost> {
    let number = |column: &str| row.try_get::<i64, _>(column);
    let count = |column: &str| number(column).map(|number| number.try_into().unwrap_or(0));
    let place = Place {
        shard_key: number("shard_key")?,
        language: row.try_get::<Option<&str>, _>("language")?.and_then(Language::of_locale),
        ..Place::new(community.platform, Some(community.id.into()), row.try_get("channel")?)
    };
    let length = count("streak")?;
    Ok(DailyPost {
        place,
        time: TimeOfDay::from_minutes(number("minute")?).unwrap_or(TimeOfDay::MORNING),
        zone: Zone::named(row.try_get("zone")?).unwrap_or(Zone::UTC),
        is_on: number("is_on")? == 1,
        since: Timestamp(number("since")?),
        posted: day(row, "posted_day")?,
        sending_since: row.try_get::<Option<i64>, _>("sending_since")?.map(Timestamp),
        unanswered: count("unanswered")?,
        is_lost: number("is_lost")? == 1,
        streak: Streak { length, last_day: day(row, "streak_day")?, best: length },
    })
}
