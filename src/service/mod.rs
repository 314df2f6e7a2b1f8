//! Turns a [`Request`] into a [`Reply`], the same way for every front end.

mod admission;
mod boards;
mod challenges;
mod coaching;
mod communities;
mod endings;
mod openings;
mod people;
mod pictures;
mod play;
#[cfg(feature = "matrix")]
mod repeats;
mod reply;
mod request;
mod roster;
mod step;
mod sweeper;
mod thinker;

use std::panic::AssertUnwindSafe;
use std::sync::atomic::{AtomicI64, Ordering};

use anyhow::anyhow;
use futures_util::FutureExt;

pub use admission::Pace;
pub use reply::{Content, Notice, Reply, Showing};
pub use request::Request;
#[cfg(feature = "matrix")]
pub use sweeper::Delays;
pub use sweeper::{Sweep, Watch};
pub use thinker::Thinking;

use crate::command::{Admin, Command, Intent};
use crate::game::{Clock, GameId, Refusal, Timestamp};
use crate::language::Language;
use crate::metrics::{Fault, Metrics};
pub use crate::store::Shard;
use crate::store::Store;
use crate::view::Phrasebook;
use admission::Admission;
use coaching::Classroom;
use roster::Roster;
use step::{Step, Stop};
use thinker::Thinker;

/// How often a request starts over after losing a race. Each loss means that another request won.
const MAX_ATTEMPTS: u32 = 8;

pub struct Service {
    pub store: Store,
    pub metrics: Metrics,
    pub phrasebook: Phrasebook,
    pub pictures: pictures::PicturePool,
    clock: Clock,
    thinker: Thinker,
    admission: Admission,
    classroom: Classroom,
    /// Games whose move has arrived but is not stored yet, because the bot is thinking. The sweeper
    /// leaves them alone, so that a move made in time cannot lose on time.
    moving: Roster<GameId>,
    /// When the database last failed. Nobody could move then, so it counts as an outage.
    last_store_fault: AtomicI64,
}

impl Service {
    pub fn new(store: Store, clock: Clock, thinking: Thinking, pace: Pace) -> Self {
        Self {
            store,
            metrics: Metrics::default(),
            phrasebook: Phrasebook::default(),
            pictures: Default::default(),
            clock,
            thinker: Thinker::new(thinking),
            admission: Admission::new(pace),
            classroom: Classroom::default(),
            moving: Roster::default(),
            last_store_fault: AtomicI64::new(0),
        }
    }

    pub fn speaking(self, phrasebook: Phrasebook) -> Self {
        Self { phrasebook, ..self }
    }

    /// Always has an answer. Whatever it shows has been committed; a fault is logged here, once.
    pub async fn handle(&self, request: &Request) -> Reply {
        let caught = AssertUnwindSafe(self.admit_and_run(request)).catch_unwind().await;
        let content = match caught.unwrap_or_else(|_| Err(anyhow!("a handler panicked").into())) {
            Ok(content) => content,
            Err(Stop::Refused(refusal)) => self.refuse(refusal),
            Err(Stop::Raced) => self.refuse(Refusal::Overloaded),
            Err(Stop::Fault(error)) => {
                self.report(&error);
                Content::Apology
            }
        };
        let private = content.is_negative() || request.command.is_private();
        Reply { language: self.language_for(request, &content, private).await, content, private }
    }

    pub fn refuse(&self, refusal: Refusal) -> Content {
        self.metrics.refused(&crate::view::refusal(&refusal).key);
        Content::Refused(refusal)
    }

    /// Logs and counts a fault.
    pub fn report(&self, error: &anyhow::Error) {
        if Store::is_outage(error) {
            self.last_store_fault.store(Timestamp::now().0, Ordering::Relaxed);
            self.metrics.failed(Fault::Store);
            tracing::error!("the database failed: {error}");
        } else {
            self.metrics.failed(Fault::Internal);
            tracing::error!("{error:#}");
        }
    }

    async fn admit_and_run(&self, request: &Request) -> Step<Content> {
        let _in_flight = self.admission.admit(request)?;
        for _ in 1..MAX_ATTEMPTS {
            match self.run(request).await {
                Err(Stop::Raced) => {}
                settled => return settled,
            }
        }
        self.run(request).await
    }

    async fn run(&self, request: &Request) -> Step<Content> {
        match &request.command {
            &Command::Press { button, .. } if !button.intent.is_private() => {
                self.press(request, button).await.map(Content::from)
            }
            // Boxed, these add nothing to the future of every press.
            _ => Box::pin(self.dispatch(request)).await,
        }
    }

    async fn dispatch(&self, request: &Request) -> Step<Content> {
        Ok(match &request.command {
            &Command::Start { variant, level, first } => {
                self.start(request, variant, level, first).await?.into()
            }
            Command::Challenge { opponent, variant } => {
                self.challenge(request, opponent.as_ref(), *variant).await?.into()
            }
            Command::Answer { action, challenger } => {
                self.answer(request, *action, challenger.as_ref()).await?.into()
            }
            &Command::Move(at) => self.typed_move(request, at).await?.into(),
            Command::Board => Showing::of(self.game_or_challenge(request).await?).into(),
            Command::Resign => self.resign(request).await?.into(),
            Command::Rematch => {
                self.rematch(request, self.last_finished(request).await?).await?.into()
            }
            Command::Hint => self.hint(request).await?,
            Command::Explain => self.explain(request).await?,
            &Command::Review { step } => {
                self.review(request, self.last_finished(request).await?, step).await?
            }
            Command::Stats(player) => self.stats(request, player.as_ref()).await?,
            &Command::Leaderboard(variant) => self.leaderboard(request, variant).await?,
            &Command::Challenges(takes) => self.take_challenges(request, takes).await?,
            &Command::Forget { confirmed } => self.forget(request, confirmed).await?,
            &Command::Help(topic) => Content::Help(topic),
            Command::Admin(admin) => self.admin(request, admin).await?,
            &Command::Press { button, .. } => match button.intent {
                Intent::Review => {
                    self.review(request, self.pressed_game(request, button).await?, 0).await?
                }
                Intent::Step { step, .. } => {
                    self.review(request, self.pressed_game(request, button).await?, step).await?
                }
                Intent::Forget => self.forget(request, true).await?,
                Intent::ResetLeaderboard => {
                    self.admin(request, &Admin::ResetLeaderboard { confirmed: true }).await?
                }
                _ => self.press(request, button).await?.into(),
            },
        })
    }

    /// A private answer follows the person, and a shared one the server.
    async fn language_for(&self, request: &Request, content: &Content, private: bool) -> Language {
        match (content, request.locale.filter(|_| private)) {
            (Content::Game(showing), _) => showing.game.language(),
            (_, Some(own)) => own,
            // These must neither wait for the database nor add to its load.
            (Content::Apology | Content::Refused(Refusal::TooFast | Refusal::Overloaded), _) => {
                request.place.language.unwrap_or_default()
            }
            _ => self.language_of(&request.place).await,
        }
    }
}

#[cfg(test)]
mod community_tests;
#[cfg(test)]
mod tests;
