//! Each player's wins, draws and losses. They are counted as games end, so that reading them costs
//! the same however many games there are.

use std::cmp::Reverse;

use super::{Db, Result, Transaction};
use crate::engine::Level;
use crate::model::{Ending, Game, Player, Record, StoredGame, Tally, UserId};

/// The key of the `level` column for games between people. Part of a primary key cannot be null.
const AGAINST_PEOPLE: &str = "";

const COUNT: &str = "INSERT INTO tallies \
    (platform, person, wins, draws, losses, variant, level, streak, best_streak) \
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $8) \
    ON CONFLICT (platform, person, variant, level) DO UPDATE SET wins = tallies.wins + $3, \
    draws = tallies.draws + $4, losses = tallies.losses + $5, streak = (tallies.streak + $8) * $3, \
    best_streak = tallies.best_streak \
      + CASE WHEN tallies.streak = tallies.best_streak THEN $8 ELSE 0 END";

const COUNT_HEAD_TO_HEAD: &str = "INSERT INTO head_to_head \
    (platform, person, wins, draws, losses, opponent) VALUES ($1, $2, $3, $4, $5, $6) \
    ON CONFLICT (platform, person, opponent) DO UPDATE SET wins = head_to_head.wins + $3, \
    draws = head_to_head.draws + $4, losses = head_to_head.losses + $5";

/// Adds a game that has just ended to its players' stats.
pub async fn count(tx: &mut Transaction, stored: &StoredGame, ending: Ending) -> Result<()> {
    let game = &stored.game;
    let level = game.seats.level().map_or(AGAINST_PEOPLE, Level::key);
    for (side, player) in game.seats.players() {
        let tally = Tally::of(ending, side);
        // A win against the bot with a move taken back neither adds to a streak nor ends it.
        let streak = if game.has_undone && game.is_against_bot() { 0 } else { tally.wins };
        tx.execute(COUNT, &[player, &tally, &game.variant(), &level, &streak]).await?;

        // A record against one person would tell who an opponent in another chat was.
        if let Some(opponent) = game.seats.of(side.other()).player()
            && opponent.platform == player.platform
            && !stored.is_remote()
        {
            tx.execute(COUNT_HEAD_TO_HEAD, &[player, &tally, &opponent.user]).await?;
        }
    }
    Ok(())
}

/// Ends the streak of the person in a game against the bot, and counts nothing.
pub async fn end_streak(tx: &mut Transaction, game: &Game) -> Result<()> {
    let sql = "UPDATE tallies SET streak = 0 WHERE platform = $1 AND person = $2 AND variant = $3 AND level = $4";
    for (_, player) in game.seats.players() {
        tx.execute(sql, &[player, &game.variant(), &game.seats.level()]).await?;
    }
    Ok(())
}

/// A player's records, the most played first.
pub async fn records(db: &mut Db, player: &Player) -> Result<Vec<Record>> {
    let sql = "SELECT variant, level, streak, best_streak, wins, draws, losses FROM tallies \
               WHERE platform = $1 AND person = $2 ORDER BY variant, level";
    let mut records = Vec::new();
    for row in db.rows(sql, &[player]).await? {
        let Ok(variant) = row.get(0) else { continue };
        let (level, tally) = (row.get(1).ok(), row.decode()?);
        let (streak, best_streak) = (row.get(2)?, row.get(3)?);
        records.push(Record { variant, level, tally, streak, best_streak });
    }
    records.sort_by_key(|record| Reverse(record.tally.games()));
    Ok(records)
}

/// The results of `player` against `opponent`, as `player` sees them.
pub async fn head_to_head(db: &mut Db, player: &Player, opponent: &UserId) -> Result<Tally> {
    let sql = "SELECT wins, draws, losses FROM head_to_head \
               WHERE platform = $1 AND person = $2 AND opponent = $3";
    Ok(db.first(sql, &[player, opponent]).await?.unwrap_or_default())
}
