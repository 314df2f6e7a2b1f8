//! Statements that are all made or none. SQLite gets them in one trip to its thread, since under
//! load those trips, and not the work, are what a transaction costs.

use futures_util::TryStreamExt;
use sqlx::pool::PoolConnection;
use sqlx::{Any, Either, Executor};

use super::{Saved, Statement};
use crate::game::UserId;

/// It must write before it reads: on SQLite, the other order fails under contention.
pub struct Transaction(Vec<(Statement, Demand)>);

pub enum Demand {
    Nothing,
    /// It changes one row, or else somebody else was first.
    OneChange,
    /// It finds no row, or else this person has too many games.
    RoomFor(UserId),
}

impl Transaction {
    pub fn new() -> Self {
        Self(vec![(Statement::new("BEGIN"), Demand::Nothing)])
    }

    pub fn push(&mut self, statement: Statement) {
        self.demand(statement, Demand::Nothing);
    }

    pub fn demand(&mut self, statement: Statement, demand: Demand) {
        self.0.push((statement, demand));
    }

    pub async fn run(self, db: &mut PoolConnection<Any>) -> sqlx::Result<Saved> {
        let mut open = Open(db, true);
        let saved = match self.attempt(open.0).await {
            Err(sqlx::Error::Database(error)) if error.is_unique_violation() => Saved::Raced,
            other => other?,
        };
        let end = if saved == Saved::Yes { "COMMIT" } else { "ROLLBACK" };
        sqlx::query(end).execute(&mut **open.0).await?;
        open.1 = false;
        Ok(saved)
    }

    async fn attempt(self, db: &mut PoolConnection<Any>) -> sqlx::Result<Saved> {
        let at_once = if db.backend_name() == "SQLite" { self.0.len() } else { 1 };
        let (statements, demands): (Vec<_>, Vec<_>) = self.0.into_iter().unzip();
        let (mut statements, mut demands) = (statements.into_iter(), demands.into_iter());
        let (mut saved, mut found_row) = (Saved::Yes, false);
        while saved == Saved::Yes && statements.len() > 0 {
            let mut results = db.fetch_many(Statement::join(statements.by_ref().take(at_once)));
            while let Some(result) = results.try_next().await? {
                let Either::Left(done) = result else {
                    found_row = true;
                    continue;
                };
                match (demands.next(), std::mem::take(&mut found_row)) {
                    _ if saved != Saved::Yes => {}
                    (Some(Demand::OneChange), _) if done.rows_affected() != 1 => {
                        saved = Saved::Raced
                    }
                    (Some(Demand::RoomFor(person)), true) => saved = Saved::TooManyGames(person),
                    _ => {}
                }
            }
        }
        Ok(saved)
    }
}

impl FromIterator<Statement> for Transaction {
    fn from_iter<I: IntoIterator<Item = Statement>>(statements: I) -> Self {
        let mut transaction = Self::new();
        statements.into_iter().for_each(|statement| transaction.push(statement));
        transaction
    }
}

/// A connection is never used again if its transaction failed, or was dropped half way.
struct Open<'a>(&'a mut PoolConnection<Any>, bool);

impl Drop for Open<'_> {
    fn drop(&mut self) {
        if self.1 {
            self.0.close_on_drop();
        }
    }
}
