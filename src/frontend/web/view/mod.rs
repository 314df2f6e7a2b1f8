//! What the API and the pages show, as JSON. The scripts know no rules and no wording, so all of that is here.

mod board;
mod coach;
mod game;
mod leaderboard;
mod lesson;
mod lobby;
mod outside_engine;
mod puzzle;
mod result;
mod standings;
mod status;
mod titles;
mod tournament;

pub use board::{BoardView, Side, cell_name};
pub use coach::{AnalysisView, HintView, ReviewView, TryView};
pub use game::{GameView, Role};
pub use leaderboard::{LeaderboardView, PuzzleLeaderboardView, Ranking};
pub use lesson::{LessonView, search_game};
pub use lobby::LobbyView;
pub use outside_engine::{EngineLeaderboardView, EngineView, MatchView};
pub use puzzle::PuzzleView;
pub use result::ResultView;
pub use titles::{bot_name, person_name, player_name, variant_name};
pub use tournament::TournamentView;

use crate::rules::Notation;

/// The web names its cells as other board games do.
pub const NOTATION: Notation = Notation::Letters;
