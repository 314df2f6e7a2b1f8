//! What the API and the pages show, as JSON. The scripts know no rules and no wording, so all of that is here.

mod board;
mod coach;
mod community;
mod game;
mod puzzle;
mod status;
mod titles;

pub use board::{BoardView, Side, cell_name};
pub use coach::{HintView, ReviewView};
pub use community::{LeaderboardView, LobbyView};
pub use game::{GameView, Role};
pub use puzzle::PuzzleView;
pub use titles::{player_name, variant_name};

use crate::rules::Notation;

/// The web names its cells as other board games do.
pub const NOTATION: Notation = Notation::Letters;
