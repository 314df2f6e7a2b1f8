//! How a command and its options are described.

use super::{Arguments, Command, Misread, admin, table};
use crate::language::Language;
use crate::rules::Variant;

/// How people act in one front end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controls {
    /// With buttons, and with pickers for people, channels and roles.
    Buttons,
    Typed,
}

/// The commands that stand under one name.
#[derive(Debug)]
pub struct Group {
    pub name: &'static str,
    /// What comes between `ttt` and a command's name in a typed line.
    pub lead: &'static str,
    pub(super) commands: &'static [Spec],
}

pub const PLAY: Group = Group { name: "ttt", lead: "", commands: table::COMMANDS };
pub const ADMIN: Group = Group { name: "ttt-admin", lead: "admin ", commands: admin::COMMANDS };

#[derive(Debug)]
pub struct Spec {
    pub name: &'static str,
    /// Required options come first.
    pub(super) options: &'static [OptionSpec],
    pub(super) only_with: Option<Controls>,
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
    Text,
    Person,
    Channel,
    Role,
    /// A name or any valid size, so a front end can only suggest values.
    Variant,
    Language,
    Choice(fn() -> Vec<&'static str>),
    /// The typed form of a button that confirms.
    Confirmation,
}

pub(super) const AUTOMATIC: &str = "auto";
pub(super) const CONFIRM: &str = "confirm";

impl Group {
    pub fn commands(&self, controls: Controls) -> impl Iterator<Item = &'static Spec> {
        self.commands.iter().filter(move |spec| spec.only_with.is_none_or(|only| only == controls))
    }

    pub fn find(&self, name: &str, controls: Controls) -> Result<&'static Spec, Misread> {
        let found = self.commands(controls).find(|spec| spec.name.eq_ignore_ascii_case(name));
        found.ok_or_else(|| Misread::UnknownCommand {
            given: name.into(),
            admin: !self.lead.is_empty(),
        })
    }

    /// Such as `move row col`, `stats [player]` or `challenges on|off`.
    pub fn usage(&self, spec: &Spec) -> String {
        let named = format!("{}{}", self.lead, spec.name);
        spec.options().fold(named, |usage, option| match option {
            OptionSpec { required: false, name, .. } => format!("{usage} [{name}]"),
            OptionSpec { kind: Kind::Choice(choices), .. } => {
                format!("{usage} {}", choices().join("|"))
            }
            OptionSpec { name, .. } => format!("{usage} {name}"),
        })
    }
}

impl Spec {
    pub(super) const fn new(
        name: &'static str,
        options: &'static [OptionSpec],
        build: fn(&Arguments) -> Result<Command, Misread>,
    ) -> Self {
        Self { name, options, only_with: None, build }
    }

    pub(super) const fn only_with(self, controls: Controls) -> Self {
        Self { only_with: Some(controls), ..self }
    }

    /// Those that are advertised: a confirmation is asked for first.
    pub fn options(&self) -> impl Iterator<Item = &'static OptionSpec> {
        self.options.iter().filter(|option| !matches!(option.kind, Kind::Confirmation))
    }
}

impl OptionSpec {
    pub(super) const fn optional(name: &'static str, kind: Kind) -> Self {
        Self { name, kind, required: false }
    }

    pub(super) const fn required(self) -> Self {
        Self { required: true, ..self }
    }

    /// Whether a bare word is plainly meant for this option, even if it is not a valid value.
    pub(super) fn claims(&self, word: &str) -> bool {
        let is_size =
            word.starts_with(|c: char| c.is_ascii_digit()) && word.contains(['x', 'X', '×', '*']);
        matches!(self.kind, Kind::Variant) && is_size
            || matches!(self.kind, Kind::Language)
            || self.choices().iter().any(|name| name.eq_ignore_ascii_case(word))
    }

    /// The values that have names.
    pub fn choices(&self) -> Vec<&'static str> {
        match self.kind {
            Kind::Choice(choices) => choices(),
            Kind::Variant => Variant::NAMED.map(|(name, _)| name).into(),
            Kind::Language => Language::all().map(Language::tag).chain([AUTOMATIC]).collect(),
            Kind::Confirmation => vec![CONFIRM],
            Kind::Integer | Kind::Text | Kind::Person | Kind::Channel | Kind::Role => Vec::new(),
        }
    }
}
