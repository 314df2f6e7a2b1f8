//! A puzzle, as its solver sees it.

use serde::Serialize;
use utoipa::ToSchema;

use super::coach::Comment;
use super::{NOTATION, Side};
use crate::chat::view;
use crate::frontend::web::voice::Voice;
use crate::i18n::Phrase;
use crate::model::puzzle::{PuzzleStatus, State, Verdict};

#[derive(Serialize, ToSchema)]
#[schema(as = Puzzle)]
pub struct PuzzleView {
    id: String,
    variant: String,
    /// The solver's side.
    you: Side,
    /// The number of moves that have been made. A move names the one that it is meant for.
    ply: u8,
    state: StateView,
    /// The number of wrong moves so far.
    misses: usize,
    /// Whether a hint can be had, for one try.
    has_hint_left: bool,
    may_be_skipped: bool,
    /// Whether the move that was just sent was right. It is null in the answer to anything else.
    is_right: Option<bool>,
    /// The task, or how the attempt has ended.
    headline: String,
    #[serde(flatten)]
    comment: Comment,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = PuzzleState)]
enum StateView {
    Open,
    Solved,
    Failed,
}

impl PuzzleView {
    pub fn new(status: &PuzzleStatus, voice: Voice<'_>) -> Self {
        let attempt = &status.attempt;
        let mut text = view::puzzle_text(status, NOTATION);
        let is_headline = |line: &mut Phrase| {
            ["puzzle-task", "puzzle-solved", "puzzle-failed"].contains(&&*line.key)
        };
        let headline =
            text.lines.extract_if(.., is_headline).map(|line| voice.say(&line)).collect();
        Self {
            id: attempt.key.to_string(),
            variant: attempt.puzzle.variant.to_string(),
            you: attempt.puzzle.solver().into(),
            ply: attempt.ply(),
            state: match attempt.state {
                State::Open => StateView::Open,
                State::Solved | State::SolvedLate => StateView::Solved,
                State::Failed => StateView::Failed,
            },
            misses: attempt.misses.len(),
            has_hint_left: attempt.has_hint_left(),
            may_be_skipped: attempt.may_be_skipped(),
            is_right: status
                .judged
                .as_ref()
                .map(|(.., verdict)| !matches!(verdict, Verdict::Wrong(_))),
            headline,
            comment: Comment::new(&text, voice),
        }
    }
}
