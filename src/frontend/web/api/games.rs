//! Starting, joining, playing, reading and exporting games.

use std::sync::Arc;

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use serde::Deserialize;
use utoipa::ToSchema;

use super::extract::{Body, GamePath};
use super::terms::{NewGame, Start};
use crate::chat::command::{ParseError, plain};
use crate::chat::view::{View, numbered_grid};
use crate::coach;
use crate::frontend::web::order::{ActionOrder, MoveOrder, Order};
use crate::frontend::web::problem::Problem;
use crate::frontend::web::view::{BoardView, GameView, NOTATION};
use crate::frontend::web::visitor::Visitor;
use crate::model::game::to_sgf;
use crate::model::{JoinCode, Phase, StoredGame, Terms};
use crate::picture::Grid;
use crate::service::{self, Actor, Service, Snapshot};

type Answer<T> = Result<Json<T>, Problem>;

#[derive(Deserialize, ToSchema)]
pub struct Join {
    /// The challenge's code.
    code: String,
}

/// Start a game against the bot or an engine, or make a challenge.
#[utoipa::path(post, path = "/games", request_body = NewGame, responses((status = 201, body = GameView, description = "The game or the challenge.")))]
pub async fn start_game(
    visitor: Visitor,
    Body(game): Body<NewGame>,
) -> Result<impl IntoResponse, Problem> {
    let start = game.read()?;
    let started = visitor.player(async move |visitor, actor| {
        visitor.web.limits.new_games.check(visitor.network)?;
        let stored = match start {
            Start::AgainstEngine(ref name, terms) => {
                visitor.service().challenge_engine(actor, name, terms).await?
            }
            Start::AgainstBot(setup, clock) => visitor.service().start(actor, setup, clock).await?,
            Start::Challenge(terms) => {
                // With no channel in which others would see it, a challenge needs a code.
                let anywhere =
                    terms.anywhere || actor.channel.as_ref().is_none_or(|it| it.is_alone);
                visitor.service().challenge(actor, None, Terms { anywhere, ..terms }).await?.0
            }
        };
        answer(visitor, actor, stored).await
    });
    Ok((StatusCode::CREATED, started.await?))
}

/// Accept a challenge by its code.
#[utoipa::path(post, path = "/join", request_body = Join, responses((status = 200, body = GameView, description = "The game, also if you have joined it already.")))]
pub async fn join_game(visitor: Visitor, Body(join): Body<Join>) -> Answer<GameView> {
    let code = JoinCode::parse(&plain(&join.code)).ok_or(ParseError::NotACode(join.code))?;
    let joined = visitor.player(async move |visitor, actor| {
        let service = visitor.service();
        let is_joined =
            |it: &StoredGame| it.game.phase != Phase::Offered && actor.side_in(&it.game).is_some();
        let stored = match service.invitation(&code).await?.filter(is_joined) {
            Some(stored) => stored,
            None => service.join(actor, &code).await?,
        };
        answer(visitor, actor, stored).await
    });
    joined.await
}

/// List your games.
#[utoipa::path(get, path = "/games", responses((status = 200, body = Vec<GameView>, description = "Your live games, your challenges and your last finished games, in that order.")))]
pub async fn list_games(visitor: Visitor) -> Answer<Vec<GameView>> {
    let listed = visitor.player(async |visitor, actor| {
        let games = list(visitor, actor).await?;
        Ok(Json(games.iter().map(|it| GameView::answer(visitor, Some(actor), it)).collect()))
    });
    listed.await
}

pub async fn list(visitor: &Visitor, actor: &Actor) -> service::Result<Vec<Snapshot>> {
    let service = visitor.service();
    let history = service.history(actor, actor.player.clone()).await?;
    let mut games = Vec::new();
    let all =
        [history.live, service.open_challenges(&actor.player).await?, history.finished].concat();
    for stored in all.into_iter().filter(StoredGame::can_go_on_web) {
        games.push(snapshot_with_web_id(service, stored).await?);
    }
    Ok(games)
}

/// The snapshot of a game, which is given an id on the web if it has none yet.
pub(super) async fn snapshot_with_web_id(
    service: &Service,
    stored: StoredGame,
) -> service::Result<Snapshot> {
    let web_id = Some(service.web_id(&stored).await?);
    service.snapshot(StoredGame { web_id, ..stored }).await
}

