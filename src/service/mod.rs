//! Turns a [`Request`] into a [`Reply`], the same way for every front end.

mod admission;
mod boards;
mod challenges;
mod messages;
mod moving;
mod openings;
mod play;
mod step;
mod sweeper;
mod thinker;

use std::panic::AssertUnwindSafe;
use std::sync::atomic::{AtomicI64, Ordering};

use anyhow::anyhow;
use futures_util::FutureExt;

pub use admission::Pace;
pub use messages::{Notice, Reply, Request, Showing};
pub use sweeper::{Sweep, Watch};
pub use thinker::Thinking;

use crate::command::Command;
use crate::game::{Clock, Refusal, Timestamp};
use crate::metrics::{Fault, Metrics};
use crate::store::Store;
use admission::Admission;
use moving::Moving;
use step::{Step, Stop};
use thinker::Thinker;

/// How often a request starts over after losing a race. Each loss means that another request won.
const MAX_ATTEMPTS: u32 = 8;

pub struct Service {
    pub store: Store,
    pub metrics: Metrics,
    clock: Clock,
    thinker: Thinker,
    admission: Admission,
    moving: Moving,
    /// When the database last failed. Nobody could move then, so it counts as an outage.
    last_store_fault: AtomicI64,
}

impl Service {
    pub fn new(store: Store, clock: Clock, thinking: Thinking, pace: Pace) -> Self {
        Self {
            store,
            metrics: Metrics::default(),
            clock,
            thinker: Thinker::new(thinking),
            admission: Admission::new(pace),
            moving: Moving::default(),
            last_store_fault: AtomicI64::new(0),
        }
    }

    /// Always has an answer. Whatever it shows has been committed; a fault is logged here, once.
    pub async fn handle(&self, request: &Request) -> Reply {
        let caught = AssertUnwindSafe(self.admit_and_run(request)).catch_unwind().await;
        match caught.unwrap_or_else(|_| Err(Stop::Fault(anyhow!("a handler panicked")))) {
            Ok(reply) => reply,
            Err(Stop::Refused(refusal)) => self.refuse(refusal),
            Err(Stop::Raced) => self.refuse(Refusal::Overloaded),
            Err(Stop::Fault(error)) => {
                self.report(&error);
                Reply::Apology
            }
        }
    }

    pub fn refuse(&self, refusal: Refusal) -> Reply {
        self.metrics.refused(&crate::view::refusal(&refusal).key);
        Reply::Refused(refusal)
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

    async fn admit_and_run(&self, request: &Request) -> Step<Reply> {
        let _in_flight = self.admission.admit(request)?;
        for _ in 1..MAX_ATTEMPTS {
            match self.run(request).await {
                Err(Stop::Raced) => {}
                settled => return settled,
            }
        }
        self.run(request).await
    }

    async fn run(&self, request: &Request) -> Step<Reply> {
        let showing = match &request.command {
            Command::Help => return Ok(Reply::Help),
            &Command::Start { variant, level, first } => {
                self.start(request, variant, level, first).await
            }
            Command::Challenge { opponent, variant } => {
                self.challenge(request, opponent.as_ref(), *variant).await
            }
            &Command::Move(at) => self.typed_move(request, at).await,
            Command::Board => self.game_or_challenge(request).await.map(Showing::of),
            Command::Resign => self.resign(request).await,
            &Command::Press { button, .. } => self.press(request, button).await,
        };
        Ok(Reply::Game(Box::new(showing?)))
    }
}

#[cfg(test)]
mod tests;
