//! A game or a challenge in each of its phases, as one of its boards shows it.

use std::time::Duration;

use super::actions::{actions, is_unbeatable};
use super::challenge::challenge;
use super::help::{example_move, how_to_move, press_a_cell};
use super::keypad::{KEYPAD_SIDE, arrange, button, keys, next_press};
use super::message::typed_buttons;
use super::names::Names;
use super::settings::marks;
use super::variants::{fading, rules, where_to_play};
use super::{View, rating, swap2, tournament};
use crate::chat::command::Panel;
use crate::i18n::Phrase;
use crate::model::tournament::FIRST_MOVE;
use crate::model::{
    Delivery, Ending, Game, Leg, Offer, Phase, Proposal, Rematch, Seat, Series, StoredGame,
    TimeControl, Timestamp,
};
use crate::picture::Grid;
use crate::rules::{Mark, Swap2, Variant};

/// What `delivery` shows of its game, with the buttons of `panel`.
pub fn game(
    stored: &StoredGame,
    delivery: &Delivery,
    panel: Panel,
    deadline: Option<Timestamp>,
) -> View {
    let game = &stored.game;
    let names = Names::new(stored, delivery);
    let mut view = match game.phase {
        Phase::Offered | Phase::Declined | Phase::Withdrawn | Phase::Lapsed => {
            challenge(game, delivery, names)
        }
        Phase::Playing => position(stored, delivery, panel, playing(stored, delivery, deadline)),
        Phase::Over(ending, rematch) => {
            position(stored, delivery, panel, over(game, names, ending, rematch))
        }
    };
    let question = question(game, names, panel);
    // A full keypad leaves no row for another button.
    let is_full = view.keys.len() == KEYPAD_SIDE;
    if panel == Panel::Variants || is_full && (question.is_some() || game.phase != Phase::Playing) {
        view.keys.clear();
    }
    view.lines.extend(question);
    view.lines.extend(game.offers.open.map(|open| offer(names, open)));
    if view.keys.len() < KEYPAD_SIDE {
        view.actions = actions(game, delivery, panel, view.grid.as_ref());
    } else if let Some(open) = game.offers.open {
        let agree = if open.proposal == Proposal::Undo { "undo" } else { "draw" };
        view.lines.push(typed_buttons(vec![agree.into()]));
    } else {
        view.lines.push(Phrase::new("resign-by-command").commands(&["resign"]));
    }
    View { language: delivery.language(), ..view }
}

/// A game for an onlooker. It has no buttons, since a press would make it the game's board.
pub fn copy(stored: &StoredGame, delivery: &Delivery, deadline: Option<Timestamp>) -> View {
    let game = &stored.game;
    let names = Names::new(stored, delivery);
    let waiting =
        swap2::prompt(game, names).unwrap_or_else(|| names.about("waiting", game.to_move()));
    let watching = Phrase::new("watching").link("where", delivery);
    let lines = [vec![waiting], clock(game, deadline), vec![watching]].concat();
    let last = game.moves.last().copied();
    let grid = Some(Grid::new(&game.position, last, true, delivery.settings.notation));
    View { heading: Some(heading(stored, delivery)), grid, ..lines.into() }
}

pub fn hinted(stored: &StoredGame, delivery: &Delivery, side: Mark) -> Phrase {
    Names::new(stored, delivery).about("hinted", side)
}

fn question(game: &Game, names: Names<'_>, panel: Panel) -> Option<Phrase> {
    match (game.phase, panel) {
        (Phase::Playing, Panel::Resign(side)) => Some(names.about("resign-confirm", side)),
        (Phase::Playing, Panel::Switch(to)) => {
            Some(Phrase::new("switch").text("variant", to.variant).text("level", to.level))
        }
        (Phase::Over(..), Panel::Variants) => Some(Phrase::new("pick-a-variant")),
        _ => None,
    }
}

fn offer(names: Names<'_>, Offer { proposal, by }: Offer) -> Phrase {
    let key = match proposal {
        Proposal::Undo => "offer-undo",
        Proposal::Draw => "offer-draw",
    };
    names.both(Phrase::new(key), by)
}

