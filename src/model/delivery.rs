//! Deliveries: the channels in which a message shows a game.
//!
//! A game in one channel has one delivery, and a game between two channels has one for each player. A game
//! needs none. A delivery that is behind its game is work for a chat front end.

use std::borrow::Cow;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    Community, DisplayName, EventId, Game, GameId, Language, MessageId, Phase, Place, Player,
    Rematch, Settings, Shard, Timestamp, UserId, Via, WebId,
};
use crate::rules::Mark;

/// The longest that a player's clock waits for their board to be shown.
pub const LONGEST_CLOCK_HOLD: Duration = Duration::from_hours(1);

/// How long a player whom the web has called to a game gets to open it, before their chat calls them.
const WEB_CALL: Duration = Duration::from_secs(10);

/// One channel where a game is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Delivery {
    /// The number that tells this delivery from the game's other one.
    pub number: u8,
    /// The side that plays here, or `None` if both do.
    pub side: Option<Mark>,
    pub place: Place,
    /// The settings of the place's community, as they were when the game was read.
    pub settings: Arc<Settings>,
    /// The name of the player here, which is kept only for an opponent in another channel to see.
    pub player_name: Option<DisplayName>,
    /// The message that shows the board, on a platform that edits boards in place.
    pub message: Option<MessageId>,
    /// The root of the thread that the board was last posted in, on a platform that posts anew.
    pub thread: Option<MessageId>,
    /// The revision that the message shows, or `None` until it is first shown.
    pub shown: Option<u32>,
    pub created_at: Timestamp,
    /// The sequence number of the command that began the game here, where commands have one. An
    /// earlier command cannot be meant for this game.
    pub first_sequence: Option<i64>,
}

/// Identifies one delivery at one revision of its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct DeliveryRevision {
    pub game: GameId,
    pub number: u8,
    pub revision: u32,
}

impl Delivery {
    /// A game's first delivery, for both sides, which has not been shown yet.
    pub fn new(place: Place, settings: Settings, now: Timestamp) -> Self {
        Self {
            number: 0,
            side: None,
            place,
            settings: settings.into(),
            player_name: None,
            message: None,
            thread: None,
            shown: None,
            created_at: now,
            first_sequence: None,
        }
    }

    /// The delivery of a game that takes the place of `old`, and its message too.
    pub fn taken_over(&self, old: &Game, now: Timestamp) -> Self {
        let side = if old.has_swapped() { self.side } else { self.side.map(Mark::other) };
        Self { side, shown: None, created_at: now, ..self.clone() }
    }

    pub fn language(&self) -> Language {
        self.settings.language_in(&self.place)
    }

    /// Whether the player of `side` plays here.
    pub fn serves(&self, side: Mark) -> bool {
        self.side.is_none_or(|own| own == side)
    }

    /// This delivery as it stands once it shows `game`.
    pub fn at(&self, game: &Game) -> DeliveryRevision {
        DeliveryRevision { game: game.id, number: self.number, revision: game.revision }
    }

    /// Whether `game` has changed since it was shown here. A rematch takes over its game's
    /// messages, so that game's deliveries never fall behind.
    pub fn is_behind(&self, game: &Game) -> bool {
        let was_taken_over = matches!(game.phase, Phase::Over(_, Rematch::Started(_)));
        !was_taken_over && self.shown != Some(game.revision)
    }
}

/// A game together with its deliveries, as the store keeps it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredGame {
    pub game: Game,
    /// The deliveries by number.
    pub deliveries: Vec<Delivery>,
    /// The command or press that caused the latest change, if one did.
    pub last_event: Option<EventId>,
    /// The revision at which the last turn began whose player was told of it.
    pub reminded_at_revision: Option<u32>,
    /// The game's id on the web, if it is shown there.
    pub web_id: Option<WebId>,
    /// The names under which the web shows the players.
    pub names: Vec<(Player, DisplayName)>,
}

impl StoredGame {
    pub fn new(game: Game, deliveries: Vec<Delivery>) -> Self {
        Self {
            game,
            deliveries,
            last_event: None,
            reminded_at_revision: None,
            web_id: None,
            names: Vec::new(),
        }
    }

