//! Tournaments for tests.

use super::*;
use crate::model::game::testing::{NOON, user};
use crate::model::{DisplayName, GameId, Platform};
use crate::rules::{Mark, Variant};

/// A tournament that has begun, whose players have these names and their seeds as their ids.
pub fn begun(
    format: Format,
    variant: Variant,
    names: impl IntoIterator<Item = String>,
) -> Tournament {
    let mut tournament = Tournament {
        id: TournamentId(1),
        place: Place::new(Platform::Discord, Some("1".into()), "1".into()),
        creator: None,
        plan: Plan {
            format,
            variant,
            control: Plan::usual_control(variant),
            rounds: None,
            name: None,
            role: None,
        },
        starts_at: NOON,
        state: State::SignUp,
        entrants: Vec::new(),
        rounds: Vec::new(),
    };
    for (seed, name) in names.into_iter().enumerate() {
        tournament
            .join(Named { user: user(&seed.to_string()), name: DisplayName::new(&name) })
            .unwrap();
    }
    tournament.begin(|_| 0);
    tournament
}

/// Starts the games that are due.
pub fn start_games(tournament: &mut Tournament) -> Vec<DueGame> {
    let due = tournament.advance();
    for game in &due {
        tournament.rounds.last_mut().unwrap()[game.pairing].live = Some(GameId(1));
    }
    due
}

/// Plays the games that are due. The better seed wins, except that every third second game is drawn.
pub fn play_games(tournament: &mut Tournament) {
    for DueGame { pairing, players: [x, o], fixture } in start_games(tournament) {
        let is_drawn = fixture.leg == crate::model::game::Leg::Second && pairing % 3 == 0;
        let winner = (!is_drawn).then_some(if x < o { Mark::X } else { Mark::O });
        tournament.record(pairing, Report::played(winner));
    }
    tournament.advance();
}
