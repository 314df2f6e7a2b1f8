//! A tournament's first message, which has its terms and its players, and later says what became of it.

use super::wording::{cancelled, headed, podium, prize};
use crate::chat::command::Button;
use crate::chat::view::View;
use crate::chat::view::challenge::time_control;
use crate::i18n::Phrase;
use crate::model::tournament::{Format, State, Status, Tournament, TournamentAction};
use crate::model::{Named, Timestamp};

/// The most names in the list of those who have joined.
const MAX_ENTRANTS: usize = 24;

pub fn sign_up(tournament: &Tournament, now: Timestamp) -> View {
    use TournamentAction::{Join, Leave, Standings, Start};

    let mut lines = terms(tournament);
    let actions: &[TournamentAction] = match tournament.state {
        State::Cancelled => return cancelled(tournament),
        State::SignUp if now < tournament.starts_at => {
            lines.extend([countdown(tournament, now), players(tournament)]);
            &[Join, Leave, Start]
        }
        State::SignUp | State::Running => {
            lines.extend([
                Phrase::new("tournament-under-way"),
                players(tournament),
                how_to_leave(),
            ]);
            if tournament.plan.format == Format::Knockout {
                &[Standings]
            } else {
                &[Join, Standings]
            }
        }
        State::Finished => {
            lines.extend(podium(tournament, false));
            &[Standings]
        }
    };
    let actions = actions.iter().map(|&action| {
        let label = Phrase::new(format!("button-{action}"));
        (label, Button::Tournament(tournament.id, action))
    });
    headed(tournament, View { actions: actions.collect(), ..lines.into() })
}

fn terms(tournament: &Tournament) -> Vec<Phrase> {
    let plan = &tournament.plan;
    let games =
        if plan.games_per_pairing() == 1 { "tournament-one-game" } else { "tournament-two-games" };
    let mut lines = vec![
        Phrase::new(format!("format-{}-rules", plan.format)),
        Phrase::new(games).phrase("clock", time_control(plan.control)),
    ];
    lines.extend(plan.rounds.map(|rounds| Phrase::new("tournament-rounds").text("count", rounds)));
    lines.extend(prize(tournament));
    lines
}

fn countdown(tournament: &Tournament, now: Timestamp) -> Phrase {
    let starts_at = tournament.starts_at;
    if tournament.place.platform.is_interactive() {
        Phrase::new("tournament-starts").countdown("when", starts_at)
    } else {
        Phrase::new("tournament-starts-in").duration("left", starts_at.since(now))
    }
}

fn players(tournament: &Tournament) -> Phrase {
    let active = tournament.entrants.iter().filter(|it| it.status == Status::Active);
    let people: Vec<&Named> = active.filter_map(|it| it.person.as_ref()).collect();
    match people.len() {
        0 => Phrase::new("tournament-nobody"),
        count => {
            Phrase::new("tournament-players").text("count", count).listing(&people, MAX_ENTRANTS)
        }
    }
}

fn how_to_leave() -> Phrase {
    let description = Phrase::new("command-tournament-leave");
    Phrase::new("help-command")
        .command("usage", "tournament leave")
        .phrase("description", description)
}
