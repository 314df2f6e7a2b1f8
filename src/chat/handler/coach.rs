//! Hints, explanations, analyses and reviews.

use super::Handler;
use crate::chat::command::{MoveList, ParseError};
use crate::chat::view::{self, View};
use crate::chat::{BoardContent, Content};
use crate::i18n::Phrase;
use crate::model::{Delivery, Game, GameId, Refusal, Settings, StoredGame};
use crate::rules::{Position, Variant};
use crate::service::{Advice, Result};
use crate::store::game::Lookup;

impl Handler<'_> {
    pub(super) async fn hint(&self, stored: &StoredGame, confirmed: bool) -> Result<Content> {
        let (game, notation) = (&stored.game, self.notation().await);
        Ok(Content::page(match self.service.hint(&self.actor, stored, confirmed).await? {
            Advice::Unconfirmed => view::confirm_hint(game),
            Advice::Move(hint) => view::hint_page(&hint, game, notation),
            Advice::Opening(decision) => {
                view::swap2::opening_hint(&decision, notation.on(game.variant())).into()
            }
        }))
    }

    /// Explains the bot's last move against the sender in this channel.
    pub(super) async fn explain_last_move(&self, details: bool) -> Result<Content> {
        let stored = match self.find(Lookup::Playing).await? {
            Some(live) if !live.game.moves.is_empty() => Some(live),
            _ => self.find(Lookup::LastFinished).await?,
        };
        let game = stored.ok_or(Refusal::NothingToExplain)?.game;
        let person_moved_last = game.seats.of(game.to_move().other()).level().is_none();
        self.explain(&game, game.moves.len().saturating_sub(person_moved_last.into()), details)
            .await
    }

    /// Explains the bot's move of the number `step`, or with `details` the search behind it.
    pub(super) async fn explain(&self, game: &Game, step: usize, details: bool) -> Result<Content> {
        let (Self { service, actor, .. }, notation) = (self, self.notation().await);
        Ok(Content::page(if details {
            view::search_details(&service.search_details(actor, game, step).await?, notation)
        } else {
            view::explanation_page(&service.explain(actor, game, step).await?, game, step, notation)
        }))
    }

    /// Analyses the position after a `list` of moves. Without a variant, it is the community's default, unless the
    /// moves do not fit that.
    pub(super) async fn analyze(
        &self,
        variant: Option<Variant>,
        list: &MoveList,
    ) -> Result<Content> {
        let settings = self.service.settings(self.actor.community()).await?;
        let guess = if variant.is_none() { list.guess(settings.variant) } else { None };
        let (variant, is_guess) = (variant.or(guess).unwrap_or(settings.variant), guess.is_some());
        let refuse =
            |error| Ok(Content::page(View::from(view::parse_error(&error, settings.notation))));
        let targets = match list.on(variant) {
            Ok(targets) => targets,
            Err(word) => return refuse(ParseError::NotACell(word)),
        };
        let Ok(start) = list.setup.position(variant) else {
            return refuse(ParseError::NotARecord);
        };
        let (moves, position) =
            start.replay(targets).map_err(|it| Refusal::IllegalInList(it, variant))?;
        let analysis = self.service.analyze(&self.actor, position).await?;
        let last = moves.last().copied();
        Ok(Content::page(view::analysis_page(&analysis, last, is_guess, settings.notation)))
    }

    /// Shows the position after move `step`, or at 0 the summary.
    pub(super) async fn review(
        &self,
        stored: StoredGame,
        step: u16,
        is_by_id: bool,
    ) -> Result<Content> {
        let review = self.service.review(&self.actor, &stored).await?;
        let board = self.own_board(stored);
        let page =
            view::review_page(&board.stored, &board.delivery, &review, step, self.notation().await);
        Ok(Content::AboutGame(View { is_by_id, ..page }.into(), board.mentioned()))
    }

    /// Shows the summary of a review to everybody in this channel.
    pub(super) async fn share_review(&self, stored: StoredGame) -> Result<Content> {
        let settings = self.service.settings(self.actor.community()).await?;
        self.actor.check_may_play(&settings)?;
        let review = self.service.review(&self.actor, &stored).await?;
        let board = self.own_board(stored);
        let BoardContent { stored, delivery, .. } = &board;
        let is_from_here = delivery.place.is_same_channel(&self.request.place);
        let page = view::shared_review(stored, delivery, &review, is_from_here, settings.notation);
        Ok(Content::AboutGame(page.into(), board.mentioned()))
    }

    pub(super) async fn retry(&self, stored: &StoredGame, step: u16) -> Result<Content> {
        self.show_started(self.service.retry(&self.actor, stored, step).await, None).await
    }

    /// The move has been made, so its board is shown even if the coach is busy or may not speak.
    pub(super) async fn practice_verdict(&self, game: &Game) -> Vec<Phrase> {
        match self.service.judge_practice(&self.actor, game).await {
            Ok(verdict) => view::practice_verdict(&verdict, game, self.notation().await),
            Err(_) => Vec::new(),
        }
    }

    pub(super) fn export(&self, stored: StoredGame) -> Content {
        let board = self.own_board(stored);
        let page = view::export(&board.stored, &board.delivery);
        Content::AboutGame(page.into(), board.mentioned())
    }

    /// The finished game with this id, if the sender may see it, or else their last one here.
    pub(super) async fn finished(&self, id: Option<GameId>) -> Result<StoredGame> {
        let stored = match id {
            Some(id) => self.service.game(id).await?.ok_or(Refusal::UnknownGame)?,
            None => self.find(Lookup::LastFinished).await?.ok_or(Refusal::NoFinishedGame)?,
        };
        self.actor.check_may_review(&stored)?;
        Ok(stored)
    }

    /// A game as the sender saw it: at their own board, or else at that of this channel. A game that was
    /// played on the web alone gets one for the occasion.
    fn own_board(&self, stored: StoredGame) -> BoardContent {
        let own = stored.delivery_of_player(&self.actor.player);
        let place = &self.request.place;
        let delivery = own.or(stored.delivery_in(place)).cloned().unwrap_or_else(|| Delivery {
            side: self.actor.side_in(&stored.game),
            ..Delivery::new(place.clone(), Settings::default(), self.service.now())
        });
        BoardContent::new(stored, delivery)
    }
}
