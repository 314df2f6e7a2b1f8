//! Boards, graphs, search trees and standings as PNGs. They hold no words but names, so one picture serves every language.

mod board;
mod canvas;
mod diagram;
mod folding;
mod graph;
mod grid;
mod lettering;
mod palette;
mod standings;
mod text;
mod tree;

use std::fmt::Debug;

use anyhow::Result;

pub use self::diagram::{Diagram, Scale};
pub use self::graph::Graph;
pub use self::grid::{Cell, Grid, NEST, Note, small_board};
pub use self::standings::{Bracket, Row, Table};
use crate::i18n::Phrase;

/// Something that can be drawn. Drawing takes milliseconds, so a front end does it off its main
/// thread.
pub trait Picture: Debug + Send + Sync {
    fn draw(&self) -> Result<Png>;

    /// The picture in words, for those who cannot see it.
    fn description(&self) -> Phrase;
}

pub struct Png {
    pub bytes: Vec<u8>,
    pub width: u32,
    pub height: u32,
}
