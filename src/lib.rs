//! A tic-tac-toe bot for Discord, Matrix, the web and the terminal. This library is the inside of the `ttt`
//! program; its only API is [`main`].

// matrix-sdk's futures nest too deeply for the default.
#![recursion_limit = "256"]
// Some of the core is called only from the Matrix front end. The build with it finds dead code.
#![cfg_attr(not(feature = "matrix"), allow(dead_code))]
// These lints are for a stable API, which the lab's is not.
#![cfg_attr(feature = "lab", allow(clippy::new_without_default, clippy::should_implement_trait))]

// These are not in a `cfg_select!`, because `cargo fmt` does not follow modules that a macro declares.
#[cfg(feature = "lab")]
pub mod engine;
#[cfg(not(feature = "lab"))]
mod engine;
#[cfg(feature = "lab")]
pub mod rules;
#[cfg(not(feature = "lab"))]
mod rules;

#[cfg(feature = "bot")]
mod app;
#[cfg(feature = "bot")]
mod chat;
#[cfg(feature = "bot")]
mod coach;
#[cfg(feature = "bot")]
mod frontend;
#[cfg(feature = "bot")]
mod i18n;
#[cfg(feature = "bot")]
mod model;
#[cfg(feature = "bot")]
mod picture;
#[cfg(feature = "bot")]
mod record;
#[cfg(feature = "bot")]
mod service;
#[cfg(feature = "bot")]
mod store;
#[cfg(feature = "bot")]
mod util;

/// Runs the `ttt` program, with this process's arguments and environment.
#[cfg(feature = "bot")]
pub fn main() -> std::process::ExitCode {
    app::cli::main()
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

/// The loopback Discord of the integration tests, for the tests that run the bot in this process.
#[cfg(test)]
#[path = "../tests/support"]
#[allow(dead_code, unused_imports, reason = "these tests need only part of it")]
mod support {
    pub mod database;
    pub mod discord;
    pub mod message;

    pub use message::Message;
}
