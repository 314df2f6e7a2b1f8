//! A player's stats.

use super::View;
use crate::i18n::Phrase;
use crate::model::puzzle::PuzzleStats;
use crate::model::{Medals, Record, Stats, Tally, Trophy};

pub const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];
/// The most records that are listed. Games of any others count in the total only.
const MAX_RECORDS: usize = 8;
/// The most variants whose highest beaten level is listed.
const MAX_BEST_WINS: usize = 7;
/// The most trophies that are listed.
const MAX_TROPHIES: usize = 4;

pub fn stats(stats: &Stats) -> View {
    let Stats { player, puzzles, head_to_head, .. } = stats;
    let mut lines = records(stats);
    lines.extend(puzzles.as_ref().map(puzzle_stats));
    lines.extend(medals(stats.medals));
    lines.extend(trophies(&stats.trophies));
    if !stats.records.is_empty()
        && let Some((asker, results)) = head_to_head
    {
        let line = Phrase::new("stats-head-to-head").named("player", asker).named("other", player);
        lines.push(line.phrase("tally", tally(*results)));
    }
    lines.into()
}

/// The total of a player's games, and then its parts.
fn records(Stats { player, records, best_wins, .. }: &Stats) -> Vec<Phrase> {
    if records.is_empty() {
        return vec![Phrase::new("stats-none").named("player", player).commands(&["start"])];
    }
    let total = records.iter().map(|record| record.tally).fold(Tally::default(), Tally::plus);
    let mut lines =
        vec![Phrase::new("stats").named("player", player).phrase("tally", tally(total))];
    lines.extend(records.iter().take(MAX_RECORDS).map(record));
    if !best_wins.is_empty() {
        let listed = best_wins.iter().take(MAX_BEST_WINS);
        let wins: Vec<String> =
            listed.map(|(variant, level)| format!("{variant} {level}")).collect();
        lines.push(Phrase::new("stats-best-wins").text("wins", wins.join("  ·  ")));
    }
    lines
}

fn medals(Medals(counts): Medals) -> Option<Phrase> {
    let medals = MEDALS.iter().zip(counts).filter(|&(_, count)| count > 0);
    let medals: Vec<String> = medals.map(|(medal, count)| format!("{medal} {count}")).collect();
    (!medals.is_empty()).then(|| Phrase::new("stats-titles").text("medals", medals.join("  ·  ")))
}

fn trophies(trophies: &[Trophy]) -> Option<Phrase> {
    let trophy = |it: &Trophy| {
        let trophy = Phrase::new("trophy").text("medal", MEDALS.get(it.place.checked_sub(1)?)?);
        Some(trophy.text("variant", it.variant).text("season", it.season))
    };
    let all = Vec::from_iter(trophies.iter().filter_map(trophy));
    (!all.is_empty())
        .then(|| Phrase::new("stats-trophies").phrase_list("trophies", all, MAX_TROPHIES))
}

fn record(record: &Record) -> Phrase {
    let line = match record.level {
        Some(level) => Phrase::new("stats-against-bot").text("level", level),
        None => Phrase::new("stats-against-people"),
    };
    let line = line.text("variant", record.variant).phrase("tally", tally(record.tally));
    if record.best_streak == 0 {
        return line;
    }
    let line = Phrase::new("stats-with-streak").phrase("record", line);
    line.text("streak", record.streak).text("best", record.best_streak)
}

pub(super) fn tally(Tally { wins, draws, losses }: Tally) -> Phrase {
    let [wins, draws, losses] = [wins, draws, losses].map(i64::unsigned_abs);
    Phrase::new("tally").number("wins", wins).number("draws", draws).number("losses", losses)
}

pub fn puzzle_stats(PuzzleStats { rating, solved, streak, best_streak }: &PuzzleStats) -> Phrase {
    let line = Phrase::new("stats-puzzles").text("rating", rating).text("solved", solved);
    line.text("streak", streak).text("best", best_streak)
}
