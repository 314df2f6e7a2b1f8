//! How commands and groups of commands are described.

use super::arguments::Arguments;
use super::error::ParseError;
use super::model::Command;
use super::option::{Kind, OptionSpec};
use super::topic::Topic;

/// How people act in one front end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controls {
    /// People press buttons, and have pickers for people, channels and roles.
    Buttons,
    Typed,
    /// People type at one keyboard, which has no community, no clock and nobody elsewhere.
    Terminal,
}

/// The commands that stand under one name.
#[derive(Debug)]
pub struct Group {
    pub name: &'static str,
    /// What comes between `ttt` and a command's name in a typed line.
    pub lead: &'static str,
    /// The page of help that lists its commands, unless they name another.
    pub page: Topic,
    pub(super) commands: &'static [Spec],
}

/// One command: its name, its options, and how their values make a [`Command`].
#[derive(Debug)]
pub struct Spec {
    pub name: &'static str,
    /// The options, with the required ones first.
    pub(super) options: &'static [OptionSpec],
    pub(super) only_with: Option<Controls>,
    /// Whether the command is of no use in the terminal.
    needs_chat: bool,
    /// The page of help that lists the command, unless that is its group's own.
    pub page: Option<Topic>,
    pub build: fn(&Arguments) -> Result<Command, ParseError>,
}

impl Group {
    pub fn commands(&self, controls: Controls) -> impl Iterator<Item = &'static Spec> {
        self.commands.iter().filter(move |spec| spec.works_with(controls))
    }

    pub fn find(&self, name: &str, controls: Controls) -> Result<&'static Spec, ParseError> {
        let found = self.commands(controls).find(|spec| spec.name.eq_ignore_ascii_case(name));
        found.ok_or_else(|| ParseError::UnknownCommand { given: name.into(), page: self.page })
    }

    /// How the command is typed, such as `move row col`, `stats [player]` or `challenges on|off`.
    pub fn usage(&self, spec: &Spec, controls: Controls) -> String {
        let named = format!("{}{}", self.lead, spec.name);
        let options = spec.options().filter(|it| controls != Controls::Terminal || !it.needs_chat);
        options.fold(named, |usage, option| match option {
            OptionSpec { required: false, name, .. } => format!("{usage} [{name}]"),
            OptionSpec { kind: Kind::Choice(_) | Kind::Level | Kind::Format, .. } => {
                format!("{usage} {}", option.choices().join("|"))
            }
            OptionSpec { name, .. } => format!("{usage} {name}"),
        })
    }
}

impl Spec {
    pub(super) const fn new(
        name: &'static str,
        options: &'static [OptionSpec],
        build: fn(&Arguments) -> Result<Command, ParseError>,
    ) -> Self {
        Self { name, options, only_with: None, needs_chat: false, page: None, build }
    }

    pub(super) const fn only_with(self, controls: Controls) -> Self {
        Self { only_with: Some(controls), ..self }
    }

    pub(super) const fn only_in_chat(self) -> Self {
        Self { needs_chat: true, ..self }
    }

    pub(super) const fn on_page(self, page: Topic) -> Self {
        Self { page: Some(page), ..self }
    }

    fn works_with(&self, controls: Controls) -> bool {
        match controls {
            Controls::Terminal => !self.needs_chat && self.works_with(Controls::Typed),
            Controls::Buttons | Controls::Typed => {
                self.only_with.is_none_or(|only| only == controls)
            }
        }
    }

    /// The options that are advertised. A flag is not, since the bot names it where it is of use.
    pub fn options(&self) -> impl Iterator<Item = &'static OptionSpec> {
        self.options.iter().filter(|option| !matches!(option.kind, Kind::Flag))
    }
}
