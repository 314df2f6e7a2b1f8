//! Opening puzzles and playing in them. A puzzle is no game: it takes no seat and has no clock.

use anyhow::Context;

use super::{Actor, Error, Result, Service, daily};
use crate::model::puzzle::{self, Attempt, PuzzleKey, PuzzleStats, PuzzleStatus, State, VARIANTS};
use crate::model::{DailyPost, Day, Place, Player, Refusal, Settings, TimeOfDay, Zone};
use crate::rules::{AnyPosition, Position, Target, Variant};
use crate::store::kept_limits::{self, KeptLimits, Limit};
use crate::store::{self, Locks, Transaction, community, puzzler};

/// The number of days after its own, by UTC, for which a daily puzzle may count for somebody.
const DAYS_OPEN: i32 = 2;

impl Service {
    /// Checks that the actor's community lets them solve puzzles here, and begins their request. The channel of its
    /// daily post is always allowed.
    pub async fn puzzles<'a>(&'a self, actor: &'a Actor) -> Result<PuzzleSession<'a>> {
        let settings = self.settings(actor.community()).await?;
        let posts = self.daily_posts(actor).await?;
        if !posts.iter().any(|post| actor.is_in(&post.place)) {
            actor.check_channel(&settings)?;
        }
        actor.check_person(&settings)?;
        let today = daily::zone_of(&posts).day_at(self.now());
        Ok(PuzzleSession { service: self, actor, settings, posts, today })
    }

    pub async fn attempt(&self, player: &Player, key: PuzzleKey) -> Result<Option<Attempt>> {
        Ok(self.store.run(async |db| store::puzzle::attempt(db, player, key).await).await?)
    }

    /// What the actor is shown of the puzzles of `player`, if they have tried any.
    pub async fn puzzle_stats(
        &self,
        actor: &Actor,
        player: &Player,
    ) -> Result<Option<PuzzleStats>> {
        let today = daily::zone_of(&self.daily_posts(actor).await?).day_at(self.now());
        let read = self.store.run(async |db| {
            let Some(rating) = store::puzzle::rating(db, player).await? else { return Ok(None) };
            let streak = store::puzzle::streak(db, player).await?;
            Ok(Some(PuzzleStats {
                rating: rating.points(),
                solved: store::puzzle::count_solved(db, player).await?,
                streak: streak.length_on(today),
                best_streak: streak.best,
            }))
        });
        Ok(read.await?)
    }

    /// Checks that advice on `positions` would spoil no daily puzzle that still counts in some zone.
    /// Somebody who has finished it may ask, where nobody else sees the answer.
    pub(super) async fn check_no_spoiler(
        &self,
        actor: &Actor,
        positions: &[AnyPosition],
    ) -> Result<()> {
        for key in self.open_days().map(PuzzleKey::Daily) {
            let Some(daily) = key.puzzle() else { continue };
            let size = daily.variant.size();
            let cannot_be_a_copy = |it: &AnyPosition| {
                it.size() != size && (size.has_few_positions() || it.size().has_few_positions())
            };
            if positions.iter().all(cannot_be_a_copy) {
                continue;
            }
            let asked = positions.to_vec();
            if self.workers.run(&actor.player, move || puzzle::gives_away(&daily, &asked)).await?
                && (actor.is_observed
                    || self
                        .attempt(&actor.player, key)
                        .await?
                        .is_none_or(|it| it.state == State::Open))
            {
                return Err(Refusal::NoHelpWithPuzzle.into());
            }
        }
        Ok(())
    }

    /// Keeps the tries that `player` has used on the daily puzzles, since their attempts are about to be erased.
    pub(super) async fn keep_puzzle_limits(
        &self,
        tx: &mut Transaction,
        player: &Player,
    ) -> Result<()> {
        for day in self.open_days() {
            let attempt = store::puzzle::attempt(tx, player, PuzzleKey::Daily(day)).await?;
            if attempt.is_some_and(|it| it.first_try().is_some()) {
                let end = Zone::UTC.moment(day + DAYS_OPEN + 1, TimeOfDay::MIDNIGHT);
                kept_limits::keep(tx, player, Limit::Puzzle(day), Some(end)).await?;
            }
        }
        Ok(())
    }

