//! The table of the tournament commands.

use super::arguments::Arguments;
use super::error::ParseError;
use super::model::Command;
use super::option::{Kind, OptionSpec};
use super::spec::{Controls, Group, Spec};
use super::start;
use super::table::{CLOCK, VARIANT};
use super::topic::Topic;
use super::tournament::{TournamentAction, TournamentTerms};
use crate::model::player::DisplayName;
use crate::model::tournament::{Format, SWISS_ROUNDS};

pub const TOURNAMENT: Group = Group {
    name: "ttt-tournament",
    lead: "tournament ",
    page: Topic::Tournaments,
    commands: COMMANDS,
};

const FORMAT: OptionSpec = OptionSpec::optional("format", Kind::Format).required();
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

fn create(given: &Arguments) -> Result<Command, ParseError> {
    let format = FORMAT.require(given.choice(&FORMAT, Format::named))?;
    let rounds = |count: i64| {
        let count = u8::try_from(count).ok().filter(|count| SWISS_ROUNDS.contains(count));
        count.filter(|_| format == Format::Swiss).ok_or(ParseError::NotRounds)
    };
    Ok(Command::CreateTournament(Box::new(TournamentTerms {
        format,
        variant: given.variant(&VARIANT)?,
        clock: given.clock(&CLOCK)?,
        start: given.text(&STARTS).map(start::parse).transpose()?,
        rounds: given
            .integer(&ROUNDS)
            .map_err(|_| ParseError::NotRounds)?
            .map(rounds)
            .transpose()?,
        name: given
            .text(&NAME)
            .and_then(|name| DisplayName::new(name.trim_matches(['"', '“', '”']))),
        role: given.text(&ROLE).map(String::from),
    })))
}
