//! Runs the arena, which lives in `lab/`, so `cargo bench --bench arena` is `cargo lab arena`.

use std::env;
use std::process::{Command, ExitCode};

fn main() -> anyhow::Result<ExitCode> {
    let arguments = env::args_os().skip(1).filter(|argument| argument != "--bench");
    let status = Command::new(env!("CARGO")).args(["lab", "arena"]).args(arguments).status()?;
    Ok(if status.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
