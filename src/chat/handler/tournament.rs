//! The tournament of a channel.

use super::Handler;
use crate::chat::command::Mention;
use crate::chat::view::tournament::{self as view, TournamentNews, TournamentPage};
use crate::chat::{Audience, Content};
use crate::i18n::Phrase;
use crate::model::outside_engine::EngineName;
use crate::model::tournament::{
    Situation, Start, State, Tournament, TournamentAction, TournamentTerms,
};
use crate::model::{Refusal, TournamentId};
use crate::service::Result;
use crate::store::game::Lookup;
use crate::store::tournament;

impl Handler<'_> {
    pub(super) async fn create_tournament(&self, terms: &TournamentTerms) -> Result<Content> {
        if self.actor.community.is_some() && self.request.audience == Audience::Alone {
            return Err(Refusal::NobodyToChallenge.into());
        }
        let created = self.service.create_tournament(&self.actor, terms).await?;
        Ok(self.tournament_page(created, TournamentNews::Overview).into())
    }

    /// Does `action` to the tournament of the channel.
    pub(super) async fn tournament(&self, action: TournamentAction) -> Result<Content> {
        Ok(self.act_in_tournament(self.find_tournament(None).await?, None, action).await?.into())
    }

    /// During the sign-up, a press is answered in the tournament's own message. Later it is answered privately,
    /// since it may have come from under a board.
    pub(super) async fn press_in_tournament(
        &self,
        id: TournamentId,
        action: TournamentAction,
    ) -> Result<Content> {
        let found = self.find_tournament(Some(id)).await?;
        // Once the rounds have begun, leaving would forfeit, so a stray press only brings the message up to date.
        let only_in =
            (action == TournamentAction::Leave && !found.is_arena()).then_some(State::SignUp);
        let page = self.act_in_tournament(found, only_in, action).await?;
        let is_in_place = match action {
            TournamentAction::Standings | TournamentAction::CheckIn => false,
            _ => page.tournament.state == State::SignUp || only_in.is_some(),
        };
        if is_in_place {
            return Ok(TournamentPage { news: TournamentNews::Overview, ..page }.into());
        }
        Ok(Content::Aside(view::page(&page).into()))
    }

    pub(super) async fn move_start(&self, start: &Start) -> Result<Content> {
        let id = self.find_tournament(None).await?.id;
        let moved = self.service.move_start(&self.actor, id, start).await?;
        Ok(self.tournament_page(moved, TournamentNews::Moved).into())
    }

    pub(super) async fn remove_entrant(&self, who: &Mention) -> Result<Content> {
        let ((player, named), id) = (self.person(who)?, self.find_tournament(None).await?.id);
        let changed = self.service.remove_entrant(&self.actor, id, &player).await?;
        Ok(self.tournament_page(changed, TournamentNews::Removed(named)).into())
    }

    /// The live tournament of the channel, with what the sender is doing in it, if they are still in.
    pub(super) async fn own_tournament(&self) -> Result<Option<(Tournament, Situation)>> {
        let now = self.service.now();
        Ok(self.latest_tournament().await?.and_then(|it| {
            let situation = it.situation(it.seed_of(&self.actor.player.user)?, now)?;
            (situation != Situation::Out).then_some((it, situation))
        }))
    }

    /// What the sender is waiting for, if they are in a tournament that is running here.
    pub(super) async fn wait_in_tournament(&self) -> Result<Option<Phrase>> {
        let running = self.own_tournament().await?.filter(|(it, _)| it.state == State::Running);
        Ok(running.map(|(_, situation)| view::situation(situation)))
    }

    pub(super) fn tournament_page(
        &self,
        tournament: Tournament,
        news: TournamentNews,
    ) -> TournamentPage {
        let (asker, url) = (self.actor.named(), self.service.tournament_url(&tournament));
        TournamentPage { tournament, news, asker, url, now: self.service.now() }
    }

    /// The tournament of this channel whose button was `pressed`, or else its latest.
    pub(super) async fn find_tournament(
        &self,
        pressed: Option<TournamentId>,
    ) -> Result<Tournament> {
        self.actor.community().ok_or(Refusal::OnlyInAServer)?;
        let found = match pressed {
            Some(id) => self.service.tournament(id).await?,
            None => self.latest_tournament().await?,
        };
        let found = found.filter(|it| it.place.is_same_channel(&self.request.place));
        Ok(found.ok_or(Refusal::NoTournament)?)
    }

    async fn latest_tournament(&self) -> Result<Option<Tournament>> {
        let place = &self.request.place;
        let Some(community) = place.community() else { return Ok(None) };
        let find = async |db: &mut _| tournament::latest_in(db, community, &place.channel).await;
        Ok(self.service.store.run(find).await?)
    }

    /// Has the sender's engine of this name, or their only one, join or leave.
    pub(super) async fn act_for_engine(
        &self,
        found: Tournament,
        name: Option<&EngineName>,
        action: TournamentAction,
    ) -> Result<TournamentPage> {
        let (changed, engine) =
            self.service.act_for_engine(&self.actor, &found, name, action).await?;
        let news = match action {
            TournamentAction::Leave => TournamentNews::Left,
            _ => TournamentNews::Joined { has_game: false },
        };
        Ok(TournamentPage { asker: engine.named(), ..self.tournament_page(changed, news) })
    }

    async fn act_in_tournament(
        &self,
        found: Tournament,
        only_in: Option<State>,
        action: TournamentAction,
    ) -> Result<TournamentPage> {
        let seed = found.seed_of(&self.actor.player.user);
        let is_in_state = only_in.is_none_or(|state| state == found.state);
        let news = match action {
            TournamentAction::Join | TournamentAction::Leave
                if found.plan.is_for_engines() && is_in_state =>
            {
                return self.act_for_engine(found, None, action).await;
            }
            TournamentAction::Standings => {
                return Ok(self.tournament_page(found, TournamentNews::Standings));
            }
            TournamentAction::Join | TournamentAction::CheckIn
                if seed.is_some_and(|seed| found.must_check_in(seed, self.service.now())) =>
            {
                TournamentNews::CheckedIn
            }
            TournamentAction::Join | TournamentAction::CheckIn => {
                let other_game =
                    self.find(Lookup::Playing).await?.filter(|it| it.game.fixture.is_none());
                // Where there are buttons, the other game can still be played by those.
                let has_game = other_game.is_some() && !found.place.platform.is_interactive();
                TournamentNews::Joined { has_game }
            }
            TournamentAction::Leave => TournamentNews::Left,
            TournamentAction::Start => TournamentNews::Starting,
            TournamentAction::Cancel => TournamentNews::Standings,
        };
        let changed = self.service.act_in_tournament(&self.actor, &found, only_in, action).await?;
        Ok(self.tournament_page(changed, news))
    }
}
