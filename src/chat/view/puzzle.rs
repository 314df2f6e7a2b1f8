//! A puzzle as its solver sees it, and the result that they may share.

use std::sync::Arc;

use super::coach::wording;
use super::help::{example_move, how_to_move};
use super::keypad::{KEYPAD_SIDE, arrange, keys, navigation, next_press};
use super::variants::{rules, where_to_play};
use super::web::open_board;
use super::{View, rating};
use crate::chat::command::{Button, Controls, Intent, Panel, PuzzleButton, WebTarget};
use crate::i18n::Phrase;
use crate::model::puzzle::{Attempt, Puzzle, PuzzleKey, PuzzleStatus, State, TRIES, Verdict};
use crate::model::{Action, Named, Settings};
use crate::picture::{Grid, Note};
use crate::rules::{AnyPosition, Labels, Mark, Move, Notation, Outcome, Position, Variant};

/// An attempt, with all that is shown around it.
#[derive(Clone, Debug)]
pub struct PuzzlePage {
    pub status: PuzzleStatus,
    pub panel: Panel,
    pub settings: Settings,
    /// Whether the solver has a game in this channel, which takes their typed moves.
    pub has_game: bool,
    pub has_web: bool,
}

pub fn puzzle(page: &PuzzlePage, controls: Controls) -> View {
    let view = puzzle_text(&page.status, page.settings.notation);
    match page.status.attempt.state {
        State::Open => with_controls(view, page, controls),
        _ => with_next_steps(view, &page.status.attempt),
    }
}

/// A puzzle's board, with what there is to say about it, and nothing on how to make a move.
pub fn puzzle_text(status: &PuzzleStatus, notation: Notation) -> View {
    let Attempt { key, puzzle, state, .. } = &status.attempt;
    let view =
        if *state == State::Open { open(status, notation) } else { finished(status, notation) };
    View { heading: Some(heading(*key, puzzle)), ..view }
}

/// The result of a daily puzzle, which gives nothing of the solution away.
pub fn shared_puzzle(attempt: &Attempt, solver: &Named, streak: u32) -> View {
    let key = if attempt.is_solved() { "puzzle-shared-solved" } else { "puzzle-shared-failed" };
    let result = Phrase::new(key).named("player", solver).text("tries", squares(attempt));
    View {
        heading: Some(heading(attempt.key, &attempt.puzzle)),
        lines: [result].into_iter().chain(streak_line(attempt, streak)).collect(),
        actions: Vec::from_iter(
            attempt.key.day().map(|day| action("solve", PuzzleButton::Solve(day))),
        ),
        ..View::default()
    }
}

pub(super) fn heading(key: PuzzleKey, puzzle: &Puzzle) -> Phrase {
    let heading = match key {
        PuzzleKey::Daily(day) => Phrase::new("puzzle-daily").text("date", day),
        PuzzleKey::Practice(id) => {
            Phrase::new("puzzle-practice").text("number", id.0).text("rating", puzzle.rating)
        }
    };
    heading.text("variant", puzzle.variant)
}

/// What is to be done in `position`, and what must be known of it beyond its marks.
pub(super) fn task(position: &AnyPosition, moves: u8, labels: Labels) -> Vec<Phrase> {
    let task = Phrase::new("puzzle-task").text("mark", position.to_move()).number("count", moves);
    let detail = match position {
        AnyPosition::Vanishing(position) => {
            let [x, o] = Mark::BOTH.map(|side| {
                let cells = position.layout().marks(side).into_iter().flatten();
                cells.map(|cell| labels.cell(cell)).collect::<Vec<_>>().join(" → ")
            });
            Some(Phrase::new("puzzle-order").text("x", x).text("o", o))
        }
        _ => where_to_play(position, labels),
    };
    [task].into_iter().chain(detail).collect()
}

pub(super) fn action(name: &str, button: PuzzleButton) -> (Phrase, Button) {
    (Phrase::new(format!("button-{name}")), Button::Puzzle(button))
}

