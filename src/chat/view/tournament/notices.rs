//! What entrants are told that is no board: the reminder, and what each is waiting for.

use super::wording::{self, headed};
use crate::chat::view::View;
use crate::i18n::Phrase;
use crate::model::tournament::{Seed, Situation, Tournament, TournamentAction};
use crate::model::{Timestamp, UserId};

/// The reminder for some entrants, in the tournament's own channel or else in a direct chat.
pub fn reminder(tournament: &Tournament, seeds: &[Seed], is_direct: bool, now: Timestamp) -> View {
    let (expected, ready): (Vec<Seed>, Vec<Seed>) =
        seeds.iter().partition(|&&seed| tournament.must_check_in(seed, now));
    let line = |key: &'static str, seeds: &[Seed]| {
        let line = Phrase::new(key).mentions("people", &users(tournament, seeds));
        (!seeds.is_empty()).then(|| line.command("join", "tournament join"))
    };
    let mut lines = vec![wording::starts_soon(tournament, now)];
    lines.extend(line("tournament-get-ready", &ready));
    lines.extend(line("tournament-check-in-now", &expected));
    lines.extend(is_direct.then(|| crate::chat::view::held_in(&tournament.place)));
    let has_button =
        !is_direct && !expected.is_empty() && tournament.place.platform.is_interactive();
    let actions = has_button.then(|| wording::button(tournament, TournamentAction::CheckIn));
    headed(tournament, View { actions: Vec::from_iter(actions), ..lines.into() })
}

/// The news, for those who have no game in the round that has begun, of what they are waiting for.
pub fn sitting_out(tournament: &Tournament, seeds: &[Seed], now: Timestamp) -> View {
    let mut lines = vec![
        wording::progress(tournament, now),
        Phrase::new("tournament-no-opponent").mentions("people", &users(tournament, seeds)),
    ];
    lines.extend(seeds.first().and_then(|&seed| tournament.situation(seed, now)).map(situation));
    headed(tournament, lines.into())
}

pub fn users(tournament: &Tournament, seeds: &[Seed]) -> Vec<UserId> {
    seeds.iter().filter_map(|&seed| tournament.entrant(seed).user().cloned()).collect()
}

pub fn situation(situation: Situation) -> Phrase {
    let phrase = Phrase::new(format!("situation-{}", <&str>::from(situation)));
    match situation {
        Situation::AwaitsRound(pairings) => phrase.text("count", pairings),
        _ => phrase.command("join", "tournament join"),
    }
}
