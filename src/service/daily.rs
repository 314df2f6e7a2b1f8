//! The daily post: setting it, playing for it, and the records of the job that makes it.

use super::{Actor, Result, Service};
use crate::model::job::{DailyJob, Next};
use crate::model::{
    Community, DailyEdit, DailyPost, Day, Platform, Refusal, Settings, Solver, Timestamp, Zone,
};
use crate::store::{Locks, Transaction, community, daily, job};

/// What the job of a daily post has to do.
pub enum DailyStep {
    /// The post of `day` is due. `post` is as it was before this attempt.
    Send {
        day: Day,
        post: Box<DailyPost>,
        solvers: Vec<Solver>,
        settings: Box<Settings>,
    },
    Skip(Next),
}

impl Service {
    /// Sets the post of the actor's community, or turns it off. It also returns whether that changed anything.
    pub async fn edit_daily(&self, actor: &Actor, edit: &DailyEdit) -> Result<(DailyPost, bool)> {
        let community = actor.managed_community()?;
        let here = actor.place().ok_or(Refusal::OnlyInAServer)?;
        let change = async |tx: &mut Transaction| {
            let now = self.now();
            community::register(tx, here).await?;
            let before = daily::find(tx, community)
                .await?
                .unwrap_or_else(|| DailyPost::new(here.clone(), now));
            let mut post = before.clone().edited(edit.clone(), now);
            post.place.language = here.language;
            if post.is_on
                && post.place.is_same_channel(here)
                && (here.is_muted || here.replies_only)
            {
                return Err(Refusal::CannotPostThere(here.channel.clone()).into());
            }
            save_and_schedule(tx, community, &post, now).await?;
            let choices = |it: &DailyPost| {
                it.is_on.then(|| (it.place.channel.clone(), it.time, it.zone.clone()))
            };
            let is_new = choices(&before) != choices(&post);
            Ok((post, is_new))
        };
        self.store.transaction(Locks::community(community), change).await
    }

    /// Finds what is due for a community's post, and records that it is on its way.
    pub async fn prepare_daily(&self, community: Community<'_>) -> Result<DailyStep> {
        let prepare = async |tx: &mut Transaction| {
            let now = self.now();
            let Some(mut post) = daily::find(tx, community).await?.filter(|post| post.is_on) else {
                daily::delete(tx, community).await?;
                return Ok(DailyStep::Skip(Next::Done));
            };
            let (day, due_at) = post.next(now);
            if post.is_paused() || due_at > now {
                return Ok(DailyStep::Skip(next_run(&post, now)));
            }
            let (solvers, settings) = solvers(tx, community, day).await?;
            post.sending_since.take_if(|since| post.zone.day_at(*since) < day);
            let sending_since = post.sending_since.or(Some(now));
            daily::save(tx, community, &DailyPost { sending_since, ..post.clone() }).await?;
            Ok(DailyStep::Send { day, post: post.into(), solvers, settings: settings.into() })
        };
        self.store.transaction(Locks::community(community), prepare).await
    }

    /// Records that `day` has been dealt with, and closes the days before it.
    pub async fn finish_daily(
        &self,
        community: Community<'_>,
        day: Day,
        is_lost: bool,
    ) -> Result<Next> {
        let record = async |tx: &mut Transaction| {
            let Some(mut post) = daily::find(tx, community).await? else { return Ok(Next::Done) };
            if post.posted < Some(day) {
                post = DailyPost {
                    streak: post.streak_with(&solvers(tx, community, day).await?.0),
                    posted: Some(day),
                    sending_since: None,
                    unanswered: post.unanswered + 1,
                    is_lost,
                    ..post
                };
                daily::delete_entries(tx, community, day).await?;
                daily::save(tx, community, &post).await?;
            }
            Ok(next_run(&post, self.now()))
        };
        self.store.transaction(Locks::community(community), record).await
    }

    /// The ids of a platform's communities that have a daily post.
    pub async fn with_daily_post(&self, platform: Platform) -> Result<Vec<String>> {
        Ok(self.store.run(async |db| daily::communities(db, platform).await).await?)
    }

    /// The posts that are on in the communities for which the actor plays.
    pub(super) async fn daily_posts(&self, actor: &Actor) -> Result<Vec<DailyPost>> {
        let mut posts = Vec::new();
        for id in actor.community.iter().chain(&actor.other_communities) {
            let community = Community { platform: actor.player.platform, id };
            posts.extend(self.store.run(async |db| daily::find(db, community).await).await?);
        }
        posts.retain(|post| post.is_on);
        Ok(posts)
    }

    /// Makes the actor's attempt at the puzzle of `day` count for the community of `post`. That also resumes a
    /// post which has paused.
    pub(super) async fn enter_daily(
        &self,
        actor: &Actor,
        post: &DailyPost,
        day: Day,
    ) -> Result<()> {
        let Some(community) = post.place.community() else { return Ok(()) };
        let enter = async |tx: &mut Transaction| {
            let now = self.now();
            let Some(post) = daily::find(tx, community).await? else { return Ok(()) };
            if day >= post.zone.day_at(now) - 1 && post.posted.is_none_or(|posted| day >= posted) {
                daily::enter(tx, community, day, &actor.named()).await?;
            }
            if post.is_paused() {
                return save_and_schedule(tx, community, &post.answered(now), now).await;
            }
            Ok(daily::save(tx, community, &post.answered(now)).await?)
        };
        self.store.transaction(Locks::community(community), enter).await
    }
}

/// The zone in which the day changes for somebody who plays for `posts`.
pub fn zone_of(posts: &[DailyPost]) -> Zone {
    posts.first().map_or(Zone::UTC, |post| post.zone.clone())
}

/// Those who have solved a puzzle before that of `day` for a community and are not banned there, and its settings.
async fn solvers(
    tx: &mut Transaction,
    community: Community<'_>,
    day: Day,
) -> Result<(Vec<Solver>, Settings)> {
    let settings = community::settings(tx, Some(community)).await?;
    let mut solvers = daily::solvers(tx, community, day).await?;
    solvers.retain(|solver| !settings.bans(&solver.person.user));
    Ok((solvers, settings))
}

fn next_run(post: &DailyPost, now: Timestamp) -> Next {
    if post.is_paused() { Next::Done } else { Next::At(post.next(now).1) }
}

async fn save_and_schedule(
    tx: &mut Transaction,
    community: Community<'_>,
    post: &DailyPost,
    now: Timestamp,
) -> Result<()> {
    daily::save(tx, community, post).await?;
    Ok(job::schedule(tx, DailyJob::PostDaily(community.id.into()), &post.place, post.next(now).1)
        .await?)
}
