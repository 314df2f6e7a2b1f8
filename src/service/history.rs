//! Diagnosis games: a player's list, a game by its id, and the game of somebody who has none here.

use std::time::Duration;

use super::board_content::BoardContent;
use super::context::Context;
use super::error::Result;
use super::game;
use super::reply::Content;
use super::request::{Audience, Request};
use crate::chat::command::Mention;
use crate::model::delivery::StoredGame;
use crate::model::game::{GameId, Phase, Rated, Seat};
use crate::model::history::{History, Whereabouts};
use crate::model::player::Player;
use crate::model::refusal::Refusal;
use crate::store::games;

/// The most finished games that a list is read with.
const MAX_FINISHED: u32 = 12;
/// For this long after a game, a player who has none is told how it ended.
const JUST_ENDED: Duration = Duration::from_hours(24);

/// Lists the games of the sender, or of somebody else.
pub async fn list(cx: &Context, request: &Request, of: Option<&Mention>) -> Result<Content> {
    let (player, named) = request.subject(of)?;
    // Where somebody plays is for them alone to see, so others see only the games of this channel.
    let sees_all = player == request.player && is_unobserved(request);
    let is_visible = |stored: &StoredGame| {
        sees_all
            || stored
                .delivery_of_player(&player)
                .is_some_and(|it| it.place.is_same_channel(&request.place))
    };
    let mut live = playing_games(cx, &player).await?;
    live.retain(is_visible);
    // A manager also gets the ids that `void` takes.
    let community = request.place.community().filter(|_| request.is_manager && !sees_all);
    let channel = (!sees_all).then_some(request.place.channel.as_str());
    let read = cx.store.run(async |db| {
        let ids = games::finished_ids(db, &player, community, channel, MAX_FINISHED).await?;
        games::by_ids(db, ids).await
    });
    let mut finished = read.await?;
    finished.retain(|stored| {
        is_visible(stored) || matches!(stored.game.rated, Some(Rated::Yes { .. }))
    });
    Ok(Content::History(Box::new(History { player, named, live, finished })))
}

/// Shows a copy of the game that somebody is playing in this channel.
pub async fn watch(cx: &Context, request: &Request, of: &Mention) -> Result<Content> {
    let player = request.person(of)?;
    let stored = cx.find_game(async |db| games::playing_in(db, &request.place, &player).await);
    let stored = stored.await?.ok_or(Refusal::TheyHaveNoGame(player.user))?;
    Ok(Content::Copy(Box::new(BoardContent::replying_to(request, stored)?)))
}

/// The finished game with this id, as the sender may see it, or else their last one here.
pub async fn finished(cx: &Context, request: &Request, id: Option<GameId>) -> Result<BoardContent> {
    let Some(id) = id else {
        return Ok(BoardContent::replying_to(request, game::last_finished(cx, request).await?)?);
    };
    let stored = cx.game(id).await?.ok_or(Refusal::UnknownGame)?;
    for_review(request, stored)
}

/// A finished game, if the sender may see it: one of their own, or one of this channel.
pub fn for_review(request: &Request, stored: StoredGame) -> Result<BoardContent> {
    stored.game.ending().ok_or(Refusal::UnknownGame)?;
    let board =
        stored.delivery_of_player(&request.player).or_else(|| stored.delivery_in(&request.place));
    let board = board.ok_or(Refusal::UnknownGame)?.clone();
    Ok(BoardContent::new(stored, board))
}

/// Looks for what a sender who has no game here may have meant.
pub async fn whereabouts(cx: &Context, request: &Request) -> Result<Option<Whereabouts>> {
    let Request { place, player, .. } = request;
    let last = cx.store.run(async |db| games::last_finished(db, place, player).await).await?;
    let ended = last.filter(|last| cx.now().since(last.game.updated_at) < JUST_ENDED);
    if is_unobserved(request) {
        let live = playing_games(cx, player).await?;
        // A game elsewhere that has gone on since says more than the one that ended here.
        let is_newer = |live: &&StoredGame| {
            ended.as_ref().is_none_or(|ended| ended.game.updated_at < live.game.updated_at)
        };
        if let Some(board) = live.iter().find(is_newer).and_then(|it| it.delivery_of_player(player))
        {
            return Ok(Some(Whereabouts::Elsewhere(board.clone())));
        }
    }
    Ok(ended.and_then(|ended| {
        Some(Whereabouts::Ended(ended.delivery_in(place)?.clone(), ended.into()))
    }))
}

/// The games that `player` is playing: first those in which they are to move, the oldest turn first.
pub async fn playing_games(cx: &Context, player: &Player) -> Result<Vec<StoredGame>> {
    let read = cx.store.run(async |db| {
        let ids = games::live(db, player).await?.iter().map(|game| game.id).collect();
        games::by_ids(db, ids).await
    });
    let mut live = read.await?;
    live.retain(|stored| stored.game.phase == Phase::Playing);
    live.sort_by_key(|StoredGame { game, .. }| {
        (game.seat_to_move().and_then(Seat::player) != Some(player), game.updated_at)
    });
    Ok(live)
}

/// Whether a private reply is seen by nobody else.
fn is_unobserved(request: &Request) -> bool {
    request.place.platform.has_private_replies() || request.audience == Audience::Alone
}
