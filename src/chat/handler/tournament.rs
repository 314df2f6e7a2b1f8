//! The tournament of a channel.

use super::Handler;
use crate::chat::view::{TournamentNews, TournamentPage};
use crate::chat::{Audience, Content};
use crate::model::tournament::{State, Tournament, TournamentAction, TournamentTerms};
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
        Ok(self.tournament_page(created, TournamentNews::SignUp).into())
    }

    /// Does `action` to the tournament whose button was `pressed`, or else to that of the channel.
    pub(super) async fn tournament(
        &self,
        pressed: Option<TournamentId>,
        action: TournamentAction,
    ) -> Result<Content> {
        let place = &self.request.place;
        let community = place.community().ok_or(Refusal::OnlyInAServer)?;
        let find = self.service.store.run(async |db| match pressed {
            Some(id) => tournament::by_id(db, id).await,
            None => tournament::latest_in(db, community, &place.channel).await,
        });
        let found = find.await?.filter(|it| it.place.is_same_channel(place));
        let found = found.ok_or(Refusal::NoTournament)?;
        let news = match action {
            TournamentAction::Standings => {
                return Ok(self.tournament_page(found, TournamentNews::Standings).into());
            }
            // A press is answered in the sign-up's own message.
            _ if pressed.is_some() => TournamentNews::SignUp,
            TournamentAction::Join => {
                let other_game =
                    self.find(Lookup::Playing).await?.filter(|it| it.game.fixture.is_none());
                // Where there are buttons, the other game can still be played by those.
                TournamentNews::Joined {
                    has_game: other_game.is_some() && !place.platform.is_interactive(),
                }
            }
            TournamentAction::Leave => TournamentNews::Left,
            TournamentAction::Start => TournamentNews::Starting,
            TournamentAction::Cancel => TournamentNews::Standings,
        };
        // Once it runs, leaving would forfeit, so a stray press only brings the sign-up up to date.
        let state =
            (pressed.is_some() && action == TournamentAction::Leave).then_some(State::SignUp);
        let changed = self.service.act_in_tournament(&self.actor, found.id, state, action).await?;
        Ok(self.tournament_page(changed, news).into())
    }

    pub(super) fn tournament_page(
        &self,
        tournament: Tournament,
        news: TournamentNews,
    ) -> TournamentPage {
        TournamentPage { tournament, news, asker: self.actor.named(), now: self.service.now() }
    }
}
