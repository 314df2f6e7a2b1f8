//! The table of the commands for the authors of outside engines.

use super::spec::{IN_CHAT, PRIVATE, PRIVATE_DRASTIC, PUBLIC_DRASTIC, row};
use super::table::{CLOCK, ENGINE, VARIANT};
use super::{Arguments, Command, EngineCommand, Group, Kind, OptionSpec, ParseError, Spec, Topic};
use crate::engine::Level;
use crate::model::Difficulty;
use crate::model::outside_engine::{GAME_COUNTS, MatchTerms, Rival, USUAL_GAMES};

pub const ENGINES: Group =
    Group { name: "ttt-engine", lead: "engine ", page: PAGE, commands: COMMANDS };

const NEW_NAME: OptionSpec =
    OptionSpec::optional("name", Kind::Name).required().about("engine-name");
const NAME: OptionSpec = OptionSpec::optional("name", Kind::Engine).about("own-engine");
const GAMES: OptionSpec = OptionSpec::optional("games", Kind::Integer);
const LEVEL: OptionSpec = OptionSpec::choice("level", fixed_levels).about("match-level");
const RIVAL: OptionSpec = ENGINE.about("rival");

const PAGE: Topic = Topic::Engines;
const COMMANDS: &[Spec] = &[
    row("add", PAGE, IN_CHAT, PRIVATE_DRASTIC, &[NEW_NAME], |given| {
        Ok(Command::Engine(EngineCommand::Add(NEW_NAME.require(given.engine(&NEW_NAME))?)))
    }),
    row("token", PAGE, IN_CHAT, PRIVATE_DRASTIC, &[NAME], |given| {
        Ok(Command::Engine(EngineCommand::ReplaceToken(given.engine(&NAME)?)))
    }),
    row(
        "remove",
        PAGE,
        IN_CHAT,
        PRIVATE_DRASTIC,
        &[NAME.required().about("engine-to-remove")],
        |given| Ok(Command::Engine(EngineCommand::Remove(NAME.require(given.engine(&NAME))?))),
    ),
    row("list", PAGE, IN_CHAT, PRIVATE, &[], |_| Ok(Command::Engine(EngineCommand::List))),
    row(
        "match",
        PAGE,
        IN_CHAT,
        PUBLIC_DRASTIC,
        &[NAME, VARIANT, GAMES, LEVEL, RIVAL, CLOCK],
        |given| Ok(Command::Engine(EngineCommand::Match(match_terms(given)?.into()))),
    ),
];

fn fixed_levels() -> Vec<&'static str> {
    Difficulty::choices().into_iter().filter(|name| Level::named(name).is_some()).collect()
}

/// Reads the options of a match, which the web takes under the same names.
pub fn match_terms(given: &Arguments) -> Result<MatchTerms, ParseError> {
    let rival = match (given.choice(&LEVEL, Level::named)?, given.engine(&RIVAL)?) {
        (Some(level), None) => Rival::Bot(level),
        (None, Some(engine)) => Rival::Engine(engine),
        _ => return Err(ParseError::NotOneRival),
    };
    let games = given.integer(&GAMES)?.unwrap_or(USUAL_GAMES.into()).try_into().ok();
    Ok(MatchTerms {
        engine: given.engine(&NAME)?,
        rival,
        variant: given.variant(&VARIANT)?,
        games: games.filter(|it| GAME_COUNTS.contains(it)).ok_or(ParseError::NotAGameCount)?,
        clock: given.clock(&CLOCK)?,
    })
}
