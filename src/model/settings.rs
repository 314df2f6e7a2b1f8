//! What a community's admins have chosen.

use std::time::Duration;

use super::{Difficulty, Language, Place, Refusal, Timestamp, UserId};
use crate::engine::Level;
use crate::rules::{Mark, Notation, Variant};

/// The most channels, and the most roles, that a community can list as allowed.
pub const MAX_LISTED: usize = 20;
/// The most people whom a community can ban. The list is read with every move there.
const MAX_BANNED: usize = 200;

/// A community's settings. The default leaves everything as the host has it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// The channels and categories where games may begin. An empty list allows all.
    pub channels: Vec<String>,
    /// The roles that may begin or join a game. An empty list allows everybody.
    pub roles: Vec<String>,
    /// The least time from the start of one of a person's games to the start of the next.
    pub cooldown: Option<Duration>,
    pub variant: Variant,
    /// The bot's level for every variant, if the community has set one.
    pub level: Option<Difficulty>,
    pub timeout: Timeout,
    /// When `timeout` was last changed.
    pub timeout_set_at: Timestamp,
    pub emoji: Emoji,
    pub language: Option<Language>,
    pub hints_off: bool,
    /// Whether members may have outside engines.
    pub has_engines: bool,
    pub notation: Notation,
    /// The ids of the people who may not play here.
    pub banned: Vec<String>,
    /// The number of seasons that have ended.
    pub past_seasons: u16,
}

/// How long a turn may take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Timeout {
    #[default]
    HostDefault,
    Off,
    After(Duration),
}

impl Timeout {
    /// The timeout in force, given the host's. `None` means that it is off.
    pub fn or_host(self, host: Option<Duration>) -> Option<Duration> {
        match self {
            Self::HostDefault => host,
            Self::Off => None,
            Self::After(turn) => Some(turn),
        }
    }
}

/// What the buttons show in place of X, O and an empty cell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Emoji {
    pub x: Option<String>,
    pub o: Option<String>,
    pub empty: Option<String>,
}

/// A change to one setting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Channels(ListEdit),
    Roles(ListEdit),
    Cooldown(Option<Duration>),
    Variant(Variant),
    Level(Option<Difficulty>),
    Timeout(Timeout),
    /// This replaces the emoji that it names. Naming none brings back the plain marks.
    Emoji(Emoji),
    Language(Option<Language>),
    Hints(bool),
    Engines(bool),
    Notation(Notation),
    Bans(ListEdit),
}

/// The settings that are shown on a line each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Defaults,
    Timeout,
    Cooldown,
    Hints,
    Engines,
    Notation,
    Language,
    Channels,
    Roles,
    Marks,
    Bans,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListEdit {
    Add(String),
    Remove(String),
    Clear,
}

impl Settings {
    pub fn edited(&self, edit: Edit, now: Timestamp) -> Result<Self, Refusal> {
        let mut next = self.clone();
        match edit {
            Edit::Channels(edit) => edit.apply(&mut next.channels, MAX_LISTED)?,
            Edit::Roles(edit) => edit.apply(&mut next.roles, MAX_LISTED)?,
            Edit::Bans(edit) => edit.apply(&mut next.banned, MAX_BANNED)?,
            Edit::Cooldown(cooldown) => next.cooldown = cooldown,
            Edit::Variant(variant) => next.variant = variant,
            Edit::Level(level) => next.level = level,
            Edit::Timeout(timeout) => {
                next.timeout = timeout;
                next.timeout_set_at = now;
            }
            Edit::Emoji(emoji) => next.emoji = emoji.merged_into(next.emoji)?,
            Edit::Language(language) => next.language = language,
            Edit::Hints(on) => next.hints_off = !on,
            Edit::Engines(on) => next.has_engines = on,
            Edit::Notation(notation) => next.notation = notation,
        }
        Ok(next)
    }

    /// The level of a game that names none. Classic shows what a perfect player is, and the deeper games
    /// meet a newcomer where they are.
    pub fn level_for(&self, variant: Variant) -> Difficulty {
        let usual = if variant == Variant::CLASSIC {
            Difficulty::Fixed(Level::EXPERT)
        } else {
            Difficulty::Auto
        };
        self.level.unwrap_or(usual)
    }

    /// Checks that games may begin in `channel`. It is also allowed if one of its `parents` is.
    pub fn check_channel(&self, channel: &str, parents: &[String]) -> Result<(), Refusal> {
        let is_here = |allowed: &String| allowed == channel || parents.contains(allowed);
        if self.channels.is_empty() || self.channels.iter().any(is_here) {
            return Ok(());
        }
        Err(Refusal::NotInThisChannel(self.channels.clone()))
    }

    /// The language that everybody reads in `place`, which is in this community.
    pub fn language_in(&self, place: &Place) -> Language {
        self.language.or(place.language).unwrap_or_default()
    }

    /// The number of the season that is under way, from 1.
    pub fn present_season(&self) -> u16 {
        self.past_seasons.saturating_add(1)
    }

    pub fn bans(&self, user: &UserId) -> bool {
        self.banned.contains(&user.0)
    }

    pub fn check_roles(&self, held: &[String]) -> Result<(), Refusal> {
        if self.roles.is_empty() || self.roles.iter().any(|role| held.contains(role)) {
            return Ok(());
        }
        Err(Refusal::NotWithYourRoles(self.roles.clone()))
    }
}

impl Emoji {
    pub fn of(&self, mark: Option<Mark>) -> Option<&str> {
        match mark {
            Some(Mark::X) => self.x.as_deref(),
            Some(Mark::O) => self.o.as_deref(),
            None => self.empty.as_deref(),
        }
    }

    fn merged_into(self, old: Self) -> Result<Self, Refusal> {
        let old = if self == Self::default() { Self::default() } else { old };
        let x = self.x.or(old.x);
        let o = self.o.or(old.o);
        let empty = self.empty.or(old.empty);
        if x.is_some() && (x == o || x == empty) || o.is_some() && o == empty {
            return Err(Refusal::SameEmoji);
        }
        Ok(Self { x, o, empty })
    }
}

impl ListEdit {
    fn apply(self, list: &mut Vec<String>, most: usize) -> Result<(), Refusal> {
        match self {
            Self::Add(id) if list.contains(&id) => {}
            Self::Add(_) if list.len() >= most => return Err(Refusal::ListFull { most }),
            Self::Add(id) => list.push(id),
            Self::Remove(id) if !list.contains(&id) => return Err(Refusal::NotListed),
            Self::Remove(id) => list.retain(|listed| *listed != id),
            Self::Clear => list.clear(),
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::game::testing::NOON;

    #[test]
    fn a_list_has_a_limit_and_no_repeats() {
        let add = |to: &Settings, id: usize| {
            to.edited(Edit::Channels(ListEdit::Add(id.to_string())), NOON)
        };
        let full = (0..MAX_LISTED).fold(Settings::default(), |to, id| add(&to, id).unwrap());
        assert_eq!(add(&full, 0).as_ref(), Ok(&full));
        assert_eq!(add(&full, MAX_LISTED), Err(Refusal::ListFull { most: MAX_LISTED }));
    }
}
