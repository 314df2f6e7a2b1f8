//! The bot's rules, engines and puzzles, compiled from the same files without the rest of the bot. That
//! keeps the chat libraries out of the lab's build, and the engines out of the bot's public API.

#![allow(
    clippy::new_without_default,
    clippy::should_implement_trait,
    reason = "these lints are for a public API, which this is not"
)]

#[path = "../../src/engine/mod.rs"]
pub mod engine;
#[path = "../../src/rules/mod.rs"]
pub mod rules;

#[path = "../../src/model/puzzle"]
pub mod puzzle {
    pub mod fingerprint;
    pub mod judge;
    pub mod problem;
}
