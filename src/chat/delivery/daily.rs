//! Sending the daily post, and keeping it up to date.

use std::time::Duration;

use anyhow::Context;

use crate::chat::view::{self, View};
use crate::chat::{FrontEnd, Post};
use crate::model::Community;
use crate::model::job::{DailyJob, Next};
use crate::model::puzzle::PuzzleKey;
use crate::service::job::{Due, Worker};
use crate::service::{DailyEdition, DailyStep, DeliveryError, Result, Service};

/// The bounds on the wait after a post has failed for the moment. It grows with the post's delay.
const FIRST_RETRY: Duration = Duration::from_secs(10);
const LONGEST_RETRY: Duration = Duration::from_mins(10);

/// Runs the daily jobs of one front end.
pub struct DailyCourier<'a, F> {
    pub service: &'a Service,
    pub front_end: &'a F,
}

impl<F: FrontEnd> Worker for DailyCourier<'_, F> {
    type Job = DailyJob;
    const MAX_CHANNELS: usize = 32;
    const PACE: Duration = F::PACE;

    async fn run(&self, job: &DailyJob, _: &Due<'_>) -> Result<Next> {
        let platform = self.front_end.platform();
        match job {
            DailyJob::PostDaily(id) => self.post(Community { platform, id }).await,
            DailyJob::UpdateDaily(id) => self.update(Community { platform, id }).await,
        }
    }
}

impl<F: FrontEnd> DailyCourier<'_, F> {
    async fn post(&self, community: Community<'_>) -> Result<Next> {
        let Self { service, front_end } = *self;
        let edition = match service.prepare_daily(community).await? {
            DailyStep::Send(edition) => edition,
            DailyStep::Skip(next) => return Ok(next),
        };
        let (day, maybe_sent_at) = (edition.day, edition.post.sending_since);
        let began = maybe_sent_at.unwrap_or(service.now());
        let error = match front_end.post(Post { maybe_sent_at, ..message(&edition)? }).await {
            Ok(posted) => return service.finish_daily(community, day, Some(posted.message)).await,
            Err(error) => error,
        };
        // This job does its own retries, since the scheduler would give up in the end, and with that on every later day.
        let DeliveryError::Transient { retry_after, .. } = error else {
            service.report(error);
            return service.finish_daily(community, day, None).await;
        };
        service.report(error);
        let wait = service.now().since(began).clamp(FIRST_RETRY, LONGEST_RETRY).max(retry_after);
        Ok(Next::At(service.now() + wait))
    }

    async fn update(&self, community: Community<'_>) -> Result<Next> {
        let Self { service, front_end } = *self;
        let Some(shown) = service.latest_daily(community).await? else { return Ok(Next::Done) };
        let Some(posted) = &shown.post.message else { return Ok(Next::Done) };
        let edit = message(&shown)?;
        front_end
            .edit(posted, Post { key: format!("{}-{}", edit.key, service.now().0), ..edit })
            .await?;
        // Somebody who solved it while this was on its way may have found the job still scheduled.
        let latest = service.latest_daily(community).await?;
        let is_behind = latest.is_some_and(|it| it.solvers.len() != shown.solvers.len());
        Ok(if is_behind { Next::At(service.next_edit(&shown.post.place)) } else { Next::Done })
    }
}

fn message(
    &DailyEdition { day, ref post, ref solvers, ref settings }: &DailyEdition,
) -> Result<Post> {
    let puzzle = PuzzleKey::Daily(day).puzzle().context("a daily puzzle is missing")?;
    let view = view::daily_post(post, day, &puzzle, solvers, settings.notation);
    let view = View { language: settings.language_in(&post.place), ..view };
    let channel = &post.place.channel;
    Ok(Post::new(channel.clone(), view, format!("daily-{}-{channel}", day.0)))
}
