//! The bot's Discord application: its settings in the developer portal, and its commands.

mod doctor;
pub mod portal;
pub mod registration;
pub mod startup;

pub use doctor::examine;
