//! What people can ask for, and the table and text parser that every front end shares.

mod admin_table;
mod arguments;
mod button;
mod emoji;
mod misread;
mod model;
mod option;
mod spec;
mod table;
mod text;

pub use admin_table::ADMIN;
pub use arguments::{Argument, Arguments};
pub use button::{Button, Confirmation, GameButton, Intent};
pub use misread::Misread;
pub use model::{Admin, Command, First, Opponent, Topic};
pub use option::{Kind, OptionSpec};
pub use spec::{Controls, Group, Spec};
pub use table::PLAY;
pub use text::{MAX_LINE, normalize, parse, parse_moves};
#[cfg(feature = "matrix")]
pub use text::{STOPS, plain};
