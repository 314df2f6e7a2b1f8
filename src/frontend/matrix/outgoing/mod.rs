//! The way out: from a view to an event in a room.

pub mod envelope;
mod message;
pub mod posting;
pub mod queue;
pub mod refusal_limit;
pub mod scheduled;

pub use envelope::{Envelope, Thread};
pub use posting::Poster;
pub use queue::SendQueue;
pub use refusal_limit::RefusalLimit;
