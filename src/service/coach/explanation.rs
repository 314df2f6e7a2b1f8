//! The `explain` command, and its Details button.

use super::Coach;
use crate::coach;
use crate::engine::Budget;
use crate::model::game::Game;
use crate::model::refusal::Refusal;
use crate::rules::Position;
use crate::service::context::Context;
use crate::service::error::Result;
use crate::service::reply::Content;
use crate::service::request::Request;
use crate::service::{fair_play, game};
use crate::store::games;

/// Explains the bot's last move against the sender in this channel.
pub async fn of_last_move(
    cx: &Context,
    coach: &Coach,
    request: &Request,
    details: bool,
) -> Result<Content> {
    let Request { place, player, .. } = request;
    let stored = match game::playing(cx, request).await? {
        Some(live) if !live.game.moves.is_empty() => Some(live),
        _ => cx.find_game(async |db| games::last_finished(db, place, player).await).await?,
    };
    let game = stored.ok_or(Refusal::NothingToExplain)?.game;
    let person_moved_last = game.seats.of(game.to_move().other()).level().is_none();
    let step = game.moves.len().saturating_sub(person_moved_last.into());
    of_move(cx, coach, request, game, step, details).await
}

/// Explains the bot's move of the number `step`, or with `details` the search behind it.
pub async fn of_move(
    cx: &Context,
    coach: &Coach,
    request: &Request,
    game: Game,
    step: usize,
    details: bool,
) -> Result<Content> {
    if (1..=game.opening_stones()).contains(&step) && game.is_against_bot() {
        return Err(Refusal::OnlySetUp.into());
    }
    let moves = game.moves.get(..step).filter(|_| step > 0);
    let moves = moves.ok_or(Refusal::NothingToExplain)?.to_vec();
    let variant = game.variant();
    let after = variant.initial_position().after_all(&moves);
    let level = game.seats.of(after.to_move().other()).level();
    let level = level.ok_or(Refusal::NothingToExplain)?;
    let before = variant.initial_position().after_all(&moves[..step - 1]);
    fair_play::check_advice(cx, &request.player, Some(game.id), &[before, after.clone()]).await?;
    let explain = move |budget: &mut Budget| {
        let explanation = coach::explain(variant, &moves, level, budget)?;
        if !details {
            return Some(Content::Explanation {
                explanation: Box::new(explanation),
                game: Box::new(game),
                step,
            });
        }
        let mut search_details = coach::search_details(explanation, budget);
        if game.ending().is_none() {
            // The rest of the line begins with the player's best answer, which would be a free hint.
            search_details.line.truncate(1);
        }
        Some(Content::SearchDetails(Box::new(search_details)))
    };
    Ok(coach.search(cx, request, &after, explain).await?.ok_or(Refusal::NothingToExplain)?)
}
