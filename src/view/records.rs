//! Stats, leaderboards and rating changes.

use super::game::name;
use super::{Phrase, View};
use crate::game::{Game, Rated, RatingChange};
use crate::records::{ESTABLISHED_AFTER, Leaderboard, Placed, Record, Stats, Tally};

/// Beyond this, games count in the total only.
const MAX_RECORDS: usize = 10;

pub fn stats(Stats { player, records, head_to_head }: &Stats) -> View {
    if records.is_empty() {
        return Phrase::new("stats-none").person("player", player).commands(&["start"]).into();
    }
    let total = records.iter().map(|record| record.tally).fold(Tally::default(), Tally::plus);
    let mut lines =
        vec![Phrase::new("stats").person("player", player).phrase("tally", tally(total))];
    lines.extend(records.iter().take(MAX_RECORDS).map(record));
    lines.extend(head_to_head.as_ref().map(|(asker, results)| {
        let line =
            Phrase::new("stats-head-to-head").person("player", asker).person("other", player);
        line.phrase("tally", tally(*results))
    }));
    lines.into()
}

fn record(record: &Record) -> Phrase {
    let line = match record.level {
        Some(level) => Phrase::new("stats-against-bot").text("level", level.name()),
        None => Phrase::new("stats-against-people"),
    };
    let line = line.text("variant", record.variant).phrase("tally", tally(record.tally));
    if record.best_streak == 0 {
        return line;
    }
    let line = Phrase::new("stats-with-streak").phrase("record", line);
    line.text("streak", record.streak).text("best", record.best_streak)
}

fn tally(Tally { wins, draws, losses }: Tally) -> Phrase {
    let [wins, draws, losses] = [wins, draws, losses].map(i64::unsigned_abs);
    Phrase::new("tally").number("wins", wins).number("draws", draws).number("losses", losses)
}

pub fn leaderboard(Leaderboard { variant, top, own }: &Leaderboard) -> View {
    if top.is_empty() {
        let challenge = format!("challenge {variant}");
        let empty = Phrase::new("leaderboard-empty").text("variant", variant);
        return empty.command("challenge", challenge).into();
    }
    let mut lines = vec![Phrase::new("leaderboard").text("variant", variant)];
    lines.extend(top.iter().map(placed));
    lines.push(match own {
        Some(own) => Phrase::new("leaderboard-own").phrase("entry", placed(own)),
        None => Phrase::new("leaderboard-unplaced"),
    });
    if top.iter().chain(own).any(|placed| !placed.standing.is_established()) {
        lines.push(Phrase::new("leaderboard-provisional").text("count", ESTABLISHED_AFTER));
    }
    lines.into()
}

fn placed(Placed { place, player, standing }: &Placed) -> Phrase {
    let doubt = if standing.is_established() { "" } else { "?" };
    Phrase::new("leaderboard-entry")
        .text("place", place)
        .person("player", player)
        .text("rating", format!("{}{doubt}", standing.points()))
        .phrase("tally", tally(standing.tally))
}

pub(super) fn rated(game: &Game, rated: Rated) -> Phrase {
    let change =
        |RatingChange { before, after }: RatingChange| format!("{after} ({:+})", after - before);
    match rated {
        Rated::No(why) => Phrase::new(format!("unrated-{}", why.name())),
        Rated::Yes { x, o } => {
            name(name(Phrase::new("rated"), "x", &game.seats.x), "o", &game.seats.o)
                .text("x-rating", change(x))
                .text("o-rating", change(o))
        }
    }
}
