//! What a front end hands over for one command or press.

use super::command::{Command, Controls, Invocation, Properties};
use crate::model::{DisplayName, EventId, Language, Named, Place, Player, Timestamp, UserId};
use crate::service::{Actor, Channel};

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
    /// The name under which the log shows the command.
    pub command_name: &'static str,
    pub properties: Properties,
    pub controls: Controls,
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
    pub fn new(user: UserId, place: Place, invocation: impl Into<Invocation>) -> Self {
        let Invocation { command, name, properties } = invocation.into();
        Self {
            player: Player { platform: place.platform, user },
            name: None,
            others_name: None,
            others_roles: None,
            controls: Controls::of(place.platform),
            place,
            command,
            command_name: name,
            properties,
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

    /// The sender, as the service knows them.
    pub(super) fn actor(&self) -> Actor {
        let is_private = self.properties.is_private && self.place.platform.has_private_replies();
        Actor {
            name: self.name.clone(),
            community: self.place.community.clone(),
            is_manager: self.is_manager,
            roles: self.roles.clone(),
            other_communities: self.other_communities.clone(),
            is_observed: self.audience == Audience::Company && !is_private,
            received_at: self.received_at,
            event: self.event.clone(),
            channel: Some(Channel {
                place: self.place.clone(),
                parents: self.parent_channels.clone(),
                shows_answer: true,
                is_alone: self.audience != Audience::Company,
                sequence: self.sequence,
            }),
            ..Actor::new(self.player.clone())
        }
    }
}
