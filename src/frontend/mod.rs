//! The connections to Discord, Matrix, the terminal and the web. Each chat library's types stay in its folder.

pub mod discord;
#[cfg(feature = "matrix")]
pub mod matrix;
pub mod terminal;
pub mod web;
