//! Changes to games. Each names the revision that it was made from, so the database settles races.

use anyhow::Result;
use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, Connection};

use super::games::{advance, delete, insert, update};
use super::{Rerating, Store, seats, tallies};
use crate::game::{Clock, Game, MessageId, Phase, UserId};
use crate::rules::Mark;

#[derive(Clone, Copy, Debug)]
pub enum Change<'a> {
    Insert(&'a Game),
    Update {
        from: &'a Game,
        to: &'a Game,
    },
    Delete(&'a Game),
    /// Goes with the update that ends the game.
    Rate(Rerating<'a>),
}

/// Unless it is `Yes`, nothing was written.
#[derive(Debug, PartialEq, Eq)]
#[must_use]
pub enum Saved {
    Yes,
    /// Somebody else changed one of these games or ratings, or took one of these seats, first.
    Raced,
    TooManyGames(UserId),
}

impl Store {
    /// Makes all of the changes or none.
    pub async fn save(&self, changes: &[Change<'_>], clock: Clock) -> Result<Saved> {
        self.with(async |db| match changes {
            [Change::Update { from, to }] if from.phase == to.phase => {
                Ok(if advance(db, from, to).await? { Saved::Yes } else { Saved::Raced })
            }
            _ => match save_together(db, changes, clock).await {
                Err(sqlx::Error::Database(error)) if error.is_unique_violation() => {
                    Ok(Saved::Raced)
                }
                other => other.inspect_err(|_| distrust(db)),
            },
        })
        .await
    }

    /// Records that `side` has used a hint, unless the game has moved on.
    pub async fn note_hint(&self, game: &Game, side: Mark) -> Result<bool> {
        let sql = "UPDATE games SET hinted = COALESCE(hinted, '') || $3 \
                   WHERE id = $1 AND revision = $2 AND COALESCE(hinted, '') = $4";
        let query = sqlx::query(sql).bind(game.id.0).bind(i64::from(game.revision));
        let before: String = game.hinted.iter().map(|side| side.name()).collect();
        Ok(self.execute(query.bind(side.name()).bind(before)).await? == 1)
    }

    /// Records which message shows `game`, unless it or its message has changed since it was read.
    pub async fn set_message(&self, game: &Game, message: &MessageId) -> Result<bool> {
        let query = sqlx::query(
            "UPDATE games SET message = $1 WHERE id = $2 AND COALESCE(message, '') = $3 \
             AND revision = $4",
        )
        .bind(&message.0)
        .bind(game.id.0)
        .bind(game.message.as_ref().map_or("", |known| &known.0))
        .bind(i64::from(game.revision));
        Ok(self.execute(query).await? == 1)
    }
}

/// For after a failed transaction. On a full disk SQLite ends one by itself and sqlx loses count of
/// them, after which a commit on this connection might commit nothing.
pub(super) fn distrust(db: &mut PoolConnection<Any>) {
    db.close_on_drop();
}

/// Every transaction writes before it reads: on SQLite, the other order fails under contention.
async fn save_together(
    db: &mut AnyConnection,
    changes: &[Change<'_>],
    clock: Clock,
) -> sqlx::Result<Saved> {
    let joining: Vec<(&Game, &UserId)> = changes.iter().flat_map(Change::joining).collect();
    let mut transaction = db.begin().await?;
    seats::lock(&mut transaction, &joining).await?;
    for change in changes {
        if !change.write(&mut transaction, clock).await? {
            return Ok(Saved::Raced);
        }
    }
    for (game, person) in joining {
        if seats::over_limit(&mut transaction, &game.place, person).await? {
            return Ok(Saved::TooManyGames(person.clone()));
        }
    }
    transaction.commit().await.map(|()| Saved::Yes)
}

impl<'a> Change<'a> {
    fn before_and_after(&self) -> (Option<&'a Game>, Option<&'a Game>) {
        match *self {
            Self::Insert(game) => (None, Some(game)),
            Self::Update { from, to } => (Some(from), Some(to)),
            Self::Delete(game) => (Some(game), None),
            Self::Rate(_) => (None, None),
        }
    }

    /// The people who get one more game or challenge by this change.
    fn joining(&self) -> Vec<(&'a Game, &'a UserId)> {
        let (before, Some(game)) = self.before_and_after() else { return Vec::new() };
        let people: Vec<&UserId> = match game.phase {
            _ if before.is_some_and(|before| before.phase == game.phase) => Vec::new(),
            Phase::Offered => game.seats.x.person().into_iter().collect(),
            Phase::Playing => game.seats.people().collect(),
            _ => Vec::new(),
        };
        people.into_iter().map(|person| (game, person)).collect()
    }

    async fn write(&self, db: &mut AnyConnection, clock: Clock) -> sqlx::Result<bool> {
        let written = match *self {
            Self::Insert(game) => insert(db, game, clock).await?,
            Self::Update { from, to } => update(db, from, to, clock).await?,
            Self::Delete(game) => delete(db, game).await?,
            Self::Rate(rerating) => rerating.write(db).await?,
        };
        let (before, after) = self.before_and_after();
        let playing = |game: &&Game| written && game.phase == Phase::Playing;
        match (before.filter(playing), after.filter(playing)) {
            (None, Some(game)) => seats::take(db, game).await?,
            (Some(game), None) => {
                seats::leave(db, game).await?;
                if let Some(ending) = after.and_then(Game::ending) {
                    tallies::count(db, game, ending).await?;
                }
            }
            _ => {}
        }
        Ok(written)
    }
}
