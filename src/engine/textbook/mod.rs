//! Minimax and alpha-beta as the textbooks give them, on a game or on a tree that somebody typed,
//! and the refinements that lead from there to the classic game's engine.

mod alpha_beta;
mod game;
mod minimax;
mod open_lines;
mod record;
mod steps;
#[cfg(test)]
mod tests;
mod transpositions;
mod tree;
mod typed;

pub use self::game::{GameTree, Style};
pub use self::open_lines::OpenLines;
use self::record::Recorder;
pub use self::record::{Bound, Visit};
pub use self::steps::{Event, Step, steps};
pub(super) use self::transpositions::Transpositions;
pub use self::tree::{Halt, INFINITY, Leaf, Points, Side, Source, Tree, Window};
pub use self::typed::{Exercise, Tip, Typed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Algorithm {
    Minimax,
    AlphaBeta,
    /// Alpha-beta with a transposition table.
    WithTable,
    /// Alpha-beta with a transposition table, which also finds every move that ties with the best.
    Full,
}

/// Searches `tree` and keeps a record of `levels` levels below the root.
pub fn search<T: Tree>(
    tree: &mut T,
    root: &T::Node,
    algorithm: Algorithm,
    levels: usize,
) -> Result<Visit<T::Branch>, Halt> {
    let mut recorder = Recorder::new(levels);
    let side = tree.first_side();
    let window = Window::OPEN;
    let watcher = &mut recorder;
    let value = match algorithm {
        Algorithm::Minimax => minimax::minimax(tree, root, side, watcher)?,
        Algorithm::AlphaBeta => alpha_beta::alpha_beta(tree, root, side, window, watcher)?,
        Algorithm::WithTable => Transpositions::new(tree, watcher).value(root, side, window)?,
        Algorithm::Full => Transpositions::new(tree, watcher).best_branches(root)?.0,
    };
    Ok(recorder.finish(value))
}
