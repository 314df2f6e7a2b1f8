//! A tournament's messages: its sign-up, its rounds, its standings and its end.

mod pictures;
mod sign_up;
mod standings;
mod wording;

use super::View;
use crate::i18n::Phrase;
use crate::model::tournament::{Format, Seed, State, Status, Tournament};
use crate::model::{Fixture, Named, Timestamp};
pub use sign_up::sign_up;
use standings::with_standings;
pub use wording::title as tournament_title;
use wording::{MAX_LISTED, cancelled, headed, now_playing, podium, stage};

/// A tournament, as the answer to a request.
#[derive(Clone, Debug)]
pub struct TournamentPage {
    pub tournament: Tournament,
    pub news: TournamentNews,
    pub asker: Named,
    pub now: Timestamp,
}

/// What a page is shown for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentNews {
    SignUp,
    /// The asker has joined. They may have a game in the channel, which typed moves will not reach.
    Joined {
        has_game: bool,
    },
    Left,
    Starting,
    Standings,
}

pub fn tournament(page: &TournamentPage) -> View {
    let TournamentPage { tournament, asker, .. } = page;
    match (page.news, tournament.state) {
        (_, State::Cancelled) => cancelled(tournament),
        (TournamentNews::Joined { has_game }, _) => {
            let joined = Phrase::new("tournament-joined").named("player", asker);
            let warning = has_game.then(|| Phrase::new("tournament-other-game"));
            Vec::from_iter(
                [joined.text("count", tournament.entrants.len())].into_iter().chain(warning),
            )
            .into()
        }
        (TournamentNews::Left, _) => Phrase::new("tournament-left").named("player", asker).into(),
        (TournamentNews::Starting, _) => Phrase::new("tournament-starting").into(),
        (TournamentNews::SignUp, _) | (TournamentNews::Standings, State::SignUp) => {
            sign_up(tournament, page.now)
        }
        (TournamentNews::Standings, state) => {
            let opening = if state == State::Finished {
                podium(tournament, false)
            } else {
                vec![now_playing(tournament)]
            };
            headed(tournament, with_standings(opening, tournament, tournament.seed_of(&asker.user)))
        }
    }
}

/// The news that the latest round has begun. Its boards follow.
pub fn round(tournament: &Tournament) -> View {
    let people = |seeds: Vec<Seed>| -> Vec<&Named> {
        seeds.into_iter().filter_map(|seed| tournament.entrant(seed).person.as_ref()).collect()
    };
    let is_idle = |seed: &Seed| {
        let own =
            tournament.pairings().iter().find(|it| it.players().any(|player| player == *seed));
        tournament.is_active(*seed)
            && own.is_some_and(|it| it.played == 0 && it.is_over(&tournament.plan))
    };
    let idle = people(tournament.seeds().filter(is_idle).collect());
    let mut lines = vec![now_playing(tournament)];
    lines.extend(
        (!idle.is_empty())
            .then(|| Phrase::new("tournament-no-opponent").listing(&idle, MAX_LISTED)),
    );
    let has_withdrawn = tournament.entrants.iter().any(|it| it.status == Status::Withdrawn);
    let has_next_round = tournament.rounds.len() < tournament.round_count();
    if has_withdrawn && has_next_round && tournament.plan.format != Format::Knockout {
        lines.push(Phrase::new("tournament-come-back").command("join", "tournament join"));
    }
    // A table of zeros tells nothing, but an empty bracket does.
    let is_blank = tournament.rounds.len() == 1 && tournament.plan.format != Format::Knockout;
    headed(
        tournament,
        if is_blank { lines.into() } else { with_standings(lines, tournament, None) },
    )
}

/// The podium with the final standings, or the news that the tournament was called off.
pub fn tournament_end(tournament: &Tournament) -> View {
    match tournament.state {
        State::Finished => {
            headed(tournament, with_standings(podium(tournament, true), tournament, None))
        }
        _ if tournament.rounds.is_empty() => {
            headed(tournament, Phrase::new("tournament-too-few").into())
        }
        _ => cancelled(tournament),
    }
}

pub fn role_not_given(role: &str) -> Phrase {
    Phrase::new("tournament-role-failed").roles("role", &[role.to_owned()])
}

/// What a game is played for. The game's own `heading` is still to be added.
pub(super) fn fixture(fixture: Fixture) -> Phrase {
    let leg = Phrase::new(format!("leg-{}", fixture.leg));
    Phrase::new("fixture").phrase("stage", stage(fixture.stage)).phrase("leg", leg)
}
