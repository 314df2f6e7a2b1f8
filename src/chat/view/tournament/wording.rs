//! The parts that a tournament's messages share.

use crate::chat::view::View;
use crate::chat::view::stats::MEDALS;
use crate::i18n::Phrase;
use crate::model::tournament::Tournament;
use crate::model::{Named, Stage};

/// The most names in a list of byes or of medallists.
pub const MAX_LISTED: usize = 3;

pub fn stage(stage: Stage) -> Phrase {
    match stage {
        Stage::Round { number, of } => {
            Phrase::new("stage-round").text("round", number).text("rounds", of)
        }
        Stage::SemiFinal => Phrase::new("stage-semi-final"),
        Stage::Final => Phrase::new("stage-final"),
    }
}

pub fn cancelled(tournament: &Tournament) -> View {
    headed(tournament, Phrase::new("tournament-cancelled").into())
}

pub fn now_playing(tournament: &Tournament) -> Phrase {
    Phrase::new("tournament-round")
        .phrase("stage", stage(tournament.stage(tournament.rounds.len())))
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

/// The champion and the runners-up. As `news`, it mentions the champion, so that they can be notified.
pub fn podium(tournament: &Tournament, is_news: bool) -> Vec<Phrase> {
    let standings = tournament.standings();
    let at = |place: usize| -> Vec<&Named> {
        let here = standings.iter().filter(|it| it.place == place && tournament.keeps_place(it));
        here.filter_map(|it| tournament.entrant(it.seed).person.as_ref()).collect()
    };
    let has_champion = standings.first().is_some_and(|first| tournament.keeps_place(first));
    let champion = Phrase::new("tournament-champion");
    let mut lines = vec![match at(1).first() {
        Some(person) if is_news => champion.person("player", &person.user),
        Some(person) => champion.named("player", person),
        None if !has_champion => Phrase::new("tournament-no-champion"),
        None => champion.phrase("player", Phrase::new("forgotten")),
    }];
    for (people, medal) in [2, 3].map(|place| (at(place), MEDALS[place - 1])) {
        lines.extend((!people.is_empty()).then(|| {
            Phrase::new("tournament-medal").text("medal", medal).listing(&people, MAX_LISTED)
        }));
    }
    if is_news && has_champion {
        lines.extend(prize(tournament));
    }
    lines
}
