//! The `analyze` command.

use std::slice;

use super::Coach;
use super::hint::{check_hints_are_on, mark_hinted};
use crate::chat::command::TypedCell;
use crate::coach;
use crate::engine::Budget;
use crate::model::delivery::StoredGame;
use crate::model::game::is_mirror;
use crate::model::refusal::Refusal;
use crate::rules::{AnyPosition, Position, Shape, Variant};
use crate::service::context::Context;
use crate::service::error::Result;
use crate::service::reply::Content;
use crate::service::request::Request;
use crate::service::{fair_play, history, puzzle};

/// Analyses the position after `cells`. Without a variant, it is the community's default, or
/// gomoku if the moves lie off that board.
pub async fn show(
    cx: &Context,
    coach: &Coach,
    request: &Request,
    variant: Option<Variant>,
    cells: &[TypedCell],
) -> Result<Content> {
    let settings = cx.settings(&request.place);
    let usual = settings.await?.variant;
    let size = usual.initial_position().size();
    let is_guess = variant.is_none() && cells.iter().any(|it| size.cell(it.on(size)).is_none());
    let variant = variant.unwrap_or(if is_guess { Variant::KInARow(Shape::GOMOKU) } else { usual });
    let start = variant.initial_position();
    let size = start.size();
    let replayed = start.replay(cells.iter().map(|cell| cell.on(size)));
    let (moves, position) = replayed.map_err(|it| Refusal::IllegalInList(it, variant))?;
    fair_play::check_advice(cx, &request.player, None, slice::from_ref(&position)).await?;
    puzzle::check_no_spoiler(cx, request, slice::from_ref(&position)).await?;
    let hinted = games_hinted_by(cx, request, &position).await?;
    let searched = position.clone();
    let analyze = move |budget: &mut Budget| coach::analyze(&searched, budget);
    let position_analysis = Box::new(coach.search(cx, request, &position, analyze).await?);
    for stored in hinted {
        mark_hinted(cx, request, &stored).await?;
    }
    Ok(Content::PositionAnalysis { position_analysis, last: moves.last().copied(), is_guess })
}

/// The sender's games against the bot for which an analysis of `position` would be their first hint.
async fn games_hinted_by(
    cx: &Context,
    request: &Request,
    position: &AnyPosition,
) -> Result<Vec<StoredGame>> {
    let mut live = history::playing_games(cx, &request.player).await?;
    live.retain(|StoredGame { game, .. }| {
        let is_same = game.has_begun() && game.position == *position
            || is_mirror(position, &game.position, &game.moves);
        is_same && game.is_against_bot() && game.hinted.is_empty()
    });
    live.iter().try_for_each(check_hints_are_on)?;
    Ok(live)
}
