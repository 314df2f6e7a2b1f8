//! Whoever asks the service for something.

use crate::model::{
    Community, Delivery, DisplayName, EventId, Game, Named, Place, Player, Seat, Settings,
    StoredGame, Timestamp,
};
use crate::rules::Mark;

/// A person, with what their platform vouches for at the moment of one request.
#[derive(Clone, Debug)]
pub struct Actor {
    pub player: Player,
    pub name: Option<DisplayName>,
    /// The id of the community whose rules and ratings apply.
    pub community: Option<String>,
    pub is_manager: bool,
    pub roles: Vec<String>,
    /// The ids of further communities for which a daily puzzle counts.
    pub other_communities: Vec<String>,
    /// Whether other people will see the answer.
    pub is_observed: bool,
    /// When the request reached the process, if it has waited in a queue since.
    pub received_at: Option<Timestamp>,
    /// What this request is known by, if it should arrive again.
    pub event: Option<EventId>,
    /// The channel in which they act, and in which a game that they begin is delivered.
    pub channel: Option<Channel>,
}

/// The channel of a request. The answer to that request shows the game there.
#[derive(Clone, Debug)]
pub struct Channel {
    pub place: Place,
    /// The ids of what the place is inside: the channel of a thread, or a category.
    pub parents: Vec<String>,
    /// A number that is higher for each later request, where the platform gives one.
    pub sequence: Option<i64>,
}

impl Actor {
    /// Somebody who is in no community and no channel.
    pub fn new(player: Player) -> Self {
        Self {
            player,
            name: None,
            community: None,
            is_manager: false,
            roles: Vec::new(),
            other_communities: Vec::new(),
            is_observed: false,
            received_at: None,
            event: None,
            channel: None,
        }
    }

    pub fn seat(&self) -> Seat {
        Seat::Person(self.player.clone())
    }

    pub fn side_in(&self, game: &Game) -> Option<Mark> {
        game.seats.players().find_map(|(side, player)| (*player == self.player).then_some(side))
    }

    pub fn named(&self) -> Named {
        Named { user: self.player.user.clone(), name: self.name.clone() }
    }

    pub fn community(&self) -> Option<Community<'_>> {
        Some(Community { platform: self.player.platform, id: self.community.as_deref()? })
    }

    pub fn place(&self) -> Option<&Place> {
        Some(&self.channel.as_ref()?.place)
    }

    pub(super) fn is_in(&self, place: &Place) -> bool {
        self.place().is_some_and(|own| own.is_same_channel(place))
    }

    /// The delivery of `stored` in the actor's channel.
    pub(super) fn delivery_of<'a>(&self, stored: &'a StoredGame) -> Option<&'a Delivery> {
        stored.delivery_in(self.place()?)
    }

    /// A new delivery in the actor's channel, if they are in one.
    pub(super) fn new_delivery(&self, settings: Settings, now: Timestamp) -> Option<Delivery> {
        let Channel { place, sequence, .. } = self.channel.as_ref()?;
        Some(Delivery { first_sequence: *sequence, ..Delivery::new(place.clone(), settings, now) })
    }

    /// Gives `deliveries` this request's sequence number, so that older requests are refused.
    pub(super) fn stamp(&self, deliveries: &mut [Delivery]) {
        let Some(Channel { place, sequence, .. }) = &self.channel else { return };
        for delivery in deliveries.iter_mut().filter(|it| it.place.platform == place.platform) {
            delivery.first_sequence = *sequence;
        }
    }

    /// Whether this very request has changed `stored` already, and has now arrived again.
    pub(super) fn already_changed(&self, stored: &StoredGame) -> bool {
        self.event.is_some() && self.event == stored.last_event
    }

    /// Whether the request was sent before `stored` began, and so cannot be meant for it. That
    /// happens when a second copy of the bot lags behind the one that answered.
    pub(super) fn predates(&self, stored: &StoredGame) -> bool {
        let own = self.channel.as_ref().and_then(|channel| channel.sequence);
        let first = self.delivery_of(stored).and_then(|delivery| delivery.first_sequence);
        own.zip(first).is_some_and(|(own, first)| own < first)
    }
}
