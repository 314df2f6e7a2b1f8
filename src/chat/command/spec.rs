//! How commands and groups of commands are described.

use strum::{Display, EnumString, VariantArray, VariantNames};

use super::{Arguments, Command, Kind, OptionSpec, ParseError};
use crate::model::Platform;

/// How people act in one front end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controls {
    /// People press buttons, and have pickers for people, channels and roles.
    Buttons,
    Typed,
    /// People type at one keyboard, which has no community, no clock and nobody elsewhere.
    Terminal,
}

impl Controls {
    pub fn of(platform: Platform) -> Self {
        match platform {
            Platform::Discord | Platform::Web => Self::Buttons,
            Platform::Matrix => Self::Typed,
            Platform::Terminal => Self::Terminal,
        }
    }
}

/// The front ends that offer a command.
pub(super) const ANYWHERE: &[Controls] = &[Controls::Buttons, Controls::Typed, Controls::Terminal];
pub(super) const IN_CHAT: &[Controls] = &[Controls::Buttons, Controls::Typed];
pub(super) const WITH_BUTTONS: &[Controls] = &[Controls::Buttons];
pub(super) const WITHOUT_BUTTONS: &[Controls] = &[Controls::Typed, Controls::Terminal];
pub(super) const TYPED_IN_CHAT: &[Controls] = &[Controls::Typed];

/// How a command is treated, whatever it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Properties<T = bool> {
    /// Whether only the sender sees the reply. A refusal is private whatever the command.
    pub is_private: T,
    /// Whether it would hurt to run the command for somebody who only spoke of it. A command that asks first
    /// is drastic with its `confirm` option.
    pub is_drastic: T,
    /// Whether the reply counts towards the channel's limit on lists.
    pub is_list: T,
}

/// When a command has a property.
#[derive(Debug)]
pub(super) enum When {
    Always,
    Never,
    With(&'static OptionSpec),
    Without(&'static OptionSpec),
}

pub(super) const PUBLIC: Properties<When> =
    Properties { is_private: When::Never, is_drastic: When::Never, is_list: When::Never };
pub(super) const PUBLIC_DRASTIC: Properties<When> =
    Properties { is_drastic: When::Always, ..PUBLIC };
pub(super) const PUBLIC_LIST: Properties<When> = Properties { is_list: When::Always, ..PUBLIC };
pub(super) const PRIVATE: Properties<When> = Properties { is_private: When::Always, ..PUBLIC };
pub(super) const PRIVATE_DRASTIC: Properties<When> =
    Properties { is_drastic: When::Always, ..PRIVATE };

/// A command or a press, with what its row says of it.
#[derive(Clone, Debug)]
pub struct Invocation {
    pub command: Command,
    /// The name under which the log shows it.
    pub name: &'static str,
    pub properties: Properties,
}

/// The commands that stand under one name.
#[derive(Debug)]
pub struct Group {
    pub name: &'static str,
    /// What comes between `ttt` and a command's name in a typed line.
    pub lead: &'static str,
    /// The page of help that a mistyped command is pointed to.
    pub page: Topic,
    pub(super) commands: &'static [Spec],
}

/// The row of one command. No field has a default.
#[derive(Debug)]
pub struct Spec {
    pub name: &'static str,
    /// The options, with the required ones first.
    pub(super) options: &'static [OptionSpec],
    offered: &'static [Controls],
    /// The page of help that lists the command.
    pub page: Topic,
    properties: Properties<When>,
    build: fn(&Arguments) -> Result<Command, ParseError>,
}

pub(super) const fn row(
    name: &'static str,
    page: Topic,
    offered: &'static [Controls],
    properties: Properties<When>,
    options: &'static [OptionSpec],
    build: fn(&Arguments) -> Result<Command, ParseError>,
) -> Spec {
    Spec { name, options, offered, page, properties, build }
}

impl Group {
    pub fn commands(&self, controls: Controls) -> impl Iterator<Item = &'static Spec> {
        self.commands.iter().filter(move |spec| spec.offered.contains(&controls))
    }

    pub fn find(&self, name: &str, controls: Controls) -> Result<&'static Spec, ParseError> {
        let found = self.commands(controls).find(|spec| spec.name.eq_ignore_ascii_case(name));
        found.ok_or_else(|| ParseError::UnknownCommand { given: name.into(), page: self.page })
    }

    /// Makes a command of this group from the values of its options.
    pub fn invoke(&self, spec: &Spec, given: &Arguments) -> Result<Invocation, ParseError> {
        Ok(Invocation {
            command: (spec.build)(given)?,
            name: if self.lead.is_empty() { spec.name } else { self.lead.trim_end() },
            properties: spec.properties(given),
        })
    }

    /// How the command is typed, such as `move row col`, `stats [player]` or `challenges on|off`.
    pub fn usage(&self, spec: &Spec, controls: Controls) -> String {
        let named = format!("{}{}", self.lead, spec.name);
        let options = spec.options().filter(|it| controls != Controls::Terminal || !it.needs_chat);
        options.fold(named, |usage, option| match option {
            OptionSpec { required: false, name: "switch" | "action", .. } => {
                format!("{usage} [{}]", option.choices().join("|"))
            }
            OptionSpec { required: false, name, .. } => format!("{usage} [{name}]"),
            OptionSpec { kind: Kind::Choice(_) | Kind::Level | Kind::Format, .. } => {
                format!("{usage} {}", option.choices().join("|"))
            }
            OptionSpec { name, .. } => format!("{usage} {name}"),
        })
    }
}

impl Spec {
    pub(super) fn properties(&self, given: &Arguments) -> Properties {
        let holds = |when: &When| match when {
            When::Always => true,
            When::Never => false,
            When::With(option) => given.get(option).is_some(),
            When::Without(option) => given.get(option).is_none(),
        };
        let Properties { is_private, is_drastic, is_list } = &self.properties;
        let [is_private, is_drastic, is_list] = [is_private, is_drastic, is_list].map(holds);
        Properties { is_private, is_drastic, is_list }
    }

    /// The options that are advertised. A flag is not, since the bot names it where it is of use.
    pub fn options(&self) -> impl Iterator<Item = &'static OptionSpec> {
        self.options.iter().filter(|option| !matches!(option.kind, Kind::Flag))
    }
}

/// A page of help.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray, VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Topic {
    /// The first page, which is all that a newcomer needs.
    #[default]
    Basics,
    Commands,
    Rules,
    Levels,
    Coach,
    Records,
    Tournaments,
    Engines,
    Admin,
}

impl Topic {
    /// The typed command that shows the page.
    pub fn command(self) -> String {
        format!("help {self}")
    }
}
