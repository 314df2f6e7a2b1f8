//! Each player's progress against the bot.

use super::db::Columns;
use super::{Db, Result, Transaction};
use crate::engine::Level;
use crate::model::{GameResult, Player, Progress};
use crate::rules::Variant;

pub async fn progress(db: &mut Db, player: &Player, variant: Variant) -> Result<Progress> {
    let sql =
        "SELECT recent, best FROM progress WHERE platform = $1 AND person = $2 AND variant = $3";
    let Some(row) = db.rows(sql, &[player, &variant]).await?.pop() else {
        return Ok(Progress::default());
    };
    let recent = row.get::<String>(0)?.split(' ').filter_map(decode_result).collect();
    Ok(Progress { recent, best: row.get::<Option<u8>>(1)?.and_then(Level::numbered) })
}

/// Stores a player's progress. The transaction must lock the player.
pub async fn save(
    tx: &mut Transaction,
    player: &Player,
    variant: Variant,
    progress: &Progress,
) -> Result<()> {
    let recent = Vec::from_iter(progress.recent.iter().map(encode_result)).join(" ");
    let values: Columns<'_> = &[("recent", &recent), ("best", &progress.best.map(Level::number))];
    tx.upsert("progress", &[("platform, person", player), ("variant", &variant)], values).await
}

/// The highest level that the player has beaten in each variant, the highest first.
pub async fn best_wins(db: &mut Db, player: &Player) -> Result<Vec<(Variant, Level)>> {
    let sql = "SELECT variant, best FROM progress WHERE platform = $1 AND person = $2 \
               AND best IS NOT NULL ORDER BY best DESC, variant";
    let rows = db.rows(sql, &[player]).await?;
    let best = rows.iter().filter_map(|row| row.get(0).ok().zip(Level::numbered(row.get(1).ok()?)));
    Ok(best.collect())
}

fn encode_result(result: &GameResult) -> String {
    format!("{}{}", result.level.number(), if result.is_win { "+" } else { "" })
}

fn decode_result(word: &str) -> Option<GameResult> {
    let level = Level::named(word.trim_end_matches('+'))?;
    Some(GameResult { level, is_win: word.ends_with('+') })
}
