//! Changes to games. Each names the revision that it was made from, so the database settles races.

use anyhow::Result;

use super::games::{advance, delete, insert, update};
use super::{Demand, Rerating, Statement, Store, Transaction, seats, tallies};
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
        if let [Change::Update { from, to }] = changes
            && from.phase == to.phase
        {
            let changed = self.execute(advance(from, to)).await?;
            return Ok(if changed == 1 { Saved::Yes } else { Saved::Raced });
        }
        let joining: Vec<(&Game, &UserId)> = changes.iter().flat_map(Change::joining).collect();
        let mut transaction = Transaction::new();
        // SQLite lets in one writer at a time anyway.
        if self.kept.is_none() {
            seats::lock(&mut transaction, &joining);
        }
        changes.iter().for_each(|change| change.write(&mut transaction, clock));
        for (game, person) in joining {
            seats::check_limit(&mut transaction, &game.place, person);
        }
        self.with(async |db| transaction.run(db).await).await
    }

    /// Records that `side` has used a hint, unless the game has moved on.
    pub async fn note_hint(&self, game: &Game, side: Mark) -> Result<bool> {
        let sql = "UPDATE games SET hinted = COALESCE(hinted, '') || $3 \
                   WHERE id = $1 AND revision = $2 AND COALESCE(hinted, '') = $4";
        let query = Statement::new(sql).bind(game.id.0).bind(i64::from(game.revision));
        let before: String = game.hinted.iter().map(|side| side.name()).collect();
        Ok(self.execute(query.bind(side.name()).bind(before)).await? == 1)
    }

    /// Records which message shows `game`, unless it or its message has changed since it was read.
    pub async fn set_message(&self, game: &Game, message: &MessageId) -> Result<bool> {
        let query = Statement::new(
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

    fn write(&self, transaction: &mut Transaction, clock: Clock) {
        let statement = match *self {
            Self::Insert(game) => insert(game, clock),
            Self::Update { from, to } => update(from, to, clock),
            Self::Delete(game) => delete(game),
            Self::Rate(rerating) => return rerating.write(transaction),
        };
        transaction.demand(statement, Demand::OneChange);
        let (before, after) = self.before_and_after();
        let playing = |game: &&Game| game.phase == Phase::Playing;
        match (before.filter(playing), after.filter(playing)) {
            (None, Some(game)) => seats::take(transaction, game),
            (Some(game), None) => {
                seats::leave(transaction, game);
                if let Some(ending) = after.and_then(Game::ending) {
                    tallies::count(transaction, game, ending);
                }
            }
            _ => {}
        }
    }
}