    /// The days whose puzzles still count in some zone.
    fn open_days(&self) -> impl Iterator<Item = Day> {
        let today = Zone::UTC.day_at(self.now());
        (-DAYS_OPEN..=1).map(move |days| today + days)
    }
}

/// One request about a puzzle, from somebody who may solve puzzles where they are.
pub struct PuzzleSession<'a> {
    service: &'a Service,
    actor: &'a Actor,
    pub settings: Settings,
    /// The daily posts that the actor plays for.
    posts: Vec<DailyPost>,
    pub today: Day,
}

impl PuzzleSession<'_> {
    pub async fn open_daily(&self, day: Day) -> Result<PuzzleStatus> {
        let Self { service, actor, today, .. } = *self;
        if actor.is_observed {
            return Err(Refusal::PuzzleInDirectChat { is_todays: day >= today }.into());
        }
        // A result may be shared from a zone that is a day ahead.
        if day > today + 1 {
            return Err(Refusal::UnknownButton.into());
        }
        let kept =
            service.store.run(async |db| KeptLimits::read(db, &actor.player, service.now()).await);
        if kept.await?.has(Limit::Puzzle(day)) {
            return Err(Refusal::PuzzleTriedAlready.into());
        }
        for post in &self.posts {
            service.enter_daily(actor, post, day).await?;
        }
        self.open(PuzzleKey::Daily(day)).await
    }

    /// Opens a practice puzzle. An unfinished one comes first, so that none can be skipped unrated.
    pub async fn open_practice(&self, variant: Option<Variant>) -> Result<PuzzleStatus> {
        if let Some(other) = variant.filter(|variant| !VARIANTS.contains(variant)) {
            return Err(Refusal::NoSuchPuzzles(other).into());
        }
        let player = &self.actor.player;
        let pick = self.service.store.run(async |db| {
            let open = store::puzzle::open_practice(db, player).await?;
            if let Some(open) =
                open.iter().find(|it| variant.is_none_or(|wanted| wanted == it.puzzle.variant))
            {
                return Ok(Some(open.key));
            }
            let rating = store::puzzle::rating(db, player).await?.unwrap_or_default();
            let seen = store::puzzle::seen(db, player).await?;
            Ok(puzzle::pick_near(rating.points(), variant, &seen, &mut rand::rng())
                .map(PuzzleKey::Practice))
        });
        self.open(pick.await?.ok_or(Refusal::NoMorePuzzles)?).await
    }

    pub async fn open(&self, key: PuzzleKey) -> Result<PuzzleStatus> {
        let before = self.service.attempt(&self.actor.player, key).await?;
        let attempt =
            before.clone().or_else(|| Attempt::new(key)).context("a puzzle is missing")?;
        self.save(before, attempt).await
    }

    pub async fn play(&self, before: Attempt, at: Target) -> Result<PuzzleStatus> {
        let position = before.position();
        let cell = position.check(at).map_err(|why| Refusal::Illegal(why, position.variant()))?;
        let (attempt, today) = (before.clone(), self.today);
        let (attempt, verdict) =
            self.service.workers.run(&self.actor.player, move || attempt.play(cell, today)).await?;
        let status = match self.save(Some(before.clone()), attempt).await {
            // Starting over would play the move in a position that the solver has not seen.
            Err(error) if error.is_conflict() => return self.open(before.key).await,
            saved => saved?,
        };
        let is_repeat = status.attempt == before;
        Ok(PuzzleStatus { judged: Some((position, cell, verdict)), is_repeat, ..status })
    }

    /// Shows the next right move, for one try.
    pub async fn hint(&self, before: Attempt) -> Result<PuzzleStatus> {
        let attempt = before.clone();
        let attempt =
            self.service.workers.run(&self.actor.player, move || attempt.with_hint()).await??;
        self.save(Some(before), attempt).await
    }

    /// Gives up a practice puzzle, and opens the next.
    pub async fn skip(&self, attempt: Attempt, variant: Option<Variant>) -> Result<PuzzleStatus> {
        let follows_a_skip = attempt.may_be_skipped();
        if follows_a_skip {
            self.give_up(attempt).await?;
        }
        Ok(PuzzleStatus { follows_a_skip, ..self.open_practice(variant).await? })
    }

    /// Checks that the result of `attempt` may be shown to others, which it may only once.
    pub async fn share(&self, attempt: Attempt) -> Result<PuzzleStatus> {
        let Self { service, actor, .. } = *self;
        if attempt.state == State::Open {
            return Err(Refusal::NothingToShare.into());
        }
        let is_alone = actor.channel.as_ref().is_some_and(|channel| channel.is_alone);
        let status = self.status(attempt).await?;
        let mark = async |db: &mut _| {
            store::puzzle::mark_shared(db, &actor.player, status.attempt.key).await
        };
        if !is_alone && !service.store.run(mark).await? {
            return Err(Refusal::AlreadyShared.into());
        }
        Ok(status)
    }

    pub async fn give_up(&self, before: Attempt) -> Result<PuzzleStatus> {
        let attempt = before.clone();
        let attempt =
            self.service.workers.run(&self.actor.player, move || attempt.give_up()).await?;
        self.save(Some(before), attempt).await
    }

    pub async fn status(&self, attempt: Attempt) -> Result<PuzzleStatus> {
        let player = &self.actor.player;
        let read = self.service.store.run(async |db| {
            Ok((store::puzzle::rating(db, player).await?, store::puzzle::streak(db, player).await?))
        });
        let (rating, streak) = read.await?;
        let tomorrow = daily::zone_of(&self.posts).moment(self.today + 1, TimeOfDay::MIDNIGHT);
        Ok(PuzzleStatus {
            attempt,
            judged: None,
            is_repeat: false,
            follows_a_skip: false,
            rating: rating.unwrap_or_default().points(),
            streak: streak.length_on(self.today),
            until_tomorrow: tomorrow.since(self.service.now()),
        })
    }

    /// Puts the actor on the leaderboards of the communities for which they play.
    async fn enlist(&self, tx: &mut Transaction) -> Result<()> {
        let Self { actor, posts, .. } = self;
        let here = actor.channel.as_ref().filter(|it| !it.is_alone);
        // Only a request from a chat shows that the bot is still there.
        if let Some(channel) = here.filter(|it| it.shows_answer) {
            community::register(tx, &channel.place).await?;
        }
        let places =
            here.map(|it| &it.place).into_iter().chain(posts.iter().map(|post| &post.place));
        for community in places.filter_map(Place::community) {
            if !community::settings(tx, Some(community)).await?.bans(&actor.player.user) {
                puzzler::enlist(tx, community, &actor.named()).await?;
            }
        }
        Ok(())
    }

    /// Stores an attempt, unless the stored one is no longer `before`. The end of its first try is rated.
    async fn save(&self, before: Option<Attempt>, mut attempt: Attempt) -> Result<PuzzleStatus> {
        let player = &self.actor.player;
        let channel = self.actor.answered_in().map(|place| &*place.channel);
        let write = async |tx: &mut Transaction| {
            if store::puzzle::attempt(tx, player, attempt.key).await? != before {
                return Err(store::Error::Conflict.into());
            }
            if let (Some(is_solved), None) = (attempt.first_try(), attempt.rated) {
                let rating = store::puzzle::rating(tx, player).await?.unwrap_or_default();
                let (rating, change) = rating.after(&attempt.puzzle, is_solved);
                store::puzzle::save_rating(tx, player, rating).await?;
                attempt.rated = Some(change);
            }
            store::puzzle::save(tx, player, &attempt, channel, self.service.now()).await?;
            if let (Some(day), State::Solved) = (attempt.key.day(), attempt.state)
                && before.as_ref() != Some(&attempt)
            {
                self.service.update_daily_posts(tx, player, Some(day)).await?;
            }
            self.enlist(tx).await?;
            Ok::<_, Error>(attempt)
        };
        self.status(self.service.store.transaction(Locks::players([player]), write).await?).await
    }
}
