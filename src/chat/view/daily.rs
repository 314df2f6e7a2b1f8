//! The daily post, and its setting.

use std::slice;

use super::View;
use super::puzzle::{action, heading, task};
use super::settings::after_edit;
use crate::chat::command::{Controls, PuzzleButton};
use crate::i18n::Phrase;
use crate::model::daily::MAX_UNANSWERED;
use crate::model::puzzle::{Puzzle, PuzzleKey, TRIES};
use crate::model::{DailyPost, Day, Solver, Timestamp};
use crate::picture::Grid;
use crate::rules::Notation;

/// The most names of today, and of yesterday for each number of tries. With a board in text, they fit one message.
const MAX_TODAY: usize = 9;
const MAX_NAMES: usize = 4;

/// The post of `day`. `solvers` are those of that day and of the last ones before it.
pub fn daily_post(
    post: &DailyPost,
    day: Day,
    puzzle: &Puzzle,
    solvers: &[Solver],
    notation: Notation,
) -> View {
    let position = puzzle.position();
    let grid = Grid::new(&position, puzzle.moves.last().copied(), true, notation);
    let mut lines = task(&position, puzzle.length, grid.labels);
    if !post.place.platform.is_interactive() {
        let how = Phrase::new("daily-in-direct-chat").commands(&["puzzle"]);
        lines.push(how.command("yesterday", "puzzle yesterday"));
    }
    // The latest come first, so that each solver finds themselves named.
    let today = solvers.iter().rev().filter(|solver| solver.day == day);
    let today = Vec::from_iter(today.map(|solver| &solver.person));
    let solved = Phrase::new("daily-today").text("count", today.len());
    lines.extend((!today.is_empty()).then(|| solved.listing(&today, MAX_TODAY)));
    let rows = rows(solvers, day - 1);
    if !rows.is_empty() {
        lines.push(Phrase::new("daily-solvers"));
        lines.extend(rows);
        let streak = post.streak_with(solvers, day).length_on(day);
        lines.push(Phrase::new("daily-streak").text("count", streak));
    } else if post.posted == Some(day - 1) {
        lines.push(Phrase::new("daily-nobody"));
    }
    if post.posted < Some(day) && post.unanswered + 1 == MAX_UNANSWERED {
        lines.push(Phrase::new("daily-last").commands(&["puzzle"]));
    }
    View {
        heading: Some(heading(PuzzleKey::Daily(day), puzzle)),
        grid: Some(grid),
        lines,
        actions: vec![action("solve", PuzzleButton::Solve(day))],
        ..View::default()
    }
}

/// The solvers of `day` by their tries, with a crown for those who needed fewest.
fn rows(solvers: &[Solver], day: Day) -> Vec<Phrase> {
    let row = |tries: usize| {
        let these = solvers.iter().filter(|solver| (solver.day, solver.tries) == (day, tries));
        let people: Vec<_> = these.map(|solver| &solver.person).collect();
        let row = Phrase::new("daily-row").number("tries", tries as u64);
        (!people.is_empty()).then(|| row.listing(&people, MAX_NAMES))
    };
    let mut rows = (1..=TRIES).filter_map(row);
    let crowned = rows.next().map(|best| Phrase::new("daily-crown").phrase("row", best));
    crowned.into_iter().chain(rows).collect()
}

/// The setting's line, and then what has become of the post.
pub fn daily_setting(post: Option<&DailyPost>, now: Timestamp, controls: Controls) -> Vec<Phrase> {
    let setting = |value: Phrase| Phrase::new("setting-daily").phrase("value", value);
    let Some(post) = post.filter(|post| post.is_on) else {
        return vec![setting(Phrase::new("setting-off"))];
    };
    let value = match controls {
        Controls::Buttons => Phrase::new("setting-daily-in")
            .channels("channel", slice::from_ref(&post.place.channel)),
        Controls::Typed | Controls::Terminal => Phrase::new("setting-daily-at"),
    };
    let state = match post {
        _ if post.is_lost => Phrase::new("setting-daily-lost"),
        _ if post.is_paused() => Phrase::new("setting-daily-paused").commands(&["puzzle"]),
        _ => Phrase::new("setting-daily-next").duration("left", post.next(now).1.since(now)),
    };
    vec![setting(value.text("time", post.time).text("zone", post.zone.name())), state]
}

/// The setting, and how to switch it.
pub fn daily_shown(post: Option<&DailyPost>, now: Timestamp, controls: Controls) -> Vec<Phrase> {
    let switch = match post {
        Some(post) if post.is_on => {
            Phrase::new("setting-daily-stop").command("daily", "admin daily switch:off")
        }
        _ => Phrase::new("setting-daily-how").command("daily", "admin daily switch:on"),
    };
    [daily_setting(post, now, controls), vec![switch]].concat()
}

pub fn daily_changed(post: &DailyPost, is_new: bool, now: Timestamp, controls: Controls) -> View {
    let lines = daily_shown(Some(post), now, controls);
    after_edit(is_new, lines)
}
