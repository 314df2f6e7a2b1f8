//! How a board names the players of its game.

use crate::i18n::Phrase;
use crate::model::{Delivery, DisplayName, Named, Platform, Player, Seat, Seats, StoredGame};
use crate::rules::Mark;

/// The players of a game, as they are called at one of its boards.
#[derive(Clone, Copy)]
pub struct Names<'a> {
    seats: &'a Seats,
    known: [Known<'a>; 2],
}

/// How the readers of a board know the person on one side.
#[derive(Clone, Copy)]
enum Known<'a> {
    /// They play at this board, so its platform names them.
    Here,
    /// They play elsewhere, so they go by their stored name, which is quoted like anything else that a user typed.
    Elsewhere(&'a DisplayName),
    /// The readers may never have met them, so they go by their stored name.
    Named(&'a DisplayName),
    /// The same, cut short for a list.
    Listed(&'a DisplayName),
    Nameless,
}

impl<'a> Names<'a> {
    pub(super) fn new(stored: &'a StoredGame, delivery: &'a Delivery) -> Self {
        let known = |side| {
            if delivery.serves(side) {
                Known::Here
            } else {
                stored.name_of(side).map_or(Known::Nameless, Known::Elsewhere)
            }
        };
        Self { seats: &stored.game.seats, known: Mark::BOTH.map(known) }
    }

    /// The players for readers who may be in another channel of the community.
    pub(super) fn in_a_list(stored: &'a StoredGame, delivery: &'a Delivery) -> Self {
        let mut names = Self::new(stored, delivery);
        for side in Mark::BOTH.into_iter().filter(|&side| delivery.serves(side)) {
            names.known[side.index()] = stored.name_of(side).map_or(Known::Here, Known::Listed);
        }
        names
    }

    pub fn on_the_web(stored: &'a StoredGame) -> Self {
        Self::given(&stored.game.seats, Mark::BOTH.map(|side| stored.name_of(side)))
    }

    /// The players under these names of X and O.
    pub fn given(seats: &'a Seats, names: [Option<&'a DisplayName>; 2]) -> Self {
        Self { seats, known: names.map(|name| name.map_or(Known::Nameless, Known::Named)) }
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
        match self.seats.of(side) {
            Seat::Player(player) => match self.known[side.index()] {
                Known::Here => phrase.person(argument, &player.user),
                Known::Elsewhere(name) => phrase.quote(argument, name.as_str()),
                Known::Named(name) => phrase.named(argument, &named(player, name)),
                Known::Listed(name) => phrase.named(argument, &named(player, name).in_a_list()),
                Known::Nameless if player.platform == Platform::Web => {
                    phrase.phrase(argument, Phrase::new("web-guest"))
                }
                Known::Nameless => phrase.phrase(argument, Phrase::new("remote-player")),
            },
            Seat::Bot(level) => phrase.phrase(argument, Phrase::new("bot").text("level", level)),
            Seat::Forgotten => phrase.phrase(argument, Phrase::new("forgotten")),
            Seat::Open => phrase,
        }
    }
}

fn named(player: &Player, name: &DisplayName) -> Named {
    Named { user: player.user.clone(), name: Some(name.clone()) }
}
