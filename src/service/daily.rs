//! The daily post: setting it, playing for it, and the job that makes it.

use std::time::Duration;

use anyhow::Context as _;

use super::access;
use super::context::Context;
use super::error::{Error, Result};
use super::front_end::{DeliveryError, FrontEnd, Post};
use super::reply::Content;
use super::request::Request;
use crate::chat::view::{self, View};
use crate::model::calendar::{Day, Zone};
use crate::model::daily::{DailyEdit, DailyPost, Solver};
use crate::model::job::{Job, Next};
use crate::model::place::Community;
use crate::model::puzzle::PuzzleKey;
use crate::model::refusal::Refusal;
use crate::store::{Locks, Transaction, communities, daily, jobs};

/// The bounds on the wait after a post has failed for the moment. It grows with the post's delay.
const FIRST_RETRY: Duration = Duration::from_secs(10);
const LONGEST_RETRY: Duration = Duration::from_mins(10);

/// Sets the post of the sender's community, or turns it off.
pub async fn edit(cx: &Context, request: &Request, edit: &DailyEdit) -> Result<Content> {
    let community = access::managed_community(request)?;
    let here = &request.place;
    let change = async |tx: &mut Transaction<'_>| {
        let now = cx.now();
        communities::register(tx, here).await?;
        let before =
            daily::find(tx, community).await?.unwrap_or_else(|| DailyPost::new(here.clone(), now));
        let mut post = before.clone().edited(edit.clone(), now);
        post.place.language = here.language;
        if post.is_on && post.place.is_same_channel(here) && (here.is_muted || here.replies_only) {
            return Err(Refusal::CannotPostThere(here.channel.clone()).into());
        }
        save_and_schedule(cx, tx, community, &post).await?;
        let choices =
            |it: &DailyPost| it.is_on.then(|| (it.place.channel.clone(), it.time, it.zone.clone()));
        let is_new = choices(&before) != choices(&post);
        Ok(Content::DailyChanged { post: Box::new(post), is_new, now })
    };
    cx.store.transaction(Locks::community(community), change).await
}

/// The posts that are on in the communities for which the sender plays from here.
pub async fn posts_for(cx: &Context, request: &Request) -> Result<Vec<DailyPost>> {
    let read = cx.store.run(async |db| {
        let mut posts = Vec::new();
        for community in request.communities() {
            posts.extend(daily::find(db, community).await?.filter(|post| post.is_on));
        }
        Ok(posts)
    });
    Ok(read.await?)
}

/// The zone in which the day changes for somebody who plays for `posts`.
pub fn zone_of(posts: &[DailyPost]) -> Zone {
    posts.first().map_or(Zone::UTC, |post| post.zone.clone())
}

/// Makes the sender's attempt at the puzzle of `day` count for their communities. That also
/// resumes a post which has paused.
pub async fn enter(cx: &Context, request: &Request, day: Day) -> Result<()> {
    let posts = posts_for(cx, request).await?;
    for community in posts.iter().filter_map(|post| post.place.community()) {
        let enter = async |tx: &mut Transaction<'_>| {
            let Some(post) = daily::find(tx, community).await? else { return Ok(()) };
            let is_recent = day >= post.zone.day_at(cx.now()) - 1;
            if is_recent && post.posted.is_none_or(|posted| day >= posted) {
                daily::enter(tx, community, day, &request.sender()).await?;
            }
            match post.is_paused() {
                true => save_and_schedule(cx, tx, community, &post.answered(cx.now())).await,
                false => Ok(daily::save(tx, community, &post.answered(cx.now())).await?),
            }
        };
        cx.store.transaction(Locks::community(community), enter).await?;
    }
    Ok(())
}

