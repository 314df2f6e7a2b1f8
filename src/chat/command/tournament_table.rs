//! The table of the tournament commands.

use std::time::Duration;

use strum::VariantNames;

use super::spec::{IN_CHAT, PUBLIC, PUBLIC_DRASTIC, PUBLIC_LIST, TYPED_IN_CHAT, WITH_BUTTONS, row};
use super::table::{CLOCK, ENGINE, PLAYER, VARIANT};
use super::{Arguments, Command, Group, Kind, OptionSpec, ParseError, Spec, Topic, start};
use crate::model::tournament::{
    DURATIONS, Entrants, Format, Frequency, SWISS_ROUNDS, TournamentAction, TournamentTerms,
};
use crate::model::{DisplayName, TimeControl};

pub const TOURNAMENT: Group =
    Group { name: "ttt-tournament", lead: "tournament ", page: PAGE, commands: COMMANDS };

const FORMAT: OptionSpec = OptionSpec::optional("format", Kind::Format).required();
const STARTS: OptionSpec = OptionSpec::optional("starts", Kind::Start);
const ROUNDS: OptionSpec = OptionSpec::optional("rounds", Kind::Integer);
const DURATION: OptionSpec = OptionSpec::optional("duration", Kind::Duration);
const REPEAT: OptionSpec = OptionSpec::choice("repeat", || Frequency::VARIANTS.into());
const NAME: OptionSpec = OptionSpec::optional("name", Kind::Name);
const ROLE: OptionSpec = OptionSpec::optional("role", Kind::Role).about("champions-role");
const ENTRANTS: OptionSpec = OptionSpec::choice("entrants", || Entrants::VARIANTS.into());
const OWN_ENGINE: OptionSpec = ENGINE.about("own-engine");

/// Nobody means this long for each move of an arena.
const SLOW_FOR_AN_ARENA: Duration = Duration::from_mins(5);

const PAGE: Topic = Topic::Tournaments;
const COMMANDS: &[Spec] = &[
    row(
        "create",
        PAGE,
        WITH_BUTTONS,
        PUBLIC_DRASTIC,
        &[FORMAT, VARIANT, CLOCK, STARTS, ROUNDS, DURATION, REPEAT, NAME, ROLE, ENTRANTS],
        create,
    ),
    row(
        "create",
        PAGE,
        TYPED_IN_CHAT,
        PUBLIC_DRASTIC,
        &[FORMAT, VARIANT, CLOCK, STARTS, ROUNDS, DURATION, REPEAT, NAME, ENTRANTS],
        create,
    ),
    row("join", PAGE, IN_CHAT, PUBLIC, &[OWN_ENGINE], |given| entry(given, TournamentAction::Join)),
    row("leave", PAGE, IN_CHAT, PUBLIC_DRASTIC, &[OWN_ENGINE], |given| {
        entry(given, TournamentAction::Leave)
    }),
    row("start", PAGE, IN_CHAT, PUBLIC_DRASTIC, &[], |_| {
        Ok(Command::Tournament(TournamentAction::Start))
    }),
    row("standings", PAGE, IN_CHAT, PUBLIC_LIST, &[], |_| {
        Ok(Command::Tournament(TournamentAction::Standings))
    }),
    row("edit", PAGE, IN_CHAT, PUBLIC_DRASTIC, &[STARTS.required().about("new-start")], |given| {
        Ok(Command::MoveStart(start::parse(STARTS.require(Ok(given.text(&STARTS)))?)?))
    }),
    row(
        "remove",
        PAGE,
        IN_CHAT,
        PUBLIC_DRASTIC,
        &[PLAYER.required().about("whom-to-remove")],
        |given| Ok(Command::RemoveEntrant(PLAYER.require(Ok(given.person(&PLAYER)))?)),
    ),
    row("cancel", PAGE, IN_CHAT, PUBLIC_DRASTIC, &[], |_| {
        Ok(Command::Tournament(TournamentAction::Cancel))
    }),
];

fn entry(given: &Arguments, action: TournamentAction) -> Result<Command, ParseError> {
    Ok(given
        .engine(&OWN_ENGINE)?
        .map_or(Command::Tournament(action), |it| Command::ForEngine(action, it)))
}

fn create(given: &Arguments) -> Result<Command, ParseError> {
    Ok(Command::CreateTournament(tournament_terms(given)?.into()))
}

/// Reads the options of a new tournament, which the web takes under the same names.
pub fn tournament_terms(given: &Arguments) -> Result<TournamentTerms, ParseError> {
    let entrants = given.parsed(&ENTRANTS)?.unwrap_or_default();
    if entrants == Entrants::Engines && given.get(&ROLE).is_some() {
        return Err(ParseError::RoleForEngines);
    }
    let format = FORMAT.require(given.choice(&FORMAT, Format::named))?;
    let rounds = |count: i64| match u8::try_from(count) {
        Ok(count) if format == Format::Swiss && SWISS_ROUNDS.contains(&count) => Ok(count),
        _ => Err(ParseError::NotRounds),
    };
    let lasts = |typed: &str| {
        let is_valid = |it: &Duration| format == Format::Arena && DURATIONS.contains(it);
        start::parse_length(typed).filter(is_valid).ok_or(ParseError::NotADuration)
    };
    let (clock, duration) = (given.clock(&CLOCK)?, given.text(&DURATION).map(lasts).transpose()?);
    if let (Format::Arena, Some(TimeControl::PerMove(time)), None) = (format, clock, duration)
        && time >= SLOW_FOR_AN_ARENA
    {
        return Err(ParseError::ClockOrDuration(given.text(&CLOCK).unwrap_or_default().into()));
    }
    Ok(TournamentTerms {
        format,
        entrants,
        variant: given.variant(&VARIANT)?,
        clock,
        duration,
        repeat: given.parsed(&REPEAT)?,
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
    })
}
