//! What a front end asks of the service.

use crate::command::Command;
use crate::game::{EventId, Game, Place, Refusal, Seat, Settings, UserId};
use crate::language::Language;

#[derive(Clone, Debug)]
pub struct Request {
    pub who: UserId,
    pub place: Place,
    pub command: Command,
    /// Whether anybody but the sender can see this place.
    pub has_company: bool,
    pub event: Option<EventId>,
    /// The sender's own language, where the platform tells it and the bot speaks it.
    pub locale: Option<Language>,
    /// Whether the sender may manage this server or room, as of this very event.
    pub is_manager: bool,
    pub roles: Vec<String>,
    /// In a thread, the channel that it belongs to.
    pub parent_channel: Option<String>,
}

impl Request {
    pub fn new(who: UserId, place: Place, command: Command) -> Self {
        Self {
            who,
            place,
            command,
            has_company: true,
            event: None,
            locale: None,
            is_manager: false,
            roles: Vec::new(),
            parent_channel: None,
        }
    }

    pub(super) fn check_channel(&self, settings: &Settings) -> Result<(), Refusal> {
        settings.check_channel(&self.place.channel, self.parent_channel.as_deref())
    }

    /// Whether the server lets the sender into a new game here.
    pub(super) fn check_welcome(&self, settings: &Settings) -> Result<(), Refusal> {
        self.check_channel(settings).and(settings.check_roles(&self.roles))
    }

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
