//! Printing a command's result, and remarks beside it.

use std::io::{self, Write};

use anyhow::Result;

/// Prints a line. Unlike `println!`, this does not panic on a closed pipe.
pub fn say(text: &str) -> Result<()> {
    Ok(writeln!(io::stdout(), "{text}")?)
}

/// Prints a line on standard error. If nobody reads that any more, the command still goes on.
pub fn remark(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}
