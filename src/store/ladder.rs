//! Each player's progress against the bot.

use sqlx::Row;
use sqlx::any::AnyRow;

use super::bind;
use super::db::{Db, Transaction};
use super::error::Result;
use crate::engine::Level;
use crate::model::ladder::{GameResult, Progress};
use crate::model::player::Player;
use crate::rules::Variant;

pub async fn progress(db: &mut Db, player: &Player, variant: Variant) -> Result<Progress> {
    let sql =
        "SELECT recent, best FROM progress WHERE platform = $1 AND person = $2 AND variant = $3";
    let Some(row) = bind::player(sql, player).bind(variant.key()).fetch_optional(db).await? else {
        return Ok(Progress::default());
    };
    let recent = row.try_get::<&str, _>("recent")?.split(' ').filter_map(decode_result).collect();
    Ok(Progress { recent, best: decode_best(&row)? })
}

/// Stores a player's progress. The transaction must lock the player.
pub async fn save(
    tx: &mut Transaction<'_>,
    player: &Player,
    variant: Variant,
    progress: &Progress,
) -> Result<()> {
    let sql = "INSERT INTO progress (platform, person, variant, recent, best) \
               VALUES ($1, $2, $3, $4, $5) \
               ON CONFLICT (platform, person, variant) DO UPDATE SET recent = $4, best = $5";
    let recent: Vec<String> = progress.recent.iter().map(encode_result).collect();
    let best = progress.best.map(|level| i64::from(level.number()));
    let query = bind::player(sql, player).bind(variant.key()).bind(recent.join(" ")).bind(best);
    query.execute(&mut **tx).await?;
    Ok(())
}

/// The highest level that the player has beaten in each variant, the highest first.
pub async fn best_wins(db: &mut Db, player: &Player) -> Result<Vec<(Variant, Level)>> {
    let sql = "SELECT variant, best FROM progress WHERE platform = $1 AND person = $2 \
               AND best IS NOT NULL ORDER BY best DESC, variant";
    let mut found = Vec::new();
    for row in bind::player(sql, player).fetch_all(db).await? {
        found.extend(Variant::from_key(row.try_get("variant")?).zip(decode_best(&row)?));
    }
    Ok(found)
}

fn encode_result(result: &GameResult) -> String {
    format!("{}{}", result.level.number(), if result.is_win { "+" } else { "" })
}

fn decode_result(word: &str) -> Option<GameResult> {
    Some(GameResult {
        level: Level::named(word.trim_end_matches('+'))?,
        is_win: word.ends_with('+'),
    })
}

fn decode_best(row: &AnyRow) -> sqlx::Result<Option<Level>> {
    let number = row.try_get::<Option<i64>, _>("best")?;
    Ok(number.and_then(|number| Level::numbered(number.try_into().ok()?)))
}