/// Runs [`Job::PostDaily`].
pub async fn post<F: FrontEnd>(cx: &Context, front_end: &F, id: &str) -> Result<Next> {
    let community = Community { platform: F::PLATFORM, id };
    let prepare = async |tx: &mut Transaction<'_>| prepare(cx, tx, community).await;
    let (day, message) = match cx.store.transaction(Locks::community(community), prepare).await? {
        Step::Send(day, message) => (day, message),
        Step::Skip(next) => return Ok(next),
    };
    let began = message.maybe_sent_at.unwrap_or(cx.now());
    let sent = front_end.post(*message).await.map_err(Error::from).inspect_err(|it| cx.report(it));
    // The scheduler would give up in the end, and with that also on every later day.
    if let Err(Error::Delivery(DeliveryError::Transient { retry_after, .. })) = sent {
        let wait = cx.now().since(began).clamp(FIRST_RETRY, LONGEST_RETRY).max(retry_after);
        return Ok(Next::At(cx.now() + wait));
    }
    let record =
        async |tx: &mut Transaction<'_>| record(cx, tx, community, day, sent.is_err()).await;
    cx.store.transaction(Locks::community(community), record).await
}

/// What the job has to do.
enum Step {
    Send(Day, Box<Post>),
    Skip(Next),
}

/// Makes the message that is due, and records that it is on its way.
async fn prepare(cx: &Context, tx: &mut Transaction<'_>, community: Community<'_>) -> Result<Step> {
    let now = cx.now();
    let Some(post) = daily::find(tx, community).await?.filter(|post| post.is_on) else {
        daily::delete(tx, community).await?;
        return Ok(Step::Skip(Next::Done));
    };
    let (day, due_at) = post.next(now);
    if post.is_paused() || due_at > now {
        return Ok(Step::Skip(next_run(cx, &post)));
    }
    let settings = communities::settings(tx, &post.place).await?;
    let solvers = solvers(tx, &post, day).await?;
    let puzzle = PuzzleKey::Daily(day).puzzle().context("a daily puzzle is missing")?;
    let view = view::daily_post(&post, day, &puzzle, &solvers, settings.notation);
    let language = settings.language_in(&post.place);
    let channel = post.place.channel.clone();
    let key = format!("daily-{}-{channel}", day.0);
    let message = Post {
        maybe_sent_at: post.sending_since.filter(|&since| post.zone.day_at(since) >= day),
        ..Post::new(channel, View { language, ..view }, key)
    };
    let sending_since = message.maybe_sent_at.or(Some(now));
    daily::save(tx, community, &DailyPost { sending_since, ..post }).await?;
    Ok(Step::Send(day, Box::new(message)))
}

/// Records that `day` has been dealt with, and closes the days before it.
async fn record(
    cx: &Context,
    tx: &mut Transaction<'_>,
    community: Community<'_>,
    day: Day,
    is_lost: bool,
) -> Result<Next> {
    let Some(post) = daily::find(tx, community).await? else { return Ok(Next::Done) };
    if post.posted >= Some(day) {
        return Ok(next_run(cx, &post));
    }
    let post = DailyPost {
        streak: post.streak_with(&solvers(tx, &post, day).await?),
        posted: Some(day),
        sending_since: None,
        unanswered: post.unanswered + 1,
        is_lost,
        ..post
    };
    daily::delete_entries(tx, community, day).await?;
    daily::save(tx, community, &post).await?;
    Ok(next_run(cx, &post))
}

/// Those who have solved a puzzle before that of `day` for a community, and are not banned there.
async fn solvers(tx: &mut Transaction<'_>, post: &DailyPost, day: Day) -> Result<Vec<Solver>> {
    let Some(community) = post.place.community() else { return Ok(Vec::new()) };
    let settings = communities::settings(tx, &post.place).await?;
    let mut solvers = daily::solvers(tx, community, day).await?;
    solvers.retain(|solver| !settings.bans(&solver.person.user));
    Ok(solvers)
}

fn next_run(cx: &Context, post: &DailyPost) -> Next {
    if post.is_paused() { Next::Done } else { Next::At(post.next(cx.now()).1) }
}

async fn save_and_schedule(
    cx: &Context,
    tx: &mut Transaction<'_>,
    community: Community<'_>,
    post: &DailyPost,
) -> Result<()> {
    daily::save(tx, community, post).await?;
    let (_, due_at) = post.next(cx.now());
    Ok(jobs::schedule(tx, &Job::PostDaily(community.id.into()), &post.place, due_at).await?)
}
