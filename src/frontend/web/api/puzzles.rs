//! Opening puzzles, and playing in them.

use axum::Json;
use serde::Deserialize;
use utoipa::ToSchema;

use super::extract::{Body, Segment};
use super::terms::read_variant;
use crate::frontend::web::order::read_cell;
use crate::frontend::web::problem::Problem;
use crate::frontend::web::view::PuzzleView;
use crate::frontend::web::visitor::Visitor;
use crate::model::Refusal;
use crate::model::puzzle::{Attempt, PuzzleKey, PuzzleStatus, State};
use crate::rules::Position;
use crate::service::{self, PuzzleSession};

type Answer = Result<Json<PuzzleView>, Problem>;

#[derive(Deserialize, ToSchema)]
pub struct PuzzleChoice {
    /// `daily`, which is the default, `next` for one to practise at your level, or the id of one that you have
    /// opened before. Any other id means `next`, since it could be that of a day to come.
    puzzle: Option<String>,
    /// The variant that `next` is to be of.
    variant: Option<String>,
}

#[derive(Deserialize, ToSchema)]
pub struct PuzzleMove {
    /// The ply of the puzzle that the move is meant for.
    ply: u8,
    r#move: String,
}

/// Open a puzzle.
#[utoipa::path(post, path = "/puzzles", request_body = PuzzleChoice, responses((status = 200, body = PuzzleView, description = "The puzzle, as far as you have come.")))]
pub async fn open_puzzle(visitor: Visitor, Body(choice): Body<PuzzleChoice>) -> Answer {
    let variant = read_variant(choice.variant)?;
    let opened = visitor.player(async move |visitor, actor| {
        let session = visitor.service().puzzles(actor).await?;
        let status = match choice.puzzle.as_deref() {
            None | Some("daily") => session.open_daily(session.today).await?,
            Some("next") => session.open_practice(variant).await?,
            Some(id) => {
                let key = PuzzleKey::parse(id).ok_or(Refusal::NoPuzzle)?;
                match visitor.service().attempt(&actor.player, key).await? {
                    Some(attempt) => session.status(attempt).await?,
                    None => session.open_practice(variant).await?,
                }
            }
        };
        Ok(Json(PuzzleView::new(&status, visitor.voice())))
    });
    opened.await
}

/// Make a move in a puzzle.
///
/// A move for another ply than the present one changes nothing.
#[utoipa::path(post, path = "/puzzles/{id}/moves", params(("id" = String, Path)), request_body = PuzzleMove, responses((status = 200, body = PuzzleView, description = "The puzzle, with the verdict.")))]
pub async fn move_in_puzzle(
    visitor: Visitor,
    Segment(id): Segment,
    Body(order): Body<PuzzleMove>,
) -> Answer {
    let cell = read_cell(order.r#move)?;
    let play = in_open_attempt(visitor, &id, async move |session, attempt| {
        if attempt.ply() != order.ply {
            return session.status(attempt).await;
        }
        let at = cell.on(attempt.position().size());
        session.play(attempt, at).await
    });
    play.await
}

/// See the next right move of a puzzle, for one try.
#[utoipa::path(post, path = "/puzzles/{id}/hint", params(("id" = String, Path)), responses((status = 200, body = PuzzleView, description = "The puzzle, with the hint.")))]
pub async fn hint_in_puzzle(visitor: Visitor, Segment(id): Segment) -> Answer {
    in_open_attempt(visitor, &id, async |session, attempt| session.hint(attempt).await).await
}

/// Skip a practice puzzle, which counts as not solved.
#[utoipa::path(post, path = "/puzzles/{id}/skip", params(("id" = String, Path)), responses((status = 200, body = PuzzleView, description = "The next puzzle of the same variant.")))]
pub async fn skip_puzzle(visitor: Visitor, Segment(id): Segment) -> Answer {
    let skip = in_open_attempt(visitor, &id, async |session, attempt| {
        let variant = attempt.puzzle.variant;
        session.skip(attempt, Some(variant)).await
    });
    skip.await
}

/// Give a puzzle up, and see its solution.
#[utoipa::path(post, path = "/puzzles/{id}/solution", params(("id" = String, Path)), responses((status = 200, body = PuzzleView, description = "The puzzle, with its solution.")))]
pub async fn give_up_puzzle(visitor: Visitor, Segment(id): Segment) -> Answer {
    in_open_attempt(visitor, &id, async |session, attempt| session.give_up(attempt).await).await
}

/// Does `work` in the visitor's attempt at a puzzle. If that is over, it is only shown.
async fn in_open_attempt(
    visitor: Visitor,
    id: &str,
    work: impl AsyncFn(&PuzzleSession<'_>, Attempt) -> service::Result<PuzzleStatus> + 'static,
) -> Answer {
    let key = PuzzleKey::parse(id).ok_or(Refusal::NoPuzzle)?;
    let done = visitor.player(async move |visitor, actor| {
        let session = visitor.service().puzzles(actor).await?;
        let status =
            match visitor.service().attempt(&actor.player, key).await?.ok_or(Refusal::NoPuzzle)? {
                attempt if attempt.state == State::Open => work(&session, attempt).await?,
                attempt => session.status(attempt).await?,
            };
        Ok(Json(PuzzleView::new(&status, visitor.voice())))
    });
    done.await
}
