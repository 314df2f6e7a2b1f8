//! The `hint` command, and the mark that a hint leaves on its game.

use std::slice;

use super::Coach;
use crate::chat::view;
use crate::coach;
use crate::model::delivery::{DeliveryRevision, StoredGame};
use crate::model::job::Job;
use crate::model::refusal::Refusal;
use crate::rules::{AnyPosition, Mark, Position};
use crate::service::board::post_at;
use crate::service::context::Context;
use crate::service::error::Result;
use crate::service::front_end::FrontEnd;
use crate::service::reply::Content;
use crate::service::request::Request;
use crate::service::{fair_play, lifecycle, puzzle};
use crate::store::{Transaction, games};

/// Gives a hint. The game is marked before the hint is shown, and only if there is one to show.
pub async fn give(
    cx: &Context,
    coach: &Coach,
    request: &Request,
    stored: Option<StoredGame>,
    confirmed: bool,
) -> Result<Content> {
    let stored = stored.filter(|stored| !request.predates(stored)).ok_or(Refusal::NoGame)?;
    let game = &stored.game;
    if game.fixture.is_some() {
        return Err(Refusal::NotAllowedInTournament.into());
    }
    game.check_turn(&request.seat())?;
    check_hints_are_on(&stored)?;
    fair_play::check_advice(cx, &request.player, Some(game.id), slice::from_ref(&game.position))
        .await?;
    puzzle::check_no_spoiler(cx, request, slice::from_ref(&game.position)).await?;
    let is_first = !game.hinted.contains(&game.to_move());
    if is_first && !confirmed && stored.is_rated() {
        return Ok(Content::ConfirmHint(Box::new(stored.game)));
    }
    let position = game.position.clone();
    let task = game.opening_task();
    let hint = coach.search(cx, request, &game.position, move |budget| match (task, &position) {
        (Some((_, task)), AnyPosition::KInARow(board)) => {
            Some(Content::OpeningHint(coach::opening_hint(board, task, budget), board.size()))
        }
        _ => coach::hint(&position, budget).map(|hint| Content::Hint(Box::new(hint))),
    });
    let hint = hint.await?.ok_or(Refusal::NoGame)?;
    if is_first {
        mark_hinted(cx, request, &stored).await?;
    }
    Ok(hint)
}

/// Checks that the community in which the side to move plays allows hints.
pub(super) fn check_hints_are_on(stored: &StoredGame) -> Result<()> {
    match stored.delivery_to_move().is_some_and(|board| board.settings.hints_off) {
        true => Err(Refusal::HintsAreOff.into()),
        false => Ok(()),
    }
}

/// Records that the side to move has used a hint, and has a human opponent told.
pub(super) async fn mark_hinted(
    cx: &Context,
    request: &Request,
    stored: &StoredGame,
) -> Result<()> {
    let game = &stored.game;
    let side = game.to_move();
    let opponents_board = stored.delivery_of(side.other()).filter(|_| !game.is_against_bot());
    // Where replies are public, an opponent in the same channel sees the hint itself.
    let to_tell = opponents_board.filter(|board| {
        let place = &request.place;
        !board.place.is_same_channel(place)
            || place.platform.has_private_replies() && request.can_post()
    });
    let mark = async |tx: &mut Transaction<'_>| {
        games::mark_hinted(tx, game, side).await?;
        if let Some(board) = to_tell {
            let job = Job::AnnounceHint { board: board.at(game), side };
            cx.schedule_now(tx, &job, &board.place).await?;
        }
        Ok(())
    };
    cx.store.transaction(lifecycle::locks(stored), mark).await
}

/// Runs [`Job::AnnounceHint`].
pub async fn announce_hint(
    cx: &Context,
    front_end: &impl FrontEnd,
    job: &Job,
    target: DeliveryRevision,
    side: Mark,
) -> Result<()> {
    let Some(stored) = cx.game(target.game).await? else { return Ok(()) };
    let board = stored.delivery(target.number).filter(|board| !board.place.is_muted);
    let Some(board) = board else { return Ok(()) };
    let view = view::hinted(&stored, board, side).into();
    front_end.post(post_at(&stored, board, job, view)).await?;
    Ok(())
}
