//! The way out: from a reply or a job to a message.

pub mod channels;
pub mod composer;
pub mod markdown;
pub mod message;
mod reply;
pub mod responder;
