//! The `hint`, `explain` and `review` commands.

use std::collections::{HashSet, VecDeque};
use std::sync::{Arc, Mutex};

use super::board::post_at;
use super::context::Context;
use super::error::Result;
use super::front_end::FrontEnd;
use super::reply::{BoardContent, Content};
use super::request::Request;
use super::{game, lifecycle, rating};
use crate::board::{BoardRevision, StoredGame};
use crate::coach::{self, Review};
use crate::command::Command;
use crate::engine::Budget;
use crate::game::{Game, GameId};
use crate::job::Job;
use crate::player::Player;
use crate::refusal::Refusal;
use crate::rules::{Mark, Position};
use crate::store::{Transaction, games};
use crate::sync::lock;
use crate::view;

/// The most players whose coaching is running or waiting.
const MAX_IN_FLIGHT: usize = 32;
/// The number of reviews that are cached, so that stepping through one does not search again.
const REVIEWS_KEPT: usize = 16;

#[derive(Default)]
pub struct Coach {
    /// The players whose coaching is running or waiting.
    in_flight: Mutex<HashSet<Player>>,
    /// The cache of reviews, with the newest last.
    reviews: Mutex<VecDeque<(GameId, Arc<Review>)>>,
}

impl Coach {
    /// Gives a hint. The game is marked before the hint is shown, and only if there is one to show.
    pub async fn hint(&self, cx: &Context, request: &Request, confirmed: bool) -> Result<Content> {
        let stored = game::playing(cx, request).await?.filter(|stored| !request.predates(stored));
        let stored = stored.ok_or(Refusal::NoGame)?;
        if stored.board_in(&request.place).is_some_and(|board| board.settings.hints_off) {
            return Err(Refusal::HintsAreOff.into());
        }
        let game = &stored.game;
        game.check_turn(&request.seat())?;
        let is_first = !game.hinted.contains(&game.to_move());
        if is_first && !confirmed && rating::is_rated(&stored) {
            return Ok(Content::ConfirmHint(Box::new(stored.game)));
        }
        let position = game.position.clone();
        let task = game.opening_task();
        let hint = self.search(cx, request, game, move |budget| match task {
            Some((_, task)) => {
                let decision = coach::opening_hint(&position, task, budget);
                Some(Content::OpeningHint(decision, position.size()))
            }
            None => coach::hint(&position, budget).map(|hint| Content::Hint(Box::new(hint))),
        });
        let hint = hint.await?.ok_or(Refusal::NoGame)?;
        if is_first {
            mark_hinted(cx, request, &stored).await?;
        }
        Ok(hint)
    }

    /// Explains the bot's last move against the sender in this channel.
    pub async fn explain(&self, cx: &Context, request: &Request) -> Result<Content> {
        let Request { place, player, .. } = request;
        let stored = match game::playing(cx, request).await? {
            Some(live) if !live.game.moves.is_empty() => Some(live),
            _ => cx.find_game(async |db| games::last_finished(db, place, player).await).await?,
        };
        let game = stored.ok_or(Refusal::NothingToExplain)?.game;
        let level = game.seats.level().ok_or(Refusal::NothingToExplain)?;
        let variant = game.variant();
        let mut moves = game.moves.clone();
        let person_moved_last = game.seats.of(game.to_move().other()).level().is_none();
        if person_moved_last {
            moves.pop();
        }
        if moves.len() <= game.opening_stones() {
            return Err(Refusal::NothingToExplain.into());
        }
        let explain = move |budget: &mut Budget| coach::explain(variant, &moves, level, budget);
        let explanation = self.search(cx, request, &game, explain).await?;
        Ok(Content::Explanation(Box::new(explanation.ok_or(Refusal::NothingToExplain)?)))
    }

    pub async fn review(
        &self,
        cx: &Context,
        request: &Request,
        board: BoardContent,
        step: u16,
    ) -> Result<Content> {
        let stored = &board.stored;
        // A review of a live game would be a hint that nobody is told of.
        stored.game.ending().ok_or(Refusal::NoFinishedGame)?;
        let cached = lock(&self.reviews).iter().find(|(id, _)| *id == stored.game.id).cloned();
        let review = match cached {
            Some((_, review)) => review,
            None => self.new_review(cx, request, &stored.game).await?,
        };
        let is_by_id = matches!(request.command, Command::Review { game: Some(_), .. });
        Ok(Content::Review { board: Box::new(board), review, step, is_by_id })
    }

    async fn new_review(
        &self,
        cx: &Context,
        request: &Request,
        game: &Game,
    ) -> Result<Arc<Review>> {
        let variant = game.variant();
        let moves = game.moves.clone();
        let opening_stones = game.opening_stones();
        let review = move |budget: &mut Budget| {
            let review = coach::review(variant, &moves, budget).after_opening(opening_stones);
            (Arc::new(review), budget.has_run_out())
        };
        let (review, was_cut_short) = self.search(cx, request, game, review).await?;
        if !was_cut_short {
            let mut reviews = lock(&self.reviews);
            reviews.push_back((game.id, Arc::clone(&review)));
            if reviews.len() > REVIEWS_KEPT {
                reviews.pop_front();
            }
        }
        Ok(review)
    }

    /// Runs one search for the sender. Each player gets one at a time, so nobody can fill the queue.
    async fn search<T: Send + 'static>(
        &self,
        cx: &Context,
        request: &Request,
        game: &Game,
        search: impl FnOnce(&mut Budget) -> T + Send + 'static,
    ) -> Result<T> {
        let _in_flight = InFlight::enter(&self.in_flight, &request.player)?;
        Ok(cx.workers.coach(&game.position, search).await?.ok_or(Refusal::Overloaded)?)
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
