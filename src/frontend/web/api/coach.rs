//! Hints and reviews. Each takes a search, so each needs a session.

use axum::Json;
use serde::Deserialize;
use utoipa::ToSchema;

use super::extract::{Body, GamePath};
use super::games::answer;
use crate::frontend::web::problem::Problem;
use crate::frontend::web::view::{GameView, HintView, ReviewView};
use crate::frontend::web::visitor::Visitor;

#[derive(Deserialize, ToSchema)]
pub struct Retry {
    /// The number of the move to try again, from 1.
    r#move: u16,
}

/// Get a hint in your turn.
///
/// A human opponent is told that you have used one.
#[utoipa::path(post, path = "/games/{id}/hint", params(GamePath), responses((status = 200, body = HintView, description = "The hint.")))]
pub async fn get_hint(visitor: Visitor, path: GamePath) -> Result<Json<HintView>, Problem> {
    let advise = visitor.player(async move |visitor, actor| {
        let service = visitor.service();
        let stored = path.game(service).await?;
        let advice = service.hint(actor, &stored, true).await?;
        visitor.web.rooms.show(path.snapshot(service).await?.into());
        Ok(Json(HintView::new(&advice, &stored.game, visitor.voice())))
    });
    advise.await
}

/// Have each move of a finished game graded.
#[utoipa::path(get, path = "/games/{id}/review", params(GamePath), responses((status = 200, body = ReviewView, description = "The review.")))]
pub async fn get_review(visitor: Visitor, path: GamePath) -> Result<Json<ReviewView>, Problem> {
    let review = visitor.player(async move |visitor, actor| {
        let review = visitor.service().review(actor, &path.game(visitor.service()).await?).await?;
        Ok(Json(ReviewView::new(&review, visitor.voice())))
    });
    review.await
}

/// Try a move of a finished game again, against the bot.
#[utoipa::path(post, path = "/games/{id}/retry", params(GamePath), request_body = Retry, responses((status = 200, body = GameView, description = "A practice game from just before that move.")))]
pub async fn retry_move(
    visitor: Visitor,
    path: GamePath,
    Body(retry): Body<Retry>,
) -> Result<Json<GameView>, Problem> {
    let started = visitor.player(async move |visitor, actor| {
        visitor.web.limits.new_games.check(visitor.network)?;
        let old = path.game(visitor.service()).await?;
        answer(visitor, actor, visitor.service().retry(actor, &old, retry.r#move).await?).await
    });
    started.await
}
