//! A game between two seats, and its pure transitions.

mod clock;
mod ids;
mod phase;
mod rating;
mod refusal;
mod settings;
mod state;
mod time;
mod transitions;

pub use clock::{Clock, Due};
pub use ids::{EventId, GameId, MessageId, Place, Platform, UserId};
pub use phase::{Ending, Phase, Rematch};
pub use rating::{Rated, RatingChange, Unrated};
pub use refusal::Refusal;
pub use settings::{Edit, Emoji, ListEdit, MAX_LISTED, Settings, Timeout};
pub use state::{Game, Seat, Seats};
pub use time::Timestamp;
pub use transitions::Action;

#[cfg(test)]
pub mod testing;
