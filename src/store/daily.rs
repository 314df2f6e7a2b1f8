//! Each community's daily post, and the people who play for it.

use serde::Deserialize;

use super::db::Columns;
use super::{Db, Result, Transaction};
use crate::model::puzzle::Streak;
use crate::model::{
    Community, DailyPost, Day, Language, MessageId, Named, Place, Platform, Player, Solver,
    TimeOfDay, Timestamp, Zone,
};

#[derive(Deserialize)]
struct PostRow {
    channel: String,
    shard_key: i64,
    language: Option<String>,
    minute: i64,
    zone: Zone,
    is_on: u8,
    since: Timestamp,
    posted_day: Option<Day>,
    message: Option<MessageId>,
    sending_since: Option<Timestamp>,
    unanswered: u32,
    is_lost: u8,
    streak: u32,
    streak_day: Option<Day>,
}

pub async fn find(db: &mut Db, community: Community<'_>) -> Result<Option<DailyPost>> {
    let sql = "SELECT * FROM daily_posts WHERE platform = $1 AND community = $2";
    Ok(db.first(sql, &[&community]).await?.map(|row: PostRow| DailyPost {
        place: Place {
            shard_key: row.shard_key,
            language: row.language.as_deref().and_then(Language::of_locale),
            ..Place::new(community.platform, Some(community.id.into()), row.channel)
        },
        time: TimeOfDay::from_minutes(row.minute).unwrap_or(TimeOfDay::MORNING),
        zone: row.zone,
        is_on: row.is_on != 0,
        since: row.since,
        posted: row.posted_day,
        message: row.message,
        sending_since: row.sending_since,
        unanswered: row.unanswered,
        is_lost: row.is_lost != 0,
        streak: Streak { length: row.streak, last_day: row.streak_day, best: row.streak },
    }))
}

/// The ids of a platform's communities whose post is on.
pub async fn communities(db: &mut Db, platform: Platform) -> Result<Vec<String>> {
    let sql = "SELECT community FROM daily_posts WHERE platform = $1 AND is_on = 1 ORDER BY since";
    db.column(sql, &[&platform]).await
}

/// Stores a community's post. The transaction must lock the community.
pub async fn save(tx: &mut Transaction, community: Community<'_>, post: &DailyPost) -> Result<()> {
    let values: Columns<'_> = &[
        ("channel", &post.place.channel),
        ("shard_key", &post.place.shard_key),
        ("language", &post.place.language),
        ("minute", &post.time.minutes()),
        ("zone", &post.zone.name()),
        ("is_on", &post.is_on),
        ("since", &post.since),
        ("posted_day", &post.posted),
        ("message", &post.message),
        ("sending_since", &post.sending_since),
        ("unanswered", &post.unanswered),
        ("is_lost", &post.is_lost),
        ("streak", &post.streak.length),
        ("streak_day", &post.streak.last_day),
    ];
    tx.upsert("daily_posts", &[("platform, community", &community)], values).await
}

/// Deletes a community's post, with its entries.
pub async fn delete(tx: &mut Transaction, community: Community<'_>) -> Result<()> {
    tx.execute("DELETE FROM daily_posts WHERE platform = $1 AND community = $2", &[&community])
        .await?;
    delete_entries(tx, community, Day(i32::MAX)).await
}

/// Records that a person's attempt at the puzzle of `day` counts for a community, and returns whether that is news.
pub async fn enter(
    db: &mut Db,
    community: Community<'_>,
    day: Day,
    person: &Named,
) -> Result<bool> {
    let sql = "INSERT INTO daily_entries (platform, community, day, person, name) \
               VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING";
    Ok(db.execute(sql, &[&community, &day, &person.user, &person.name]).await? == 1)
}

/// The ids of the communities for which `player` has taken up the puzzle of `day`, or of any day that is still kept.
pub async fn entered_by(db: &mut Db, player: &Player, day: Option<Day>) -> Result<Vec<String>> {
    let sql = "SELECT DISTINCT community FROM daily_entries \
               WHERE platform || '' = $1 AND person = $2 AND day = COALESCE($3, day)";
    db.column(sql, &[player, &day]).await
}

/// Those who have solved the puzzle of a day `before` this one, in the order of the days.
pub async fn solvers(db: &mut Db, community: Community<'_>, before: Day) -> Result<Vec<Solver>> {
    let sql = "SELECT day, misses || ' ' || hints AS lost, entries.person, name FROM daily_entries AS entries \
               JOIN puzzle_attempts AS attempts ON attempts.platform = entries.platform \
               AND attempts.person = entries.person AND kind = 'daily' AND number = day \
               WHERE entries.platform = $1 AND community = $2 AND day < $3 AND state = 'solved' \
               ORDER BY day, shown_at";
    let mut solvers = Vec::new();
    for row in db.rows(sql, &[&community, &before]).await? {
        let (day, tries) = (row.get(0)?, 1 + row.get::<String>(1)?.split_whitespace().count());
        solvers.extend(row.person()?.map(|person| Solver { day, person, tries }));
    }
    Ok(solvers)
}

pub async fn delete_entries(db: &mut Db, community: Community<'_>, before: Day) -> Result<()> {
    let sql = "DELETE FROM daily_entries WHERE platform = $1 AND community = $2 AND day < $3";
    db.execute(sql, &[&community, &before]).await.map(drop)
}
