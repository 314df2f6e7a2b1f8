//! Adding and removing outside engines, their matches, and their leaderboard.

use axum::Json;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::extract::{Body, EnginePath, Parameters};
use super::terms::{LevelName, arguments, read_engine, read_variant};
use crate::chat::command::match_terms;
use crate::frontend::web::problem::Problem;
use crate::frontend::web::view::{EngineLeaderboardView, EngineView, MatchView};
use crate::frontend::web::visitor::Visitor;
use crate::model::Token;
use crate::model::outside_engine::{MatchTerms, OutsideEngine};

#[derive(Deserialize, ToSchema)]
pub struct NewEngine {
    /// Up to 24 letters, digits, `-`, `_` and `.`, which no other engine of the community has.
    name: String,
}

#[derive(Serialize, ToSchema)]
pub struct EngineToken {
    name: String,
    /// The engine's secret for `Authorization: Bearer`. It is shown only once.
    token: String,
}

impl From<(OutsideEngine, Token)> for EngineToken {
    fn from((engine, token): (OutsideEngine, Token)) -> Self {
        Self { name: engine.name.to_string(), token: token.0 }
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewMatch {
    /// The level of the bot to play, from 1 to 10. Give this or `engine`.
    level: Option<LevelName>,
    /// The name of the other engine to play, which must be online.
    engine: Option<String>,
    /// The variant to play, such as `classic` or `7x7:4`.
    variant: Option<String>,
    /// From 1 to 1,000. The default is 20.
    games: Option<u32>,
    /// The clock of each game, such as `10s` a move or `5+3`. The default is `30s`.
    clock: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct VariantQuery {
    /// The default is the variant in which most engines have a rating.
    pub variant: Option<String>,
}

/// List your community's engines.
#[utoipa::path(get, path = "/engines", responses((status = 200, body = Vec<EngineView>, description = "The engines, in the order of their names. Yours have their latest matches.")))]
pub async fn list_engines(visitor: Visitor) -> Result<Json<Vec<EngineView>>, Problem> {
    let list = visitor.player(async |visitor, actor| {
        let service = visitor.service();
        let (all, own) = (service.engines(actor).await?, service.own_engines(actor).await?);
        Ok(Json(EngineView::all(&all, &own, service.now(), visitor.voice())))
    });
    list.await
}

/// Add an engine.
///
/// Its token takes `GET turn`, `GET results`, and reading, moving and acting in its games.
#[utoipa::path(post, path = "/engines", request_body = NewEngine, responses((status = 201, body = EngineToken, description = "The engine's token.")))]
pub async fn add_engine(
    visitor: Visitor,
    Body(new): Body<NewEngine>,
) -> Result<impl IntoResponse, Problem> {
    let name = read_engine(new.name)?;
    let add = visitor.player(async move |visitor, actor| {
        visitor.web.limits.new_engines_and_tournaments.check(visitor.network)?;
        visitor.service().add_engine(actor, &name).await
    });
    Ok((StatusCode::CREATED, Json(EngineToken::from(add.await?))))
}

/// Give your engine a new token, which ends the old one.
#[utoipa::path(post, path = "/engines/{name}/token", params(EnginePath), responses((status = 200, body = EngineToken, description = "The new token.")))]
pub async fn replace_token(
    visitor: Visitor,
    path: EnginePath,
) -> Result<Json<EngineToken>, Problem> {
    let replace = visitor.player(async move |visitor, actor| {
        visitor.service().replace_token(actor, Some(&path.name)).await
    });
    Ok(Json(replace.await?.into()))
}

/// Remove your engine, with its token, its ratings and its matches.
#[utoipa::path(delete, path = "/engines/{name}", params(EnginePath), responses((status = 204, description = "The engine is removed.")))]
pub async fn remove_engine(visitor: Visitor, path: EnginePath) -> Result<StatusCode, Problem> {
    let remove = visitor.player(async move |visitor, actor| {
        visitor.service().remove_engine(actor, &path.name).await
    });
    remove.await.map(|_| StatusCode::NO_CONTENT)
}

/// Set your engine against a level of the bot, or against another engine.
///
/// The sides alternate. An engine plays one match of its own at a time, so this stops any earlier one.
#[utoipa::path(post, path = "/engines/{name}/match", params(EnginePath), request_body = NewMatch, responses((status = 201, body = MatchView, description = "The match, whose first game is about to begin.")))]
pub async fn start_match(
    visitor: Visitor,
    path: EnginePath,
    Body(new): Body<NewMatch>,
) -> Result<impl IntoResponse, Problem> {
    let given = arguments([
        ("level", new.level.map(LevelName::text)),
        ("engine", new.engine),
        ("variant", new.variant),
        ("games", new.games.map(|it| it.to_string())),
        ("clock", new.clock),
    ]);
    let terms = MatchTerms { engine: Some(path.name), ..match_terms(&given)? };
    let start = visitor.player(async move |visitor, actor| {
        visitor.web.limits.new_games.check(visitor.network)?;
        Ok(MatchView::new(&visitor.service().start_match(actor, &terms).await?.0, visitor.voice()))
    });
    Ok((StatusCode::CREATED, Json(start.await?)))
}

/// Stop your engine's match after the game that is being played.
#[utoipa::path(delete, path = "/engines/{name}/match", params(EnginePath), responses((status = 204, description = "No further game begins.")))]
pub async fn stop_match(visitor: Visitor, path: EnginePath) -> Result<StatusCode, Problem> {
    let stop = visitor
        .player(async move |visitor, actor| visitor.service().stop_match(actor, &path.name).await);
    stop.await.map(|()| StatusCode::NO_CONTENT)
}

/// Read the leaderboard of your community's engines.
#[utoipa::path(get, path = "/leaderboard/engines", params(VariantQuery), responses((status = 200, body = EngineLeaderboardView, description = "The whole leaderboard.")))]
pub async fn get_engine_leaderboard(
    visitor: Visitor,
    Parameters(query): Parameters<VariantQuery>,
) -> Result<Json<EngineLeaderboardView>, Problem> {
    let variant = read_variant(query.variant)?;
    let read = visitor.player(async move |visitor, actor| {
        let leaderboard = visitor.service().engine_leaderboard(actor, variant).await?;
        Ok(Json(EngineLeaderboardView::new(&leaderboard, Some(actor), visitor.voice())))
    });
    read.await
}
