//! How commands and groups of commands are described.

use super::arguments::Arguments;
use super::misread::Misread;
use super::model::Command;
use super::option::{Kind, OptionSpec};

/// How people act in one front end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controls {
    /// People press buttons, and have pickers for people, channels and roles.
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

/// One command: its name, its options, and how their values make a [`Command`].
#[derive(Debug)]
pub struct Spec {
    pub name: &'static str,
    /// The options, with the required ones first.
    pub(super) options: &'static [OptionSpec],
    pub(super) only_with: Option<Controls>,
    pub build: fn(&Arguments) -> Result<Command, Misread>,
}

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

    /// How the command is typed, such as `move row col`, `stats [player]` or `challenges on|off`.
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

    /// The options that are advertised. A confirmation is not, since the bot asks for it.
    pub fn options(&self) -> impl Iterator<Item = &'static OptionSpec> {
        self.options.iter().filter(|option| !matches!(option.kind, Kind::Confirmation))
    }
}
