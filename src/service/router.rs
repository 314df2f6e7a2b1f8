//! Hands each command and each press to its feature's handler.

use super::coach::Coach;
use super::context::Context;
use super::error::Result;
use super::reply::Content;
use super::request::Request;
use super::{challenge, game, privacy, rating, rematch, settings, stats};
use crate::command::{Admin, Button, Command, Confirmation, First, GameButton, Intent, Opponent};
use crate::game::Action;
use crate::refusal::Refusal;

/// Runs the handler of a request once.
pub async fn route(cx: &Context, coach: &Coach, request: &Request) -> Result<Content> {
    match request.command {
        Command::Press(Button::Game(button)) => route_press(cx, coach, request, button).await,
        // Boxed, the other handlers add nothing to the future of every press.
        _ => Box::pin(route_command(cx, coach, request)).await,
    }
}

async fn route_press(
    cx: &Context,
    coach: &Coach,
    request: &Request,
    button: GameButton,
) -> Result<Content> {
    let stored = game::pressed(cx, request, button).await?;
    let side = stored.game.seats.side_of(&request.seat());
    let here = stored.board_in(&request.place);
    let is_opponents_board = side.zip(here).is_some_and(|(side, board)| !board.serves(side));
    let board = match button.intent {
        Intent::Review => return Box::pin(coach.review(cx, request, stored, 0)).await,
        Intent::Step { step, .. } => {
            return Box::pin(coach.review(cx, request, stored, step)).await;
        }
        // Somebody who is in both communities must still play under the rules of their own.
        _ if is_opponents_board => {
            return Err(Refusal::NotYourGame.into());
        }
        // Two people may ask for a rematch at once, so here the revision does not matter.
        Intent::Rematch => Box::pin(rematch::ask(cx, request, stored)).await?,
        _ if side.is_some() && button.revision != stored.game.revision => {
            Box::pin(game::catch_up(cx, request, stored)).await?
        }
        Intent::Act(Action::Accept) => Box::pin(challenge::accept(cx, request, stored)).await?,
        Intent::Act(action) => game::act(cx, request, stored, action).await?,
        Intent::Focus(focus) => game::focus(request, stored, focus)?,
    };
    Ok(board.into())
}

async fn route_command(cx: &Context, coach: &Coach, request: &Request) -> Result<Content> {
    Ok(match &request.command {
        &Command::Start { variant, level, first } => {
            game::start(cx, request, variant, level, first).await?.into()
        }
        &Command::Challenge { opponent: Some(Opponent::ThisBot), variant, .. } => {
            game::start(cx, request, variant, None, First::Me).await?.into()
        }
        Command::Challenge { opponent, variant, anywhere } => {
            challenge::offer(cx, request, opponent.as_ref(), *variant, *anywhere).await?.into()
        }
        Command::Join(code) => challenge::join(cx, request, code).await?.into(),
        Command::Answer { action, challenger } => {
            challenge::answer(cx, request, *action, challenger.as_ref()).await?.into()
        }
        &Command::Move(at) => game::typed_move(cx, request, |_| at).await?.into(),
        &Command::Play(cell) => game::typed_move(cx, request, |size| cell.on(size)).await?.into(),
        Command::Board => game::show(cx, request).await?.into(),
        Command::Resign => game::resign(cx, request).await?.into(),
        Command::Rematch => {
            rematch::ask(cx, request, game::last_finished(cx, request).await?).await?.into()
        }
        Command::Hint => coach.hint(cx, request).await?,
        Command::Explain => coach.explain(cx, request).await?,
        &Command::Review { step } => {
            let stored = game::last_finished(cx, request).await?;
            coach.review(cx, request, stored, step).await?
        }
        Command::Stats(player) => stats::show(cx, request, player.as_ref()).await?,
        &Command::Leaderboard(variant) => rating::leaderboard(cx, request, variant).await?,
        &Command::Challenges(allowed) => challenge::allow(cx, request, allowed).await?,
        &Command::Forget { confirmed } => privacy::forget(cx, request, confirmed).await?,
        &Command::Help(topic) => Content::Help(topic),
        Command::Admin(Admin::View) => settings::show(cx, request).await?,
        Command::Admin(Admin::Edit(edit)) => settings::edit(cx, request, edit).await?,
        &Command::Admin(Admin::ResetLeaderboard { confirmed }) => {
            rating::reset(cx, request, confirmed).await?
        }
        Command::Press(Button::Confirm(Confirmation::Forget)) => {
            privacy::forget(cx, request, true).await?
        }
        Command::Press(Button::Confirm(Confirmation::ResetLeaderboard)) => {
            rating::reset(cx, request, true).await?
        }
        &Command::Press(Button::Game(button)) => route_press(cx, coach, request, button).await?,
    })
}
