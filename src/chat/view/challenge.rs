//! A challenge, with its terms.

use super::View;
use super::names::Names;
use super::variants::title;
use crate::i18n::Phrase;
use crate::model::{Delivery, Game, Phase, Seat, Starter, TimeControl};
use crate::rules::Mark;

pub(super) fn challenge(game: &Game, delivery: &Delivery, names: Names<'_>) -> View {
    let key = match game.phase {
        Phase::Declined => "declined",
        Phase::Withdrawn => "withdrawn",
        Phase::Lapsed => "lapsed",
        _ if game.seats.o == Seat::Open => "offered-to-all",
        _ => "offered",
    };
    let mut lines = vec![names.both(Phrase::new(key), Mark::X).text("variant", game.variant())];
    if game.phase != Phase::Offered {
        return lines.into();
    }
    lines.push(title(game.variant()));
    lines.push(terms(game, delivery, names));
    if let Some(code) = &game.join_code {
        let join = format!("join {}", code.as_str());
        lines.push(Phrase::new("join-with-code").command("join", join));
    }
    lines.into()
}

fn terms(game: &Game, delivery: &Delivery, names: Names<'_>) -> Phrase {
    let clock = time_control(game.clock.control);
    let rated = match game.join_code {
        _ if game.rated.is_some() || delivery.place.community.is_none() => "terms-unrated",
        Some(_) => "terms-rated-here",
        None => "terms-rated",
    };
    Phrase::new("terms")
        .phrase("clock", clock)
        .phrase("first", who_begins(game, names))
        .phrase("rated", Phrase::new(rated))
}

pub fn who_begins(challenge: &Game, names: Names<'_>) -> Phrase {
    match challenge.starter {
        Starter::Challenger => names.about("terms-first", Mark::X),
        Starter::Opponent if challenge.seats.o == Seat::Open => Phrase::new("terms-first-other"),
        Starter::Opponent => names.about("terms-first", Mark::O),
        Starter::Random => Phrase::new("terms-first-random"),
    }
}

pub fn time_control(control: TimeControl) -> Phrase {
    match control {
        TimeControl::Untimed => Phrase::new("terms-untimed"),
        TimeControl::PerMove(time) => Phrase::new("terms-per-move").exact_duration("time", time),
        TimeControl::Bank { initial, increment } => {
            let minutes = match (initial.as_secs() / 60, initial.as_secs() % 60) {
                (minutes, 0) => minutes.to_string(),
                (minutes, seconds) => format!("{minutes}:{seconds:02}"),
            };
            Phrase::new("terms-bank").text("minutes", minutes).text("seconds", increment.as_secs())
        }
    }
}
