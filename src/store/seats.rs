//! Who is playing where, and the limit on games per person.

use super::{Demand, Statement, Transaction};
use crate::game::{Game, Place, UserId};

/// Live games and open challenges per person.
pub const MAX_LIVE_GAMES: u32 = 25;

pub fn take(transaction: &mut Transaction, game: &Game) {
    let sql = "INSERT INTO seats (platform, person, channel, game_id) VALUES ($1, $2, $3, $4)";
    for_each_person(transaction, sql, game);
}

pub fn leave(transaction: &mut Transaction, game: &Game) {
    let sql =
        "DELETE FROM seats WHERE platform = $1 AND person = $2 AND channel = $3 AND game_id = $4";
    for_each_person(transaction, sql, game);
}

fn for_each_person(transaction: &mut Transaction, sql: &'static str, game: &Game) {
    for person in game.seats.people() {
        let statement = Statement::new(sql).bind(&game.place.platform.0).bind(&person.0);
        transaction.push(statement.bind(&game.place.channel).bind(game.id.0));
    }
}

/// Until the transaction ends, no other can give these people a game, so their count stays true.
pub fn lock(transaction: &mut Transaction, joining: &[(&Game, &UserId)]) {
    let hash =
        |person: &UserId| person.0.bytes().fold(0u8, |sum, b| sum.wrapping_mul(31).wrapping_add(b));
    let mut turnstiles: Vec<u8> = joining.iter().map(|(_, person)| hash(person)).collect();
    // In one order everywhere, so that two transactions cannot wait for each other.
    turnstiles.sort_unstable();
    turnstiles.into_iter().for_each(|id| transaction.push(turn(id)));
}

pub fn turn(turnstile: u8) -> Statement {
    let sql = "INSERT INTO turnstiles (id, turns) VALUES ($1, 0) \
               ON CONFLICT (id) DO UPDATE SET turns = turnstiles.turns + 1";
    Statement::new(sql).bind(i64::from(turnstile))
}

pub fn check_limit(transaction: &mut Transaction, place: &Place, person: &UserId) {
    let sql = "SELECT 1 WHERE $3 < (SELECT COUNT(*) FROM seats WHERE platform = $1 AND person = $2) \
               + (SELECT COUNT(*) FROM games WHERE platform = $1 AND x_user = $2 \
                  AND state = 'offered' AND state IN ('offered', 'declined', 'withdrawn'))";
    let statement = Statement::new(sql).bind(&place.platform.0).bind(&person.0);
    transaction.demand(statement.bind(i64::from(MAX_LIVE_GAMES)), Demand::RoomFor(person.clone()));
}
