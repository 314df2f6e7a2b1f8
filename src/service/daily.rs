//! The daily post: setting it, playing for it, and the records of the job that makes it.

use super::{Actor, Result, Service};
use crate::model::job::{DailyJob, Next};
use crate::model::puzzle::PuzzleKey;
use crate::model::{
    Community, DailyEdit, DailyPost, Day, MessageId, Platform, Player, Refusal, Settings, Solver,
    Timestamp, Zone,
};
use crate::store::{self, Db, Locks, Transaction, community, daily, job};

/// What the job of a daily post has to do.
pub enum DailyStep {
    /// A post is due.
    Send(Box<DailyEdition>),
    Skip(Next),
}

/// All that the post of one day shows.
pub struct DailyEdition {
    pub day: Day,
    pub post: DailyPost,
    /// Those who have solved the puzzle of this day, or of one shortly before it.
    pub solvers: Vec<Solver>,
    pub settings: Settings,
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
            post.sending_since.take_if(|since| post.zone.day_at(*since) < day);
            let sending_since = post.sending_since.or(Some(now));
            daily::save(tx, community, &DailyPost { sending_since, ..post.clone() }).await?;
            Ok(DailyStep::Send(edition(tx, community, post, day).await?.into()))
        };
        self.store.transaction(Locks::community(community), prepare).await
    }

    /// The latest post of a community, as it stands now.
    pub async fn latest_daily(&self, community: Community<'_>) -> Result<Option<DailyEdition>> {
        let read = async |db: &mut Db| match daily::find(db, community).await? {
            Some(post @ DailyPost { posted: Some(day), .. }) => {
                edition(db, community, post, day).await.map(Some)
            }
            _ => Ok(None),
        };
        Ok(self.store.run(read).await?)
    }

    /// Records that `day` has been dealt with in `message`, or that its post is lost, and closes the days before it.
    pub async fn finish_daily(
        &self,
        community: Community<'_>,
        day: Day,
        message: Option<MessageId>,
    ) -> Result<Next> {
        let record = async |tx: &mut Transaction| {
            let Some(mut post) = daily::find(tx, community).await? else { return Ok(Next::Done) };
            if post.posted < Some(day) {
                let solvers = edition(tx, community, post.clone(), day).await?.solvers;
                post = DailyPost {
                    streak: post.streak_with(&solvers, day),
                    posted: Some(day),
                    sending_since: None,
                    unanswered: post.unanswered + 1,
                    is_lost: message.is_none(),
                    message,
                    ..post
                };
                // Each edit of the post names yesterday's solvers again.
                daily::delete_entries(tx, community, day - 1).await?;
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

    /// Has the posts edited that name `player` for the puzzle of `day`, or for any.
    pub(super) async fn update_daily_posts(
        &self,
        db: &mut Db,
        player: &Player,
        day: Option<Day>,
    ) -> Result<()> {
        for id in daily::entered_by(db, player, day).await? {
            let community = Community { platform: player.platform, id: &id };
            if let Some(DailyPost { place, .. }) = daily::find(db, community).await? {
                job::schedule_by(db, DailyJob::UpdateDaily(id), &place, self.next_edit(&place))
                    .await?;
            }
        }
        Ok(())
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
            if day >= post.zone.day_at(now) - 1
                && post.posted.is_none_or(|posted| day >= posted)
                && daily::enter(tx, community, day, &actor.named()).await?
                && let Some(attempt) =
                    store::puzzle::attempt(tx, &actor.player, PuzzleKey::Daily(day)).await?
                && attempt.is_solved()
            {
                self.update_daily_posts(tx, &actor.player, Some(day)).await?;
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

/// The post of `day`, which names nobody who is banned.
async fn edition(
    db: &mut Db,
    community: Community<'_>,
    post: DailyPost,
    day: Day,
) -> store::Result<DailyEdition> {
    let settings = community::settings(db, Some(community)).await?;
    let mut solvers = daily::solvers(db, community, day + 1).await?;
    solvers.retain(|solver| !settings.bans(&solver.person.user));
    Ok(DailyEdition { day, post, solvers, settings })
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
