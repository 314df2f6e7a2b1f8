//! What a front end asks of the service.

use crate::chat::command::{Command, Mention};
use crate::model::delivery::{Delivery, StoredGame};
use crate::model::game::Seat;
use crate::model::language::Language;
use crate::model::place::{Community, EventId, Place};
use crate::model::player::{DisplayName, Named, Player, UserId};
use crate::model::refusal::Refusal;
use crate::model::settings::Settings;
use crate::model::time::Timestamp;

/// One command or press, with all that its platform says of the sender and the place.
#[derive(Clone, Debug)]
pub struct Request {
    pub player: Player,
    /// The sender's name.
    pub name: Option<DisplayName>,
    /// The name of the person whom the command is about, where the platform gives it.
    pub others_name: Option<DisplayName>,
    /// That person's roles, where the platform gives them.
    pub others_roles: Option<Vec<String>>,
    pub place: Place,
    pub command: Command,
    pub event: Option<EventId>,
    /// A number that is higher for each later command, where the platform gives one.
    pub sequence: Option<i64>,
    /// When the command reached the process, where a front end may keep it waiting in a queue.
    pub received_at: Option<Timestamp>,
    pub audience: Audience,
    /// The sender's own language, where the platform tells it and the bot speaks it.
    pub locale: Option<Language>,
    /// Whether the sender may manage this community, as of this very event.
    pub is_manager: bool,
    pub roles: Vec<String>,
    /// The ids of what this place is inside: the channel of a thread, or a category.
    pub parent_channels: Vec<String>,
    /// The ids of further communities for which a daily puzzle counts, such as a person's rooms when
    /// they solve it in a direct chat.
    pub other_communities: Vec<String>,
}

/// Who, besides the sender, sees a reply that is not private.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// The other people in the place do.
    Company,
    /// Nobody else is in the place.
    Alone,
    /// Others are there, but the platform hides the bot's replies from them.
    Hidden,
}

impl Request {
    pub fn new(user: UserId, place: Place, command: Command) -> Self {
        Self {
            player: Player { platform: place.platform, user },
            name: None,
            others_name: None,
            others_roles: None,
            place,
            command,
            event: None,
            sequence: None,
            received_at: None,
            audience: Audience::Company,
            locale: None,
            is_manager: false,
            roles: Vec::new(),
            parent_channels: Vec::new(),
            other_communities: Vec::new(),
        }
    }

    pub fn sender(&self) -> Named {
        Named { user: self.player.user.clone(), name: self.name.clone() }
    }

    pub(super) fn seat(&self) -> Seat {
        Seat::Person(self.player.clone())
    }

    /// Somebody whom the command names, who is on the sender's platform.
    pub(super) fn named(&self, user: &UserId) -> Player {
        Player { platform: self.place.platform, user: user.clone() }
    }

    /// The person whom the command is about, who must be no bot.
    pub(super) fn person(&self, who: &Mention) -> Result<Player, Refusal> {
        match who {
            Mention::Person(user) => Ok(self.named(user)),
            Mention::ThisBot | Mention::OtherBot => Err(Refusal::NotAPerson),
        }
    }

    /// The player whom the command is about, with their name. That is the sender if it names nobody.
    pub(super) fn subject(&self, who: Option<&Mention>) -> Result<(Player, Named), Refusal> {
        let player = match who {
            Some(who) => self.person(who).map_err(|_| Refusal::BotsHaveNoRecord)?,
            None => self.player.clone(),
        };
        let name = if player == self.player { &self.name } else { &self.others_name };
        let named = Named { user: player.user.clone(), name: name.clone() };
        Ok((player, named))
    }

    /// The communities for which a daily puzzle that is solved here counts.
    pub(super) fn communities(&self) -> impl Iterator<Item = Community<'_>> {
        let ids = self.place.community.iter().chain(&self.other_communities);
        ids.map(|id| Community { platform: self.place.platform, id })
    }

    /// Whether nobody else sees the reply.
    pub(super) fn is_answered_in_private(&self) -> bool {
        self.audience != Audience::Company
            || self.command.is_private() && self.place.platform.has_private_replies()
    }

    /// Whether the bot may post here of its own accord.
    pub(super) fn can_post(&self) -> bool {
        !self.place.replies_only
    }

    /// A new board in the sender's channel.
    pub(super) fn new_board(&self, settings: Settings, now: Timestamp) -> Delivery {
        Delivery {
            first_sequence: self.sequence,
            ..Delivery::new(self.place.clone(), settings, now)
        }
    }

    /// Records on `boards` that no command before this one can be meant for their game.
    pub(super) fn stamp(&self, boards: &mut [Delivery]) {
        for board in boards.iter_mut().filter(|it| it.place.platform == self.place.platform) {
            board.first_sequence = self.sequence;
        }
    }

    /// Whether this very event has changed `stored` already, and is now being delivered again.
    pub(super) fn already_changed(&self, stored: &StoredGame) -> bool {
        self.event.is_some() && self.event == stored.last_event
    }

    /// Whether the command was sent before `stored` began, and so cannot be meant for it. That
    /// happens when a second copy of the bot lags behind the one that answered.
    pub(super) fn predates(&self, stored: &StoredGame) -> bool {
        let first_sequence = stored.delivery_in(&self.place).and_then(|board| board.first_sequence);
        self.sequence.zip(first_sequence).is_some_and(|(own, first)| own < first)
    }
}
