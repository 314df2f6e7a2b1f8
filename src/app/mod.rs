//! The program: its command line, its settings, its log and its health endpoints.

pub mod cli;
mod config;
pub mod logging;
mod monitor;
