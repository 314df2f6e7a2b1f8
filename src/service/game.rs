//! Starting a game against the bot, finding the sender's game, and acting in it.

use tracing::Span;

use super::board_content::{BoardContent, Remark};
use super::cause::Cause;
use super::context::Context;
use super::error::Result;
use super::lifecycle;
use super::reply::Content;
use super::request::Request;
use super::seating::OtherGames;
use super::{access, board, clock, fair_play, ladder};
use crate::chat::command::{First, GameButton, Panel, Setup, TypedCell};
use crate::model::delivery::{Delivery, StoredGame};
use crate::model::game::{Action, Game, GameId, Phase, Proposal, Seat, Seats, TimeControl};
use crate::model::ladder::Difficulty;
use crate::model::refusal::Refusal;
use crate::model::settings::Settings;
use crate::rules::{Choice, Position};
use crate::store::{Transaction, games, puzzle};

/// Starts a game against the bot. A game that is under way in the channel is shown instead. If that
/// is against the bot and `is_specific`, since the sender has named other options, it offers a switch.
pub async fn start(
    cx: &Context,
    request: &Request,
    settings: Settings,
    setup: Setup,
    clock: Option<TimeControl>,
    is_specific: bool,
) -> Result<BoardContent> {
    let now = cx.now();
    let board = request.new_board(settings, now);
    let game = against_bot(cx, request, GameId::generate(now, &mut rand::rng()), setup, &board);
    let game = game.await?.timed(cx.time_control(&board, clock));
    let game = cx.workers.reply_to(game).await?;
    begin(cx, request, game, board, Some(setup).filter(|_| is_specific)).await
}

/// Stores a new game against the bot, unless the sender has one under way in the channel. If its
/// variant or level differs from `switch`, they are offered a switch.
pub async fn begin(
    cx: &Context,
    request: &Request,
    game: Game,
    board: Delivery,
    switch: Option<Setup>,
) -> Result<BoardContent> {
    let id = game.id;
    let new = StoredGame::new(game, vec![board]);

    let store = async |tx: &mut Transaction<'_>| {
        let mut others = OtherGames::read(tx, &request.player, &request.place, id).await?;
        let is_stale =
            |here: &mut StoredGame| request.already_changed(here) || request.predates(here);
        if let Some(here) = others.here.take_if(is_stale) {
            return Ok(BoardContent::replying_to(request, here)?);
        }
        if let Some(here) = others.here.take_if(|here| !here.game.is_untouched()) {
            let shown = BoardContent::replying_to(request, here)?;
            let game = &shown.stored.game;
            let differs = |setup: &Setup| {
                game.difficulty()
                    .is_some_and(|level| (game.variant(), level) != (setup.variant, setup.level))
            };
            return Ok(match switch.filter(differs) {
                Some(setup) => BoardContent { panel: Panel::Switch(setup), ..shown },
                None => BoardContent { remark: Some(Remark::UnderWay), ..shown },
            });
        }
        access::check_may_start(cx, tx, request).await?;
        if let Some(obstacle) = others.make_room(cx, tx, Cause::Request(request)).await? {
            return Err(obstacle.for_sender().into());
        }
        let stored = lifecycle::create(cx, tx, new.clone(), Cause::Request(request)).await?;
        Ok(BoardContent::replying_to(request, stored)?)
    };
    cx.store.transaction(lifecycle::locks(&new), store).await
}

/// A new game of the sender against the bot, in which the bot has not moved yet.
pub async fn against_bot(
    cx: &Context,
    request: &Request,
    id: GameId,
    setup: Setup,
    board: &Delivery,
) -> Result<Game> {
    let level = ladder::level_for(cx, &request.player, setup.variant, setup.level).await?;
    let seats = Seats { x: request.seat(), o: Seat::Bot(level) };
    let seats = match setup.first {
        First::Bot => seats.swapped(),
        First::Random if rand::random() => seats.swapped(),
        First::Me | First::Random => seats,
    };
    let game = Game::new(id, setup.variant, seats, cx.now()).timed(cx.time_control(board, None));
    Ok(Game { is_auto: setup.level == Difficulty::Auto, ..game })
}

/// Shows the sender's game again, or else their open challenge.
pub async fn show(cx: &Context, request: &Request) -> Result<BoardContent> {
    let shown = BoardContent::replying_to(request, playing_or_offered(cx, request).await?)?;
    cover_puzzles(cx, request, &shown.stored).await?;
    Ok(shown)
}

