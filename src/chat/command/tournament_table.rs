//! The table of the tournament commands.

use super::arguments::Arguments;
use super::error::ParseError;
use super::model::Command;
use super::option::{Kind, OptionSpec};
use super::spec::When::{Always, Never};
use super::spec::{Group, IN_CHAT, Properties, Spec, TYPED_IN_CHAT, WITH_BUTTONS};
use super::start;
use super::table::{CLOCK, VARIANT};
use super::topic::Topic;
use crate::model::player::DisplayName;
use crate::model::tournament::{Format, SWISS_ROUNDS, TournamentAction, TournamentTerms};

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
    Spec {
        name: "create",
        options: &[FORMAT, VARIANT, CLOCK, STARTS, ROUNDS, NAME, ROLE],
        offered: WITH_BUTTONS,
        page: Topic::Tournaments,
        properties: Properties { is_private: Never, is_drastic: Always, is_list: Never },
        build: create,
    },
    Spec {
        name: "create",
        options: &[FORMAT, VARIANT, CLOCK, STARTS, ROUNDS, NAME],
        offered: TYPED_IN_CHAT,
        page: Topic::Tournaments,
        properties: Properties { is_private: Never, is_drastic: Always, is_list: Never },
        build: create,
    },
    Spec {
        name: "join",
        options: &[],
        offered: IN_CHAT,
        page: Topic::Tournaments,
        properties: Properties { is_private: Never, is_drastic: Never, is_list: Never },
        build: |_| Ok(Command::Tournament(TournamentAction::Join)),
    },
    Spec {
        name: "leave",
        options: &[],
        offered: IN_CHAT,
        page: Topic::Tournaments,
        properties: Properties { is_private: Never, is_drastic: Always, is_list: Never },
        build: |_| Ok(Command::Tournament(TournamentAction::Leave)),
    },
    Spec {
        name: "start",
        options: &[],
        offered: IN_CHAT,
        page: Topic::Tournaments,
        properties: Properties { is_private: Never, is_drastic: Always, is_list: Never },
        build: |_| Ok(Command::Tournament(TournamentAction::Start)),
    },
    Spec {
        name: "standings",
        options: &[],
        offered: IN_CHAT,
        page: Topic::Tournaments,
        properties: Properties { is_private: Never, is_drastic: Never, is_list: Always },
        build: |_| Ok(Command::Tournament(TournamentAction::Standings)),
    },
    Spec {
        name: "cancel",
        options: &[],
        offered: IN_CHAT,
        page: Topic::Tournaments,
        properties: Properties { is_private: Never, is_drastic: Always, is_list: Never },
        build: |_| Ok(Command::Tournament(TournamentAction::Cancel)),
    },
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
