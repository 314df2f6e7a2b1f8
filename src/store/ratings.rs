//! Ratings, per server and variant.

use anyhow::Result;
use sqlx::Row;
use sqlx::any::AnyRow;

use super::{Community, Demand, Statement, Store, Transaction, bands, tallies};
use crate::game::{Game, Timestamp, UserId};
use crate::records::{Contender, Leaderboard, Placed, Standing};
use crate::rules::{Mark, Variant};

const MILLIONTHS: f64 = 1e6;
/// Added to the merit of an established player: more than any rating.
const ESTABLISHED: i64 = 1 << 50;

macro_rules! select_ratings {
    ($rest:literal) => {
        concat!(
            "SELECT person, rating, deviation, volatility, wins, draws, losses, opponents, ",
            "played_at FROM ratings WHERE platform = $1 AND variant = $3 ",
            $rest
        )
    };
}

/// One server's ratings in one variant.
#[derive(Clone, Copy, Debug)]
pub struct Ladder<'a> {
    pub community: Community<'a>,
    pub variant: Variant,
}

/// X and O before and after a game.
#[derive(Clone, Copy, Debug)]
pub struct Rerating<'a> {
    pub ladder: Ladder<'a>,
    pub game: &'a Game,
    pub from: &'a [Contender; 2],
    pub to: &'a [Contender; 2],
}

impl Ladder<'_> {
    /// Binds `$1` to `$3`.
    pub(super) fn query(self, sql: &'static str) -> Statement {
        self.community.query(sql).bind(self.variant.to_string())
    }
}

impl Store {
    pub async fn contenders(
        &self,
        ladder: Ladder<'_>,
        [x, o]: [&UserId; 2],
    ) -> Result<[Contender; 2]> {
        Ok([self.contender(ladder, x, o).await?, self.contender(ladder, o, x).await?])
    }

    pub async fn leaderboard(
        &self,
        ladder: Ladder<'_>,
        asker: &UserId,
        most: u32,
    ) -> Result<Leaderboard> {
        let query =
            ladder.query(select_ratings!("AND community = $2 ORDER BY merit DESC LIMIT $4"));
        let mut top: Vec<Placed> = Vec::new();
        for (place, row) in (1..).zip(self.fetch(query.bind(i64::from(most))).await?) {
            let standing = decode(&row)?;
            let equal = top.last().filter(|above| merit(&above.standing) == merit(&standing));
            let place = equal.map_or(place, |equal| equal.place);
            top.push(Placed { place, player: UserId(row.try_get("person")?), standing });
        }
        let own = match top.iter().find(|placed| placed.player == *asker) {
            Some(placed) => Some(placed.clone()),
            None => self.place(ladder, asker).await?,
        };
        Ok(Leaderboard { variant: ladder.variant, top, own })
    }

    pub async fn reset_ratings(&self, community: Community<'_>) -> Result<()> {
        self.execute_together(reset(community).collect()).await
    }

    /// A new opponent may be one who was forgotten and has come back. So the first who could be takes
    /// that person's place, or forgetting would let one friend hand over points again and again.
    async fn contender(
        &self,
        ladder: Ladder<'_>,
        person: &UserId,
        opponent: &UserId,
    ) -> Result<Contender> {
        let pair = |sql: &'static str| ladder.query(sql).bind(&person.0).bind(&opponent.0);
        let read = "SELECT taken FROM points_taken WHERE platform = $1 AND community || '' = $2 \
                    AND variant = $3 AND person = $4 AND opponent = $5";
        let inherit = "UPDATE points_taken SET opponent = $5, forgotten_at = NULL \
             WHERE platform = $1 AND community || '' = $2 AND variant = $3 AND person = $4 \
             AND opponent = (SELECT opponent FROM points_taken WHERE platform = $1 \
              AND community || '' = $2 AND variant = $3 AND person = $4 \
              AND forgotten_at <= COALESCE((SELECT began_at \
                FROM ratings WHERE platform = $1 AND community || '' = $2 AND variant = $3 \
                AND person = $5), forgotten_at) \
              ORDER BY taken DESC LIMIT 1) RETURNING taken";
        let standing = self.standing(ladder, person).await?;
        let mut rows = self.fetch(pair(read)).await?;
        if rows.is_empty() && standing.is_some() {
            rows = self.fetch(pair(inherit)).await?;
        }
        Ok(Contender { standing, taken: rows.first().map(|row| real(row, "taken")).transpose()? })
    }

