//! Whoever asks the service for something.

use std::time::Duration;

use crate::model::tournament::{Seed, Tournament};
use crate::model::{
    Community, Delivery, DisplayName, EventId, Game, Named, Origin, Place, Platform, Player, Seat,
    Session, Settings, StoredGame, Timestamp, Token,
};
use crate::rules::Mark;

/// A person or an outside engine, with what their platform vouches for at the moment of one request.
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
    /// The token of their session, if they act on the web.
    pub token: Option<Token>,
    /// The time that the network has taken of their turn, as far as their socket could tell.
    pub lag: Duration,
    /// The channel in which they act, and in which a game that they begin is delivered.
    pub channel: Option<Channel>,
}

/// The channel of a request, or the one from which somebody came to the web.
#[derive(Clone, Debug)]
pub struct Channel {
    pub place: Place,
    /// The ids of what the place is inside: the channel of a thread, or a category.
    pub parents: Vec<String>,
    /// Whether the answer to the request shows the game here. If not, a job must.
    pub shows_answer: bool,
    /// Whether nobody else would see what is shown here.
    pub is_alone: bool,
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
            token: None,
            lag: Duration::ZERO,
            channel: None,
        }
    }

    pub(super) fn of_session(token: Token, Session { player, name, origin, .. }: Session) -> Self {
        let actor = Self { name, token: Some(token), ..Self::new(player) };
        let Some(Origin { place, parents, is_alone, roles, .. }) = origin else { return actor };
        let community = place.community.clone();
        let channel = Channel { place, parents, shows_answer: false, is_alone, sequence: None };
        Self { community, roles, channel: Some(channel), ..actor }
    }

    /// The same actor, in a request whose answer will not show the game.
    pub fn unanswered(self) -> Self {
        Self {
            channel: self.channel.map(|channel| Channel { shows_answer: false, ..channel }),
            ..self
        }
    }

    /// The same actor, in the community whose engines they share. That of a guest is [`Community::GUESTS`], in
    /// which each has a channel of their own.
    pub fn among_engines(&self) -> Self {
        if !self.is_guest() {
            return self.clone();
        }
        let community = Some(Community::GUESTS.id.to_owned());
        let place = Place::new(Platform::Web, community.clone(), self.player.user.0.clone());
        let channel = Channel {
            place,
            parents: Vec::new(),
            shows_answer: false,
            is_alone: true,
            sequence: None,
        };
        Self { community, channel: Some(channel), ..self.clone() }
    }

    pub fn shares_community_with(&self, delivery: &Delivery) -> bool {
        self.community().is_some_and(|community| delivery.place.is_in(community))
    }

    /// Whether this is a guest of the web board, or an engine of one.
    pub fn is_guest(&self) -> bool {
        self.player.platform == Platform::Web
    }

    pub fn seat(&self) -> Seat {
        Seat::Player(self.player.clone())
    }

    pub fn side_in(&self, game: &Game) -> Option<Mark> {
        game.seats.side_of_player(&self.player)
    }

    /// Whether the game's rating pool belongs to the actor's community.
    pub(super) fn is_in_pool_of(&self, game: &Game) -> bool {
        self.community().is_some_and(|it| game.pool_community() == Some(it))
    }

    pub fn is_in_community_of(&self, tournament: &Tournament) -> bool {
        self.community().is_some_and(|it| tournament.place.is_in(it))
    }

    /// Their seed in a tournament of their own community, if they have entered it.
    pub fn seed_in(&self, tournament: &Tournament) -> Option<Seed> {
        if self.is_in_community_of(tournament) {
            tournament.seed_of(&self.player.user)
        } else {
            None
        }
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

    /// The place in which the answer to this request shows its game.
    pub(super) fn answered_in(&self) -> Option<&Place> {
        Some(&self.channel.as_ref().filter(|channel| channel.shows_answer)?.place)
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
        let Some(Channel { place, sequence, shows_answer: true, .. }) = &self.channel else {
            return;
        };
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
