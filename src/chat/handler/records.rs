//! What is kept about a player: their games, stats, ratings and preferences.

use super::Handler;
use crate::chat::command::{Confirmation, Mention};
use crate::chat::{Content, view};
use crate::i18n::Phrase;
use crate::model::{Named, Notify, Player, Refusal};
use crate::rules::Variant;
use crate::service::Result;

impl Handler<'_> {
    pub(super) async fn games(&self, of: Option<&Mention>) -> Result<Content> {
        let (player, named) = self.subject(of)?;
        Ok(Content::page(view::history(&self.service.history(&self.actor, player).await?, &named)))
    }

    pub(super) async fn stats(&self, of: Option<&Mention>) -> Result<Content> {
        Ok(Content::page(view::stats(&self.service.stats(&self.actor, self.subject(of)?.1).await?)))
    }

    pub(super) async fn leaderboard(
        &self,
        variant: Option<Variant>,
        page: u16,
        season: Option<u16>,
    ) -> Result<Content> {
        Ok(Content::Leaderboard(
            self.service.leaderboard(&self.actor, variant, page, season).await?.into(),
        ))
    }

    pub(super) async fn puzzle_leaderboard(&self, page: u16) -> Result<Content> {
        let leaderboard = self.service.puzzle_leaderboard(&self.actor, page).await?;
        Ok(Content::page(view::puzzle_leaderboard(&leaderboard)))
    }

    pub(super) async fn set_notify(&self, notify: Notify) -> Result<Content> {
        self.service.set_notify(&self.actor, notify).await?;
        Ok(Content::page(view::notify(notify)))
    }

    pub(super) async fn allow_challenges(
        &self,
        by: Option<&Mention>,
        is_allowed: bool,
    ) -> Result<Content> {
        let by = by.map(|who| self.person(who)).transpose()?.map(|(_, named)| named);
        self.service
            .allow_challenges(&self.actor, by.as_ref().map(|it| &it.user), is_allowed)
            .await?;
        Ok(Content::page(view::challenges_allowed(by.as_ref(), is_allowed)))
    }

    pub(super) async fn forget(&self, confirmed: bool) -> Result<Content> {
        if !confirmed {
            return Ok(Content::page(view::confirm(Confirmation::Forget)));
        }
        self.service.forget(&self.actor).await?;
        Ok(Content::page(Phrase::new("forget-done")))
    }

    /// The player whom the command is about. That is the sender if it names nobody.
    fn subject(&self, who: Option<&Mention>) -> Result<(Player, Named)> {
        match who {
            Some(who) => Ok(self.person(who).map_err(|_| Refusal::BotsHaveNoRecord)?),
            None => Ok((self.actor.player.clone(), self.actor.named())),
        }
    }
}
