//! The table of the tournament commands.

use super::spec::{IN_CHAT, PUBLIC, PUBLIC_DRASTIC, PUBLIC_LIST, TYPED_IN_CHAT, WITH_BUTTONS, row};
use super::table::{CLOCK, VARIANT};
use super::{Arguments, Command, Group, Kind, OptionSpec, ParseError, Spec, Topic, start};
use crate::model::DisplayName;
use crate::model::tournament::{Format, SWISS_ROUNDS, TournamentAction, TournamentTerms};

pub const TOURNAMENT: Group =
    Group { name: "ttt-tournament", lead: "tournament ", page: PAGE, commands: COMMANDS };

const FORMAT: OptionSpec = OptionSpec::optional("format", Kind::Format).required();
const STARTS: OptionSpec = OptionSpec::optional("starts", Kind::Start);
const ROUNDS: OptionSpec = OptionSpec::optional("rounds", Kind::Integer);
const NAME: OptionSpec = OptionSpec::optional("name", Kind::Name);
const ROLE: OptionSpec = OptionSpec::optional("role", Kind::Role).about("champions-role");

const PAGE: Topic = Topic::Tournaments;
const COMMANDS: &[Spec] = &[
    row(
        "create",
        PAGE,
        WITH_BUTTONS,
        PUBLIC_DRASTIC,
        &[FORMAT, VARIANT, CLOCK, STARTS, ROUNDS, NAME, ROLE],
        create,
    ),
    row(
        "create",
        PAGE,
        TYPED_IN_CHAT,
        PUBLIC_DRASTIC,
        &[FORMAT, VARIANT, CLOCK, STARTS, ROUNDS, NAME],
        create,
    ),
    row("join", PAGE, IN_CHAT, PUBLIC, &[], |_| Ok(Command::Tournament(TournamentAction::Join))),
    row("leave", PAGE, IN_CHAT, PUBLIC_DRASTIC, &[], |_| {
        Ok(Command::Tournament(TournamentAction::Leave))
    }),
    row("start", PAGE, IN_CHAT, PUBLIC_DRASTIC, &[], |_| {
        Ok(Command::Tournament(TournamentAction::Start))
    }),
    row("standings", PAGE, IN_CHAT, PUBLIC_LIST, &[], |_| {
        Ok(Command::Tournament(TournamentAction::Standings))
    }),
    row("cancel", PAGE, IN_CHAT, PUBLIC_DRASTIC, &[], |_| {
        Ok(Command::Tournament(TournamentAction::Cancel))
    }),
];

fn create(given: &Arguments) -> Result<Command, ParseError> {
    let format = FORMAT.require(given.choice(&FORMAT, Format::named))?;
    let rounds = |count: i64| match u8::try_from(count) {
        Ok(count) if format == Format::Swiss && SWISS_ROUNDS.contains(&count) => Ok(count),
        _ => Err(ParseError::NotRounds),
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
