//! What a new game is to be, in the words that chat takes.

use serde::Deserialize;
use utoipa::ToSchema;

use crate::chat::command::{Argument, Arguments, ParseError, plain, time_control};
use crate::model::outside_engine::EngineName;
use crate::model::{Difficulty, First, Setup, Starter, Terms, TimeControl};
use crate::rules::Variant;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewGame {
    /// `classic`, `vanishing`, `5x5`, `connect-four`, `ultimate`, `gomoku`, `exact-five`, `swap2`, `renju`, or a size such as `7x7:4`.
    variant: Option<String>,
    /// The bot's level: 1 to 10, `easy`, `medium`, `hard`, `expert` or `auto`. Without one, this makes a challenge.
    level: Option<LevelName>,
    /// The name of an engine of your community that is online. The game then begins at once, and is unrated.
    engine: Option<String>,
    /// Who moves first: `me`, which is the default, `them` or `random`. `bot` means `them`.
    first: Option<String>,
    /// A time for each move such as `30s`, minutes plus seconds a move such as `5+3`, or `off`. The default is
    /// the host's turn timeout.
    clock: Option<String>,
    /// Whether a challenge in a community changes ratings. The default is true.
    rated: Option<bool>,
    /// Whether a challenge gets a code, with which it can be accepted from anywhere. A guest's always does.
    anywhere: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
#[serde(untagged, expecting = "a level must be a number or a name")]
#[schema(as = Level)]
pub enum LevelName {
    Number(u32),
    Word(String),
}

impl LevelName {
    pub fn text(self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Word(word) => word,
        }
    }
}

pub enum Start {
    AgainstEngine(EngineName, Terms),
    AgainstBot(Setup, Option<TimeControl>),
    Challenge(Terms),
}

impl NewGame {
    pub fn read(self) -> Result<Start, ParseError> {
        let variant = read_variant(self.variant)?;
        let clock = cleaned(self.clock).map(read_clock).transpose()?;
        let (first, starter) = match cleaned(self.first).as_deref() {
            None | Some("me") => (First::Me, Starter::Challenger),
            Some("them" | "bot") => (First::Bot, Starter::Opponent),
            Some("random") => (First::Random, Starter::Random),
            Some(other) => return Err(not_a_choice("first", other, vec!["me", "them", "random"])),
        };
        let terms = Terms {
            variant,
            clock,
            starter,
            is_casual: self.rated == Some(false),
            anywhere: self.anywhere == Some(true),
        };
        let level = match (cleaned(self.level.map(LevelName::text)), cleaned(self.engine)) {
            (None, None) => return Ok(Start::Challenge(terms)),
            (None, Some(name)) => return Ok(Start::AgainstEngine(read_engine(name)?, terms)),
            (Some(level), None) => level,
            (Some(_), Some(_)) => return Err(ParseError::NotOneRival),
        };
        let level = Difficulty::named(&level)
            .ok_or_else(|| not_a_choice("level", &level, Difficulty::choices()))?;
        Ok(Start::AgainstBot(Setup { variant: variant.unwrap_or_default(), level, first }, clock))
    }
}

pub fn read_variant(typed: Option<String>) -> Result<Option<Variant>, ParseError> {
    cleaned(typed)
        .map(|name| Variant::named(&name).ok_or(ParseError::NotAVariant(name)))
        .transpose()
}

pub fn read_engine(typed: String) -> Result<EngineName, ParseError> {
    EngineName::parse(&typed).ok_or(ParseError::NotAnEngineName(typed))
}

/// The fields of a request as the options of a command. One that is empty counts as left out, as from a form.
pub fn arguments<const N: usize>(fields: [(&str, Option<String>); N]) -> Arguments {
    let given = |(name, value): (&str, Option<String>)| {
        let text = plain(&value?).trim().to_owned();
        (!text.is_empty()).then(|| (name.into(), Argument::Text(text)))
    };
    Arguments(fields.into_iter().filter_map(given).collect())
}

fn read_clock(typed: String) -> Result<TimeControl, ParseError> {
    if typed == "off" {
        return Ok(TimeControl::Untimed);
    }
    time_control(&typed).ok_or(ParseError::NotAClock(typed))
}

/// A value in plain lower case. One that is empty counts as left out, as from a form.
fn cleaned(typed: Option<String>) -> Option<String> {
    Some(plain(&typed?).trim().to_lowercase()).filter(|text| !text.is_empty())
}

fn not_a_choice(option: &'static str, given: &str, choices: Vec<&'static str>) -> ParseError {
    ParseError::NotAChoice { option, given: given.into(), choices }
}
