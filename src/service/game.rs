//! Starting a game against the bot, finding the sender's game, and acting in it.

use tracing::Span;

use super::context::Context;
use super::error::Result;
use super::lifecycle::{self, Cause};
use super::reply::BoardContent;
use super::request::Request;
use super::seating::OtherGames;
use super::{access, board};
use crate::board::StoredGame;
use crate::command::{First, GameButton};
use crate::engine::Level;
use crate::game::{Action, Game, GameId, Phase, Seat, Seats};
use crate::refusal::Refusal;
use crate::rules::{Coordinates, Position, Size, Variant};
use crate::store::{Transaction, communities, games};

/// Starts a game against the bot. A game that is under way in the channel is shown instead.
pub async fn start(
    cx: &Context,
    request: &Request,
    variant: Option<Variant>,
    level: Option<Level>,
    first: First,
) -> Result<BoardContent> {
    let settings = cx.store.run(async |db| communities::register(db, &request.place).await).await?;
    let seats = Seats { x: request.seat(), o: Seat::Bot(level.unwrap_or(settings.level)) };
    let seats = match first {
        First::Bot => seats.swapped(),
        First::Random if rand::random() => seats.swapped(),
        First::Me | First::Random => seats,
    };
    let now = cx.now();
    let id = GameId::generate(now, &mut rand::rng());
    let game = Game::new(id, variant.unwrap_or(settings.variant), seats, now);
    let game = cx.workers.reply_to(game).await?;
    let new = StoredGame::new(game, vec![request.new_board(settings.clone(), now)]);

    let begin = async |tx: &mut Transaction<'_>| {
        let mut others = OtherGames::read(tx, &request.player, &request.place, id).await?;
        let is_stale =
            |here: &mut StoredGame| request.already_changed(here) || request.predates(here);
        if let Some(here) = others.here.take_if(is_stale) {
            return Ok(BoardContent::replying_to(request, here)?);
        }
        if let Some(here) = others.here.take_if(|here| !here.game.is_untouched()) {
            return Ok(BoardContent {
                under_way: true,
                ..BoardContent::replying_to(request, here)?
            });
        }
        access::check_may_start(cx, tx, request, &settings).await?;
        if let Some(obstacle) = others.make_room(cx, tx, Cause::Request(request)).await? {
            return Err(obstacle.for_sender().into());
        }
        let stored = lifecycle::create(cx, tx, new.clone(), Cause::Request(request)).await?;
        Ok(BoardContent::replying_to(request, stored)?)
    };
    cx.store.transaction(lifecycle::locks(&new), begin).await
}

/// Shows the sender's game again, or else their open challenge.
pub async fn show(cx: &Context, request: &Request) -> Result<BoardContent> {
    Ok(BoardContent::replying_to(request, playing_or_offered(cx, request).await?)?)
}

/// Plays the cell that `locate` finds on a board of the game's size.
pub async fn typed_move(
    cx: &Context,
    request: &Request,
    locate: impl FnOnce(Size) -> Coordinates,
) -> Result<BoardContent> {
    let stored = playing(cx, request).await?.ok_or(Refusal::NoGame)?;
    let id = stored.game.id;
    let at = locate(stored.game.position.size());
    match act(cx, request, stored, Action::Play(at)).await {
        // Starting over would play the move in a position that the player has not seen.
        Err(error) if error.is_conflict() => {
            let latest = cx.game(id).await?.ok_or(Refusal::GameGone)?;
            Ok(BoardContent::replying_to(request, latest)?)
        }
        result => result,
    }
}

/// Resigns the sender's game, or else withdraws their open challenge.
pub async fn resign(cx: &Context, request: &Request) -> Result<BoardContent> {
    let stored = playing_or_offered(cx, request).await?;
    let action =
        if stored.game.phase == Phase::Offered { Action::Withdraw } else { Action::Resign };
    act(cx, request, stored, action).await
}

/// Does anything to a game but accept it. The person's move and the bot's reply are one write, so
/// no stored game ever waits on the bot.
pub async fn act(
    cx: &Context,
    request: &Request,
    stored: StoredGame,
    action: Action,
) -> Result<BoardContent> {
    if request.already_changed(&stored) {
        return Ok(BoardContent::replying_to(request, stored)?);
    }
    if request.predates(&stored) {
        return Err(Refusal::GameGone.into());
    }
    let game = stored.game.apply(&request.seat(), action, cx.now())?;
    let after = stored.with_game(cx.workers.reply_to(game).await?);
    let saved = lifecycle::save(cx, &stored, after, Cause::Request(request)).await?;
    if let Action::Play(_) = action {
        cx.metrics.moves.inc();
    }
    Ok(BoardContent::replying_to(request, saved)?)
}

/// Shows one part of a large board to the player who is about to move in it.
pub fn focus(request: &Request, stored: StoredGame, focus: Option<u8>) -> Result<BoardContent> {
    stored.game.check_turn(&request.seat())?;
    Ok(BoardContent { focus, ..BoardContent::replying_to(request, stored)? })
}

/// Shows what an outdated message of `stored` should show by now.
pub async fn catch_up(cx: &Context, request: &Request, stored: StoredGame) -> Result<BoardContent> {
    let latest = cx.store.run(async |db| board::follow_rematches(db, stored).await).await?;
    Ok(BoardContent::replying_to(request, latest.ok_or(Refusal::GameGone)?)?)
}

/// The game that a button belongs to, which must have a board in the channel of the press.
pub async fn pressed(cx: &Context, request: &Request, button: GameButton) -> Result<StoredGame> {
    Span::current().record("game", button.game.0);
    let stored = cx.game(button.game).await?;
    Ok(stored
        .filter(|stored| stored.board_in(&request.place).is_some())
        .ok_or(Refusal::GameGone)?)
}

/// The game that the sender is playing in this channel.
pub async fn playing(cx: &Context, request: &Request) -> Result<Option<StoredGame>> {
    cx.find_game(async |db| games::playing_in(db, &request.place, &request.player).await).await
}

/// The last game that the sender has finished in this channel.
pub async fn last_finished(cx: &Context, request: &Request) -> Result<StoredGame> {
    let Request { place, player, .. } = request;
    let stored = cx.find_game(async |db| games::last_finished(db, place, player).await).await?;
    Ok(stored.ok_or(Refusal::NoFinishedGame)?)
}

/// The game that this very event has changed already, if there is one.
pub async fn changed_by(cx: &Context, request: &Request) -> Result<Option<BoardContent>> {
    let Request { place, player, event: Some(event), .. } = request else { return Ok(None) };
    let stored = cx.find_game(async |db| games::changed_by(db, place, player, event).await).await?;
    Ok(stored.map(|stored| BoardContent::replying_to(request, stored)).transpose()?)
}

async fn playing_or_offered(cx: &Context, request: &Request) -> Result<StoredGame> {
    if let Some(stored) = playing(cx, request).await? {
        return Ok(stored);
    }
    let Request { place, player, .. } = request;
    let offer = cx.find_game(async |db| games::challenge_by(db, place, player).await).await?;
    Ok(offer.ok_or(Refusal::NoGame)?)
}
