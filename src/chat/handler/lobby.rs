//! The lobby and its buttons.

use super::Handler;
use crate::chat::command::LobbyButton;
use crate::chat::view::tournament::TournamentNews;
use crate::chat::{Content, view};
use crate::model::{Action, Lobby, Refusal, StoredGame};
use crate::service::Result;

impl Handler<'_> {
    pub(super) async fn lobby(&self) -> Result<Content> {
        let community = self.actor.community().ok_or(Refusal::OnlyInAServer)?;
        Ok(Content::page(view::lobby(
            &self.service.lobby(&self.actor).await?,
            &self.actor.player,
            community,
        )))
    }

    /// The lobby is read again, so that a button reaches only what its presser may still see.
    pub(super) async fn press_in_lobby(&self, button: LobbyButton) -> Result<Content> {
        let Lobby { challenges, games, tournaments, .. } = self.service.lobby(&self.actor).await?;
        let find = |among: Vec<StoredGame>, id| among.into_iter().find(|it| it.game.id == id);
        match button {
            LobbyButton::Accept(id) => {
                let offer = find(challenges, id).ok_or(Refusal::LeftTheLobby)?;
                // The game is shown in its challenge's message, and not in this private answer.
                let actor = &self.actor.clone().unanswered();
                let begun =
                    self.service.act(actor, id, Some(offer.game.revision), Action::Accept).await?;
                Ok(Content::page(view::begun_elsewhere(
                    begun.deliveries.first().ok_or(Refusal::GameGone)?,
                )))
            }
            LobbyButton::Watch(id) => {
                let stored = find(games, id).ok_or(Refusal::LeftTheLobby)?;
                let is_here = |it: &&_| self.actor.shares_community_with(it);
                let delivery =
                    stored.deliveries.iter().find(is_here).ok_or(Refusal::GameGone)?.clone();
                self.copy(stored, delivery).await
            }
            LobbyButton::Standings(id) => {
                let found =
                    tournaments.into_iter().find(|it| it.id == id).ok_or(Refusal::LeftTheLobby)?;
                let place = view::held_in(&found.place);
                let mut page =
                    view::tournament::page(&self.tournament_page(found, TournamentNews::Standings));
                // A sign-up's buttons work only in its own channel.
                page.actions.clear();
                page.lines.push(place);
                Ok(Content::page(page))
            }
        }
    }
}
