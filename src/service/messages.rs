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

    /// Whether this very event has changed `game` already, and is now being delivered again.
    pub(super) fn already_changed(&self, game: &Game) -> bool {
        self.event.is_some() && self.event == game.last_event
    }

    /// Marks `game` as changed by this request. A pressed message becomes the one that shows it.
    pub(super) fn sign(&self, game: Game) -> Game {
        let message = match &self.command {
            Command::Press { on: Some(pressed), .. } => Some(pressed.clone()),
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
    /// The one person whom the message should notify.
    pub ping: Option<UserId>,
    /// Messages to remove once this one is up.
    pub obsolete: Vec<MessageId>,
}

impl Showing {
    pub(super) fn of(game: Game) -> Self {
        Self { game, under_way: false, ping: None, obsolete: Vec::new() }
    }

    /// Shows `game` in place of whatever showed the `earlier` games.
    pub(super) fn replacing<'a>(game: Game, earlier: impl IntoIterator<Item = &'a Game>) -> Self {
        let messages = earlier.into_iter().filter_map(|earlier| earlier.message.clone());
        let obsolete = messages.filter(|message| Some(message) != game.message.as_ref()).collect();
        Self { obsolete, ..Self::of(game) }
    }
}

impl Reply {
    pub fn view(&self) -> View {
        match self {
            Self::Game(showing) => {
                let mut view = view::game(&showing.game);
                view.lines.extend(showing.under_way.then(view::under_way));
                view
            }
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
