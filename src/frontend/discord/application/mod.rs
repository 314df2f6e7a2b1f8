//! The bot's Discord application: its settings in the developer portal, and its commands.

mod doctor;
pub mod registration;
pub mod startup;
mod trial;

pub use doctor::examine;
pub use trial::{TrialChannel, try_channel};
