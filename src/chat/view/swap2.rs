//! The words and the buttons of the Swap2 opening.

use super::names::Names;
use crate::engine::swap2::Decision;
use crate::i18n::Phrase;
use crate::model::Game;
use crate::rules::{Choice, Labels, Mark, Position, Swap2, Task};

/// What the opening asks of a player now, if it is still going on.
pub fn prompt(game: &Game, names: Names<'_>) -> Option<Phrase> {
    let (actor, task) = game.opening_task()?;
    let phrase = match task {
        Task::Place { left } => {
            Phrase::new("swap2-place").text("mark", game.position.to_move()).text("left", left)
        }
        Task::Choose { may_extend: true } => Phrase::new("swap2-choose-or-extend"),
        Task::Choose { may_extend: false } => Phrase::new("swap2-choose"),
    };
    Some(names.both(phrase, actor))
}

/// The last choice of the opening, for as long as the other player has not answered it.
pub fn last_choice(game: &Game, names: Names<'_>) -> Option<Phrase> {
    let opening = game.swap2?;
    if opening == Swap2::Extended {
        return opening.placer().map(|placer| names.about("swap2-extended", placer));
    }
    let side = opening.taken()?;
    // Whoever takes O also makes the next move.
    let own_moves = usize::from(side == Mark::O);
    let is_news = game.moves.len() <= opening.fixed_stones() + own_moves;
    is_news.then(|| names.about("swap2-taken", side))
}

/// The choices that are open, each with the label of its button.
pub fn choices(game: &Game) -> impl Iterator<Item = (Phrase, Choice)> {
    let is_open =
        |&choice: &Choice| game.swap2.and_then(|it| it.after(choice, game.moves.len())).is_some();
    Choice::ALL.into_iter().filter(is_open).map(|choice| match choice {
        Choice::Take(side) => (Phrase::new("button-take").text("mark", side), choice),
        Choice::TwoMore => (Phrase::new("button-two-more"), choice),
    })
}

/// A hint during the opening, which is what the bot would do.
pub fn opening_hint(decision: &Decision, labels: Labels) -> Phrase {
    match decision {
        Decision::Take(side) => Phrase::new("hint-take").text("mark", side),
        Decision::Place(stones) => {
            let cells: Vec<String> = stones.iter().map(|&cell| labels.cell(cell)).collect();
            Phrase::new("hint-level-stones").text("cells", cells.join(", "))
        }
    }
}
