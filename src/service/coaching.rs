//! `hint`, `explain` and `review`.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard};

use super::roster::Roster;
use super::step::{Step, Stop};
use super::{Content, Notice, Request, Service};
use crate::coach::{self, Review};
use crate::engine::Budget;
use crate::game::{Game, GameId, Refusal, UserId};
use crate::rules::{Mark, Position};
use crate::sync::lock;
use crate::view;

/// People whose coaching is running or waiting.
const MAX_PUPILS: usize = 32;
/// So that stepping through a review does not search the game again.
const REVIEWS_KEPT: usize = 16;

#[derive(Default)]
pub struct Classroom {
    pupils: Roster<UserId>,
    /// The newest last.
    reviews: Mutex<VecDeque<(GameId, Arc<Review>)>>,
}

impl Classroom {
    fn reviews(&self) -> MutexGuard<'_, VecDeque<(GameId, Arc<Review>)>> {
        lock(&self.reviews)
    }
}

impl Service {
    /// The game is marked before the hint is shown, and only if there is one to show.
    pub(super) async fn hint(&self, request: &Request) -> Step<Content> {
        let game = self.store.live_game(&request.place, &request.who).await?;
        let game = game.ok_or(Refusal::NoGame)?;
        if game.settings.hints_off {
            return Err(Refusal::HintsAreOff.into());
        }
        game.check_turn(&request.seat())?;
        let (board, side) = (game.position.clone(), game.position.to_move());
        let hint = self.tutor(request, move |budget| coach::hint(&board, budget)).await?;
        let view = view::hint(&hint.ok_or(Refusal::NoGame)?);
        let is_first = !game.hinted.contains(&side);
        if is_first && !self.store.note_hint(&game, side).await? {
            return Err(Stop::Raced);
        }
        let told = (is_first && game.seats.level().is_none())
            .then(|| Notice::about(&game, view::hinted(&game, side).into(), None));
        Ok(Content::Note(Box::new(view), told.into_iter().collect()))
    }

    pub(super) async fn explain(&self, request: &Request) -> Step<Content> {
        let Request { who, place, .. } = request;
        let game = match self.store.live_game(place, who).await? {
            Some(live) if !live.moves.is_empty() => Some(live),
            _ => self.store.last_finished_game(place, who).await?,
        };
        let game = game.ok_or(Refusal::NothingToExplain)?;
        let level = game.seats.level().ok_or(Refusal::NothingToExplain)?;
        let (variant, mut moves) = (game.position.variant(), game.moves);
        let moved_last: Mark = game.position.to_move().other();
        if game.seats.of(moved_last).level().is_none() {
            moves.pop();
        }
        let explain = move |budget: &mut Budget| coach::explain(variant, &moves, level, budget);
        let explanation = self.tutor(request, explain).await?;
        Ok(Content::note(view::explanation(&explanation.ok_or(Refusal::NothingToExplain)?)))
    }

    pub(super) async fn review(&self, request: &Request, game: Game, step: u16) -> Step<Content> {
        // Of a live game, it would be a hint that nobody is told of.
        game.ending().ok_or(Refusal::NoFinishedGame)?;
        let kept = self.classroom.reviews().iter().find(|(id, _)| *id == game.id).cloned();
        let review = match kept {
            Some((_, review)) => review,
            None => self.new_review(request, &game).await?,
        };
        Ok(Content::note(view::review_page(&game, &review, step)))
    }

    async fn new_review(&self, request: &Request, game: &Game) -> Step<Arc<Review>> {
        let (variant, moves) = (game.position.variant(), game.moves.clone());
        let review = move |budget: &mut Budget| {
            (Arc::new(coach::review(variant, &moves, budget)), budget.has_run_out())
        };
        let (review, was_cut_short) = self.tutor(request, review).await?;
        if !was_cut_short {
            let mut reviews = self.classroom.reviews();
            reviews.push_back((game.id, Arc::clone(&review)));
            if reviews.len() > REVIEWS_KEPT {
                reviews.pop_front();
            }
        }
        Ok(review)
    }

    /// One lesson at a time for each person, so that nobody can fill the queue.
    async fn tutor<T: Send + 'static>(
        &self,
        request: &Request,
        lesson: impl FnOnce(&mut Budget) -> T + Send + 'static,
    ) -> Step<T> {
        let pupils = &self.classroom.pupils;
        if pupils.contains(&request.who) {
            return Err(Refusal::TooFast.into());
        } else if pupils.len() >= MAX_PUPILS {
            return Err(Refusal::Overloaded.into());
        }
        let _seated = pupils.enter(request.who.clone());
        Ok(self.thinker.in_spare_time(lesson).await?.ok_or(Refusal::Overloaded)?)
    }
}
