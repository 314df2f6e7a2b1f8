//! What is kept about a player: their games, stats, ratings and preferences.

use std::time::Duration;

use super::Handler;
use crate::chat::command::{Confirmation, Mention};
use crate::chat::{Audience, Content, Request, view};
use crate::i18n::Phrase;
use crate::model::{Named, Notify, Player, Refusal};
use crate::rules::Variant;
use crate::service::Result;
use crate::store::game::Lookup;

/// For this long after a game, a player who has none is told how it ended.
const JUST_ENDED: Duration = Duration::from_hours(24);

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

    /// Looks for what a sender who has no game here may have meant.
    pub async fn whereabouts(&self) -> Result<Option<Phrase>> {
        let Request { place, player, audience, .. } = self.request;
        if let Some(wait) = self.wait_in_tournament().await? {
            return Ok(Some(wait));
        }
        let last = self.find(Lookup::LastFinished).await?;
        let ended = last.filter(|last| self.service.now().since(last.game.updated_at) < JUST_ENDED);
        if place.platform.has_private_replies() || *audience == Audience::Alone {
            let live = self.service.playing_games(player).await?;
            // A game elsewhere that has gone on since says more than the one that ended here.
            let ended_at = ended.as_ref().map(|it| it.game.updated_at);
            let newer = live.iter().find(|it| Some(it.game.updated_at) > ended_at);
            if let Some(delivery) = newer.and_then(|it| it.delivery_of_player(player)) {
                return Ok(Some(view::game_elsewhere(delivery)));
            }
        }
        Ok(ended.and_then(|ended| Some(view::game_just_ended(&ended, ended.delivery_in(place)?))))
    }

    /// The player whom the command is about. That is the sender if it names nobody.
    fn subject(&self, who: Option<&Mention>) -> Result<(Player, Named)> {
        match who {
            Some(who) => Ok(self.person(who).map_err(|_| Refusal::BotsHaveNoRecord)?),
            None => Ok((self.actor.player.clone(), self.actor.named())),
        }
    }
}
