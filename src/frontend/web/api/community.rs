//! The lobby and the leaderboards, for somebody who has signed in from a chat.

use axum::Json;
use serde::Deserialize;
use utoipa::IntoParams;

use super::extract::Parameters;
use super::terms::read_variant;
use crate::frontend::web::problem::Problem;
use crate::frontend::web::view::{LeaderboardView, LobbyView, PuzzleLeaderboardView};
use crate::frontend::web::visitor::Visitor;
use crate::model::Refusal;
use crate::rules::Variant;
use crate::service::{self, Actor};

/// List your community's open challenges, live games and tournaments.
///
/// Whatever has a code, or is in a channel that you may not see, is left out.
#[utoipa::path(get, path = "/lobby", responses((status = 200, body = LobbyView, description = "The lobby.")))]
pub async fn get_lobby(visitor: Visitor) -> Result<Json<LobbyView>, Problem> {
    visitor.player(async |visitor, actor| lobby(visitor, actor).await.map(Json)).await
}

pub async fn lobby(visitor: &Visitor, actor: &Actor) -> service::Result<LobbyView> {
    Ok(LobbyView::new(
        &visitor.service().lobby(actor).await?,
        actor,
        visitor.service().now(),
        visitor.voice(),
    ))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct LeaderboardQuery {
    /// The default is the variant that most people in the community have a rating in.
    variant: Option<String>,
    /// The page, from 1.
    page: Option<u16>,
    /// The number of a season, from 1. The default is the present one.
    season: Option<u16>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct PageQuery {
    /// The page, from 1.
    page: Option<u16>,
}

/// The variant, the page and the season of a leaderboard.
pub type Selection = (Option<Variant>, u16, Option<u16>);

impl LeaderboardQuery {
    pub fn read(self) -> Result<Selection, Problem> {
        Ok((read_variant(self.variant)?, PageQuery { page: self.page }.number(), self.season))
    }
}

impl PageQuery {
    pub fn number(&self) -> u16 {
        self.page.unwrap_or(1).max(1)
    }
}

/// Read a page of your community's leaderboard.
#[utoipa::path(get, path = "/leaderboard", params(LeaderboardQuery), responses((status = 200, body = LeaderboardView, description = "The page.")))]
pub async fn get_leaderboard(
    visitor: Visitor,
    Parameters(query): Parameters<LeaderboardQuery>,
) -> Result<Json<LeaderboardView>, Problem> {
    let selection = query.read()?;
    visitor
        .player(async move |visitor, actor| leaderboard(visitor, actor, selection).await.map(Json))
        .await
}

pub async fn leaderboard(
    visitor: &Visitor,
    actor: &Actor,
    (variant, page, season): Selection,
) -> service::Result<LeaderboardView> {
    let service = visitor.service();
    let variants = service.rated_variants(actor.community().ok_or(Refusal::OnlyInAServer)?).await?;
    let leaderboard = service.leaderboard(actor, variant, page, season).await?;
    Ok(LeaderboardView::new(&leaderboard, &variants, actor, visitor.voice()))
}

/// Read a page of your community's leaderboard of puzzles.
#[utoipa::path(get, path = "/leaderboard/puzzles", params(PageQuery), responses((status = 200, body = PuzzleLeaderboardView, description = "The page.")))]
pub async fn get_puzzle_leaderboard(
    visitor: Visitor,
    Parameters(page): Parameters<PageQuery>,
) -> Result<Json<PuzzleLeaderboardView>, Problem> {
    let read = visitor.player(async move |visitor, actor| {
        puzzle_leaderboard(visitor, actor, page.number()).await.map(Json)
    });
    read.await
}

pub async fn puzzle_leaderboard(
    visitor: &Visitor,
    actor: &Actor,
    page: u16,
) -> service::Result<PuzzleLeaderboardView> {
    let leaderboard = visitor.service().puzzle_leaderboard(actor, page).await?;
    Ok(PuzzleLeaderboardView::new(&leaderboard, actor, visitor.voice()))
}
