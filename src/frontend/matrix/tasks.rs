//! The background tasks of a session, and their shutdown.

use std::time::Duration;

use tokio::time::timeout;
use tokio_util::sync::{CancellationToken, DropGuard};
use tokio_util::task::TaskTracker;

/// This is a set of tasks that end together. Its clones share the set.
#[derive(Clone, Default)]
pub struct Tasks {
    tracker: TaskTracker,
    /// No new work begins once this is cancelled.
    closing: CancellationToken,
    /// Work that is still under way is cut off once this is cancelled.
    aborted: CancellationToken,
}

impl Tasks {
    /// Runs `task` on this thread, until it ends or is cut off.
    pub fn spawn(&self, task: impl Future<Output = ()> + 'static) {
        self.tracker.spawn_local(self.aborted.clone().run_until_cancelled_owned(Box::pin(task)));
    }

    /// Returns whether the shutdown has begun, after which a task must begin no new work.
    pub fn is_closing(&self) -> bool {
        self.closing.is_cancelled()
    }

    /// Runs `work` that is not worth finishing, and drops it as soon as the shutdown begins.
    pub async fn until_closing<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        self.closing.run_until_cancelled(work).await
    }

    /// Returns a guard that cuts off every task when it is dropped, as it is after a panic.
    pub fn abort_on_drop(&self) -> DropGuard {
        self.aborted.clone().drop_guard()
    }

    /// Lets the work under way finish within `grace`, if one is given, and cuts off the rest.
    pub async fn shut_down(&self, grace: Option<Duration>) {
        self.closing.cancel();
        self.tracker.close();
        if let Some(grace) = grace {
            let _ = timeout(grace, self.tracker.wait()).await;
        }
        self.aborted.cancel();
        self.tracker.wait().await;
    }
}
