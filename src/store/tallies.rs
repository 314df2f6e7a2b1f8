//! Each person's wins, draws and losses. They are counted as games end, so that reading them costs
//! the same however many games there are.

use std::cmp::Reverse;

use anyhow::Result;
use sqlx::Row;
use sqlx::any::AnyRow;

use super::{Statement, Store, Transaction};
use crate::engine::Level;
use crate::game::{Ending, Game, Platform, UserId};
use crate::records::{Record, Tally};
use crate::rules::{Mark, Variant};

const COUNT: &str = "INSERT INTO tallies \
    (platform, person, wins, draws, losses, variant, level, streak, best_streak) \
    VALUES ($1, $2, $3, $4, $5, $6, $7, $3, $3) \
    ON CONFLICT (platform, person, variant, level) DO UPDATE SET wins = tallies.wins + $3, \
    draws = tallies.draws + $4, losses = tallies.losses + $5, streak = (tallies.streak + 1) * $3, \
    best_streak = tallies.best_streak + CASE WHEN tallies.streak = tallies.best_streak THEN $3 ELSE 0 END";

const COUNT_HEAD_TO_HEAD: &str = "INSERT INTO head_to_head \
    (platform, person, wins, draws, losses, opponent) VALUES ($1, $2, $3, $4, $5, $6) \
    ON CONFLICT (platform, person, opponent) DO UPDATE SET wins = head_to_head.wins + $3, \
    draws = head_to_head.draws + $4, losses = head_to_head.losses + $5";

/// The people in `game`, in one order everywhere, so that no two transactions wait for each other.
pub fn sides(game: &Game) -> Vec<(&UserId, Mark)> {
    let side = |mark: Mark| Some((game.seats.of(mark).person()?, mark));
    let mut sides: Vec<_> = Mark::BOTH.into_iter().filter_map(side).collect();
    sides.sort_by_key(|(person, _)| &person.0);
    sides
}

pub fn count(transaction: &mut Transaction, game: &Game, ending: Ending) {
    for (person, mark) in sides(game) {
        let Tally { wins, draws, losses } = Tally::of(ending, mark);
        let query = |sql: &'static str| -> Statement {
            let query = Statement::new(sql).bind(&game.place.platform.0).bind(&person.0);
            query.bind(wins).bind(draws).bind(losses)
        };
        let level = game.seats.level().map_or("", Level::name);
        transaction.push(query(COUNT).bind(game.position.variant().to_string()).bind(level));
        if let Some(opponent) = game.seats.of(mark.other()).person() {
            transaction.push(query(COUNT_HEAD_TO_HEAD).bind(&opponent.0));
        }
    }
}

pub fn decode(row: &AnyRow) -> sqlx::Result<Tally> {
    Ok(Tally {
        wins: row.try_get("wins")?,
        draws: row.try_get("draws")?,
        losses: row.try_get("losses")?,
    })
}

impl Store {
    /// The most played first.
    pub async fn records(&self, platform: &Platform, person: &UserId) -> Result<Vec<Record>> {
        let sql = "SELECT variant, level, wins, draws, losses, streak, best_streak FROM tallies \
                   WHERE platform = $1 AND person = $2 ORDER BY variant, level";
        let mut records = Vec::new();
        for row in self.fetch(Statement::new(sql).bind(&platform.0).bind(&person.0)).await? {
            let Some(variant) = Variant::named(row.try_get("variant")?) else { continue };
            records.push(Record {
                variant,
                level: Level::named(row.try_get("level")?),
                tally: decode(&row)?,
                streak: row.try_get("streak")?,
                best_streak: row.try_get("best_streak")?,
            });
        }
        records.sort_by_key(|record| Reverse(record.tally.games()));
        Ok(records)
    }

    /// As `person` sees it.
    pub async fn head_to_head(
        &self,
        platform: &Platform,
        person: &UserId,
        opponent: &UserId,
    ) -> Result<Tally> {
        let sql = "SELECT wins, draws, losses FROM head_to_head \
                   WHERE platform = $1 AND person = $2 AND opponent = $3";
        let query = Statement::new(sql).bind(&platform.0).bind(&person.0).bind(&opponent.0);
        Ok(self.fetch(query).await?.first().map(decode).transpose()?.unwrap_or_default())
    }
}
