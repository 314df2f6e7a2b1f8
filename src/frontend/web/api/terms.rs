//! What a new game is to be, in the words that chat takes.

use serde::Deserialize;
use utoipa::ToSchema;

use crate::chat::command::{ParseError, plain, time_control};
use crate::model::{Difficulty, First, Setup, Starter, Terms, TimeControl};
use crate::rules::Variant;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewGame {
    /// `classic`, `vanishing`, `5x5`, `connect-four`, `ultimate`, `gomoku`, `exact-five`, `swap2`, `renju`, or a size such as `7x7:4`.
    variant: Option<String>,
    /// The bot's level: 1 to 10, `easy`, `medium`, `hard`, `expert` or `auto`. Without one, this makes a challenge.
    level: Option<LevelName>,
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
enum LevelName {
    Number(u32),
    Word(String),
}

#[derive(Clone, Copy)]
pub enum Start {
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
        let level = self.level.map(|level| match level {
            LevelName::Number(number) => number.to_string(),
            LevelName::Word(word) => word,
        });
        let Some(level) = cleaned(level) else {
            return Ok(Start::Challenge(Terms {
                variant,
                clock,
                starter,
                is_casual: self.rated == Some(false),
                anywhere: self.anywhere == Some(true),
            }));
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
