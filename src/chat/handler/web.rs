//! The way from chat to the web board.

use super::Handler;
use crate::chat::command::WebTarget;
use crate::chat::{Content, view};
use crate::i18n::Phrase;
use crate::model::tournament::{CHECK_IN_LENGTH, Tournament};
use crate::model::{Destination, Refusal, StoredGame};
use crate::service::{Error, Result};
use crate::store::game::Lookup;

impl Handler<'_> {
    /// Gives the sender a link to their game here, or else to their challenge, their tournament, their puzzle or the
    /// home page.
    pub(super) async fn open_web(&self) -> Result<Content> {
        if let Some(stored) = self.find(Lookup::Playing).await? {
            return self.sign_in_to_game(&stored).await;
        }
        if let Some(stored) = self.find(Lookup::OwnChallenge).await? {
            return self.sign_in_to_game(&stored).await;
        }
        // A sign-up may last for weeks, so it counts only shortly before the start.
        let is_near = |it: &Tournament| self.service.now() + CHECK_IN_LENGTH >= it.starts_at;
        let tournament = self.own_tournament().await?.map(|(it, _)| it).filter(is_near);
        let tournament = tournament.and_then(|it| it.web_id).map(Destination::Tournament);
        let puzzle = self.open_puzzle().await?.map(|(attempt, _)| Destination::Puzzle(attempt.key));
        self.sign_in(tournament.or(puzzle).unwrap_or(Destination::Home)).await
    }

    pub(super) async fn open_board(&self, target: WebTarget) -> Result<Content> {
        let id = match target {
            WebTarget::Game(id) => id,
            WebTarget::Puzzle(key) => return self.sign_in(Destination::Puzzle(key)).await,
            WebTarget::Tournament(id) => {
                let id =
                    self.find_tournament(Some(id)).await?.web_id.ok_or(Refusal::NoTournament)?;
                return self.sign_in(Destination::Tournament(id)).await;
            }
        };
        let stored = self.service.game(id).await?.ok_or(Refusal::GameGone)?;
        stored.delivery_in(&self.request.place).ok_or(Refusal::GameGone)?;
        match self.sign_in_to_game(&stored).await {
            // Whoever may not play in this community may still watch what they can see in its channel.
            Err(Error::Refused(Refusal::Banned | Refusal::NotWithYourRoles(_))) => {
                let url = self.service.game_url(&stored).await?.ok_or(Refusal::NoWebBoard)?;
                Ok(Content::page(view::watch_on_the_web(&url)))
            }
            result => result,
        }
    }

    pub(super) async fn sign_out(&self) -> Result<Content> {
        self.service.sign_out(&self.actor).await?;
        Ok(Content::page(Phrase::new("signed-out")))
    }

    async fn sign_in_to_game(&self, stored: &StoredGame) -> Result<Content> {
        if !stored.can_go_on_web() {
            return Err(Refusal::CannotPostHere.into());
        }
        self.sign_in(Destination::Game(self.service.web_id(stored).await?)).await
    }

    async fn sign_in(&self, destination: Destination) -> Result<Content> {
        let link = self.service.sign_in_link(&self.actor, destination).await?;
        Ok(Content::Secret(view::sign_in_link(&link).into(), "web"))
    }
}
