//! What all coaching shares: its limits, and the cache of reviews.

use std::collections::{HashSet, VecDeque};
use std::sync::{Arc, Mutex};

use crate::coach::Review;
use crate::engine::Budget;
use crate::model::game::GameId;
use crate::model::player::Player;
use crate::model::refusal::Refusal;
use crate::rules::AnyPosition;
use crate::service::context::Context;
use crate::service::error::Result;
use crate::service::request::Request;
use crate::util::sync::lock;

/// The most players whose coaching is running or waiting.
const MAX_IN_FLIGHT: usize = 32;
/// The number of reviews that are cached, so that stepping through one does not search again.
const REVIEWS_KEPT: usize = 16;

#[derive(Default)]
pub struct Coach {
    /// The players whose coaching is running or waiting.
    in_flight: Mutex<HashSet<Player>>,
    /// The cache of reviews, with the newest last.
    reviews: Mutex<VecDeque<(GameId, Arc<Review>)>>,
}

impl Coach {
    pub(super) fn cached_review(&self, game: GameId) -> Option<Arc<Review>> {
        lock(&self.reviews).iter().find(|(id, _)| *id == game).map(|(_, review)| Arc::clone(review))
    }

    pub(super) fn cache_review(&self, game: GameId, review: Arc<Review>) {
        let mut reviews = lock(&self.reviews);
        reviews.push_back((game, review));
        if reviews.len() > REVIEWS_KEPT {
            reviews.pop_front();
        }
    }

    /// Runs one search for the sender. Each player gets one at a time, so nobody can fill the queue.
    pub(super) async fn search<T: Send + 'static>(
        &self,
        cx: &Context,
        request: &Request,
        position: &AnyPosition,
        search: impl FnOnce(&mut Budget) -> T + Send + 'static,
    ) -> Result<T> {
        let _in_flight = InFlight::enter(&self.in_flight, &request.player)?;
        Ok(cx.workers.coach(position, search).await?.ok_or(Refusal::Overloaded)?)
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
