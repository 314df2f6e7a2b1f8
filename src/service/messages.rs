//! What passes between the service and a front end.

use std::time::Duration;

use crate::command::{Command, Misread};
use crate::game::{EventId, Game, MessageId, Place, Refusal, Seat, UserId};
use crate::view::{self, View};

#[derive(Clone, Debug)]
pub struct Request {
    pub who: UserId,
    pub place: Place,
    /// Whether anybody but the sender can see this place.
    pub has_company: bool,
    pub event: Option<EventId>,
    pub command: Command,
}

impl Request {
    pub(super) fn seat(&self) -> Seat {
        Seat::Person(self.who.clone())
    }

    /// Whether this is a press on some other message than the one that shows `game`.
    pub(super) fn pressed_elsewhere(&self, game: &Game) -> bool {
        matches!(&self.command, Command::Press { on: on @ Some(_), .. } if *on != game.message)
    }

    /// Whether this very event has changed `game` already, and is now being delivered again.
    pub(super) fn already_changed(&self, game: &Game) -> bool {
        self.event.is_some() && self.event == game.last_event
    }

    /// Marks `game` as changed by this request. A pressed message becomes the one that shows it,
    /// unless a newer one does, in which case the pressed one is on its way out.
    pub(super) fn sign(&self, game: Game) -> Game {
        let message = match &self.command {
            Command::Press { on: Some(pressed), .. }
                if game.message.as_ref().is_none_or(|known| known.is_older_than(pressed)) =>
            {
                Some(pressed.clone())
            }
            _ => game.message,
        };
        Game { message, last_event: self.event.clone(), ..game }
    }
}

/// Only `Game` is for everybody to see.
#[derive(Debug)]
pub enum Reply {
    Game(Box<Showing>),
    Help,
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

impl Reply {
    pub fn view(&self) -> View {
        match self {
            Self::Game(showing) => showing.view(),
            Self::Help => view::help(),
            Self::Refused(refusal) => view::refusal(refusal).into(),
            Self::Misread(misread) => view::misread(misread).into(),
            Self::Apology => view::apology().into(),
        }
    }
}

/// Something to do in a channel that is no answer to anybody.
#[derive(Debug)]
pub enum Notice {
    /// Bring the game's message up to date.
    Refresh(Box<Game>),
    Remove(Place, MessageId),
    Remind {
        place: Place,
        player: UserId,
        left: Duration,
    },
}

impl Notice {
    pub fn place(&self) -> &Place {
        match self {
            Self::Refresh(game) => &game.place,
            Self::Remove(place, _) | Self::Remind { place, .. } => place,
        }
    }
}
