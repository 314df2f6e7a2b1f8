//! What every engine can do, and which engine plays which game.

use rand::RngCore;

use super::{Analysis, Budget, Calibration, Level, Variety, connect_four, lines, ultimate};
use crate::rules::{AnyPosition, Move};

/// The engine of one game, which is implemented on that game's type of position.
pub trait Engine {
    /// The move that `level` plays, or `None` once the game is over.
    fn choose(
        &self,
        level: Level,
        variety: Variety,
        budget: &mut Budget,
        rng: &mut dyn RngCore,
    ) -> Option<Move>;

    fn analyze(&self, tables: &mut Tables, budget: &mut Budget) -> Analysis;

    /// Analyses the position as if `moves` were the only legal ones. An engine that only solves cannot.
    fn analyze_among(&self, _: &[Move], _: &mut Tables, _: &mut Budget) -> Option<Analysis> {
        None
    }

    /// The best move that earlier searches have left in `tables`.
    fn hash_move(&self, _: &Tables) -> Option<Move> {
        None
    }

    /// Whether the side to move, in a game that goes on, can force a win with at most `moves` moves.
    fn can_win(&self, moves: u8) -> bool;

    /// Whether the side to move has lost, or cannot hold out against `moves` more of the opponent's.
    fn must_lose(&self, moves: u8) -> bool;

    /// Counts the positions that the full engine visits to look `plies` ahead. It returns `None` if the
    /// budget runs out first.
    fn nodes_to_depth(&self, _plies: u8, budget: &mut Budget) -> Option<u64> {
        self.nodes_to_end(budget)
    }

    fn nodes_to_end(&self, budget: &mut Budget) -> Option<u64> {
        let analysis = budget.part(100, u64::MAX, |it| self.analyze(&mut Tables::default(), it));
        analysis.value.map(|_| analysis.nodes)
    }

    fn method(&self, level: Level) -> Method;

    /// Whether the game has an exact method, which proves most of its positions, draws included.
    fn has_solver(&self) -> bool;

    /// Whether a move takes well under a millisecond, whatever the budget.
    fn is_instant(&self) -> bool {
        false
    }

    /// The nodes that the coach counts as a tenth of a second. A count makes its answers repeat, as a clock would not.
    fn nodes_per_tenth(&self) -> u64 {
        60_000
    }

    /// An engine that proves every result gives no estimates, and has no use for this.
    fn calibration(&self) -> Calibration {
        lines::CALIBRATION
    }
}

/// The engine that plays `position`.
pub fn of(position: &AnyPosition) -> &dyn Engine {
    match position {
        AnyPosition::Classic(position) => position,
        AnyPosition::Vanishing(position) => position,
        AnyPosition::Ultimate(position) => position,
        AnyPosition::KInARow(position) => position,
        AnyPosition::ConnectFour(position) => position,
    }
}

/// Searches a position from scratch.
pub fn analyze(position: &AnyPosition, budget: &mut Budget) -> Analysis {
    of(position).analyze(&mut Tables::default(), budget)
}

/// The transposition tables that searches of related positions share. Each is made when it is first used.
#[derive(Default)]
pub struct Tables {
    pub(super) connect_four: Option<connect_four::Solver>,
    pub(super) lines: Option<lines::Engine<'static>>,
    pub(super) ultimate: Option<ultimate::Engine<'static>>,
}

/// The method by which a level finds its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Alpha-beta to the end, with a table to choose among equal moves.
    Classic,
    /// Alpha-beta that often stops after a few moves.
    DepthLimited,
    /// The table of every vanishing layout.
    Retrograde,
    /// The exact solver, and the line engine where that cannot finish.
    Solver,
    /// Connect Four's opening book, and after that its exact solver.
    BookAndSolver,
    Lines,
    /// The line engine's patterns, with no search.
    PatternsOnly,
    Ultimate,
    /// A search of a few moves at most, which the level often does without.
    ShallowSearch,
}
