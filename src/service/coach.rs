//! The `hint`, `explain` and `analyze` commands, and the limits on all coaching.

use std::collections::HashSet;
use std::slice;
use std::sync::Mutex;

use super::board::post_at;
use super::context::Context;
use super::error::Result;
use super::front_end::FrontEnd;
use super::reply::Content;
use super::request::Request;
use super::review::Reviews;
use super::{fair_play, game, lifecycle, rating};
use crate::board::{BoardRevision, StoredGame};
use crate::coach;
use crate::command::TypedCell;
use crate::engine::Budget;
use crate::game::{Game, is_mirror};
use crate::job::Job;
use crate::player::Player;
use crate::refusal::Refusal;
use crate::rules::{AnyPosition, Mark, Position, Shape, Variant};
use crate::store::{Transaction, communities, games};
use crate::sync::lock;
use crate::view;

/// The most players whose coaching is running or waiting.
const MAX_IN_FLIGHT: usize = 32;

#[derive(Default)]
pub struct Coach {
    /// The players whose coaching is running or waiting.
    in_flight: Mutex<HashSet<Player>>,
    pub(super) reviews: Reviews,
}

impl Coach {
    /// Gives a hint. The game is marked before the hint is shown, and only if there is one to show.
    pub async fn hint(&self, cx: &Context, request: &Request, confirmed: bool) -> Result<Content> {
        let stored = game::playing(cx, request).await?.filter(|stored| !request.predates(stored));
        let stored = stored.ok_or(Refusal::NoGame)?;
        check_hints_are_on(request, &stored)?;
        let game = &stored.game;
        game.check_turn(&request.seat())?;
        fair_play::check(cx, &request.player, Some(game.id), slice::from_ref(&game.position))
            .await?;
        let is_first = !game.hinted.contains(&game.to_move());
        if is_first && !confirmed && rating::is_rated(&stored) {
            return Ok(Content::ConfirmHint(Box::new(stored.game)));
        }
        let position = game.position.clone();
        let task = game.opening_task();
        let hint =
            self.search(cx, request, &game.position, move |budget| match (task, &position) {
                (Some((_, task)), AnyPosition::KInARow(board)) => Some(Content::OpeningHint(
                    coach::opening_hint(board, task, budget),
                    board.size(),
                )),
                _ => coach::hint(&position, budget).map(|hint| Content::Hint(Box::new(hint))),
            });
        let hint = hint.await?.ok_or(Refusal::NoGame)?;
        if is_first {
            mark_hinted(cx, request, &stored).await?;
        }
        Ok(hint)
    }

    /// Explains the bot's last move against the sender in this channel.
    pub async fn explain(&self, cx: &Context, request: &Request, details: bool) -> Result<Content> {
        let Request { place, player, .. } = request;
        let stored = match game::playing(cx, request).await? {
            Some(live) if !live.game.moves.is_empty() => Some(live),
            _ => cx.find_game(async |db| games::last_finished(db, place, player).await).await?,
        };
        let game = stored.ok_or(Refusal::NothingToExplain)?.game;
        let person_moved_last = game.seats.of(game.to_move().other()).level().is_none();
        let step = game.moves.len().saturating_sub(person_moved_last.into());
        self.explain_move(cx, request, game, step, details).await
    }

    /// Explains the bot's move of the number `step`, or with `details` the search behind it.
    pub async fn explain_move(
        &self,
        cx: &Context,
        request: &Request,
        game: Game,
        step: usize,
        details: bool,
    ) -> Result<Content> {
        let moves = game.moves.get(..step).filter(|_| step > game.opening_stones());
        let moves = moves.ok_or(Refusal::NothingToExplain)?.to_vec();
        let variant = game.variant();
        let after = variant.initial_position().after_all(&moves);
        let level = game.seats.of(after.to_move().other()).level();
        let level = level.ok_or(Refusal::NothingToExplain)?;
        let before = variant.initial_position().after_all(&moves[..step - 1]);
        fair_play::check(cx, &request.player, Some(game.id), &[before, after.clone()]).await?;
        let explain = move |budget: &mut Budget| {
            let explanation = coach::explain(variant, &moves, level, budget)?;
            Some(match details {
                true => Content::Workings(Box::new(coach::workings(explanation, budget))),
                false => Content::Explanation(Box::new((explanation, game)), step),
            })
        };
        Ok(self.search(cx, request, &after, explain).await?.ok_or(Refusal::NothingToExplain)?)
    }

