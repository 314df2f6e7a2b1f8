//! A tournament's one message, which is kept up to date. It has the terms and the entrants, then the standings
//! and what is being played, and in the end the podium.

use super::standings::{lines as standings, picture};
use super::wording::{self, MAX_LISTED, cancelled, headed, podium};
use crate::chat::command::WebTarget;
use crate::chat::view::View;
use crate::chat::view::web::{open_board, watch_on_the_web};
use crate::i18n::Phrase;
use crate::model::tournament::{Format, Seed, State, Tournament, TournamentAction};
use crate::model::{Named, Timestamp};

/// The most names in the list of those who have joined.
const MAX_ENTRANTS: usize = 16;
/// With long names and the longest language, this many standings and pairings fit one message.
const MAX_STANDINGS: usize = 10;
const MAX_PAIRINGS: usize = 4;

/// `url` is the address of the tournament's page, if it has one.
pub fn overview(tournament: &Tournament, url: Option<&str>, now: Timestamp) -> View {
    let mut view: View = match tournament.state {
        State::Cancelled => return cancelled(tournament),
        State::SignUp => sign_up(tournament, now).into(),
        State::Running => running(tournament, now),
        State::Finished => {
            let table = standings(tournament, &tournament.standings(), MAX_STANDINGS, None);
            [podium(tournament, false), table].concat().into()
        }
    };
    view.actions.extend(
        actions(tournament, now).into_iter().map(|action| wording::button(tournament, action)),
    );
    if tournament.state.is_live()
        && let Some(url) = url
    {
        view.lines.push(watch_on_the_web(url));
        view.actions.push(open_board(WebTarget::Tournament(tournament.id)));
    }
    headed(tournament, view)
}

fn actions(tournament: &Tournament, now: Timestamp) -> Vec<TournamentAction> {
    use TournamentAction::{Join, Leave, Standings, Start};

    match (tournament.state, tournament.plan.format) {
        (State::SignUp, _) if now < tournament.starts_at => vec![Join, Leave, Start],
        (State::Finished | State::Cancelled, _) | (_, Format::Knockout) => vec![Standings],
        (State::Running, Format::Arena) => vec![Join, Leave, Standings],
        _ => vec![Join, Standings],
    }
}

fn sign_up(tournament: &Tournament, now: Timestamp) -> Vec<Phrase> {
    let mut lines = wording::terms(tournament);
    lines.extend(wording::prize(tournament));
    lines.push(if now < tournament.starts_at {
        wording::countdown(
            tournament,
            ["tournament-starts", "tournament-starts-in"],
            tournament.starts_at,
            now,
        )
    } else {
        Phrase::new("tournament-under-way")
    });
    lines.extend(wording::check_in(tournament, now));
    let everybody = people(tournament, tournament.seeds());
    lines.push(match everybody.len() {
        0 => Phrase::new("tournament-nobody"),
        count => {
            Phrase::new("tournament-players").text("count", count).listing(&everybody, MAX_ENTRANTS)
        }
    });
    let expected = tournament.seeds().filter(|&seed| tournament.must_check_in(seed, now));
    lines.extend(listing(
        "tournament-not-checked-in",
        &people(tournament, expected),
        MAX_ENTRANTS / 2,
    ));
    lines
}

fn running(tournament: &Tournament, now: Timestamp) -> View {
    let all = tournament.standings();
    let mut lines = vec![wording::progress(tournament, now)];
    let pairings = tournament.open_pairings(&all).into_iter().filter_map(|pairing| {
        let one =
            wording::with_player(Phrase::new("tournament-pairing"), "x", tournament, pairing.first);
        Some(wording::with_player(one, "o", tournament, pairing.second?))
    });
    let pairings = Vec::from_iter(pairings);
    let being_played = Phrase::new("tournament-being-played");
    lines.extend(
        (!pairings.is_empty())
            .then(|| being_played.phrase_list("pairings", pairings, MAX_PAIRINGS)),
    );

    if tournament.is_arena() {
        let waiting = people(tournament, tournament.unpaired().into_iter());
        lines.extend(listing("arena-waiting", &waiting, MAX_LISTED));
    } else if tournament.break_ends_at().is_none() {
        let idle = people(tournament, tournament.sitting_out().into_iter());
        lines.extend(listing("tournament-no-opponent", &idle, MAX_LISTED));
    }
    lines.extend(standings(tournament, &all, MAX_STANDINGS, None));

    let has_next_round = tournament.rounds.len() < tournament.round_count();
    if tournament.is_arena() {
        lines.push(
            Phrase::new("arena-drop-in")
                .button_for("join", "tournament join")
                .button_for("pause", "tournament leave"),
        );
    } else if has_next_round && tournament.seeds().any(|seed| tournament.may_return(seed)) {
        lines.push(Phrase::new("tournament-come-back").command("join", "tournament join"));
    }
    // An edit that adds a picture to a text is not shown by every Matrix app.
    let has_bracket =
        tournament.plan.format == Format::Knockout && tournament.place.platform.is_interactive();
    View { illustration: has_bracket.then(|| picture(tournament, &all)).flatten(), ..lines.into() }
}

fn people(tournament: &Tournament, seeds: impl Iterator<Item = Seed>) -> Vec<&Named> {
    seeds.filter_map(|seed| tournament.entrant(seed).person.as_ref()).collect()
}

/// The line `key` with the first `most` of `people`, if there are any.
fn listing(key: &'static str, people: &[&Named], most: usize) -> Option<Phrase> {
    (!people.is_empty()).then(|| Phrase::new(key).listing(people, most))
}
