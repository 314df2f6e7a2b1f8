//! How a level falls short of the full engine.

use rand::Rng;
use rand::seq::IndexedRandom;

/// The kinds of attention that a level pays, each with the percentage of its moves. A level errs as
/// people do: by overlooking things, never by picking a move that it knows to be bad. Each engine
/// has its own kind of attention, `A`.
pub struct Handicap<A: 'static>(pub &'static [(A, u8)]);

impl<A: Copy> Handicap<A> {
    /// Draws the attention that goes into one move.
    pub fn attention(&self, rng: &mut impl Rng) -> Option<A> {
        let chosen = self.0.choose_weighted(rng, |&(_, share)| share);
        chosen.ok().map(|&(attention, _)| attention)
    }
}
