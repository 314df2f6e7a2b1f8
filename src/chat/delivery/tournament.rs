//! What a tournament posts by itself: its one message, the notices to its entrants, and its end.

use std::time::Duration;

use super::{Courier, NOTICE_LIFETIME, key, remove_at};
use crate::chat::view::View;
use crate::chat::view::tournament::{self as view, TournamentNews, TournamentPage};
use crate::chat::{Chat, FrontEnd, Post};
use crate::model::job::{ChatJob, Next};
use crate::model::tournament::{Seed, State, Tournament};
use crate::model::{MessageId, Player, Timestamp, TournamentId};
use crate::service::{Result, Service};
use crate::store::{Locks, Transaction, tournament};

/// How long the answer to a command stays, if the tournament's own message says the same.
const ANSWER_LIFETIME: Duration = Duration::from_secs(10);
/// The most people whom one message calls, which is well within Discord's limits.
const MAX_CALLED: usize = 50;

impl Chat {
    /// Records the message that has answered a tournament's command. That of `create` is kept up to date. A
    /// temporary answer is removed again, except where that would count against a strict limit on messages.
    pub async fn record_tournament_reply(&self, page: &TournamentPage, message: MessageId) {
        let (service, tournament) = (&*self.service, &page.tournament);
        let recorded = if page.news == TournamentNews::Overview {
            keep_message(service, tournament, &message).await
        } else if page.news.is_temporary() && tournament.place.platform.is_interactive() {
            remove_at(service, &tournament.place, message, service.now() + ANSWER_LIFETIME).await
        } else {
            Ok(())
        };
        recorded.unwrap_or_else(|error| service.report(error));
    }
}

impl<F: FrontEnd> Courier<'_, F> {
    /// Runs one of the jobs of the tournament `id`.
    pub(super) async fn announce_tournament(
        &self,
        job: &ChatJob,
        id: TournamentId,
    ) -> Result<Next> {
        let Self { service, front_end } = *self;
        let Some(found) = service.tournament(id).await? else { return Ok(Next::Done) };
        let language = service.settings(found.place.community()).await?.language_in(&found.place);
        let post =
            |view| Post::new(found.place.channel.clone(), View { language, ..view }, key(job));
        match *job {
            ChatJob::ShowTournament(_) => return self.show_tournament(&found, post).await,
            ChatJob::RemindEntrants(_) if found.state == State::SignUp => {
                self.remind_entrants(&found, post).await?;
            }
            ChatJob::AnnounceRound(_, round)
                if found.state == State::Running && found.rounds.len() == usize::from(round) =>
            {
                let notice = |seeds: &[Seed]| post(view::sitting_out(&found, seeds, service.now()));
                self.call_entrants(
                    &found,
                    &found.sitting_out(),
                    service.now() + NOTICE_LIFETIME,
                    notice,
                )
                .await?;
            }
            ChatJob::AnnounceEnd(_) => {
                let pings = Vec::from_iter(found.champion().cloned());
                front_end.post(Post { pings, ..post(view::end(&found)) }).await?;
            }
            ChatJob::PassRole(_)
                if let Some(role) = &found.plan.role
                    && !self.pass_role(&found, role).await? =>
            {
                front_end.post(post(view::role_not_given(role).into())).await?;
            }
            _ => {}
        }
        Ok(Next::Done)
    }

    async fn show_tournament(
        &self,
        shown: &Tournament,
        post: impl Fn(View) -> Post,
    ) -> Result<Next> {
        let Self { service, front_end } = *self;
        let post =
            post(view::overview(shown, service.tournament_url(shown).as_deref(), service.now()));
        match service.store.run(async |db| tournament::message(db, shown.id).await).await? {
            Some(message) => {
                let key = format!("{}-{}", post.key, shown.revision);
                front_end.edit(&message, Post { key, ..post }).await?;
            }
            None if shown.state.is_live() => {
                keep_message(service, shown, &front_end.post(post).await?.message).await?;
            }
            None => {}
        }
        // A change that came while this was on its way may have found the job still scheduled.
        let latest = service.tournament(shown.id).await?;
        let is_behind = latest.is_some_and(|it| it.revision > shown.revision);
        Ok(if is_behind { Next::At(service.next_edit(&shown.place)) } else { Next::Done })
    }

    /// Tells each entrant, where they want their notices, that the start is near.
    async fn remind_entrants(&self, of: &Tournament, post: impl Fn(View) -> Post) -> Result<()> {
        let now = self.service.now();
        let reminder = |seeds: &[Seed], is_direct: bool| {
            let post = post(view::reminder(of, seeds, is_direct, now));
            // A start that is moved has a reminder of its own.
            Post { key: format!("{}-{}", post.key, of.starts_at.0), ..post }
        };
        let mut in_channel = Vec::new();
        for seed in of.seeds() {
            let Some(user) = of.entrant(seed).user().cloned() else { continue };
            let player = Player { platform: of.place.platform, user };
            let sent = self
                .notify_directly(&player, addressed(of, &[seed], reminder(&[seed], true)))
                .await;
            // There is no time to try an inbox again, and the others must not wait for it.
            if sent.ok().is_none_or(|it| it.wants_channel()) {
                in_channel.push(seed);
            }
        }
        self.call_entrants(of, &in_channel, of.starts_at, |seeds| reminder(seeds, false)).await
    }

    /// Posts a notice that notifies `seeds` in the tournament's channel, and stays there `until` then.
    async fn call_entrants(
        &self,
        of: &Tournament,
        seeds: &[Seed],
        until: Timestamp,
        notice: impl Fn(&[Seed]) -> Post,
    ) -> Result<()> {
        for seeds in seeds.chunks(MAX_CALLED) {
            let posted = self.front_end.post(addressed(of, seeds, notice(seeds))).await?;
            remove_at(self.service, &of.place, posted.message, until).await?;
        }
        Ok(())
    }
}

/// Makes `post` notify `seeds`, of whom there is at least one, under a key of its own.
fn addressed(of: &Tournament, seeds: &[Seed], post: Post) -> Post {
    Post { key: format!("{}-{}", post.key, seeds[0].0), pings: view::users(of, seeds), ..post }
}

/// Makes `message` the one that is kept up to date. If the tournament had got another meanwhile, that is removed.
async fn keep_message(service: &Service, of: &Tournament, message: &MessageId) -> Result<()> {
    let keep = async |tx: &mut Transaction| {
        if let Some(other) = tournament::message(tx, of.id).await?.filter(|it| it != message) {
            service.schedule_now(tx, ChatJob::RemoveMessage(other), &of.place).await?;
            service.schedule_now(tx, ChatJob::ShowTournament(of.id), &of.place).await?;
        }
        Ok(tournament::set_message(tx, of.id, message).await?)
    };
    service.store.transaction(Locks::default().and_community(of.place.community()), keep).await
}
