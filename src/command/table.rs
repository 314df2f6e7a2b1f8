//! The commands. Registration, the text parser and `help` all read this one table.

use super::{Arguments, Command, First, Misread};
use crate::engine::Level;
use crate::rules::{Coordinates, Variant};

#[derive(Debug)]
pub struct Spec {
    pub name: &'static str,
    /// Required options come first.
    pub options: &'static [OptionSpec],
    pub build: fn(&Arguments) -> Result<Command, Misread>,
}

#[derive(Debug)]
pub struct OptionSpec {
    pub name: &'static str,
    pub kind: Kind,
    pub required: bool,
}

#[derive(Debug)]
pub enum Kind {
    Integer,
    Person,
    /// A name or any valid size, so a front end can only suggest values.
    Variant,
    Choice(fn() -> Vec<&'static str>),
}

const VARIANT: OptionSpec = OptionSpec { name: "variant", kind: Kind::Variant, required: false };
const LEVEL: OptionSpec = choice("level", || Level::ALL.map(Level::name).into());
const FIRST: OptionSpec = choice("first", || First::ALL.map(First::name).into());
const OPPONENT: OptionSpec = OptionSpec { name: "opponent", kind: Kind::Person, required: false };
const ROW: OptionSpec = OptionSpec { name: "row", kind: Kind::Integer, required: true };
const COL: OptionSpec = OptionSpec { name: "col", kind: Kind::Integer, required: true };

pub const COMMANDS: &[Spec] = &[
    Spec {
        name: "start",
        options: &[VARIANT, LEVEL, FIRST],
        build: |given| {
            Ok(Command::Start {
                variant: given.variant(&VARIANT)?,
                level: given.choice(&LEVEL, Level::named)?,
                first: given.choice(&FIRST, First::named)?,
            })
        },
    },
    Spec {
        name: "challenge",
        options: &[OPPONENT, VARIANT],
        build: |given| {
            let variant = given.variant(&VARIANT)?;
            Ok(Command::Challenge { opponent: given.opponent(&OPPONENT), variant })
        },
    },
    Spec {
        name: "move",
        options: &[ROW, COL],
        build: |given| {
            Ok(Command::Move(Coordinates { row: given.integer(&ROW)?, col: given.integer(&COL)? }))
        },
    },
    Spec { name: "board", options: &[], build: |_| Ok(Command::Board) },
    Spec { name: "resign", options: &[], build: |_| Ok(Command::Resign) },
    Spec { name: "help", options: &[], build: |_| Ok(Command::Help) },
];

const fn choice(name: &'static str, choices: fn() -> Vec<&'static str>) -> OptionSpec {
    OptionSpec { name, kind: Kind::Choice(choices), required: false }
}

impl Spec {
    pub fn named(name: &str) -> Result<&'static Self, Misread> {
        let found = COMMANDS.iter().find(|spec| spec.name.eq_ignore_ascii_case(name));
        found.ok_or_else(|| Misread::UnknownCommand(name.into()))
    }

    /// Such as `move row col` or `challenge [opponent] [variant]`.
    pub fn usage(&self) -> String {
        self.options.iter().fold(self.name.into(), |usage, OptionSpec { name, required, .. }| {
            if *required { format!("{usage} {name}") } else { format!("{usage} [{name}]") }
        })
    }
}

impl OptionSpec {
    /// Whether a bare word is plainly meant for this option, even if it is not a valid value.
    pub(super) fn claims(&self, word: &str) -> bool {
        let is_size =
            word.starts_with(|c: char| c.is_ascii_digit()) && word.contains(['x', 'X', '×', '*']);
        matches!(self.kind, Kind::Variant) && is_size
            || self.choices().iter().any(|name| name.eq_ignore_ascii_case(word))
    }

    /// The values that have names.
    pub fn choices(&self) -> Vec<&'static str> {
        match self.kind {
            Kind::Choice(choices) => choices(),
            Kind::Variant => Variant::NAMED.map(|(name, _)| name).into(),
            Kind::Integer | Kind::Person => Vec::new(),
        }
    }
}
