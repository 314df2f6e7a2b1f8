//! The way in: from a gateway event to a request.

pub mod inbox;
pub mod membership;
mod origin;
pub mod parse;
