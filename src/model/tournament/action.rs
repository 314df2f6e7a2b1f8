//! What people can ask of tournaments.

use strum::{Display, EnumString};

use super::{Format, Start};
use crate::model::game::TimeControl;
use crate::model::player::DisplayName;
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

/// Something that is done to a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum TournamentAction {
    Join,
    Leave,
    Start,
    Standings,
    Cancel,
}
