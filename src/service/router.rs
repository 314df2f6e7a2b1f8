//! Hands each command and each press to its feature's handler.

use super::board_content::{BoardContent, Remark};
use super::coach::{Coach, analysis, explanation, hint, review};
use super::context::Context;
use super::error::{Error, Result};
use super::reply::Content;
use super::request::Request;
use super::{
    challenge, daily, game, history, leaderboard, moderation, preferences, privacy, puzzle,
    rematch, season, settings, stats, tournament,
};
use crate::chat::command::{
    Admin, Button, Command, Confirmation, First, GameButton, Intent, Mention, Panel, Setup,
};
use crate::model::game::{Action, Phase, Starter, TimeControl};
use crate::model::ladder::Difficulty;
use crate::model::refusal::Refusal;
use crate::rules::Variant;

/// Runs the handler of a request once.
pub async fn route(cx: &Context, coach: &Coach, request: &Request) -> Result<Content> {
    match request.command {
        Command::Press(Button::Game(button)) => route_press(cx, coach, request, button).await,
        // Boxed, the other handlers add nothing to the future of every press.
        _ => match Box::pin(route_command(cx, coach, request)).await {
            Err(Error::Refused(Refusal::NoGame)) => {
                Box::pin(puzzle::instead_of_a_game(cx, request)).await
            }
            result => result,
        },
    }
}

async fn route_press(
    cx: &Context,
    coach: &Coach,
    request: &Request,
    button: GameButton,
) -> Result<Content> {
    let stored = match button.intent {
        // A review by id may be in any channel.
        Intent::Step { .. } | Intent::Review | Intent::Retry { .. } | Intent::Share => {
            cx.game(button.game).await?.ok_or(Refusal::UnknownGame)?
        }
        _ => game::pressed(cx, request, button).await?,
    };
    let side = stored.game.seats.side_of(&request.seat());
    let here = stored.delivery_in(&request.place);
    let is_opponents_board = side.zip(here).is_some_and(|(side, board)| !board.serves(side));
    let is_playing = stored.game.phase == Phase::Playing;
    // An answer is meant for the very offer that was shown, but a move only for its position.
    let is_answer = matches!(button.intent, Intent::Act(Action::Accept | Action::Decline));
    let oldest = if is_answer { stored.game.revision } else { stored.game.turn_revision };
    let is_outdated = !(oldest..=stored.game.revision).contains(&button.revision);

    let board = match button.intent {
        Intent::Step { step, .. } => {
            let board = history::for_review(request, stored)?;
            return Box::pin(review::show(cx, coach, request, board, step)).await;
        }
        Intent::Review => {
            stored.game.ending().ok_or(Refusal::NoFinishedGame)?;
            let board = history::for_review(request, stored)?;
            return Box::pin(review::show(cx, coach, request, board, 0)).await;
        }
        Intent::Share => {
            let board = history::for_review(request, stored)?;
            return Box::pin(review::share(cx, coach, request, board)).await;
        }
        Intent::Retry { step } => {
            let old = history::for_review(request, stored)?.stored.game;
            Box::pin(review::retry(cx, coach, request, &old, step)).await?
        }
        Intent::Details { step } => {
            side.ok_or(Refusal::NotYourGame)?;
            return Box::pin(explanation::of_move(
                cx,
                coach,
                request,
                stored.game,
                step.into(),
                true,
            ))
            .await;
        }
        // Somebody who is in both communities must still play under the rules of their own.
        _ if is_opponents_board => return Err(Refusal::NotYourGame.into()),
        Intent::Hint { confirmed } => {
            return Box::pin(hint::give(cx, coach, request, Some(stored), confirmed)).await;
        }
        // Two people may ask for a rematch at once, so here the revision does not matter.
        Intent::Rematch => Box::pin(rematch::ask(cx, request, stored)).await?,
        // The question is on a message of its own, which a move of the opponent does not outdate.
        Intent::ConfirmResign => Box::pin(game::act(cx, request, stored, Action::Resign)).await?,
        _ if side.is_some() && is_outdated => {
            let is_move = matches!(button.intent, Intent::Act(Action::Play(_)));
            let remark = (is_move && !request.already_changed(&stored)).then_some(Remark::Outdated);
            BoardContent { remark, ..Box::pin(game::catch_up(cx, request, stored)).await? }
        }
        Intent::Act(answer) if is_answer && is_playing && side.is_some() => {
            Box::pin(game::answer_offer(cx, request, stored, answer)).await?
        }
        Intent::Act(Action::Accept) => Box::pin(challenge::accept(cx, request, stored)).await?,
        Intent::Act(action) => game::act(cx, request, stored, action).await?,
        Intent::Focus(part) => {
            game::show_panel(request, stored, part.map_or(Panel::Usual, Panel::Part))?
        }
        Intent::Rows => game::show_panel(request, stored, Panel::Rows)?,
        Intent::Variants => game::show_panel(request, stored, Panel::Variants)?,
        Intent::Resign(asked) if side == Some(asked) => {
            Box::pin(game::act(cx, request, stored, Action::Resign)).await?
        }
        // A player who presses the other's confirmation is asked for themselves.
        Intent::AskResign | Intent::Resign(_) => return game::ask_resign(request, stored),
        Intent::Start(setup) | Intent::Switch(setup) => {
            Box::pin(rematch::switch(cx, request, stored, setup)).await?
        }
    };
    Ok(board.into())
}

