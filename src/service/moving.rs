//! The games in which a move has arrived but is not stored yet, because the bot is thinking. They
//! lock nothing: the sweeper merely leaves them alone, so that a move made in time cannot lose on time.

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::game::GameId;

/// No longer than the number of requests in flight.
#[derive(Default)]
pub struct Moving(Mutex<Vec<GameId>>);

pub struct Entry<'a>(&'a Moving, GameId);

impl Moving {
    pub fn enter(&self, game: GameId) -> Entry<'_> {
        self.games().push(game);
        Entry(self, game)
    }

    pub fn contains(&self, game: GameId) -> bool {
        self.games().contains(&game)
    }

    fn games(&self) -> MutexGuard<'_, Vec<GameId>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Entry<'_> {
    fn drop(&mut self) {
        let mut games = self.0.games();
        if let Some(index) = games.iter().position(|&game| game == self.1) {
            games.swap_remove(index);
        }
    }
}
