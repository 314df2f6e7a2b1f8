//! Hints, reviews and analyses. The sentences are those of chat.

use serde::Serialize;
use utoipa::ToSchema;

use super::{BoardView, NOTATION, cell_name};
use crate::chat::view::{self, View, swap2};
use crate::coach::{Candidate, PositionAnalysis, Review, Verdict};
use crate::engine::Chance;
use crate::frontend::web::voice::Voice;
use crate::i18n::Phrase;
use crate::model::Game;
use crate::picture::{Grid, Note};
use crate::rules::{AnyPosition, Move, Position};
use crate::service::Advice;

const MAX_CANDIDATES: usize = 4;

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
    /// What a button that plays it says.
    label: Option<String>,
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

#[derive(Serialize, ToSchema)]
#[schema(as = Try)]
pub struct TryView {
    /// Whether the move is good enough. It is null until one has been tried.
    is_right: Option<bool>,
    #[serde(flatten)]
    comment: Comment,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Analysis)]
pub struct AnalysisView {
    #[serde(flatten)]
    comment: Comment,
    /// The best few moves, the best first.
    candidates: Vec<CandidateView>,
    /// The play to expect, on a large board.
    line: Vec<String>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Candidate)]
struct CandidateView {
    r#move: String,
    /// The winning chance of the side that makes it, in percent. A draw counts as half a win.
    chance: Option<u8>,
    /// What it leads to, in the reader's language.
    text: String,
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
        let label = cell.map(|it| voice.say(&view::play_hinted(it, NOTATION.on(game.variant()))));
        Self {
            r#move: cell.map(|it| cell_name(size, it)),
            label,
            comment: Comment::new(&view, voice),
        }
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

impl TryView {
    /// The position in which `played` is to be bettered.
    pub fn question(
        position: &AnyPosition,
        last: Option<Move>,
        played: Move,
        voice: Voice<'_>,
    ) -> Self {
        let cell = NOTATION.on(position.variant()).cell(played);
        let heading =
            Phrase::new("web-find-better").text("mark", position.to_move()).text("cell", cell);
        let view = View {
            heading: Some(heading),
            grid: Some(Grid::new(position, last, true, NOTATION)),
            ..View::default()
        };
        Self { is_right: None, comment: Comment::new(&view, voice) }
    }

    pub fn new(verdict: &Verdict, voice: Voice<'_>) -> Self {
        let comment = Comment::new(&view::tried(verdict, NOTATION), voice).read_only();
        Self { is_right: Some(verdict.is_right()), comment }
    }
}

impl AnalysisView {
    pub fn new(analysis: &PositionAnalysis, voice: Voice<'_>) -> Self {
        let position = &analysis.position;
        let name = |cell| cell_name(position.size(), cell);
        let candidate = |it: &Candidate| CandidateView {
            r#move: name(it.cell),
            chance: it.evaluation.chance().map(Chance::percent),
            text: voice.say(&view::evaluation(
                position.to_move(),
                it.cell,
                it.evaluation,
                NOTATION.on(position.variant()),
            )),
        };
        Self {
            comment: Comment::new(&view::analysis_summary(analysis, None, NOTATION), voice),
            candidates: analysis.candidates.iter().take(MAX_CANDIDATES).map(candidate).collect(),
            line: analysis.line.iter().copied().map(name).collect(),
        }
    }
}
