//! The connections to Discord, Matrix and the terminal. Each chat library's types stay in its folder.

pub mod discord;
#[cfg(feature = "matrix")]
pub mod matrix;
pub mod terminal;