pub(super) fn heading(stored: &StoredGame, delivery: &Delivery) -> Phrase {
    let names = Names::new(stored, delivery);
    let players = match stored.game.opening_task() {
        Some(_) => names.x_and_o(Phrase::new("swap2-players")),
        None => names.players(),
    };
    let heading =
        Phrase::new("heading").text("variant", stored.game.variant()).phrase("players", players);
    match stored.game.fixture {
        Some(it) => tournament::fixture(it).phrase("heading", heading),
        None => heading,
    }
}

/// The players, the grid and its keys, above the lines of `status`.
fn position(stored: &StoredGame, delivery: &Delivery, panel: Panel, status: Vec<Phrase>) -> View {
    let game = &stored.game;
    let last = game.moves.last().copied();
    let takes_a_move = game.phase == Phase::Playing && swap2::choices(game).next().is_none();
    let mut grid = Grid::new(&game.position, last, takes_a_move, delivery.settings.notation);
    if delivery.place.platform.is_interactive() && takes_a_move {
        arrange(&mut grid, &game.position, &game.moves, panel);
    }
    let mut lines = Vec::new();
    if game.phase == Phase::Playing {
        lines.extend(swap2::last_choice(game, Names::new(stored, delivery)));
    }
    let bot_moved_last = game.seats.of(game.to_move().other()).level().is_some();
    if bot_moved_last && game.moves.len() > game.opening_stones() {
        lines.extend(last.map(|it| Phrase::new("bot-played").text("cell", grid.labels.cell(it))));
    }
    lines.extend(status);
    if delivery.place.platform.is_interactive() && delivery.serves(game.to_move()) {
        lines.extend(next_press(&grid));
    }
    lines.extend(game.hinted.iter().map(|&side| hinted(stored, delivery, side)));
    let keys = keys(&grid, &delivery.settings.emoji, |intent| button(game, intent));
    View { heading: Some(heading(stored, delivery)), keys, grid: Some(grid), ..lines.into() }
}

fn playing(stored: &StoredGame, delivery: &Delivery, deadline: Option<Timestamp>) -> Vec<Phrase> {
    let (game, names) = (&stored.game, Names::new(stored, delivery));
    let to_move = game.to_move();
    if stored.is_only_followed_at(delivery) {
        return vec![names.about("waiting", to_move), Phrase::new("played-on-the-web")];
    }
    let key = if delivery.serves(to_move) { "turn" } else { "waiting" };
    let mut lines = vec![swap2::prompt(game, names).unwrap_or_else(|| names.about(key, to_move))];
    lines.extend(clock(game, deadline));
    lines.extend(first_move(game));
    if !delivery.serves(to_move) {
        return lines;
    }
    let labels = delivery.settings.notation.on(game.variant());
    lines.extend(where_to_play(&game.position, labels));
    lines.extend(
        fading(&game.position).map(|cell| Phrase::new("fading").text("cell", labels.cell(cell))),
    );
    let is_first_move_of_side = match game.swap2 {
        Some(opening) => game.moves.is_empty() || opening == Swap2::Open && to_move == Mark::O,
        None => game.moves.len() < 2,
    };
    if is_first_move_of_side {
        lines.extend(series(names, game.series));
        lines.extend(game.rated.map(|unrated| rating::rated(names, unrated)));
        lines.extend(game.is_rated().then(|| Phrase::new("game-is-rated")));
        lines.extend(introduction(game, delivery));
    }
    if game.is_untouched() {
        lines.extend(game.is_practice().then(|| Phrase::new("practice")));
        lines.extend(game.is_auto.then(|| Phrase::new("auto-level")));
    }
    lines
}

/// The limit on a first move in an arena, if that is shorter than the clock.
pub fn first_move(game: &Game) -> Option<Phrase> {
    let limit = Phrase::new("arena-first-move").exact_duration("time", FIRST_MOVE);
    (game.is_in_an_arena() && !game.reserve().is_zero()).then_some(limit)
}

/// The time that is left. A countdown needs no edits, and elsewhere the time is that of the turn.
fn clock(game: &Game, deadline: Option<Timestamp>) -> Vec<Phrase> {
    let clock = game.clock;
    if clock.control == TimeControl::Untimed {
        return Vec::new();
    }
    let mut lines = Vec::new();
    if clock.has_banks() {
        let [x, o] = clock.left.map(minutes_and_seconds);
        lines.push(Phrase::new("banks").text("x-time", x).text("o-time", o));
    }
    if let Some(deadline) = deadline {
        lines.push(Phrase::new("deadline").countdown("when", deadline));
    } else if !clock.has_banks() {
        lines.push(Phrase::new("time-left").duration("left", game.turn_length(None)));
    }
    lines
}

