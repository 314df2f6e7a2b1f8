//! What people can ask for, and the table and text parser that every front end shares.

mod admin_table;
mod arguments;
mod button;
mod cell;
mod emoji;
mod engine_table;
mod error;
mod intent;
mod model;
mod move_list;
mod option;
mod puzzle;
mod spec;
mod start;
mod table;
mod text;
mod time_of_day;
mod tournament_table;
mod words;

pub use admin_table::ADMIN;
pub use arguments::{Argument, Arguments};
pub use button::{Button, Confirmation, GameButton, LobbyButton, Panel, WebTarget};
pub use cell::TypedCell;
pub use engine_table::match_terms;
pub use error::ParseError;
pub use intent::Intent;
pub use model::{Admin, Command, EngineCommand, Mention};
pub use move_list::MoveList;
pub use option::{Kind, OptionSpec};
pub use puzzle::{PuzzleButton, PuzzleCommand};
pub use spec::{Controls, Group, Invocation, Properties, Spec, Topic};
pub use table::{GROUPS, PLAY, with_group};
pub use text::parse;
#[cfg(any(test, feature = "matrix"))]
pub use text::parse_invocation;
pub use tournament_table::tournament_terms;
#[cfg(feature = "matrix")]
pub use words::STOPS;
pub use words::{MAX_LINE, normalize, plain, time_control};
