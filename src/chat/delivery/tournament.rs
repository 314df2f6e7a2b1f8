//! What a tournament posts by itself, and the role for its champion.

use super::{Courier, key};
use crate::chat::view::{self, View};
use crate::chat::{BoardPost, Chat, FrontEnd, Post};
use crate::model::job::ChatJob;
use crate::model::tournament::{State, Tournament};
use crate::model::{MessageId, TournamentId, UserId};
use crate::service::{DeliveryError, Result};
use crate::store::{Db, tournament};

impl Chat {
    /// Keeps the message in which a new tournament's sign-up was posted, so that it can be edited.
    pub async fn record_sign_up(&self, id: TournamentId, message: &MessageId) {
        let record =
            self.service.store.run(async |db| tournament::set_sign_up(db, id, message).await);
        record.await.unwrap_or_else(|error| self.service.report(error));
    }
}

impl<F: FrontEnd> Courier<'_, F> {
    /// Runs one of the jobs of the tournament `id`.
    pub(super) async fn announce_tournament(&self, job: &ChatJob, id: TournamentId) -> Result<()> {
        let Self { service, front_end } = *self;
        let Some(found) = service.tournament(id).await? else { return Ok(()) };
        let language = service.settings(found.place.community()).await?.language_in(&found.place);
        let post =
            |view| Post::new(found.place.channel.clone(), View { language, ..view }, key(job));
        match *job {
            // A sign-up that somebody has deleted is not posted again.
            ChatJob::ShowSignUp(_) => {
                let message =
                    service.store.run(async |db| tournament::sign_up(db, id).await).await?;
                if message.is_some() {
                    let post = post(view::sign_up(&found, service.now()));
                    let edit = BoardPost {
                        post,
                        message,
                        is_on_the_web: false,
                        is_awaited: false,
                        mentioned: vec![],
                    };
                    front_end.show_board(edit).await?;
                }
            }
            ChatJob::AnnounceRound(_, round)
                if found.state == State::Running && found.rounds.len() == usize::from(round) =>
            {
                front_end.post(post(view::round(&found))).await?;
            }
            ChatJob::AnnounceEnd(_) => {
                let pings = Vec::from_iter(found.champion().cloned());
                front_end.post(Post { pings, ..post(view::tournament_end(&found)) }).await?;
            }
            ChatJob::PassRole(_)
                if let Some(role) = &found.plan.role
                    && !self.pass_role(&found, role).await? =>
            {
                front_end.post(post(view::role_not_given(role).into())).await?;
            }
            _ => {}
        }
        Ok(())
    }

    /// Gives `role` to the champion, and takes it from those before. It returns false if it cannot be given.
    async fn pass_role(&self, won: &Tournament, role: &str) -> Result<bool> {
        let Some((champion, community)) = won.champion().zip(won.place.community()) else {
            return Ok(true);
        };
        let store = &self.service.store;
        let set_role = async |user: &UserId, holds| {
            self.front_end.set_role(community.id, role, user, holds).await
        };
        let holders = store
            .run(async |db| tournament::role_holders(db, won.id, community, role).await)
            .await?;
        for former in holders.iter().filter(|&former| former != champion) {
            match set_role(former, false).await {
                // They may have left the community.
                Ok(()) | Err(DeliveryError::Permanent { .. }) => {}
                Err(error) => return Err(error.into()),
            }
        }
        match set_role(champion, true).await {
            Err(error @ DeliveryError::Permanent { .. }) => {
                self.service.report(error);
                return Ok(false);
            }
            given => given?,
        }
        let clear =
            async |db: &mut Db| tournament::clear_former_holders(db, won.id, community, role).await;
        store.run(clear).await?;
        Ok(true)
    }
}
