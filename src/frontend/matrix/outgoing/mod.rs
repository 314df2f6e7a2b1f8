//! The way out: from a view to an event in a room.

pub mod envelope;
mod message;
pub mod posting;
pub mod queue;
pub mod refusal_limit;
pub mod scheduled;
