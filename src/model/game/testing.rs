//! Games for tests.

use super::{Action, Game, GameId, Seat, Seats};
use crate::engine::Level;
use crate::model::{Platform, Player, Timestamp, UserId};
use crate::rules::Variant;
use crate::rules::testing::moves;

pub const NOON: Timestamp = Timestamp(1_800_014_400_000);

pub fn user(name: &str) -> UserId {
    UserId(name.into())
}

pub fn player(name: &str) -> Player {
    Player::new(Platform::Discord, name)
}

pub fn person(name: &str) -> Seat {
    Seat::Player(player(name))
}

pub fn game(x: Seat, o: Seat, played: &str) -> Game {
    let new = Game::new(GameId(1), Variant::CLASSIC, Seats { x, o }, NOON);
    moves(played).into_iter().fold(new, |game, cell| {
        game.apply(game.seat_to_move().unwrap(), Action::Play(cell.into()), NOON).unwrap()
    })
}

pub fn duel(played: &str) -> Game {
    game(person("ann"), person("ben"), played)
}

pub fn against_bot(played: &str) -> Game {
    game(person("ann"), Seat::Bot(Level::EXPERT), played)
}
