//! The values given to a command's options, however they arrived.

use std::num::IntErrorKind;

use super::{Opponent, OptionSpec};
use crate::game::UserId;
use crate::rules::Variant;

/// Why some input is no command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Misread {
    TooLong,
    UnknownCommand(String),
    NotAVariant(String),
    Missing { option: &'static str },
    NotANumber { option: &'static str, given: String },
    NotAChoice { option: &'static str, given: String, choices: Vec<&'static str> },
    Unexpected { given: String, usage: String, choices: Vec<&'static str> },
}

#[derive(Clone, Debug)]
pub enum Argument {
    Text(String),
    Integer(i64),
    Opponent(Opponent),
}

/// Option names with their values.
#[derive(Debug, Default)]
pub struct Arguments(pub Vec<(String, Argument)>);

impl Arguments {
    pub(super) fn get(&self, option: &OptionSpec) -> Option<&Argument> {
        self.0.iter().find(|(name, _)| name == option.name).map(|(_, value)| value)
    }

    pub(super) fn integer(&self, spec: &OptionSpec) -> Result<i64, Misread> {
        let option = spec.name;
        match self.get(spec) {
            Some(Argument::Integer(number)) => Ok(*number),
            Some(Argument::Text(given)) => whole_number(given)
                .ok_or_else(|| Misread::NotANumber { option, given: given.clone() }),
            Some(Argument::Opponent(_)) | None => Err(Misread::Missing { option }),
        }
    }

    pub(super) fn choice<T: Default>(
        &self,
        spec: &OptionSpec,
        named: fn(&str) -> Option<T>,
    ) -> Result<T, Misread> {
        let Some(Argument::Text(given)) = self.get(spec) else { return Ok(T::default()) };
        named(&given.to_lowercase()).ok_or_else(|| Misread::NotAChoice {
            option: spec.name,
            given: given.clone(),
            choices: spec.choices(),
        })
    }

    pub(super) fn variant(&self, spec: &OptionSpec) -> Result<Variant, Misread> {
        let Some(Argument::Text(given)) = self.get(spec) else { return Ok(Variant::default()) };
        // Discord may send a suggestion's whole label, which is the name and then a dash.
        let name = given.split(" – ").next().unwrap_or(given);
        Variant::named(name).ok_or_else(|| Misread::NotAVariant(given.clone()))
    }

    pub(super) fn opponent(&self, spec: &OptionSpec) -> Option<Opponent> {
        match self.get(spec)? {
            Argument::Opponent(opponent) => Some(opponent.clone()),
            Argument::Text(name) => Some(Opponent::Person(UserId(name.clone()))),
            Argument::Integer(_) => None,
        }
    }
}

/// A number too large to hold is still a number: it is off the board like any other large one.
pub(super) fn whole_number(text: &str) -> Option<i64> {
    match text.parse::<i64>().map_err(|error| *error.kind()) {
        Ok(number) => Some(number),
        Err(IntErrorKind::PosOverflow) => Some(i64::MAX),
        Err(IntErrorKind::NegOverflow) => Some(i64::MIN),
        Err(_) => None,
    }
}
