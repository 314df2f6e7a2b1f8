//! The way out: from a reply or a job to a message.

pub mod channels;
pub mod composer;
mod directory;
mod receipts;
mod reply;
pub mod responder;
