//! The buttons under a board's cells.

use super::keypad::{button, navigation};
use super::message::typed_buttons;
use super::web::open_board;
use super::{View, swap2, tournament};
use crate::chat::command::{Button, GameButton, Intent, Panel, WebTarget};
use crate::engine::Level;
use crate::i18n::Phrase;
use crate::model::{
    Action, Delivery, Difficulty, First, Game, Phase, Proposal, Seat, Settings, Setup,
};
use crate::picture::Grid;
use crate::rules::{Mark, Variant};

/// The label of a button, and what it does.
type Labelled = (Phrase, Intent);

/// The buttons of a board that shows `panel`. A challenge has no `grid`.
pub(super) fn actions(
    game: &Game,
    delivery: &Delivery,
    panel: Panel,
    grid: Option<&Grid>,
) -> Vec<(Phrase, Button)> {
    let back = named("back", Intent::Focus(None));
    let accept = named("accept", Intent::Act(Action::Accept));
    let decline = named("decline", Intent::Act(Action::Decline));
    let withdraw = named("withdraw", Intent::Act(Action::Withdraw));
    let row = match (game.phase, panel) {
        (Phase::Offered, _) if game.seats.o == Seat::Open => vec![accept, withdraw],
        (Phase::Offered, _) => vec![accept, decline, withdraw],
        (Phase::Declined | Phase::Withdrawn | Phase::Lapsed, _) => Vec::new(),
        (Phase::Playing, Panel::Resign(side)) => {
            vec![named("resign-confirm", Intent::Resign(side)), back]
        }
        (Phase::Playing, Panel::Switch(setup)) => {
            vec![named("switch", Intent::Switch(setup)), back]
        }
        (Phase::Playing, _) => {
            let mut row = Vec::from_iter(grid.and_then(|grid| navigation(grid, panel)));
            if game.offers.open.is_some() {
                row.extend([accept, decline]);
            } else {
                if delivery.serves(game.to_move()) {
                    let choose = |(label, choice)| (label, Intent::Act(Action::Choose(choice)));
                    row.extend(swap2::choices(game).map(choose));
                }
                row.extend(aids(game, delivery));
            }
            row.push(named("resign", Intent::AskResign));
            row
        }
        (Phase::Over(..), Panel::Variants) => {
            other_variants(game, &delivery.settings).chain([back]).collect()
        }
        (Phase::Over(..), _) => after_the_game(game),
    };
    row.into_iter().map(|(label, intent)| (label, button(game, intent))).collect()
}

/// Adds the buttons that a board can do without, as far as it has room. Where it has none, or where buttons are
/// typed, their commands are named, but only until the game has begun.
pub fn add_extras(view: &mut View, game: &Game, delivery: &Delivery, has_web: bool) {
    let is_new = game.phase == Phase::Playing && !game.has_begun();
    let is_over = game.ending().is_some();
    let has_buttons = delivery.place.platform.is_interactive();
    let mut extras = Vec::new();
    if has_web && (game.phase.is_live() || is_over) {
        extras.push(open_board(WebTarget::Game(game.id)));
    }
    // During a rated game on a small board, the coach says nothing of that variant.
    let may_review = !(game.is_rated() && game.variant().size().has_few_positions());
    if is_new
        && may_review
        && let Some(game) = game.previous
    {
        let review = GameButton { game, revision: 0, intent: Intent::Review };
        extras.push((Phrase::new("button-review-last"), Button::Game(review)));
    }
    if is_new && is_unbeatable(game) {
        let easier = start(game.variant(), Difficulty::Fixed(Level::MEDIUM));
        extras.push((Phrase::new("button-beatable"), button(game, easier)));
    }
    // A pause before the first move would forfeit the game.
    if !is_new
        && (has_buttons || is_over)
        && let Some(fixture) = game.fixture
    {
        extras.extend(tournament::board_buttons(fixture, is_over));
    }
    let mut typed = Vec::new();
    for (label, button) in extras {
        let is_worth_naming = is_new || matches!(button, Button::Tournament(..));
        let is_offered = if has_buttons { view.has_room() } else { is_worth_naming };
        if is_offered {
            view.actions.push((label, button));
        } else if is_new {
            typed.extend(button.typed(true));
        }
    }
    if !typed.is_empty() {
        view.lines.push(typed_buttons(typed));
    }
}

/// Whether the bot plays this game perfectly, from its start.
pub(super) fn is_unbeatable(game: &Game) -> bool {
    game.variant() == Variant::CLASSIC
        && game.seats.level() == Some(Level::EXPERT)
        && !game.is_practice()
}

fn named(name: &str, intent: Intent) -> Labelled {
    (Phrase::new(format!("button-{name}")), intent)
}

/// Hint and Undo against the bot, and Undo and Draw between people, each once it can be used.
fn aids(game: &Game, delivery: &Delivery) -> Vec<Labelled> {
    let can_undo = |side: Mark| delivery.serves(side) && game.may_undo(side);
    let propose = |proposal| Intent::Act(Action::Propose(proposal));
    let mut aids = Vec::new();
    if game.is_against_bot() && !delivery.settings.hints_off {
        aids.push(named("hint", Intent::Hint { confirmed: false }));
    }
    if Mark::BOTH.into_iter().any(can_undo) {
        aids.push(named("undo", propose(Proposal::Undo)));
    }
    if game.may_offer_draw() {
        aids.push(named("draw", propose(Proposal::Draw)));
    }
    aids
}

fn after_the_game(game: &Game) -> Vec<Labelled> {
    if game.fixture.is_some() {
        return vec![named("review", Intent::Review)];
    }
    let mut row = vec![named("rematch", Intent::Rematch), named("review", Intent::Review)];
    let Some(level) = game.seats.level() else { return row };
    let winner = game.ending().and_then(|ending| ending.winner());
    let has_lost = winner.is_some_and(|winner| game.seats.of(winner).level().is_some());
    let harder = if has_lost { None } else { level.harder() };
    let steps = [("easier", level.easier()), ("harder", harder)];
    for (name, level) in steps {
        row.extend(level.map(|level| named(name, start(game.variant(), Difficulty::Fixed(level)))));
    }
    // There is room for this after a loss, and at either end of the ladder.
    if has_lost || !game.is_auto && steps.iter().any(|(_, level)| level.is_none()) {
        row.push(named("auto", start(game.variant(), Difficulty::Auto)));
    }
    row.push(named("other-game", Intent::Variants));
    row
}

/// A level that the player has chosen goes with them. Otherwise each variant has its own default.
fn other_variants(game: &Game, settings: &Settings) -> impl Iterator<Item = Labelled> {
    let chosen = game.difficulty().filter(|&level| level != settings.level_for(game.variant()));
    let others = Variant::NAMED.into_iter().filter(|&(_, variant)| variant != game.variant());
    others.map(move |(name, variant)| {
        (Phrase::verbatim(name), start(variant, chosen.unwrap_or(settings.level_for(variant))))
    })
}

fn start(variant: Variant, level: Difficulty) -> Intent {
    Intent::Start(Setup { variant, level, first: First::Me })
}
