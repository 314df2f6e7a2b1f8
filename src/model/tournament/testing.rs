//! Tournaments for tests.

use std::time::Duration;

use super::*;
use crate::model::game::testing::{NOON, user};
use crate::model::{DisplayName, Leg, Named, Platform};
use crate::rules::Variant;

/// A sign-up whose players have these names, and their places in it as their ids. An arena lasts an hour.
pub fn signed_up(
    format: Format,
    variant: Variant,
    names: impl IntoIterator<Item = String>,
) -> Tournament {
    let plan = Plan {
        entrants: super::Entrants::People,
        format,
        variant,
        control: Plan::usual_control(variant),
        rounds: None,
        duration: (format == Format::Arena).then_some(Duration::from_hours(1)),
        zone: None,
        repeat: None,
        name: None,
        role: None,
    };
    let place = Place::new(Platform::Discord, Some("1".into()), "1".into());
    let opened_at = NOON - Duration::from_hours(24);
    let mut tournament = Tournament::new(TournamentId(1), place, plan, NOON, opened_at);
    for (seed, name) in names.into_iter().enumerate() {
        let person = Named { user: user(&seed.to_string()), name: DisplayName::new(&name) };
        tournament.join(person, opened_at).unwrap();
    }
    tournament
}

/// The same, once it has begun at noon.
pub fn begun(
    format: Format,
    variant: Variant,
    names: impl IntoIterator<Item = String>,
) -> Tournament {
    let mut tournament = signed_up(format, variant, names);
    tournament.begin(|_| 0, NOON);
    tournament
}

/// Starts the games that are due `now`.
pub fn start_games_at(tournament: &mut Tournament, now: Timestamp) -> Vec<DueGame> {
    let due = tournament.advance(now);
    for game in &due {
        tournament.rounds.last_mut().unwrap()[game.pairing].live = Some(GameId(1));
    }
    due
}

/// Does what is due after the games that ended at noon, and waits out any break.
pub fn advance(tournament: &mut Tournament) {
    tournament.advance(NOON + pairing::REST);
    tournament.break_ends_at().inspect(|&end| drop(tournament.advance(end)));
}

/// Starts the games that are due after those that ended at noon.
pub fn start_games(tournament: &mut Tournament) -> Vec<DueGame> {
    advance(tournament);
    start_games_at(tournament, NOON + pairing::REST)
}

/// Plays the games that are due. The better seed wins, except that every third second game is drawn.
pub fn play_games(tournament: &mut Tournament) {
    for DueGame { pairing, players: [x, o], fixture, .. } in start_games(tournament) {
        let is_drawn = fixture.leg == Leg::Second && pairing % 3 == 0;
        let winner = (!is_drawn).then_some(if x < o { Mark::X } else { Mark::O });
        tournament.record(pairing, Report::played(winner, NOON));
    }
    advance(tournament);
}
