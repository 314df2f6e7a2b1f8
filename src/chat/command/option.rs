//! How an option of a command is described.

use strum::VariantNames;

use super::words::{time_control, whole_number, with_ascii_digits};
use super::{ParseError, start, time_of_day};
use crate::engine::Level;
use crate::model::tournament::Format;
use crate::model::{Difficulty, Language, Zone};
use crate::rules::Variant;

#[derive(Debug)]
pub struct OptionSpec {
    pub name: &'static str,
    pub kind: Kind,
    pub required: bool,
    /// The name of its description, which is its own unless other options share that.
    pub topic: &'static str,
    /// Whether the option is of no use in the terminal.
    pub(super) needs_chat: bool,
}

/// The kind of value that an option takes.
#[derive(Debug)]
pub enum Kind {
    Integer,
    Text,
    Person,
    /// A channel, or a forum or category that holds some.
    Channel,
    /// A channel that takes messages itself.
    WritableChannel,
    Role,
    /// A variant is a name or any valid size, so a front end can only suggest values.
    Variant,
    Language,
    Level,
    /// A tournament's format, which may be typed in several words.
    Format,
    /// A join code, which may be typed in several words.
    Code,
    /// A cell, which may be typed in two words.
    Cell,
    Clock,
    Game,
    TimeOfDay,
    /// When a tournament begins: after a wait, or at a time of day.
    Start,
    /// A length of time, which may be typed in several words.
    Duration,
    /// A name, which may be typed in several words.
    Name,
    /// The name of an outside engine that is there already, which a front end can suggest.
    Engine,
    /// A time zone, of which there are so many that a front end can only suggest them.
    Zone,
    Choice(fn() -> Vec<&'static str>),
    /// A list of moves, which may be typed in many words.
    Moves,
    /// The typed form of a button: one word, which is the option's own name.
    Flag,
}

/// A word of this length is no number of a move. Ids have 19 digits.
const SHORTEST_GAME_ID: usize = 10;
pub(super) const AUTOMATIC: &str = "auto";

impl OptionSpec {
    pub(super) const fn optional(name: &'static str, kind: Kind) -> Self {
        Self { name, kind, required: false, topic: name, needs_chat: false }
    }

    pub(super) const fn choice(name: &'static str, choices: fn() -> Vec<&'static str>) -> Self {
        Self::optional(name, Kind::Choice(choices))
    }

    pub(super) const fn required(self) -> Self {
        Self { required: true, ..self }
    }

    pub(super) const fn about(self, topic: &'static str) -> Self {
        Self { topic, ..self }
    }

    pub(super) const fn only_in_chat(self) -> Self {
        Self { needs_chat: true, ..self }
    }

    /// Whether a bare word is plainly meant for this option, even if it is not a valid value.
    pub(super) fn claims(&self, word: &str) -> bool {
        let is_size =
            word.starts_with(|c: char| c.is_ascii_digit()) && word.contains(['x', 'X', '×', '*']);
        let is_of_its_kind = match self.kind {
            Kind::Variant => is_size || Variant::named(word).is_some(),
            Kind::Clock => time_control(word).is_some(),
            Kind::Game => word.len() >= SHORTEST_GAME_ID,
            Kind::Language => true,
            Kind::Integer => word.len() < SHORTEST_GAME_ID && whole_number(word).is_some(),
            Kind::Start => !matches!(start::parse(word), Err(ParseError::NotAStart(_))),
            Kind::Duration => start::parse_length(word).is_some(),
            Kind::TimeOfDay => time_of_day::parse(word).is_some(),
            Kind::Zone => {
                word.contains('/') || Zone::named(word).is_some() || Zone::is_ambiguous(word)
            }
            Kind::Format => Format::named(word).is_some(),
            Kind::Level => Level::named(word).is_some(),
            _ => false,
        };
        is_of_its_kind
            || self.choices().iter().any(|name| name.eq_ignore_ascii_case(&with_ascii_digits(word)))
    }

    /// The values that have names.
    pub fn choices(&self) -> Vec<&'static str> {
        match self.kind {
            Kind::Choice(choices) => choices(),
            Kind::Variant => Variant::NAMED.map(|(name, _)| name).into(),
            Kind::Language => Language::all().map(Language::tag).chain([AUTOMATIC]).collect(),
            Kind::Level => Difficulty::choices(),
            Kind::Format => Format::VARIANTS.into(),
            Kind::Flag => vec![self.name],
            Kind::Integer
            | Kind::Text
            | Kind::Code
            | Kind::Cell
            | Kind::Moves
            | Kind::Clock
            | Kind::Game
            | Kind::TimeOfDay
            | Kind::Start
            | Kind::Duration
            | Kind::Name
            | Kind::Engine
            | Kind::Zone
            | Kind::Person
            | Kind::Channel
            | Kind::WritableChannel
            | Kind::Role => Vec::new(),
        }
    }

    /// The value that was `given`, or an error if the option was left out.
    pub(super) fn require<T>(&self, given: Result<Option<T>, ParseError>) -> Result<T, ParseError> {
        given?.ok_or_else(|| self.missing())
    }

    pub(super) fn missing(&self) -> ParseError {
        ParseError::Missing { option: self.name, choices: self.choices() }
    }

    pub(super) fn not_a_choice(&self, given: &str) -> ParseError {
        ParseError::NotAChoice { option: self.name, given: given.into(), choices: self.choices() }
    }
}
