//! Playing again in the same place: a rematch, or another game against the bot.

use super::board_content::BoardContent;
use super::cause::Cause;
use super::context::Context;
use super::error::Result;
use super::lifecycle;
use super::request::Request;
use super::{access, game, ladder, seating};
use crate::chat::command::Setup;
use crate::model::delivery::{Delivery, StoredGame};
use crate::model::game::{Action, Game, GameId, Phase, Rematch};
use crate::model::ladder::Difficulty;
use crate::model::refusal::Refusal;
use crate::model::time::Timestamp;
use crate::rules::Mark;
use crate::store::Transaction;

/// Asks for a rematch, which begins once both sides have.
pub async fn ask(cx: &Context, request: &Request, old: StoredGame) -> Result<BoardContent> {
    play_again(cx, request, old, None).await
}

/// Puts another game against the bot in the place of `old`, which is given up if it is live.
pub async fn switch(
    cx: &Context,
    request: &Request,
    old: StoredGame,
    setup: Setup,
) -> Result<BoardContent> {
    if !old.game.is_against_bot() {
        return Err(Refusal::YouArePlaying.into());
    }
    play_again(cx, request, old, Some(setup)).await
}

async fn play_again(
    cx: &Context,
    request: &Request,
    old: StoredGame,
    setup: Option<Setup>,
) -> Result<BoardContent> {
    let side = old.game.seats.side_of(&request.seat()).ok_or(Refusal::NotYourGame)?;
    let has_begun = matches!(old.game.phase, Phase::Over(_, Rematch::Started(_)));
    if has_begun || request.already_changed(&old) {
        return game::catch_up(cx, request, old).await;
    }
    // The opponent's board is gone if the bot has left their community.
    let (Some(own_board), Some(_)) = (old.delivery_of(side), old.delivery_of(side.other())) else {
        return Err(Refusal::GameGone.into());
    };
    let now = cx.now();
    let id = GameId::generate(now, &mut rand::rng());
    let over = match old.game.phase {
        Phase::Playing if setup.is_some() => {
            old.game.apply(&request.seat(), Action::Resign, now)?
        }
        _ => old.game.clone(),
    };
    let (asked, rematch) = over.ask_rematch(&request.seat(), id, now)?;
    let rematch = rematch.map(|game| {
        let control = cx.time_control(own_board, game.time_control());
        game.timed(control)
    });
    let new_game = match (setup, rematch) {
        (Some(setup), _) => Some(game::against_bot(cx, request, id, setup, own_board).await?),
        (None, Some(game)) if game.is_auto => {
            let level = ladder::level_for(cx, &request.player, game.variant(), Difficulty::Auto);
            Some(game.at_level(level.await?))
        }
        (None, rematch) => rematch,
    };
    let mut asked = old.with_game(asked);
    let new = match new_game {
        Some(game) => {
            let take_over = |board| take_over(board, &old.game, now);
            let mut boards: Vec<_> = old.deliveries.iter().map(take_over).collect();
            request.stamp(&mut boards);
            Some(StoredGame::new(cx.workers.reply_to(game).await?, boards))
        }
        None => {
            // The rematch inherits this, in case the other player agrees on another platform.
            request.stamp(&mut asked.deliveries);
            None
        }
    };

    let record = async |tx: &mut Transaction<'_>| {
        let cause = Cause::Request(request);
        // This goes first, so that a second press meets a conflict and not its own new game.
        let mut shown = lifecycle::update(cx, tx, &old, asked, cause).await?;
        access::check_may_start(cx, tx, request).await?;
        if !old.game.is_against_bot() {
            access::check_nobody_is_banned(tx, &old).await?;
        }
        if let Some(new) = new {
            seating::seat_players(cx, tx, &new, cause).await?;
            shown = lifecycle::create(cx, tx, new, cause).await?;
        }
        Ok(BoardContent::replying_to(request, shown)?)
    };
    cx.store.transaction(lifecycle::player_locks(&old), record).await
}

/// The board of a rematch that takes the place of `old`, and its message too.
fn take_over(old: &Delivery, old_game: &Game, now: Timestamp) -> Delivery {
    let side = if old_game.has_swapped() { old.side } else { old.side.map(Mark::other) };
    Delivery { side, shown: None, created_at: now, ..old.clone() }
}