    /// Analyses the position after `cells`. Without a variant, it is the community's default, or
    /// gomoku if the moves lie off that board.
    pub async fn analyze(
        &self,
        cx: &Context,
        request: &Request,
        variant: Option<Variant>,
        cells: &[TypedCell],
    ) -> Result<Content> {
        let settings = cx.store.run(async |db| communities::settings(db, &request.place).await);
        let usual = settings.await?.variant;
        let size = usual.initial_position().size();
        let is_guess = variant.is_none() && cells.iter().any(|it| size.cell(it.on(size)).is_none());
        let variant =
            variant.unwrap_or(if is_guess { Variant::KInARow(Shape::GOMOKU) } else { usual });
        let start = variant.initial_position();
        let size = start.size();
        let replayed = start.replay(cells.iter().map(|cell| cell.on(size)));
        let (moves, position) = replayed.map_err(|it| Refusal::IllegalInList(it, variant))?;
        fair_play::check(cx, &request.player, None, slice::from_ref(&position)).await?;
        let hinted = game_in_question(cx, request, &position).await?;
        let searched = position.clone();
        let assess = move |budget: &mut Budget| coach::assess(&searched, budget);
        let assessment = Box::new(self.search(cx, request, &position, assess).await?);
        if let Some(stored) = hinted {
            mark_hinted(cx, request, &stored).await?;
        }
        Ok(Content::Assessment { assessment, last: moves.last().copied(), is_guess })
    }

    /// Runs one search for the sender. Each player gets one at a time, so nobody can fill the queue.
    pub(super) async fn search<T: Send + 'static>(
        &self,
        cx: &Context,
        request: &Request,
        position: &AnyPosition,
        search: impl FnOnce(&mut Budget) -> T + Send + 'static,
    ) -> Result<T> {
        let _in_flight = InFlight::enter(&self.in_flight, &request.player)?;
        Ok(cx.workers.coach(position, search).await?.ok_or(Refusal::Overloaded)?)
    }
}

/// A player's place among those being coached, which they give up when this is dropped.
struct InFlight<'a> {
    players: &'a Mutex<HashSet<Player>>,
    player: &'a Player,
}

impl<'a> InFlight<'a> {
    fn enter(players: &'a Mutex<HashSet<Player>>, player: &'a Player) -> Result<Self> {
        let mut in_flight = lock(players);
        if in_flight.contains(player) {
            return Err(Refusal::TooFast.into());
        }
        if in_flight.len() >= MAX_IN_FLIGHT {
            return Err(Refusal::Overloaded.into());
        }
        in_flight.insert(player.clone());
        Ok(Self { players, player })
    }
}

impl Drop for InFlight<'_> {
    fn drop(&mut self) {
        lock(self.players).remove(self.player);
    }
}

/// The sender's game against the bot in this channel, if an analysis of `position` is its first hint.
async fn game_in_question(
    cx: &Context,
    request: &Request,
    position: &AnyPosition,
) -> Result<Option<StoredGame>> {
    let is_meant = |StoredGame { game, .. }: &StoredGame| {
        let is_same = game.has_begun() && game.position == *position || is_mirror(position, game);
        is_same && game.is_against_bot() && game.hinted.is_empty()
    };
    let stored = game::playing(cx, request).await?.filter(is_meant);
    stored.iter().try_for_each(|stored| check_hints_are_on(request, stored))?;
    Ok(stored)
}

fn check_hints_are_on(request: &Request, stored: &StoredGame) -> Result<()> {
    match stored.board_in(&request.place).is_some_and(|board| board.settings.hints_off) {
        true => Err(Refusal::HintsAreOff.into()),
        false => Ok(()),
    }
}

/// Records that the side to move has used a hint, and has a human opponent told.
async fn mark_hinted(cx: &Context, request: &Request, stored: &StoredGame) -> Result<()> {
    let game = &stored.game;
    let side = game.to_move();
    let opponents_board = stored.board_of(side.other()).filter(|_| !game.is_against_bot());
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
    target: BoardRevision,
    side: Mark,
) -> Result<()> {
    let Some(stored) = cx.game(target.game).await? else { return Ok(()) };
    let board = stored.board(target.number).filter(|board| !board.place.is_muted);
    let Some(board) = board else { return Ok(()) };
    let view = view::hinted(&stored, board, side).into();
    front_end.post(post_at(&stored, board, job, view)).await?;
    Ok(())
}