    pub fn was_ever_shown(&self) -> bool {
        self.deliveries
            .iter()
            .any(|delivery| delivery.shown.is_some() || delivery.message.is_some())
    }

    /// Whether this is a tournament's game that has yet to be shown in its channel.
    pub fn is_unannounced(&self) -> bool {
        self.game.fixture.is_some() && self.deliveries.iter().all(|it| it.shown.is_none())
    }

    /// Whether the next board that is shown must notify both players, since it is the first that they hear of the game.
    pub fn calls_players(&self) -> bool {
        self.is_unannounced() && self.game.phase.is_live() && self.game.via != [Via::Web; 2]
    }

    /// Whether the web has called `player` to this game, and their chat has not.
    pub fn is_calling(&self, player: &Player) -> bool {
        let Game { seats, via, phase, .. } = &self.game;
        self.is_unannounced()
            && *phase == Phase::Playing
            && seats.side_of_player(player).is_some_and(|side| via[side.index()] == Via::Called)
    }

    /// The time before which `delivery` is not to be shown, or `None` if it is not to be shown at all. A
    /// tournament's game that both players take up on the web needs no message of its own.
    pub fn show_from(&self, delivery: &Delivery) -> Option<Timestamp> {
        let Game { via, phase, updated_at, .. } = self.game;
        if !self.is_unannounced() || !via.iter().all(|it| it.is_web()) {
            return Some(Timestamp::default());
        }
        let is_calling = phase.is_live() && via.contains(&Via::Called);
        let is_awaited = is_calling && self.awaited_delivery().is_some();
        let from = if is_calling { updated_at + WEB_CALL } else { Timestamp::default() };
        (is_awaited || delivery.message.is_some()).then_some(from)
    }

    /// The same deliveries, with `game` in a later state. Each follows its player to the other side.
    pub fn with_game(&self, game: Game) -> Self {
        let mut deliveries = self.deliveries.clone();
        if game.has_swapped() != self.game.has_swapped() {
            deliveries
                .iter_mut()
                .for_each(|delivery| delivery.side = delivery.side.map(Mark::other));
        }
        let Self { reminded_at_revision, web_id, .. } = *self;
        Self {
            reminded_at_revision,
            web_id,
            names: self.names.clone(),
            ..Self::new(game, deliveries)
        }
    }

    pub fn delivery(&self, number: u8) -> Option<&Delivery> {
        self.deliveries.iter().find(|delivery| delivery.number == number)
    }

    pub fn delivery_in(&self, place: &Place) -> Option<&Delivery> {
        self.deliveries.iter().find(|delivery| delivery.place.is_same_channel(place))
    }

    pub fn delivery_of(&self, side: Mark) -> Option<&Delivery> {
        self.deliveries.iter().find(|delivery| delivery.serves(side))
    }

    /// The delivery of whoever must act next, whose clock is the one that runs.
    pub fn delivery_to_move(&self) -> Option<&Delivery> {
        self.delivery_of(self.game.to_move())
    }

    /// The delivery for which the clock of whoever must act waits. There is none if they play on the web.
    pub fn awaited_delivery(&self) -> Option<&Delivery> {
        let is_on_web = self.game.via[self.game.to_move().index()] == Via::Web;
        if is_on_web { None } else { self.delivery_to_move() }
    }

    /// Whether everybody who plays at `delivery` is in mid-game on the web, so that its message may lag behind.
    pub fn is_only_followed_at(&self, delivery: &Delivery) -> bool {
        let game = &self.game;
        let mut sides =
            game.seats.players().map(|(side, _)| side).filter(|&side| delivery.serves(side));
        game.phase == Phase::Playing
            && !game.moves.is_empty()
            && sides.all(|side| game.via[side.index()] == Via::Web)
    }

    /// Whether a move on the web could be shown to every other player. Where the bot may only reply, it could not.
    pub fn can_go_on_web(&self) -> bool {
        self.game.is_against_bot() || self.deliveries.iter().all(|it| !it.place.replies_only)
    }

