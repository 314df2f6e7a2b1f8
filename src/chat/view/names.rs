//! How a board names the players of its game.

use crate::i18n::Phrase;
use crate::model::{Delivery, Seat, StoredGame};
use crate::rules::Mark;

/// The players of a game, as they are called at one of its boards.
///
/// The platform names whoever plays at this board. It knows nothing of an opponent who plays at
/// another, so they go by their stored name, which is quoted like anything else that a user typed.
#[derive(Clone, Copy)]
pub(super) struct Names<'a> {
    stored: &'a StoredGame,
    delivery: &'a Delivery,
}

impl<'a> Names<'a> {
    pub fn new(stored: &'a StoredGame, delivery: &'a Delivery) -> Self {
        Self { stored, delivery }
    }

    /// The line that says who plays which side.
    pub fn players(self) -> Phrase {
        self.x_and_o(Phrase::new("players"))
    }

    /// A sentence about one side, with the arguments `player` and `mark`.
    pub fn about(self, key: &'static str, side: Mark) -> Phrase {
        self.add(Phrase::new(key), "player", side).text("mark", side)
    }

    /// Adds `side` as the argument `player`, and its opponent as `other`.
    pub fn both(self, phrase: Phrase, side: Mark) -> Phrase {
        let phrase = self.add(phrase, "player", side);
        self.add(phrase, "other", side.other())
    }

    /// Adds the two sides as the arguments `x` and `o`.
    pub fn x_and_o(self, phrase: Phrase) -> Phrase {
        let phrase = self.add(phrase, "x", Mark::X);
        self.add(phrase, "o", Mark::O)
    }

    fn add(self, phrase: Phrase, argument: &'static str, side: Mark) -> Phrase {
        match self.stored.game.seats.of(side) {
            Seat::Person(player) if self.delivery.serves(side) => {
                phrase.person(argument, &player.user)
            }
            Seat::Person(_) => {
                match self.stored.delivery_of(side).and_then(|it| it.player_name.as_ref()) {
                    Some(name) => phrase.quote(argument, name.as_str()),
                    None => phrase.phrase(argument, Phrase::new("remote-player")),
                }
            }
            Seat::Bot(level) => phrase.phrase(argument, Phrase::new("bot").text("level", level)),
            Seat::Forgotten => phrase.phrase(argument, Phrase::new("forgotten")),
            Seat::Open => phrase,
        }
    }
}
