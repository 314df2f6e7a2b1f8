//! What people can ask for, and the table and text parser that every front end shares.

mod admin_table;
mod arguments;
mod button;
mod cell;
mod emoji;
mod groups;
mod misread;
mod model;
mod move_list;
mod option;
mod puzzle;
mod setup;
mod spec;
mod start;
mod table;
mod text;
mod time_of_day;
mod tournament;
mod words;

pub use admin_table::ADMIN;
pub use arguments::{Argument, Arguments};
pub use button::{Button, Confirmation, GameButton, Intent, Panel};
pub use cell::TypedCell;
pub use groups::{GROUPS, with_group};
pub use misread::Misread;
pub use model::{Admin, Command, Opponent, Terms, Topic};
pub use move_list::parse_moves;
pub use option::{Kind, OptionSpec};
pub use puzzle::{PuzzleButton, PuzzleCommand};
pub use setup::{First, Setup};
pub use spec::{Controls, Group, Spec};
pub use table::PLAY;
pub use text::{MAX_LINE, parse};
pub use tournament::{TournamentAction, TournamentTerms};
pub use words::normalize;
#[cfg(feature = "matrix")]
pub use words::{STOPS, plain};
