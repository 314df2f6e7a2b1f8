//! The messages that answer nobody: boards that have fallen behind, notices, announcements and daily posts.

mod board;
mod daily;
mod follow;
mod notice;
mod outside_engine;
mod role;
mod tournament;

use std::future::pending;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use tokio_util::sync::CancellationToken;

pub use self::board::Outcome;
pub(super) use self::daily::DailyCourier;
pub(super) use self::follow::Follower;
use super::view::{News, View};
use super::{Chat, FrontEnd, Post};
use crate::model::job::{ChatJob, Next};
use crate::model::{Delivery, MessageId, Place, StoredGame, Timestamp};
use crate::service::job::{Due, Referee, Scheduler, Worker};
use crate::service::{Question, Result, Service};
use crate::store::job;

/// The most questions about members that a front end is asked at once.
const MAX_LOOKUPS: usize = 16;
/// How long a notice stays in a tournament's channel, if no move takes it away.
const NOTICE_LIFETIME: Duration = Duration::from_mins(1);

impl Chat {
    /// Runs a front end, and the jobs of its places, until `stop` or a fault that cannot heal.
    pub async fn host(
        &self,
        front_end: &impl FrontEnd,
        stop: &CancellationToken,
    ) -> anyhow::Result<()> {
        let service = &*self.service;
        let clocks = Scheduler::new(service, front_end, Referee);
        let messages = Scheduler::new(service, front_end, Courier { service, front_end });
        let daily_posts = Scheduler::new(service, front_end, DailyCourier { service, front_end });
        let follows = Scheduler::new(service, front_end, Follower(Courier { service, front_end }));
        let mut questions = service.directory.questions(front_end.platform());
        let answer = async |Question { community, user, channels, answer }| {
            if !answer.is_closed() {
                let _ = answer.send(front_end.look_up(&community, &user, &channels).await);
            }
        };
        let answers = stream::poll_fn(|context| questions.poll_recv(context))
            .for_each_concurrent(MAX_LOOKUPS, &answer);
        // A job that is cut off here is still in the store, and runs after the next start.
        let run_jobs = async {
            stop.run_until_cancelled(async {
                tokio::join!(
                    clocks.run(),
                    messages.run(),
                    daily_posts.run(),
                    follows.run(),
                    answers
                )
            })
            .await;
            pending().await
        };
        tokio::select! {
            result = front_end.serve(stop) => result,
            never = run_jobs => never,
        }
    }
}

/// Runs the chat jobs of one front end.
pub struct Courier<'a, F> {
    pub service: &'a Service,
    pub front_end: &'a F,
}

impl<F: FrontEnd> Worker for Courier<'_, F> {
    type Job = ChatJob;
    const MAX_CHANNELS: usize = F::MAX_CHANNELS;

    async fn run(&self, job: &ChatJob, due: &Due<'_>) -> Result<Next> {
        let notify = |target, news| self.send_notice(job, target, news);
        match *job {
            ChatJob::ShowBoard(target) => return self.show_board(target, false).await,
            ChatJob::ShowChallenge(target) => return self.show_board(target, true).await,
            ChatJob::AnnounceStart(target) | ChatJob::Remind(target) => {
                return notify(target, News::Turn).await;
            }
            ChatJob::Warn(target) => return notify(target, News::LastWarning).await,
            ChatJob::AnnounceLoss(target) => return notify(target, News::LostOnTime).await,
            ChatJob::AnnounceAcceptance(target, side) => {
                return notify(target, News::Accepted(side)).await;
            }
            ChatJob::AnnounceHint(target, side) => self.announce_hint(job, target, side).await?,
            ChatJob::AnnounceMatch(id) => self.announce_match(job, id).await?,
            ChatJob::AnnounceMissing(ref engine) => self.announce_missing(job, engine).await?,
            ChatJob::RemoveMessage(ref message) => {
                self.front_end.remove(due.channel, message).await?
            }
            ChatJob::ShowTournament(id)
            | ChatJob::RemindEntrants(id)
            | ChatJob::AnnounceRound(id, _)
            | ChatJob::AnnounceEnd(id)
            | ChatJob::PassRole(id) => return self.announce_tournament(job, id).await,
        }
        Ok(Next::Done)
    }
}

/// Has a message in `place` removed at a later time.
async fn remove_at(
    service: &Service,
    place: &Place,
    message: MessageId,
    time: Timestamp,
) -> Result<()> {
    let remove = ChatJob::RemoveMessage(message);
    Ok(service.store.run(async |db| job::schedule(db, remove, place, time).await).await?)
}

/// The idempotency key of the message that `job` sends.
fn key(job: &ChatJob) -> String {
    job::kind_and_subject(job).join("-").replace(|c: char| !c.is_ascii_alphanumeric(), "-")
}

/// The message with which `job` shows `view` beside a board, in that board's language.
fn post_at(stored: &StoredGame, delivery: &Delivery, job: &ChatJob, view: View) -> Post {
    let view = View { language: delivery.language(), ..view };
    Post {
        thread: delivery.thread.clone(),
        players: stored.users_at(delivery),
        ..Post::new(delivery.place.channel.clone(), view, key(job))
    }
}
