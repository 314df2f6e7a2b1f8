//! A server's own rules, and what becomes of its data when the bot leaves.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;

use super::step::{Step, Stop};
use super::{Content, Request, Service, Watch};
use crate::command::Admin;
use crate::game::{Edit, Place, Refusal, Settings, Timestamp};
use crate::language::Language;
use crate::store::{Community, Shard};
use crate::view::{self, Phrase};

/// How long a server's data outlives the bot's removal.
const KEPT_FOR: Duration = Duration::from_hours(30 * 24);
/// Time for a front end that has just connected to say where the bot is.
const SETTLING: Duration = Duration::from_mins(5);

impl Service {
    /// Of what everybody in `place` reads. While the database is away, the platform's own.
    pub async fn language_of(&self, place: &Place) -> Language {
        let settings = self.settings_of(place).await.unwrap_or_default();
        settings.language.or(place.language).unwrap_or_default()
    }

    pub async fn added_to(&self, place: &Place) -> Result<()> {
        let Some(community) = Community::of(place) else { return Ok(()) };
        self.store.note_return(community).await
    }

    pub async fn removed_from(&self, place: &Place) -> Result<()> {
        let Some(community) = Community::of(place) else { return Ok(()) };
        self.store.note_removal(community, Timestamp::now()).await
    }

    /// `communities` must be complete, with those that are out of reach for the moment.
    pub async fn present_in(&self, shard: &Shard, communities: &HashSet<String>) -> Result<()> {
        self.store.note_presence(shard, communities, Timestamp::now()).await
    }

    /// For a room that another has replaced.
    #[cfg(any(test, feature = "matrix"))]
    pub async fn moved(&self, from: &Place, to: &Place) -> Result<()> {
        let Some(community) = Community::of(from) else { return Ok(()) };
        self.store.move_community(community, to).await
    }

    /// Whether it erased anything, and so may have more to do.
    pub(super) async fn erase_departed(&self, watch: &Watch, now: Timestamp) -> Result<bool> {
        Ok(now.since(watch.since) >= SETTLING
            && self.store.erase_departed(&watch.shard, now - KEPT_FOR).await?)
    }

    pub(super) async fn settings_of(&self, place: &Place) -> Result<Settings> {
        let Some(community) = Community::of(place) else { return Ok(Settings::default()) };
        Ok(self.store.community(community).await?.settings)
    }

    /// Whether the sender may begin a game here now.
    pub(super) async fn check_start(&self, request: &Request, settings: &Settings) -> Step<()> {
        request.check_welcome(settings)?;
        let Some((cooldown, community)) = settings.cooldown.zip(Community::of(&request.place))
        else {
            return Ok(());
        };
        let last = self.store.last_start(community, &request.who).await?;
        match last.map(|last| (last + cooldown).since(Timestamp::now())) {
            Some(left) if !left.is_zero() => Err(Refusal::CoolingDown(left).into()),
            _ => Ok(()),
        }
    }

    /// No setting stands in the way of this, so none can lock the admins out.
    pub(super) async fn admin(&self, request: &Request, admin: &Admin) -> Step<Content> {
        let community = Community::of(&request.place).ok_or(Refusal::OnlyInAServer)?;
        if !request.is_manager {
            return Err(Refusal::OnlyForManagers.into());
        }
        let settings = match admin {
            Admin::View => self.settings_of(&request.place).await?,
            Admin::Edit(edit) => {
                let (known, now) = (self.store.enter(&request.place).await?, Timestamp::now());
                let edited = known.settings.edited(edit.clone(), now)?;
                if !self.store.set_settings(community, &known, &edited).await? {
                    return Err(Stop::Raced);
                }
                if matches!(edit, Edit::Timeout(_)) {
                    self.store.look_again(community, now).await?;
                }
                edited
            }
            Admin::ResetLeaderboard { confirmed: false } => {
                return Ok(Content::note(view::confirm_reset()));
            }
            Admin::ResetLeaderboard { confirmed: true } => {
                self.store.reset_ratings(community).await?;
                return Ok(Content::note(Phrase::new("reset-done")));
            }
        };
        let timeout = self.clock.timeout_under(settings.timeout);
        Ok(Content::Settings(Box::new(settings), timeout))
    }
}