fn open(status: &PuzzleStatus, notation: Notation) -> View {
    let attempt = &status.attempt;
    let position = attempt.position();
    let mut grid = Grid::new(&position, attempt.moves().last().copied(), true, notation);
    let labels = grid.labels;

    let skipped = Phrase::new("puzzle-skipped").text("rating", status.rating);
    let mut lines = Vec::from_iter(status.follows_a_skip.then_some(skipped));
    lines.extend(verdict(status, labels).or_else(|| last_move(attempt, labels)));
    if let Some((_, cell, Verdict::Wrong(Some(reply)))) = status.judged {
        grid.notes = vec![(cell, Note::Label("?".into())), wording::pointer(reply)];
        lines.push(Phrase::new("puzzle-taken-back"));
        lines.extend(status.is_repeat.then(|| Phrase::new("puzzle-repeated")));
    }
    lines.extend(task(&position, attempt.moves_left(), labels));
    if let Some(cell) = attempt.hint() {
        // A wrong move's marks are about another position.
        if grid.notes.is_empty() {
            grid.notes.push(wording::pointer(cell));
        }
        lines.push(Phrase::new("puzzle-hint").text("cell", labels.cell(cell)));
    }
    lines.push(
        Phrase::new("puzzle-tries").text("count", TRIES.saturating_sub(attempt.tries_lost())),
    );
    if attempt.line.is_empty() && attempt.misses.is_empty() {
        let variant = attempt.puzzle.variant;
        lines.extend((variant != Variant::CLASSIC).then(|| rules(variant)));
    }
    View { grid: Some(grid), ..lines.into() }
}

fn with_controls(mut view: View, page: &PuzzlePage, controls: Controls) -> View {
    let PuzzlePage { status: PuzzleStatus { attempt, .. }, settings, panel, .. } = page;
    let Some(mut grid) = view.grid.take() else { return view };
    let position = attempt.position();
    if controls == Controls::Buttons {
        // The cells near the last moves would look like a choice of answers, and often lack the right one.
        let panel = if *panel == Panel::Usual { Panel::Rows } else { *panel };
        arrange(&mut grid, &position, &attempt.moves(), panel);
    }
    view.lines.extend(how_to_play(page, &position, &grid, controls));

    let (key, ply) = (attempt.key, attempt.ply());
    let button = |intent| Button::Puzzle(PuzzleButton::Board { key, ply, intent });
    let keys = keys(&grid, &settings.emoji, button);
    // The solution ends the attempt, so no slip of the thumb may ask for it before a first guess.
    let give_up = (!attempt.misses.is_empty())
        .then(|| (Phrase::new("button-solution"), Intent::Act(Action::Resign)));
    let mut actions = Vec::new();
    if keys.len() < KEYPAD_SIDE || controls != Controls::Buttons {
        let row = navigation(&grid, Panel::Usual).into_iter().chain(give_up);
        actions.extend(row.map(|(label, intent)| (label, button(intent))));
    }
    let mut view = View { grid: Some(grid), keys, actions, ..view };
    add_aids(&mut view, page, controls);
    let has_room =
        if controls == Controls::Buttons { view.has_room() } else { page.status.judged.is_none() };
    view.actions.extend((page.has_web && has_room).then(|| open_board(WebTarget::Puzzle(key))));
    view
}

/// Adds Hint and Skip as buttons. Where there is no room for those, it names their commands, once for each puzzle.
fn add_aids(view: &mut View, page: &PuzzlePage, controls: Controls) {
    let attempt = &page.status.attempt;
    let (key, ply) = (attempt.key, attempt.ply());
    let hint = PuzzleButton::Board { key, ply, intent: Intent::Hint { confirmed: false } };
    let aids = [
        attempt.has_hint_left().then_some(("puzzle-hint", hint, "hint")),
        attempt.may_be_skipped().then_some(("skip", PuzzleButton::Skip(key), "puzzle kind:next")),
    ];
    for (name, button, words) in aids.into_iter().flatten() {
        if controls == Controls::Buttons && view.has_room() {
            view.actions.push(action(name, button));
        } else if page.status.judged.is_none() {
            view.lines.push(Phrase::new(format!("typed-{name}")).command("command", words));
        }
    }
}

fn last_move(attempt: &Attempt, labels: Labels) -> Option<Phrase> {
    let last = Phrase::new("puzzle-last-move").text("cell", labels.cell(*attempt.moves().last()?));
    Some(last.text("other", attempt.puzzle.solver().other()))
}