fn minutes_and_seconds(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

pub fn series(names: Names<'_>, series: Series) -> Option<Phrase> {
    let Series { wins: [x, o], draws } = series;
    let score = names.x_and_o(Phrase::new("series")).text("x-wins", x).text("o-wins", o);
    (series != Series::default()).then(|| score.text("draws", draws))
}

/// What each player is told before their first move.
fn introduction(game: &Game, delivery: &Delivery) -> Vec<Phrase> {
    let mut lines = Vec::new();
    let emoji = &delivery.settings.emoji;
    // The button of a column shows no mark.
    if (emoji.x.is_some() || emoji.o.is_some()) && !game.variant().has_gravity() {
        lines.push(marks(Phrase::new("marks"), emoji));
    }
    if game.variant() != Variant::CLASSIC {
        lines.push(rules(game.variant()));
    }
    lines.extend(is_unbeatable(game).then(|| Phrase::new("unbeatable")));
    let labels = delivery.settings.notation.on(game.variant());
    if swap2::choices(game).next().is_none()
        && let Some(example) = example_move(&game.position)
    {
        lines.push(if delivery.place.platform.is_interactive() && game.variant().fits_keypad() {
            press_a_cell(example, labels)
        } else {
            how_to_move(example, labels)
        });
    }
    lines
}

/// The sentences that say how a game has ended, if it has.
pub fn result(game: &Game, names: Names<'_>) -> Vec<Phrase> {
    let wins = |winner: Mark| match game.seats.of(winner) {
        Seat::Bot(_) => names.about("bot-wins", winner),
        _ => names.about("person-wins", winner),
    };
    let Some(ending) = game.ending() else { return Vec::new() };
    match ending {
        Ending::Line { winner } => vec![wins(winner)],
        Ending::Draw if game.variant() == Variant::VANISHING => vec![Phrase::new("draw-endless")],
        Ending::Draw => vec![Phrase::new("draw")],
        Ending::Agreed => vec![Phrase::new("draw-agreed")],
        Ending::Aborted if game.is_in_an_arena() => vec![Phrase::new("arena-called-off")],
        Ending::Aborted if game.fixture.is_some() => vec![Phrase::new("tournament-cancelled")],
        Ending::Aborted if game.was_left_idle() => vec![Phrase::new("closed-idle")],
        Ending::Aborted => vec![Phrase::new("aborted")],
        Ending::Resigned { winner } => vec![names.about("resigned", winner.other()), wins(winner)],
        Ending::TimedOut { winner } if game.is_no_show() => {
            vec![no_show(game, names), wins(winner)]
        }
        Ending::TimedOut { winner } => vec![names.about("timed-out", winner.other()), wins(winner)],
    }
}

pub(super) fn no_show(game: &Game, names: Names<'_>) -> Phrase {
    let key = if game.is_in_an_arena() { "arena-no-show" } else { "tournament-no-show" };
    names.about(key, game.to_move()).command("join", "tournament join")
}

pub fn best_win(game: &Game) -> Option<Phrase> {
    let best = Phrase::new("best-win").text("level", game.seats.level()?);
    game.is_best_win.then(|| best.text("variant", game.variant()))
}

fn over(game: &Game, names: Names<'_>, ending: Ending, rematch: Rematch) -> Vec<Phrase> {
    let mut lines = result(game, names);
    lines.extend(best_win(game));
    if ending != Ending::Aborted {
        lines.extend(game.rated.map(|rated| rating::rated(names, rated)));
    }
    if game.fixture.is_some_and(|it| it.leg == Leg::Decider)
        && matches!(ending, Ending::Draw | Ending::Agreed)
    {
        lines.push(names.about("decider-drawn", Mark::O));
    } else if game.series != Series::default() {
        lines.extend(series(names, game.series.after(ending)));
    }
    if game.fixture.is_some() && ending != Ending::Aborted && !game.is_no_show() {
        lines.push(Phrase::new("tournament-next-game"));
    }
    if let Rematch::WantedBy(asker) = rematch {
        lines.push(names.both(Phrase::new("rematch-wanted").button("rematch"), asker));
    }
    lines
}
