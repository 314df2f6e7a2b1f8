//! Reviewing a finished game, sharing that review, and trying a move of it again.

use std::sync::Arc;

use super::Coach;
use crate::chat::command::{Command, First, Setup};
use crate::coach::{self, Review};
use crate::engine::Budget;
use crate::model::game::{Game, GameId};
use crate::model::ladder::Difficulty;
use crate::model::refusal::Refusal;
use crate::rules::Position;
use crate::service::board_content::BoardContent;
use crate::service::context::Context;
use crate::service::error::Result;
use crate::service::reply::Content;
use crate::service::request::Request;
use crate::service::{access, fair_play, game, puzzle};

/// Shows the position after move `step`, or at 0 the summary.
pub async fn show(
    cx: &Context,
    coach: &Coach,
    request: &Request,
    board: BoardContent,
    step: u16,
) -> Result<Content> {
    let review = review_of(cx, coach, request, &board.stored.game).await?;
    let is_by_id = matches!(request.command, Command::Review { game: Some(_), .. });
    Ok(Content::Review { board: Box::new(board), review, step, is_by_id })
}

/// Shows the summary to everybody in the sender's channel.
pub async fn share(
    cx: &Context,
    coach: &Coach,
    request: &Request,
    board: BoardContent,
) -> Result<Content> {
    let settings = cx.settings(&request.place).await?;
    access::check_may_play(request, &settings)?;
    let review = review_of(cx, coach, request, &board.stored.game).await?;
    let is_from_here = board.board.place.is_same_channel(&request.place);
    Ok(Content::SharedReview { board: Box::new(board), review, is_from_here })
}

/// Starts a practice game against the bot, from just before move `step` of `old`. At 0 that is the
/// move which decided it. The sender takes the side that made the move.
pub async fn retry(
    cx: &Context,
    coach: &Coach,
    request: &Request,
    old: &Game,
    step: u16,
) -> Result<BoardContent> {
    let step = match step {
        0 => review_of(cx, coach, request, old).await?.turning_point(),
        step => Some(step.into()),
    };
    let step = step.filter(|&step| step <= old.moves.len()).ok_or(Refusal::NothingToRetry)?;
    let preset = &old.moves[..step - 1];
    let settings = cx.register(&request.place).await?;
    let setup = Setup {
        // The Swap2 opening is over, or else of no use to one who has their side already.
        variant: old.position.variant(),
        level: old.seats.level().map_or(settings.level, Difficulty::Fixed),
        first: if preset.len().is_multiple_of(2) { First::Me } else { First::Bot },
    };
    let now = cx.now();
    let board = request.new_board(settings, now);
    let game =
        game::against_bot(cx, request, GameId::generate(now, &mut rand::rng()), setup, &board);
    game::begin(cx, request, game.await?.with_preset(preset), board, None).await
}

async fn review_of(
    cx: &Context,
    coach: &Coach,
    request: &Request,
    game: &Game,
) -> Result<Arc<Review>> {
    // A review of a live game would be a hint that nobody is told of.
    game.ending().ok_or(Refusal::NoFinishedGame)?;
    let variant = game.variant();
    let positions = coach::positions(variant, &game.moves);
    fair_play::check_advice(cx, &request.player, Some(game.id), &positions).await?;
    // On a small board, too many honest games pass through a puzzle's position by chance.
    if !game.position.size().is_small() {
        puzzle::check_no_spoiler(cx, request, &positions).await?;
    }
    if let Some(review) = coach.cached_review(game.id) {
        return Ok(review);
    }
    let moves = game.moves.clone();
    let opening_stones = game.opening_stones();
    let search = move |budget: &mut Budget| {
        let review = coach::review(variant, &moves, budget).after_opening(opening_stones);
        (Arc::new(review), budget.has_run_out())
    };
    let (review, was_cut_short) = coach.search(cx, request, &game.position, search).await?;
    if !was_cut_short {
        coach.cache_review(game.id, Arc::clone(&review));
    }
    Ok(review)
}
