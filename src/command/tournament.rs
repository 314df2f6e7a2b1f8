//! What people can ask of tournaments, and the table of those commands.

use super::arguments::Arguments;
use super::misread::Misread;
use super::model::{Command, Topic};
use super::option::{Kind, OptionSpec};
use super::spec::{Controls, Group, Spec};
use super::start;
use super::table::{CLOCK, VARIANT};
use crate::game::TimeControl;
use crate::player::DisplayName;
use crate::rules::Variant;
use crate::tournament::{Format, SWISS_ROUNDS, Start};

pub const TOURNAMENT: Group = Group {
    name: "ttt-tournament",
    lead: "tournament ",
    page: Topic::Tournaments,
    commands: COMMANDS,
};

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

const FORMAT: OptionSpec =
    OptionSpec::choice("format", || Format::ALL.map(Format::name).into()).required();
const STARTS: OptionSpec = OptionSpec::optional("starts", Kind::Start);
const ROUNDS: OptionSpec = OptionSpec::optional("rounds", Kind::Integer);
const NAME: OptionSpec = OptionSpec::optional("name", Kind::Name);
const ROLE: OptionSpec = OptionSpec::optional("role", Kind::Role).about("champions-role");

const COMMANDS: &[Spec] = &[
    Spec::new("create", &[FORMAT, VARIANT, CLOCK, STARTS, ROUNDS, NAME, ROLE], create)
        .only_with(Controls::Buttons),
    Spec::new("create", &[FORMAT, VARIANT, CLOCK, STARTS, ROUNDS, NAME], create)
        .only_with(Controls::Typed),
    Spec::new("join", &[], |_| Ok(Command::Tournament(TournamentAction::Join))),
    Spec::new("leave", &[], |_| Ok(Command::Tournament(TournamentAction::Leave))),
    Spec::new("start", &[], |_| Ok(Command::Tournament(TournamentAction::Start))),
    Spec::new("standings", &[], |_| Ok(Command::Tournament(TournamentAction::Standings))),
    Spec::new("cancel", &[], |_| Ok(Command::Tournament(TournamentAction::Cancel))),
];

fn create(given: &Arguments) -> Result<Command, Misread> {
    let format = FORMAT.require(given.choice(&FORMAT, Format::named))?;
    let start = |typed: &str| start::parse(typed).ok_or_else(|| Misread::NotAStart(typed.into()));
    let rounds = |count: i64| {
        let count = u8::try_from(count).ok().filter(|count| SWISS_ROUNDS.contains(count));
        count.filter(|_| format == Format::Swiss).ok_or(Misread::NotRounds)
    };
    Ok(Command::CreateTournament(Box::new(TournamentTerms {
        format,
        variant: given.variant(&VARIANT)?,
        clock: given.clock(&CLOCK)?,
        start: given.text(&STARTS).map(start).transpose()?,
        rounds: given.integer(&ROUNDS).map_err(|_| Misread::NotRounds)?.map(rounds).transpose()?,
        name: given
            .text(&NAME)
            .and_then(|name| DisplayName::new(name.trim_matches(['"', '“', '”']))),
        role: given.text(&ROLE).map(String::from),
    })))
}
