//! The values given to a command's options, however they arrived.

use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use super::words::{time_control, whole_number, with_ascii_digits};
use super::{Mention, OptionSpec, ParseError};
use crate::model::outside_engine::EngineName;
use crate::model::{GameId, JoinCode, TimeControl, UserId};
use crate::rules::Variant;

/// The value of one option.
#[derive(Clone, Debug)]
pub enum Argument {
    Text(String),
    Integer(i64),
    Mention(Mention),
}

/// Option names with their values.
#[derive(Debug, Default)]
pub struct Arguments(pub Vec<(String, Argument)>);

/// The value of an option, which is `None` if it was left out.
type Given<T> = Result<Option<T>, ParseError>;

impl Arguments {
    pub(super) fn get(&self, option: &OptionSpec) -> Option<&Argument> {
        self.0.iter().find(|(name, _)| name == option.name).map(|(_, value)| value)
    }

    pub(super) fn text(&self, spec: &OptionSpec) -> Option<&str> {
        match self.get(spec)? {
            Argument::Text(text) => Some(text),
            Argument::Integer(_) | Argument::Mention(_) => None,
        }
    }

    pub(super) fn integer(&self, spec: &OptionSpec) -> Given<i64> {
        if let Some(Argument::Integer(number)) = self.get(spec) {
            return Ok(Some(*number));
        }
        let parse_error =
            |given: &str| ParseError::NotANumber { option: spec.name, given: given.into() };
        self.text(spec)
            .map(|given| whole_number(given).ok_or_else(|| parse_error(given)))
            .transpose()
    }

    pub(super) fn choice<T>(
        &self,
        spec: &OptionSpec,
        named: impl Fn(&str) -> Option<T>,
    ) -> Given<T> {
        let read = |given: &str| {
            named(&with_ascii_digits(given).to_lowercase()).ok_or_else(|| spec.not_a_choice(given))
        };
        self.text(spec).map(read).transpose()
    }

    pub(super) fn parsed<T: FromStr>(&self, spec: &OptionSpec) -> Given<T> {
        self.choice(spec, |given| given.parse().ok())
    }

    pub(super) fn one_of<T: Copy>(&self, spec: &OptionSpec, values: &[(&str, T)]) -> Given<T> {
        self.choice(spec, |given| Some(values.iter().find(|(name, _)| *name == given)?.1))
    }

    pub(super) fn switch(&self, spec: &OptionSpec) -> Given<bool> {
        self.one_of(spec, &[("on", true), ("off", false)])
    }

    pub(super) fn flag(&self, spec: &OptionSpec) -> Result<bool, ParseError> {
        Ok(self.one_of(spec, &[(spec.name, ())])?.is_some())
    }

    pub(super) fn variant(&self, spec: &OptionSpec) -> Given<Variant> {
        let Some(given) = self.text(spec) else { return Ok(None) };
        // Discord may send a suggestion's whole label, which begins with the name.
        let mut words = given.split([' ', '–', '—', '\u{2068}', '\u{2069}']);
        let labelled = || Variant::named(words.find(|word| !word.is_empty())?);
        Variant::named(given)
            .or_else(labelled)
            .map(Some)
            .ok_or_else(|| ParseError::NotAVariant(given.into()))
    }

    /// Reads a join code, also where the `join` command, or a sentence with it, was pasted.
    pub(super) fn code(&self, spec: &OptionSpec) -> Given<JoinCode> {
        let Some(given) = self.text(spec) else { return Ok(None) };
        let plain: String = given.nfkc().collect();
        let words = || plain.split([' ', ':']).filter(|word| !word.is_empty());
        let mut after_join = words().skip_while(|word| !word.ends_with("join")).skip(1);
        let pasted = after_join.find(|word| *word != spec.name).or_else(|| words().next_back());
        let code = JoinCode::parse(&plain).or_else(|| JoinCode::parse(pasted?));
        code.map(Some).ok_or_else(|| ParseError::NotACode(given.into()))
    }

    pub(super) fn clock(&self, spec: &OptionSpec) -> Given<TimeControl> {
        // Discord may send a suggestion's whole label, which begins with the clock.
        let read = |given: &str| {
            let labelled = || {
                time_control(
                    given.split(['–', '—', '\u{2069}']).next()?.trim_matches([' ', '\u{2068}']),
                )
            };
            time_control(given).or_else(labelled).ok_or_else(|| ParseError::NotAClock(given.into()))
        };
        self.text(spec).map(read).transpose()
    }

    /// Reads a game's id, also with the quotes or backticks that it was copied with.
    pub(super) fn game(&self, spec: &OptionSpec) -> Given<GameId> {
        let read = |given: &str| {
            let digits = given.trim_matches(|c: char| !c.is_alphanumeric());
            whole_number(digits).map(GameId).ok_or(ParseError::NotAGame)
        };
        self.text(spec).map(read).transpose()
    }

    pub(super) fn engine(&self, spec: &OptionSpec) -> Given<EngineName> {
        let read = |given: &str| {
            EngineName::parse(given).ok_or_else(|| ParseError::NotAnEngineName(given.into()))
        };
        self.text(spec).map(read).transpose()
    }

    pub(super) fn person(&self, spec: &OptionSpec) -> Option<Mention> {
        match self.get(spec)? {
            Argument::Mention(opponent) => Some(opponent.clone()),
            Argument::Text(name) => Some(Mention::Person(UserId(name.clone()))),
            Argument::Integer(_) => None,
        }
    }
}
