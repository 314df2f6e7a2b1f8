//! Printing a command's result.

use std::io::{self, Write};

use anyhow::Result;

/// Prints a line. Unlike `println!`, this does not panic on a closed pipe.
pub fn say(text: &str) -> Result<()> {
    Ok(writeln!(io::stdout(), "{text}")?)
}