/// Starts a game against the bot, with the community's defaults for what is left out.
async fn start(
    cx: &Context,
    request: &Request,
    (variant, level, first): (Option<Variant>, Option<Difficulty>, First),
    clock: Option<TimeControl>,
    confirmed: bool,
) -> Result<BoardContent> {
    let settings = cx.register(&request.place).await?;
    let is_specific = variant.is_some() || level.is_some();
    let variant = variant.unwrap_or(settings.variant);
    let setup = Setup { variant, level: level.unwrap_or(settings.level), first };
    if confirmed && let Some(old) = game::playing(cx, request).await? {
        return rematch::switch(cx, request, old, setup).await;
    }
    game::start(cx, request, settings, setup, clock, is_specific).await
}

async fn route_command(cx: &Context, coach: &Coach, request: &Request) -> Result<Content> {
    Ok(match &request.command {
        &Command::Start { variant, level, first, confirmed } => {
            start(cx, request, (variant, level, first), None, confirmed).await?.into()
        }
        Command::Challenge { opponent: Some(Mention::ThisBot), terms } => {
            let first = match terms.starter {
                Starter::Challenger => First::Me,
                Starter::Opponent => First::Bot,
                Starter::Random => First::Random,
            };
            start(cx, request, (terms.variant, None, first), terms.clock, false).await?.into()
        }
        Command::Challenge { opponent, terms } => {
            challenge::create(cx, request, opponent.as_ref(), *terms).await?.into()
        }
        Command::Join(code) => challenge::join(cx, request, code).await?.into(),
        Command::Answer { action, challenger } => {
            challenge::answer(cx, request, *action, challenger.as_ref()).await?.into()
        }
        &Command::Move(cell) => game::typed_move(cx, request, cell).await?.into(),
        &Command::Puzzle(command) => puzzle::command(cx, request, command).await?,
        &Command::Press(Button::Puzzle(button)) => puzzle::press(cx, request, button).await?,
        &Command::Choose(choice) => game::choose(cx, request, choice).await?.into(),
        &Command::Propose(proposal) => game::propose(cx, request, proposal).await?.into(),
        Command::Watch(player) => history::watch(cx, request, player).await?,
        Command::Games(player) => history::list(cx, request, player.as_ref()).await?,
        Command::Board => game::show(cx, request).await?.into(),
        Command::Resign => game::resign(cx, request).await?.into(),
        Command::Rematch => {
            rematch::ask(cx, request, game::last_finished(cx, request).await?).await?.into()
        }
        &Command::Hint { confirmed } => {
            hint::give(cx, coach, request, game::playing(cx, request).await?, confirmed).await?
        }
        &Command::Explain { details } => {
            explanation::of_last_move(cx, coach, request, details).await?
        }
        Command::Analyze { variant, moves } => {
            analysis::show(cx, coach, request, *variant, moves).await?
        }
        &Command::Review { step, game } => {
            let board = history::finished(cx, request, game).await?;
            review::show(cx, coach, request, board, step).await?
        }
        &Command::Retry { step, game } => {
            let old = history::finished(cx, request, game).await?.stored.game;
            review::retry(cx, coach, request, &old, step).await?.into()
        }
        &Command::Export(game) => {
            Content::Export(Box::new(history::finished(cx, request, game).await?))
        }
        Command::Stats(player) => stats::show(cx, request, player.as_ref()).await?,
        &Command::Leaderboard { variant, page, season } => {
            leaderboard::show(cx, request, variant, page, season).await?
        }
        &Command::Press(Button::Leaderboard { variant, page, season }) => {
            leaderboard::show(cx, request, Some(variant), page, season).await?
        }
        Command::CreateTournament(terms) => tournament::create(cx, request, terms).await?,
        &Command::Tournament(action) => tournament::act(cx, request, None, action).await?,
        &Command::Press(Button::Tournament(id, action)) => {
            tournament::act(cx, request, Some(id), action).await?
        }
        Command::Admin(Admin::EndSeason { confirmed: false }) => season::ask(cx, request).await?,
        Command::Admin(Admin::EndSeason { confirmed: true }) => {
            season::end(cx, request, None).await?
        }
        &Command::Press(Button::Confirm(Confirmation::EndSeason(season))) => {
            season::end(cx, request, Some(season)).await?
        }
        &Command::Notify(notify) => preferences::set_notify(cx, request, notify).await?,
        Command::Challenges { is_allowed, by } => {
            preferences::allow_challenges(cx, request, by.as_ref(), *is_allowed).await?
        }
        &Command::Forget { confirmed } => privacy::forget(cx, request, confirmed).await?,
        &Command::Help(topic) | &Command::Press(Button::Help(topic)) => Content::Help(topic),
        Command::Admin(Admin::View) => settings::show(cx, request).await?,
        Command::Admin(Admin::Edit(edit)) => settings::edit(cx, request, edit).await?,
        Command::Admin(Admin::Ban { player, is_banned }) => {
            moderation::ban(cx, request, player, *is_banned).await?
        }
        Command::Admin(Admin::Daily(edit)) => daily::edit(cx, request, edit).await?,
        &Command::Admin(Admin::Void(game)) => moderation::void(cx, request, game).await?,
        &Command::Admin(Admin::ResetLeaderboard { confirmed }) => {
            leaderboard::reset(cx, request, confirmed).await?
        }
        Command::Press(Button::Confirm(Confirmation::Forget)) => {
            privacy::forget(cx, request, true).await?
        }
        Command::Press(Button::Confirm(Confirmation::ResetLeaderboard)) => {
            leaderboard::reset(cx, request, true).await?
        }
        &Command::Press(Button::Game(button)) => route_press(cx, coach, request, button).await?,
    })
}
