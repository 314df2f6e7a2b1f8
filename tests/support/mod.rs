//! The loopback Discord and the real binary, for tests and benchmarks.

// Each user of this module needs only part of it.
#![allow(dead_code, unused_imports)]

pub mod bot;
pub mod browser;
pub mod crash;
pub mod database;
pub mod discord;
pub mod engine;
pub mod history;
pub mod message;
pub mod puzzles;
pub mod terminal;
pub mod web;

pub use bot::Bot;
pub use browser::Browser;
pub use database::Database;
pub use discord::{Answer, Discord, Effect, Handshake, Order, Person};
pub use message::Message;
pub use terminal::Terminal;
pub use web::Visitor;