fn verdict(status: &PuzzleStatus, labels: Labels) -> Option<Phrase> {
    let (position, cell, verdict) = status.judged.as_ref()?;
    let about = |key: &'static str, cell: Move| {
        Phrase::new(key).text("cell", labels.cell(cell)).text("other", position.to_move().other())
    };
    match *verdict {
        Verdict::Won => None,
        Verdict::Right(reply) => Some(about("puzzle-right", reply)),
        Verdict::Wrong(None) => Some(about("puzzle-wrong-draws", *cell)),
        Verdict::Wrong(Some(reply)) => {
            let loses =
                matches!(position.after(*cell).after(reply).outcome(), Some(Outcome::Win(_)));
            let key = if loses { "puzzle-wrong-loses" } else { "puzzle-wrong" };
            Some(about(key, *cell).text("reply", labels.cell(reply)))
        }
    }
}

fn how_to_play(
    page: &PuzzlePage,
    position: &AnyPosition,
    grid: &Grid,
    controls: Controls,
) -> Vec<Phrase> {
    let Some(example) = example_move(position) else { return Vec::new() };
    match controls {
        Controls::Buttons => {
            let use_buttons = page.has_game.then(|| Phrase::new("puzzle-use-buttons"));
            next_press(grid).into_iter().chain(use_buttons).collect()
        }
        Controls::Typed if page.has_game => {
            let solve = format!("solve {}", grid.labels.cell(example));
            vec![Phrase::new("puzzle-use-solve").command("solve", solve)]
        }
        Controls::Typed | Controls::Terminal => {
            Vec::from_iter(page.status.judged.is_none().then(|| how_to_move(example, grid.labels)))
        }
    }
}

fn finished(status: &PuzzleStatus, notation: Notation) -> View {
    let attempt = &status.attempt;
    let Attempt { key, puzzle, line, .. } = attempt;
    let start = puzzle.position();
    let mut grid = Grid::new(&attempt.position(), line.last().copied(), false, notation);
    let labels = grid.labels;
    grid.notes = wording::steps(&start, line);

    let result = if attempt.is_solved() { "puzzle-solved" } else { "puzzle-failed" };
    let mut lines = Vec::from_iter(verdict(status, labels));
    lines.push(Phrase::new(result).text("tries", squares(attempt)));
    lines.push(Phrase::new("puzzle-solution").text("moves", wording::line(&start, line, labels)));
    let change = attempt.rated.filter(|change| change.after == status.rating);
    let rating = Phrase::new("puzzle-rating")
        .text("rating", change.map_or(status.rating.to_string(), rating::change));
    lines.push(rating);
    let was_solved_later = attempt.is_solved() && attempt.tries_lost() > 0;
    lines.extend(was_solved_later.then(|| Phrase::new("puzzle-first-try-only")));
    lines.extend(streak_line(attempt, status.streak));
    lines.extend((attempt.state == State::SolvedLate).then(|| Phrase::new("puzzle-late")));
    lines.extend(
        key.day().map(|_| Phrase::new("puzzle-tomorrow").duration("left", status.until_tomorrow)),
    );

    View { grid: Some(grid), ..lines.into() }
}

/// Adds the buttons of a finished attempt. The numbers of its solution are left to a large board's picture.
fn with_next_steps(mut view: View, Attempt { key, puzzle, .. }: &Attempt) -> View {
    if let Some(grid) = &mut view.grid {
        view.illustration = (!grid.fits_keypad()).then(|| Arc::new(grid.clone()) as _);
        grid.notes.clear();
    }
    let share = key.day().map(|day| action("share", PuzzleButton::Share(day)));
    let (more, button) = action("more-of", PuzzleButton::Next(Some(puzzle.variant)));
    let further = [
        action("next-puzzle", PuzzleButton::Next(None)),
        (more.text("variant", puzzle.variant), button),
    ];
    View { actions: share.into_iter().chain(further).collect(), ..view }
}

fn streak_line(attempt: &Attempt, streak: u32) -> Option<Phrase> {
    let counts = attempt.key.day().is_some() && attempt.state == State::Solved && streak > 1;
    counts.then(|| Phrase::new("puzzle-streak").text("count", streak))
}

/// A square for each try, and the count that says the same without colour: `🟥🟩⬜ 2/3`.
fn squares(attempt: &Attempt) -> String {
    let lost = attempt.tries_lost();
    let square = |index: usize| match index {
        _ if index < attempt.misses.len() => "🟥",
        _ if index < lost => "💡",
        _ if index == lost && attempt.is_solved() => "🟩",
        _ => "⬜",
    };
    let used = if attempt.is_solved() { (lost + 1).to_string() } else { "–".into() };
    format!("{} {used}/{TRIES}", (0..TRIES).map(square).collect::<String>())
}
