//! Leaderboards and rating changes.

use super::names::Names;
use super::stats::tally;
use super::{Phrase, View};
use crate::game::{Rated, RatingChange};
use crate::rating::{ESTABLISHED_AFTER, Leaderboard, Ranked};

pub fn leaderboard(Leaderboard { variant, top, own }: &Leaderboard) -> View {
    if top.is_empty() {
        let challenge = format!("challenge {variant}");
        let empty = Phrase::new("leaderboard-empty").text("variant", variant);
        return empty.command("challenge", challenge).into();
    }
    let mut lines = vec![Phrase::new("leaderboard").text("variant", variant)];
    lines.extend(top.iter().map(entry));
    lines.push(match own {
        Some(own) => Phrase::new("leaderboard-own").phrase("entry", entry(own)),
        None => Phrase::new("leaderboard-unplaced"),
    });
    if top.iter().chain(own).any(|entry| !entry.rating.is_established()) {
        lines.push(Phrase::new("leaderboard-provisional").text("count", ESTABLISHED_AFTER));
    }
    lines.into()
}

fn entry(Ranked { rank, player, rating }: &Ranked) -> Phrase {
    let doubt = if rating.is_established() { "" } else { "?" };
    Phrase::new("leaderboard-entry")
        .text("place", rank)
        .named("player", player)
        .text("rating", format!("{}{doubt}", rating.points()))
        .phrase("tally", tally(rating.tally))
}

pub(super) fn rated(names: Names<'_>, rated: Rated) -> Phrase {
    let change =
        |RatingChange { before, after }: RatingChange| format!("{after} ({:+})", after - before);
    match rated {
        Rated::No(why) => Phrase::new(format!("unrated-{}", why.key())),
        Rated::Yes { x, o } => names
            .x_and_o(Phrase::new("rated"))
            .text("x-rating", change(x))
            .text("o-rating", change(o)),
    }
}
