//! A person's records, wishes and right to be forgotten.

use super::step::{Step, Stop};
use super::{Content, MAX_ATTEMPTS, Notice, Request, Service};
use crate::command::Opponent;
use crate::game::{Action, Refusal, Timestamp};
use crate::records::Stats;
use crate::rules::Variant;
use crate::store::{Community, Ladder};
use crate::view::{self, Phrase};

const LEADERBOARD_LENGTH: u32 = 10;

impl Service {
    pub(super) async fn stats(&self, request: &Request, of: Option<&Opponent>) -> Step<Content> {
        let Request { who, place, .. } = request;
        request.check_channel(&self.settings_of(place).await?)?;
        let player = match of {
            Some(Opponent::Person(other)) => other,
            Some(Opponent::ThisBot | Opponent::OtherBot) => {
                return Err(Refusal::BotsHaveNoRecord.into());
            }
            None => who,
        };
        let records = self.store.records(&place.platform, player).await?;
        let mut stats = Stats { player: player.clone(), records, head_to_head: None };
        if player != who {
            let tally = self.store.head_to_head(&place.platform, who, player).await?;
            stats.head_to_head = Some((who.clone(), tally));
        }
        Ok(Content::Stats(Box::new(stats)))
    }

    pub(super) async fn leaderboard(
        &self,
        request: &Request,
        of: Option<Variant>,
    ) -> Step<Content> {
        let community = Community::of(&request.place).ok_or(Refusal::OnlyInAServer)?;
        let settings = self.settings_of(&request.place).await?;
        request.check_channel(&settings)?;
        let ladder = Ladder { community, variant: of.unwrap_or(settings.variant) };
        let leaderboard = self.store.leaderboard(ladder, &request.who, LEADERBOARD_LENGTH).await?;
        Ok(Content::Leaderboard(Box::new(leaderboard)))
    }

    pub(super) async fn take_challenges(&self, request: &Request, takes: bool) -> Step<Content> {
        self.store.set_takes_challenges(&request.place.platform, &request.who, takes).await?;
        let note = Phrase::new(if takes { "challenges-on" } else { "challenges-off" });
        Ok(Content::note(note.command("undo", "challenges on")))
    }

    /// Live games are resigned first, so that opponents get their wins.
    pub(super) async fn forget(&self, request: &Request, confirmed: bool) -> Step<Content> {
        if !confirmed {
            return Ok(Content::note(view::confirm_forget()));
        }
        let (Request { who, place, .. }, mut notices) = (request, Vec::new());
        // Until none is left: a move, or an accepted challenge, can come in between.
        for _ in 0..MAX_ATTEMPTS {
            for game in self.store.live_games(&place.platform, who).await? {
                let resigned = game.apply(&request.seat(), Action::Resign, Timestamp::now())?;
                match self.conclude(&game, resigned).await {
                    Err(Stop::Raced) => {}
                    concluded => notices.push(Notice::Refresh(concluded?.into())),
                }
            }
            self.store.forget(&place.platform, who, Timestamp::now()).await?;
            if self.store.live_games(&place.platform, who).await?.is_empty() {
                return Ok(Content::Note(Box::new(Phrase::new("forget-done").into()), notices));
            }
        }
        Err(Stop::Raced)
    }
}
