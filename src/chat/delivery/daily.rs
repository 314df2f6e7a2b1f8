//! Sending the daily post.

use std::time::Duration;

use anyhow::Context;

use crate::chat::view::{self, View};
use crate::chat::{FrontEnd, Post};
use crate::model::Community;
use crate::model::job::{DailyJob, Next};
use crate::model::puzzle::PuzzleKey;
use crate::service::job::{Due, Worker};
use crate::service::{DailyStep, DeliveryError, Result, Service};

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

    async fn run(&self, DailyJob::PostDaily(id): &DailyJob, _: &Due<'_>) -> Result<Next> {
        let Self { service, front_end } = *self;
        let community = Community { platform: front_end.platform(), id };
        let (day, post, solvers, settings) = match service.prepare_daily(community).await? {
            DailyStep::Send { day, post, solvers, settings } => (day, post, solvers, settings),
            DailyStep::Skip(next) => return Ok(next),
        };
        let puzzle = PuzzleKey::Daily(day).puzzle().context("a daily puzzle is missing")?;
        let view = view::daily_post(&post, day, &puzzle, &solvers, settings.notation);
        let view = View { language: settings.language_in(&post.place), ..view };
        let channel = &post.place.channel;
        let message = Post::new(channel.clone(), view, format!("daily-{}-{channel}", day.0));
        let began = post.sending_since.unwrap_or(service.now());
        let Err(error) =
            front_end.post(Post { maybe_sent_at: post.sending_since, ..message }).await
        else {
            return service.finish_daily(community, day, false).await;
        };
        // This job does its own retries, since the scheduler would give up in the end, and with that on every later day.
        let retry_after = if let DeliveryError::Transient { retry_after, .. } = error {
            Some(retry_after)
        } else {
            None
        };
        service.report(error);
        let Some(retry_after) = retry_after else {
            return service.finish_daily(community, day, true).await;
        };
        let wait = service.now().since(began).clamp(FIRST_RETRY, LONGEST_RETRY).max(retry_after);
        Ok(Next::At(service.now() + wait))
    }
}