/// Records that the sender is being shown `stored`, and returns whether a puzzle was their last board.
async fn cover_puzzles(cx: &Context, request: &Request, stored: &StoredGame) -> Result<bool> {
    let Request { player, place, .. } = request;
    let Game { created_at, updated_at, .. } = stored.game;
    // Where a board is edited in place, the opponent's move does not bring it in front of the puzzle.
    let since = match place.platform.is_interactive() {
        true => created_at,
        false => updated_at,
    };
    Ok(cx.store.run(async |db| puzzle::cover(db, player, &place.channel, since).await).await?)
}

pub async fn typed_move(cx: &Context, request: &Request, cell: TypedCell) -> Result<BoardContent> {
    let stored = playing(cx, request).await?.ok_or(Refusal::NoGame)?;
    if stored.game.check_turn(&request.seat()).is_ok()
        && cover_puzzles(cx, request, &stored).await?
    {
        let shown = BoardContent::replying_to(request, stored)?;
        return Ok(BoardContent { remark: Some(Remark::AfterPuzzle), ..shown });
    }
    let Game { id, turn_revision, .. } = stored.game;
    let at = cell.on(stored.game.position.size());
    match act(cx, request, stored, Action::Play(at)).await {
        Err(error) if error.is_conflict() => match cx.game(id).await?.ok_or(Refusal::GameGone)? {
            // Only an offer or a reminder came between, so the move can start over.
            latest if latest.game.turn_revision == turn_revision => Err(error),
            // Starting over would play the move in a position that the player has not seen.
            latest => Ok(BoardContent::replying_to(request, latest)?),
        },
        result => result,
    }
}

/// Makes an offer in the sender's game, or agrees to the opponent's.
pub async fn propose(cx: &Context, request: &Request, proposal: Proposal) -> Result<BoardContent> {
    let stored = playing(cx, request).await?.ok_or(Refusal::NoGame)?;
    act(cx, request, stored, Action::Propose(proposal)).await
}

/// Makes a choice in the Swap2 opening of the sender's game.
pub async fn choose(cx: &Context, request: &Request, choice: Choice) -> Result<BoardContent> {
    let stored = playing(cx, request).await?.ok_or(Refusal::NoGame)?;
    act(cx, request, stored, Action::Choose(choice)).await
}

/// Accepts or declines the open offer of a game.
pub async fn answer_offer(
    cx: &Context,
    request: &Request,
    stored: StoredGame,
    answer: Action,
) -> Result<BoardContent> {
    let offer = stored.game.offers.open.ok_or(Refusal::NoOffer)?;
    let action = if answer == Action::Accept { Action::Propose(offer.proposal) } else { answer };
    act(cx, request, stored, action).await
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
    if clock::may_have_run_out(cx, request, &stored)
        && let Some(expired) = Box::pin(clock::expire_if_late(cx, request, &stored)).await?
    {
        return Ok(BoardContent::replying_to(request, expired)?);
    }
    let charged = clock::charge(cx, &stored, action).await?;
    let game = charged.apply(&request.seat(), action, cx.now())?;
    if let Some(Seat::Bot(_)) = game.seat_to_move() {
        Box::pin(fair_play::check_move(cx, &request.player, &game)).await?;
    }
    let after = stored.with_game(cx.workers.reply_to(game).await?);
    let saved = lifecycle::save(cx, &stored, after, Cause::Request(request)).await?;
    if let Action::Play(_) = action {
        cx.metrics.moves.inc();
    }
    Ok(BoardContent::replying_to(request, saved)?)
}

/// Shows other buttons under a board, for one of its players.
pub fn show_panel(request: &Request, stored: StoredGame, panel: Panel) -> Result<BoardContent> {
    stored.game.seats.side_of(&request.seat()).ok_or(Refusal::NotYourGame)?;
    // On a board that two people share, the cells on show are the business of whoever is to move.
    if matches!(panel, Panel::Rows | Panel::Part(_)) || shares_a_board(&stored) {
        stored.game.check_turn(&request.seat())?;
    }
    Ok(BoardContent { panel, ..BoardContent::replying_to(request, stored)? })
}

/// Asks whether the sender really wants to resign. That is done in private if their opponent's buttons are
/// on the same message.
pub fn ask_resign(request: &Request, stored: StoredGame) -> Result<Content> {
    let side = stored.game.seats.side_of(&request.seat()).ok_or(Refusal::NotYourGame)?;
    let shown = BoardContent::replying_to(request, stored)?;
    Ok(match shares_a_board(&shown.stored) {
        true => Content::ConfirmResign(Box::new(shown), side),
        false => BoardContent { panel: Panel::Resign(side), ..shown }.into(),
    })
}

/// Whether two people are playing at one board.
fn shares_a_board(stored: &StoredGame) -> bool {
    stored.game.phase == Phase::Playing && !stored.game.is_against_bot() && !stored.is_remote()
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
        .filter(|stored| stored.delivery_in(&request.place).is_some())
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
