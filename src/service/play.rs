//! Moves, and everything else that is done to a game that exists.

use super::step::{Step, Stop};
use super::{Notice, Request, Service, Showing};
use crate::command::{Button, Intent};
use crate::game::{Action, Game, Phase, Refusal, Timestamp};
use crate::rules::Coordinates;
use crate::store::Change;

impl Service {
    pub(super) async fn game_or_challenge(&self, request: &Request) -> Step<Game> {
        let Request { who, place, .. } = request;
        match self.store.live_game(place, who).await? {
            Some(game) => Ok(game),
            None => Ok(self.store.open_challenge(place, who).await?.ok_or(Refusal::NoGame)?),
        }
    }

    pub(super) async fn last_finished(&self, request: &Request) -> Step<Game> {
        let game = self.store.last_finished_game(&request.place, &request.who).await?;
        Ok(game.ok_or(Refusal::NoFinishedGame)?)
    }

    pub(super) async fn pressed_game(&self, request: &Request, button: Button) -> Step<Game> {
        let game = self.store.game(button.game).await?;
        Ok(game.filter(|game| game.place.is(&request.place)).ok_or(Refusal::GameGone)?)
    }

    pub(super) async fn typed_move(&self, request: &Request, at: Coordinates) -> Step<Showing> {
        let game =
            self.store.live_game(&request.place, &request.who).await?.ok_or(Refusal::NoGame)?;
        match self.act(request, &game, Action::Play(at)).await {
            // Starting over would play the move on a board that the player has not seen.
            Err(Stop::Raced) => {
                Ok(Showing::of(self.store.game(game.id).await?.ok_or(Refusal::GameGone)?))
            }
            settled => settled,
        }
    }

    pub(super) async fn resign(&self, request: &Request) -> Step<Showing> {
        let game = self.game_or_challenge(request).await?;
        let action = if game.phase == Phase::Offered { Action::Withdraw } else { Action::Resign };
        self.act(request, &game, action).await
    }

    pub(super) async fn press(&self, request: &Request, button: Button) -> Step<Showing> {
        let game = self.pressed_game(request, button).await?;
        let is_player = game.seats.mark_of(&request.seat()).is_some();
        match button.intent {
            // Two people may ask for a rematch at once, so here the revision does not matter.
            Intent::Rematch if is_player => self.rematch(request, game).await,
            Intent::Rematch => Err(Refusal::NotYourGame.into()),
            _ if is_player && button.revision != game.revision => self.catch_up(game).await,
            Intent::Act(action) => self.act(request, &game, action).await,
            Intent::Focus(focus) => {
                game.check_turn(&request.seat())?;
                Ok(Showing { focus, ..Showing::of(game) })
            }
            _ => Err(Refusal::UnknownButton.into()),
        }
    }

    /// What an outdated message of `game` should show by now.
    pub(super) async fn catch_up(&self, game: Game) -> Step<Showing> {
        Ok(Showing::of(self.follow_rematch(game).await?.ok_or(Refusal::GameGone)?))
    }

    /// The person's action and the bot's answer are one write, so no stored game waits on the bot.
    pub(super) async fn act(
        &self,
        request: &Request,
        game: &Game,
        action: Action,
    ) -> Step<Showing> {
        if request.already_changed(game) {
            return Ok(Showing::of(game.clone()));
        }
        let _moving = self.moving.enter(game.id);
        let next = game.apply(&request.seat(), action, Timestamp::now())?;
        let replaced = match action {
            Action::Accept => {
                request.check_welcome(&game.settings)?;
                self.make_room(request, &next.seats, game).await?
            }
            _ => Vec::new(),
        };
        let mut next = self.thinker.answer(request.sign(next)).await?;
        if Self::is_for_rating(game, &next) {
            next = Box::pin(self.conclude(game, next)).await?;
        } else {
            self.save(request, &replaced, &[Change::Update { from: game, to: &next }]).await?;
        }
        if let Action::Play(_) = action {
            self.metrics.moves.inc();
        }
        let refresh =
            request.pressed_elsewhere(&next).then(|| Notice::Refresh(next.clone().into()));
        let mut showing = Showing::replacing(next, replaced.iter().chain([game]));
        showing.afterwards.extend(refresh);
        Ok(showing)
    }
}
