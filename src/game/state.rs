use std::sync::Arc;

use super::{Ending, EventId, GameId, MessageId, Phase, Place, Rated, Settings, Timestamp, UserId};
use crate::engine::Level;
use crate::language::Language;
use crate::rules::{AnyPosition, Mark, Move, Position, Variant};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seat {
    Person(UserId),
    Bot(Level),
    /// In a challenge that anyone may accept.
    Open,
    /// In a finished game, somebody who has since asked to be forgotten.
    Forgotten,
}

impl Seat {
    pub fn person(&self) -> Option<&UserId> {
        match self {
            Self::Person(user) => Some(user),
            _ => None,
        }
    }

    pub fn level(&self) -> Option<Level> {
        match self {
            Self::Bot(level) => Some(*level),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seats {
    pub x: Seat,
    pub o: Seat,
}

impl Seats {
    pub fn of(&self, mark: Mark) -> &Seat {
        match mark {
            Mark::X => &self.x,
            Mark::O => &self.o,
        }
    }

    pub fn mark_of(&self, seat: &Seat) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.of(mark) == seat)
    }

    pub fn people(&self) -> impl Iterator<Item = &UserId> {
        [&self.x, &self.o].into_iter().filter_map(Seat::person)
    }

    pub fn swapped(&self) -> Self {
        Self { x: self.o.clone(), o: self.x.clone() }
    }

    /// The bot's level, if it plays.
    pub fn level(&self) -> Option<Level> {
        self.x.level().or(self.o.level())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub id: GameId,
    /// Rises with every change that a player can see.
    pub revision: u32,
    pub place: Place,
    /// In a challenge, X is the challenger.
    pub seats: Seats,
    pub moves: Vec<Move>,
    /// The position after `moves`.
    pub position: AnyPosition,
    pub phase: Phase,
    pub created_at: Timestamp,
    pub updated_at: Timestamp,
    /// The one message that shows the game, once it is known. Matrix edits no boards, and keeps
    /// the root of the game's thread here.
    pub message: Option<MessageId>,
    /// What caused the latest change.
    pub last_event: Option<EventId>,
    /// The sides that have used a hint. That changes no revision, so the board's buttons stay good.
    pub hinted: Vec<Mark>,
    /// Once a game between people in a server is over.
    pub rated: Option<Rated>,
    /// The server's, as they were when the game was read.
    pub settings: Arc<Settings>,
}

impl Game {
    pub fn new(id: GameId, place: Place, variant: Variant, seats: Seats, now: Timestamp) -> Self {
        Self {
            id,
            revision: 0,
            place,
            seats,
            moves: Vec::new(),
            position: variant.initial_position(),
            phase: Phase::Playing,
            created_at: now,
            updated_at: now,
            message: None,
            last_event: None,
            hinted: Vec::new(),
            rated: None,
            settings: Arc::default(),
        }
    }

    /// The same game as a challenge, which O has yet to accept.
    pub fn offered(self) -> Self {
        Self { phase: Phase::Offered, ..self }
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.phase {
            Phase::Over(ending, _) => Some(ending),
            _ => None,
        }
    }

    /// Of all that everybody sees of this game.
    pub fn language(&self) -> Language {
        self.settings.language.or(self.place.language).unwrap_or_default()
    }

    /// Who has to move, while the game is being played.
    pub fn seat_to_move(&self) -> Option<&Seat> {
        (self.phase == Phase::Playing).then(|| self.seats.of(self.position.to_move()))
    }

    /// A game against the bot in which the person has not moved, so that nothing is lost with it.
    pub fn is_untouched(&self) -> bool {
        let bots_moves = usize::from(self.seats.x.level().is_some());
        self.phase == Phase::Playing
            && self.seats.level().is_some()
            && self.moves.len() <= bots_moves
    }
}
