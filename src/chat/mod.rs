//! Chat: commands, buttons and wording.

pub mod command;
pub mod view;

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
