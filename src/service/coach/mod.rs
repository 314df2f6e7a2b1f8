//! The coach: hints, analyses and reviews, and the limits that they share.

mod analysis;
mod hint;
mod review;

use std::collections::{HashSet, VecDeque};
use std::sync::{Arc, Mutex};

pub use self::hint::Advice;
use super::{Actor, Result, Service};
use crate::coach::Review;
use crate::engine::Budget;
use crate::model::{GameId, Player, Refusal};
use crate::rules::AnyPosition;
use crate::util::sync::lock;

/// The most players whose coaching is running or waiting.
const MAX_IN_FLIGHT: usize = 32;

#[derive(Default)]
pub struct Coach {
    /// The players whose coaching is running or waiting.
    in_flight: Mutex<HashSet<Player>>,
    /// The cache of reviews, with the newest first.
    reviews: Mutex<VecDeque<(GameId, Arc<Review>)>>,
}

impl Service {
    /// Runs a search for a lesson, which anybody may ask for. All of them take turns, in one of the coach's slots.
    pub async fn search_for_lesson<T: Send + 'static>(
        &self,
        search: impl FnOnce(&mut Budget) -> T + Send + 'static,
    ) -> Result<T> {
        self.guard(async { Ok(self.workers.teach(search).await?.ok_or(Refusal::Overloaded)?) })
            .await
    }

    /// Runs one search for the actor. Each player gets one at a time, so nobody can fill the queue.
    async fn search<T: Send + 'static>(
        &self,
        actor: &Actor,
        position: &AnyPosition,
        search: impl FnOnce(&mut Budget) -> T + Send + 'static,
    ) -> Result<T> {
        let _in_flight = InFlight::enter(&self.coach.in_flight, &actor.player)?;
        Ok(self.workers.coach(position, search).await?.ok_or(Refusal::Overloaded)?)
    }
}

/// A player's place among those being coached, which they give up when this is dropped.
struct InFlight<'a> {
    players: &'a Mutex<HashSet<Player>>,
    player: &'a Player,
}

impl<'a> InFlight<'a> {
    fn enter(players: &'a Mutex<HashSet<Player>>, player: &'a Player) -> Result<Self> {
        let mut in_flight = lock(players);
        if in_flight.contains(player) {
            return Err(Refusal::TooFast.into());
        }
        if in_flight.len() >= MAX_IN_FLIGHT {
            return Err(Refusal::Overloaded.into());
        }
        in_flight.insert(player.clone());
        Ok(Self { players, player })
    }
}

impl Drop for InFlight<'_> {
    fn drop(&mut self) {
        lock(self.players).remove(self.player);
    }
}
