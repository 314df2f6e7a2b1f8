//! What the service gives a front end to show.

use std::time::Duration;

use crate::command::{Controls, Misread, Topic};
use crate::game::{Game, MessageId, Place, Refusal, Settings, UserId};
use crate::language::Language;
use crate::records::{Leaderboard, Stats};
use crate::view::{self, View};

#[derive(Debug)]
pub struct Reply {
    pub content: Content,
    pub language: Language,
    /// Whether it is for the sender alone, where the platform allows that.
    pub private: bool,
}

#[derive(Debug)]
pub enum Content {
    Game(Box<Showing>),
    Help(Topic),
    Stats(Box<Stats>),
    Leaderboard(Box<Leaderboard>),
    /// With the turn timeout that is in force.
    Settings(Box<Settings>, Option<Duration>),
    /// The same in every front end, and with what must follow in channels.
    Note(Box<View>, Vec<Notice>),
    Refused(Refusal),
    Misread(Misread),
    Apology,
}

#[derive(Debug)]
pub struct Showing {
    pub game: Game,
    /// `start` found this game already there.
    pub under_way: bool,
    /// The part of a large board that the player has picked.
    pub focus: Option<u8>,
    /// The one person whom the message should notify.
    pub ping: Option<UserId>,
    /// What to do about other messages, once this one is up.
    pub afterwards: Vec<Notice>,
}

impl Reply {
    pub fn private(content: Content, language: Language) -> Self {
        Self { content, language, private: true }
    }

    pub fn view(&self, controls: Controls) -> View {
        let view = match &self.content {
            Content::Game(showing) => showing.view(),
            Content::Help(topic) => view::help(*topic, controls),
            Content::Stats(stats) => view::stats(stats),
            Content::Leaderboard(leaderboard) => view::leaderboard(leaderboard),
            Content::Settings(settings, timeout) => view::settings(settings, *timeout, controls),
            Content::Note(view, _) => View::clone(view),
            Content::Refused(refusal) => view::refusal(refusal).into(),
            Content::Misread(misread) => view::misread(misread).into(),
            Content::Apology => view::apology().into(),
        };
        View { language: self.language, ..view }.operated_by(controls)
    }
}

impl Content {
    pub(super) fn note(view: impl Into<View>) -> Self {
        Self::Note(Box::new(view.into()), Vec::new())
    }

    /// Whether it says no, or sorry.
    pub fn is_negative(&self) -> bool {
        matches!(self, Self::Refused(_) | Self::Misread(_) | Self::Apology)
    }
}

impl From<Showing> for Content {
    fn from(showing: Showing) -> Self {
        Self::Game(Box::new(showing))
    }
}

impl Showing {
    pub fn view(&self) -> View {
        let mut view = view::game(&self.game, self.focus);
        view.lines.extend(self.under_way.then(view::under_way));
        view
    }

    pub(super) fn of(game: Game) -> Self {
        Self { game, under_way: false, focus: None, ping: None, afterwards: Vec::new() }
    }

    /// Shows `game` in place of whatever showed the `earlier` games.
    pub(super) fn replacing<'a>(game: Game, earlier: impl IntoIterator<Item = &'a Game>) -> Self {
        let messages = earlier.into_iter().filter_map(|earlier| earlier.message.clone());
        let obsolete = messages.filter(|message| Some(message) != game.message.as_ref());
        let afterwards =
            obsolete.map(|message| Notice::Remove(game.place.clone(), message)).collect();
        Self { afterwards, ..Self::of(game) }
    }
}

/// Something to do in a channel that is no answer to anybody.
#[derive(Debug)]
pub enum Notice {
    /// Bring the game's message up to date.
    Refresh(Box<Game>),
    Remove(Place, MessageId),
    /// Post a line of text.
    Say {
        place: Place,
        view: Box<View>,
        ping: Option<UserId>,
    },
}

impl Notice {
    pub(super) fn about(game: &Game, view: View, ping: Option<&UserId>) -> Self {
        let view = Box::new(View { language: game.language(), ..view });
        Self::Say { place: game.place.clone(), view, ping: ping.cloned() }
    }

    pub fn place(&self) -> &Place {
        match self {
            Self::Refresh(game) => &game.place,
            Self::Remove(place, _) | Self::Say { place, .. } => place,
        }
    }
}
