//! What people can ask of tournaments.

use crate::model::game::TimeControl;
use crate::model::player::DisplayName;
use crate::model::tournament::{Format, Start};
use crate::rules::Variant;

/// What a tournament's creator has asked for. Whatever is left out has a default.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TournamentTerms {
    pub format: Format,
    pub variant: Option<Variant>,
    pub clock: Option<TimeControl>,
    pub start: Option<Start>,
    pub rounds: Option<u8>,
    pub name: Option<DisplayName>,
    pub role: Option<String>,
}

/// Something that is done to the tournament of a channel, by a command or by a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentAction {
    Join,
    Leave,
    Start,
    Standings,
    Cancel,
}

impl TournamentAction {
    pub const ALL: [Self; 5] =
        [Self::Join, Self::Leave, Self::Start, Self::Standings, Self::Cancel];

    /// The name of its command, which is also the word in its button's id.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Join => "join",
            Self::Leave => "leave",
            Self::Start => "start",
            Self::Standings => "standings",
            Self::Cancel => "cancel",
        }
    }
}