    pub fn name_of(&self, side: Mark) -> Option<&DisplayName> {
        let player = self.game.seats.of(side).player()?;
        let known = self.names.iter().find_map(|(named, name)| (named == player).then_some(name));
        known
            .or_else(|| self.delivery_of(side).filter(|it| it.side.is_some())?.player_name.as_ref())
    }

    pub fn set_name(&mut self, player: &Player, name: Option<&DisplayName>) {
        self.names.retain(|(named, _)| named != player);
        self.names.extend(name.map(|name| (player.clone(), name.clone())));
    }

    /// Where whoever must act is heard. On the web, the game stands for a channel of its own.
    pub fn place_to_move(&self) -> Cow<'_, Place> {
        let direct =
            || Cow::Owned(Place::new(Shard::DIRECT.platform, None, self.game.id.to_string()));
        self.awaited_delivery().map_or_else(direct, |delivery| Cow::Borrowed(&delivery.place))
    }

    /// When the clock of whoever must act begins to run. It waits for their board for [`LONGEST_CLOCK_HOLD`].
    /// A challenge starts afresh when its community's timeout changes, so that a shorter one ends none at once.
    pub fn clock_start(&self, now: Timestamp) -> Timestamp {
        let Game { turn_started_at, updated_at, phase, .. } = self.game;
        let start =
            turn_started_at.unwrap_or(now).clamp(updated_at, updated_at + LONGEST_CLOCK_HOLD);
        match self.delivery_to_move() {
            Some(delivery) if phase != Phase::Playing => {
                start.max(delivery.settings.timeout_set_at)
            }
            _ => start,
        }
    }

    /// Whether the player to move has been told of this turn.
    pub fn has_reminded(&self) -> bool {
        self.reminded_at_revision.is_some_and(|revision| revision >= self.game.turn_revision)
    }

    /// The delivery at which `player` plays.
    pub fn delivery_of_player(&self, player: &Player) -> Option<&Delivery> {
        self.delivery_of(self.game.seats.side_of_player(player)?)
    }

    /// Whether the player of `side` plays from `community`.
    pub fn is_played_in(&self, side: Mark, community: Community<'_>) -> bool {
        self.game.pool_community() == Some(community)
            || self.delivery_of(side).is_some_and(|delivery| delivery.place.is_in(community))
    }

    /// Whether the players are in different channels.
    pub fn is_remote(&self) -> bool {
        self.deliveries.iter().any(|delivery| delivery.side.is_some())
    }

    /// The people who play at `delivery`.
    pub fn users_at(&self, delivery: &Delivery) -> Vec<UserId> {
        let sides = Mark::BOTH.into_iter().filter(|&side| delivery.serves(side));
        let players = sides.filter_map(|side| self.game.seats.of(side).player());
        players.map(|player| player.user.clone()).collect()
    }
}

#[cfg(test)]
pub mod testing {
    //! Places and deliveries for tests.

    use super::*;
    use crate::model::game::testing::NOON;
    use crate::model::{Platform, RatingPool};

    pub fn place(channel: &str) -> Place {
        Place::new(Platform::Discord, Some("club".into()), channel.into())
    }

    pub fn delivery(channel: &str) -> Delivery {
        Delivery::new(place(channel), Settings::default(), NOON)
    }

    /// `game`, with one delivery in the lobby.
    pub fn stored(game: Game) -> StoredGame {
        let lobby = delivery("lobby");
        let pool = RatingPool::new(lobby.place.community().unwrap(), game.variant());
        StoredGame::new(
            Game { pool: (!game.is_against_bot()).then_some(pool), ..game },
            vec![lobby],
        )
    }

    /// `game`, with a delivery for X in the lobby and one for O in the garden.
    pub fn remote(game: Game, names: [&str; 2]) -> StoredGame {
        let delivery = |number: u8, side, channel| Delivery {
            number,
            side: Some(side),
            player_name: DisplayName::new(names[usize::from(number)]),
            ..delivery(channel)
        };
        StoredGame::new(game, vec![delivery(0, Mark::X, "lobby"), delivery(1, Mark::O, "garden")])
    }
}
