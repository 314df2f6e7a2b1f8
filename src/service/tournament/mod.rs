//! Tournaments: what people ask of one, the job that runs it, and its announcements.
//!
//! A request only changes who is in, or when it begins. [`advance`] does all the rest, so a tournament
//! goes on in the same way whoever or whatever has touched it.

mod advance;
mod announce;
mod requests;
pub mod sign_up;

pub use advance::{advance, schedule_advance};
pub use announce::{announce_end, announce_round, pass_role};
pub use requests::{act, create};