/// Read a game.
#[utoipa::path(get, path = "/games/{id}", params(GamePath), responses((status = 200, body = GameView, description = "The game.")))]
pub async fn get_game(visitor: Visitor, path: GamePath) -> Answer<GameView> {
    let read = visitor.or_engine().anybody(async move |visitor, actor| {
        Ok(Json(GameView::answer(
            visitor,
            actor.as_ref(),
            &path.snapshot(visitor.service()).await?,
        )))
    });
    read.await
}

/// Make a move.
///
/// The answer is 409 if the position has changed since the revision. It is harmless to send the same move again.
/// The problem with a move that cannot be read or played lists the `legal` ones.
#[utoipa::path(post, path = "/games/{id}/moves", params(GamePath), request_body = MoveOrder, responses((status = 200, body = GameView, description = "The game, with the bot's reply.")))]
pub async fn make_move(
    visitor: Visitor,
    path: GamePath,
    Body(order): Body<MoveOrder>,
) -> Answer<GameView> {
    let problem = match Order::try_from(order) {
        Ok(order) => match carry_out(visitor.clone(), path, order).await {
            Err(problem) if problem.status == StatusCode::UNPROCESSABLE_ENTITY => problem,
            answer => return answer,
        },
        Err(error) => error.into(),
    };
    Err(problem.with_legal_moves(get_game(visitor, path).await?.0.position.legal))
}

/// Resign, make or answer an offer, choose a side, or ask for a rematch.
#[utoipa::path(post, path = "/games/{id}/actions", params(GamePath), request_body = ActionOrder, responses((status = 200, body = GameView, description = "The game, or its rematch once that has begun.")))]
pub async fn take_action(
    visitor: Visitor,
    path: GamePath,
    Body(order): Body<ActionOrder>,
) -> Answer<GameView> {
    carry_out(visitor, path, order.into()).await
}

async fn carry_out(visitor: Visitor, path: GamePath, order: Order) -> Answer<GameView> {
    let done = visitor.or_engine().player(async move |visitor, actor| {
        let before = path.game(visitor.service()).await?;
        answer(visitor, actor, order.carry_out(visitor, actor, &before.game).await?).await
    });
    done.await
}

pub(super) async fn answer(
    visitor: &Visitor,
    actor: &Actor,
    stored: StoredGame,
) -> service::Result<Json<GameView>> {
    let snapshot = visitor.service().snapshot(stored).await?;
    Ok(Json(GameView::answer(visitor, Some(actor), &snapshot)))
}

/// Read every position of a game.
#[utoipa::path(get, path = "/games/{id}/positions", params(GamePath), responses((status = 200, body = Vec<BoardView>, description = "The position at the start, and after each move.")))]
pub async fn get_positions(visitor: Visitor, path: GamePath) -> Answer<Vec<BoardView>> {
    let read = visitor.anybody(async move |visitor, _| {
        visitor.web.limits.exports.check(visitor.network)?;
        let game = path.game(visitor.service()).await?.game;
        let last_moves = [None].into_iter().chain(game.moves.iter().copied().map(Some));
        let positions = coach::positions(game.variant(), &game.moves).into_iter().zip(last_moves);
        let view = |(position, last)| {
            BoardView::from(&Grid::new(&position, last, true, NOTATION)).read_only()
        };
        Ok(Json(positions.map(view).collect()))
    });
    read.await
}

/// Export a game in the Smart Game Format.
#[utoipa::path(get, path = "/games/{id}/record.sgf", params(GamePath), responses((status = 200, body = String, content_type = "application/x-go-sgf", description = "The record, which names no person.")))]
pub async fn export_record(visitor: Visitor, path: GamePath) -> Result<impl IntoResponse, Problem> {
    let read = visitor.anybody(async move |visitor, _| {
        let game = path.game(visitor.service()).await?.game;
        Ok(([(header::CONTENT_TYPE, "application/x-go-sgf")], to_sgf(&game)))
    });
    read.await
}

/// Export a game as a picture whose marks are numbered.
#[utoipa::path(get, path = "/games/{id}/picture.png", params(GamePath), responses((status = 200, content_type = "image/png", description = "The picture.")))]
pub async fn export_picture(
    visitor: Visitor,
    path: GamePath,
) -> Result<impl IntoResponse, Problem> {
    let draw = visitor.anybody(async move |visitor, _| {
        visitor.web.limits.exports.check(visitor.network)?;
        let grid = numbered_grid(&path.game(visitor.service()).await?.game, NOTATION);
        let view = View { illustration: Some(Arc::new(grid)), ..View::default() };
        Ok(([(header::CONTENT_TYPE, "image/png")], visitor.web.pictures.draw(&view).await?.bytes))
    });
    draw.await
}
