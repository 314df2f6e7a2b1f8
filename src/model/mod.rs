//! The plain data of every feature, and its pure transitions. There is no tokio, SQL or wording here.

pub mod calendar;
pub mod daily;
pub mod delivery;
pub mod game;
pub mod history;
pub mod job;
pub mod ladder;
pub mod language;
pub mod place;
pub mod player;
pub mod preferences;
pub mod puzzle;
pub mod rating;
pub mod refusal;
pub mod settings;
pub mod stats;
pub mod time;
pub mod tournament;
