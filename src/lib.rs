//! A tic-tac-toe bot for Discord, Matrix and the terminal. This library is the inside of the `ttt`
//! program; its only API is [`main`].

// matrix-sdk's futures nest too deeply for the default.
#![recursion_limit = "256"]

mod cli;
mod coach;
mod command;
mod config;
mod discord;
mod engine;
mod game;
mod language;
mod logging;
#[cfg(feature = "matrix")]
mod matrix;
mod metrics;
mod monitor;
mod panic;
mod records;
mod retry;
mod rules;
mod service;
mod store;
mod sync;
mod terminal;
mod view;

/// Runs the `ttt` program, with this process's arguments and environment.
pub fn main() -> std::process::ExitCode {
    cli::main()
}

/// For this package's own tests. This is no API: it may change or go in any release.
#[doc(hidden)]
pub mod internals {
    pub use crate::discord::{Discord, Settings, Token};
    pub use crate::engine::Variety;
    pub use crate::game::Clock;
    pub use crate::logging::start as start_logging;
    pub use crate::service::{Pace, Service, Thinking};
    pub use crate::store::{Location, Store};
}

/// Property tests run the same cases every time.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config {
        cases,
        rng_seed: RngSeed::Fixed(0x777),
        failure_persistence: None,
        ..Config::default()
    }
}
