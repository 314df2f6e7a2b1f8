//! Hints and reviews. The sentences are those of chat.

use serde::Serialize;
use utoipa::ToSchema;

use super::{BoardView, NOTATION, cell_name};
use crate::chat::view::{self, View, swap2};
use crate::coach::Review;
use crate::engine::Chance;
use crate::frontend::web::voice::Voice;
use crate::model::Game;
use crate::picture::{Grid, Note};
use crate::rules::{Move, Position};
use crate::service::Advice;

/// A position, and what there is to say about it in the reader's language.
#[derive(Serialize, ToSchema)]
pub struct Comment {
    heading: String,
    lines: Vec<String>,
    /// The position, with notes to which the lines refer.
    pub position: Option<BoardView>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Hint)]
pub struct HintView {
    /// The move that the coach recommends. A hint in a Swap2 opening has none, and notes any stones in its position.
    r#move: Option<String>,
    #[serde(flatten)]
    comment: Comment,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Review)]
pub struct ReviewView {
    summary: Comment,
    /// The number of the move that decided the game, from 1.
    turning_point: Option<usize>,
    /// The winning chance of X in percent, at the start and after each move. It is null where it is not known.
    chances: Vec<Option<u8>>,
    /// The numbers of the moves that were mistakes.
    mistakes: Vec<usize>,
    /// A comment on each move.
    moves: Vec<Comment>,
}

impl Comment {
    pub fn new(view: &View, voice: Voice<'_>) -> Self {
        Self {
            heading: view.heading.as_ref().map(|it| voice.say(it)).unwrap_or_default(),
            lines: voice.say_all(&view.lines),
            position: view.grid.as_ref().map(BoardView::from),
        }
    }

    fn read_only(self) -> Self {
        Self { position: self.position.map(BoardView::read_only), ..self }
    }
}

impl HintView {
    pub fn new(advice: &Advice, game: &Game, voice: Voice<'_>) -> Self {
        let size = game.position.size();
        let (cell, view) = match advice {
            Advice::Move(hint) => (Some(hint.cell), view::hint(hint, NOTATION)),
            Advice::Opening(decision) => {
                let words = swap2::opening_hint(decision, NOTATION.on(game.variant()));
                (None, View { grid: Some(with_stones(game, decision.stones())), ..words.into() })
            }
            Advice::Unconfirmed => (None, view::confirm_hint(game)),
        };
        Self { r#move: cell.map(|it| cell_name(size, it)), comment: Comment::new(&view, voice) }
    }
}

/// The game's position, with `stones` numbered as its next moves.
fn with_stones(game: &Game, stones: &[Move]) -> Grid {
    let mut grid = Grid::new(&game.position, game.moves.last().copied(), false, NOTATION);
    let mut mark = game.position.to_move();
    for (number, &cell) in (1..).zip(stones) {
        grid.notes.push((cell, Note::Step(number, mark)));
        mark = mark.other();
    }
    grid
}

impl ReviewView {
    pub fn new(review: &Review, voice: Voice<'_>) -> Self {
        let comment =
            |step| Comment::new(&view::review_text(review, step, NOTATION).0, voice).read_only();
        Self {
            summary: comment(None),
            turning_point: review.turning_point(),
            chances: review.chances().into_iter().map(|it| it.map(Chance::percent)).collect(),
            mistakes: review.mistakes().map(|(number, _)| number).collect(),
            moves: (1..=review.moves.len()).map(Some).map(comment).collect(),
        }
    }
}