    async fn standing(&self, ladder: Ladder<'_>, person: &UserId) -> Result<Option<Standing>> {
        let query = ladder
            .query(select_ratings!("AND community || '' = $2 AND person = $4"))
            .bind(&person.0);
        Ok(self.fetch(query).await?.first().map(decode).transpose()?)
    }

    async fn place(&self, ladder: Ladder<'_>, person: &UserId) -> Result<Option<Placed>> {
        let Some(standing) = self.standing(ladder, person).await? else { return Ok(None) };
        let above = self.count(bands::players_above(ladder, merit(&standing))).await?;
        Ok(Some(Placed { place: above + 1, player: person.clone(), standing }))
    }
}

impl Rerating<'_> {
    /// It loses a race if either rating has changed since it was read.
    pub(super) fn write(self, transaction: &mut Transaction) {
        transaction.push(bands::lock(self.ladder.community));
        for (person, mark) in tallies::sides(self.game) {
            let own = usize::from(mark == Mark::O);
            let opponent = self.game.seats.of(mark.other()).person();
            let (Some(opponent), Contender { standing: Some(standing), taken: Some(taken) }) =
                (opponent, self.to[own])
            else {
                continue;
            };
            let query = |sql: &'static str| self.ladder.query(sql).bind(&person.0);
            let sql = match self.from[own].standing {
                None => {
                    "INSERT INTO ratings (platform, community, variant, person, rating, deviation, \
                     volatility, wins, draws, losses, opponents, played_at, merit, began_at) \
                     VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $12)"
                }
                Some(_) => {
                    "UPDATE ratings SET rating = $5, deviation = $6, volatility = $7, wins = $8, \
                     draws = $9, losses = $10, opponents = $11, played_at = $12, merit = $13 \
                     WHERE platform = $1 AND community || '' = $2 AND variant = $3 AND person = $4 \
                     AND wins + draws + losses + 1 = $8 + $9 + $10"
                }
            };
            transaction.push(bands::leave(self.ladder, person));
            transaction.demand(bind(query(sql), &standing), Demand::OneChange);
            transaction.push(bands::join(self.ladder, person));
            let sql = "INSERT INTO points_taken (platform, community, variant, person, opponent, \
                       taken) VALUES ($1, $2, $3, $4, $5, $6) \
                       ON CONFLICT (platform, person, opponent, community, variant) \
                       DO UPDATE SET taken = $6";
            transaction.push(query(sql).bind(&opponent.0).bind(whole(taken)));
        }
    }
}

pub fn reset(community: Community<'_>) -> impl Iterator<Item = Statement> {
    let deletions = [
        "DELETE FROM ratings WHERE platform = $1 AND community = $2",
        "DELETE FROM points_taken WHERE platform = $1 AND community = $2",
    ];
    let deletions = deletions.map(|sql| community.query(sql));
    [bands::lock(community)].into_iter().chain(deletions).chain(bands::recount(community))
}

/// Binds `$5` to `$13`.
fn bind(query: Statement, standing: &Standing) -> Statement {
    let Standing { rating, deviation, volatility, tally, opponents, played_at } = *standing;
    let query = query.bind(whole(rating)).bind(whole(deviation)).bind(whole(volatility));
    let query = query.bind(tally.wins).bind(tally.draws).bind(tally.losses);
    query.bind(opponents).bind(played_at.0).bind(merit(standing))
}

fn decode(row: &AnyRow) -> sqlx::Result<Standing> {
    Ok(Standing {
        rating: real(row, "rating")?,
        deviation: real(row, "deviation")?,
        volatility: real(row, "volatility")?,
        tally: tallies::decode(row)?,
        opponents: row.try_get("opponents")?,
        played_at: Timestamp(row.try_get("played_at")?),
    })
}

fn merit(standing: &Standing) -> i64 {
    whole(standing.rating) + ESTABLISHED * i64::from(standing.is_established())
}

fn whole(real: f64) -> i64 {
    (real * MILLIONTHS).round() as i64
}

fn real(row: &AnyRow, column: &str) -> sqlx::Result<f64> {
    Ok(row.try_get::<i64, _>(column)? as f64 / MILLIONTHS)
}
