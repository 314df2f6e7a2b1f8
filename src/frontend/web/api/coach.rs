//! Hints and reviews. Each takes a search, so each needs a session.

use axum::Json;
use serde::Deserialize;
use utoipa::ToSchema;

use super::extract::{Body, GamePath};
use super::games::answer;
use crate::frontend::web::order::read_cell;
use crate::frontend::web::problem::Problem;
use crate::frontend::web::view::{GameView, HintView, ReviewView, TryView};
use crate::frontend::web::visitor::Visitor;
use crate::model::Refusal;
use crate::rules::Position;
use crate::service::Advice;

#[derive(Deserialize, ToSchema)]
pub struct Retry {
    /// The number of the move to try again, from 1.
    r#move: u16,
}

#[derive(Deserialize, ToSchema)]
pub struct NewTry {
    /// The number of the move to replace, from 1.
    number: u16,
    /// Your move, in any notation. Leave it out to get the position.
    r#move: Option<String>,
}

#[derive(Deserialize, ToSchema)]
pub struct HintRequest {
    /// Whether you accept that you can then gain no points from a rated game.
    #[serde(default)]
    confirm: bool,
}

/// Get a hint in your turn.
///
/// A human opponent is told that you have used one. Your first in a rated game is turned down as `unconfirmed`,
/// unless you confirm it.
#[utoipa::path(post, path = "/games/{id}/hint", params(GamePath), request_body = HintRequest, responses((status = 200, body = HintView, description = "The hint.")))]
pub async fn get_hint(
    visitor: Visitor,
    path: GamePath,
    Body(request): Body<HintRequest>,
) -> Result<Json<HintView>, Problem> {
    let advise = visitor.player(async move |visitor, actor| {
        let service = visitor.service();
        let stored = path.game(service).await?;
        let advice = service.hint(actor, &stored, request.confirm).await?;
        if let Advice::Unconfirmed = advice {
            return Ok(None);
        }
        visitor.web.rooms.show(service, path.snapshot(service).await?.into());
        Ok(Some(Json(HintView::new(&advice, &stored.game, visitor.voice()))))
    });
    advise.await?.ok_or_else(Problem::hint_is_unconfirmed)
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

/// Have another move judged in place of one of a finished game.
#[utoipa::path(post, path = "/games/{id}/tries", params(GamePath), request_body = NewTry, responses((status = 200, body = TryView, description = "The verdict, which does not name the best move.")))]
pub async fn try_move(
    visitor: Visitor,
    path: GamePath,
    Body(new): Body<NewTry>,
) -> Result<Json<TryView>, Problem> {
    let cell = new.r#move.map(read_cell).transpose()?;
    let judge = visitor.player(async move |visitor, actor| {
        let (stored, number) = (path.game(visitor.service()).await?, usize::from(new.number));
        actor.check_may_review(&stored)?;
        let position = stored.game.position_before(number).ok_or(Refusal::NothingToRetry)?;
        let Some(cell) = cell else {
            let moves = &stored.game.moves;
            let last = moves[..number - 1].last().copied();
            return Ok(TryView::question(&position, last, moves[number - 1], visitor.voice()));
        };
        let verdict =
            visitor.service().try_move(actor, &stored, number, cell.on(position.size())).await?;
        Ok(TryView::new(&verdict, visitor.voice()))
    });
    judge.await.map(Json)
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
