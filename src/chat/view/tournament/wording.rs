//! The parts that a tournament's messages share.

use crate::chat::command::Button;
use crate::chat::view::View;
use crate::chat::view::challenge::time_control;
use crate::chat::view::stats::MEDALS;
use crate::i18n::Phrase;
use crate::model::tournament::{CHECK_IN_LENGTH, Seed, State, Tournament, TournamentAction};
use crate::model::{Named, Stage, Timestamp};

/// The most names in a list of byes or of medallists.
pub const MAX_LISTED: usize = 3;

pub fn stage(stage: Stage) -> Phrase {
    match stage {
        Stage::Round { number, of } => {
            Phrase::new("stage-round").text("round", number).text("rounds", of)
        }
        Stage::SemiFinal => Phrase::new("stage-semi-final"),
        Stage::Final => Phrase::new("stage-final"),
        Stage::Arena => Phrase::new("format-arena"),
    }
}

pub fn cancelled(tournament: &Tournament) -> View {
    let ends_series = tournament.plan.repeat.is_some() && !tournament.had_too_few();
    let series = ends_series.then(|| Phrase::new("tournament-series-cancelled"));
    headed(tournament, Vec::from_iter([why_cancelled(tournament)].into_iter().chain(series)).into())
}

pub fn why_cancelled(tournament: &Tournament) -> Phrase {
    Phrase::new(if tournament.had_too_few() {
        "tournament-too-few"
    } else {
        "tournament-cancelled"
    })
}

/// How a tournament is played.
pub fn terms(tournament: &Tournament) -> Vec<Phrase> {
    let plan = &tournament.plan;
    let games = match plan.duration {
        Some(duration) => Phrase::new("arena-terms").exact_duration("time", duration),
        None if plan.games_per_pairing() == 1 => Phrase::new("tournament-one-game"),
        None => Phrase::new("tournament-two-games"),
    };
    let mut lines = vec![
        Phrase::new(format!("format-{}-rules", plan.format)),
        games.phrase("clock", time_control(plan.control)),
    ];
    lines.extend(plan.is_for_engines().then(|| Phrase::new("tournament-for-engines")));
    lines.extend(plan.rounds.map(|rounds| Phrase::new("tournament-rounds").text("count", rounds)));
    lines.extend(plan.repeat.as_ref().map(|repeat| {
        let line = Phrase::new(format!("tournament-{}", repeat.frequency));
        line.text("time", repeat.time).text("zone", repeat.zone.name())
    }));
    lines
}

/// The rule of the check-in, for as long as it bears on anybody.
pub fn check_in(tournament: &Tournament, now: Timestamp) -> Option<Phrase> {
    let is_to_come = tournament.check_in_opens_at()? > now
        || tournament.seeds().any(|seed| tournament.must_check_in(seed, now));
    let rule = Phrase::new("tournament-check-in").exact_duration("time", CHECK_IN_LENGTH);
    is_to_come.then(|| rule.button_for("join", "tournament join"))
}

/// How far a running tournament has come.
pub fn progress(tournament: &Tournament, now: Timestamp) -> Phrase {
    let round = tournament.rounds.len();
    match (tournament.ends_at, tournament.break_ends_at()) {
        (Some(end), _) => countdown(tournament, ["arena-ends", "arena-ends-in"], end, now),
        (_, Some(_)) => {
            Phrase::new("tournament-break").phrase("stage", stage(tournament.stage(round + 1)))
        }
        _ => Phrase::new("tournament-round").phrase("stage", stage(tournament.stage(round))),
    }
}

pub fn starts_soon(tournament: &Tournament, now: Timestamp) -> Phrase {
    countdown(tournament, ["tournament-soon", "tournament-soon-in"], tournament.starts_at, now)
}

/// The message `live`, which counts down to a moment. On a platform without countdowns it is the message
/// `still`, with the time that is left now.
pub fn countdown(
    tournament: &Tournament,
    [live, still]: [&'static str; 2],
    to: Timestamp,
    now: Timestamp,
) -> Phrase {
    if tournament.place.platform.is_interactive() {
        Phrase::new(live).countdown("when", to)
    } else {
        Phrase::new(still).duration("left", to.since(now))
    }
}

/// Adds an entrant to `phrase` as the argument `name`.
pub fn with_player(phrase: Phrase, name: &'static str, of: &Tournament, seed: Seed) -> Phrase {
    match &of.entrant(seed).person {
        Some(person) => phrase.named(name, &person.in_a_list()),
        None => phrase.phrase(name, Phrase::new("forgotten")),
    }
}

pub fn button(tournament: &Tournament, action: TournamentAction) -> (Phrase, Button) {
    let label = match (action, tournament.state) {
        (TournamentAction::Leave, State::Running) => Phrase::new("button-pause"),
        _ => Phrase::new(format!("button-{action}")),
    };
    (label, Button::Tournament(tournament.id, action))
}

pub fn headed(tournament: &Tournament, view: View) -> View {
    View { heading: Some(title(tournament)), ..view }
}

pub fn title(tournament: &Tournament) -> Phrase {
    let plan = &tournament.plan;
    let heading = Phrase::new("tournament-heading");
    let heading = match &plan.name {
        Some(name) => heading.quote("name", name.as_str()),
        None => heading.phrase("name", Phrase::new("tournament-unnamed")),
    };
    let format = Phrase::new(format!("format-{}", plan.format));
    heading.phrase("format", format).text("variant", plan.variant)
}

pub fn prize(tournament: &Tournament) -> Option<Phrase> {
    let role = tournament.plan.role.as_ref()?;
    Some(Phrase::new("tournament-prize").roles("role", std::slice::from_ref(role)))
}

/// Who has won. As `news`, it mentions them, so that they can be notified.
pub fn champion(tournament: &Tournament, is_news: bool) -> Phrase {
    let champion = Phrase::new("tournament-champion");
    let first = tournament.standings().into_iter().next().filter(|it| tournament.keeps_place(it));
    match first.map(|it| &tournament.entrant(it.seed).person) {
        Some(Some(person)) if is_news && !person.user.is_engine() => {
            champion.person("player", &person.user)
        }
        Some(Some(person)) => champion.named("player", person),
        Some(None) => champion.phrase("player", Phrase::new("forgotten")),
        None if tournament.is_arena() => Phrase::new("arena-no-champion"),
        None => Phrase::new("tournament-no-champion"),
    }
}

pub fn runners_up(tournament: &Tournament) -> Vec<Phrase> {
    let standings = tournament.standings();
    let line = |place: usize| {
        let here = standings.iter().filter(|it| it.place == place && tournament.keeps_place(it));
        let people: Vec<&Named> =
            here.filter_map(|it| tournament.entrant(it.seed).person.as_ref()).collect();
        let line = Phrase::new("tournament-medal").text("medal", MEDALS[place - 1]);
        (!people.is_empty()).then(|| line.listing(&people, MAX_LISTED))
    };
    [2, 3].into_iter().filter_map(line).collect()
}

/// The champion and the runners-up, and as `news` also the prize.
pub fn podium(tournament: &Tournament, is_news: bool) -> Vec<Phrase> {
    let mut lines = vec![champion(tournament, is_news)];
    lines.extend(runners_up(tournament));
    if is_news && tournament.champion().is_some() {
        lines.extend(prize(tournament));
    }
    lines
}
