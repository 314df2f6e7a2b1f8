//! The queue in which messages wait for the rate limit, which all rooms share.

use std::rc::Rc;

use tokio::sync::Mutex;
use tokio::time::{Instant, sleep_until};

use crate::frontend::matrix::MatrixMetrics;
use crate::frontend::matrix::connection::client::retry_rate_limited;
use crate::frontend::matrix::connection::{CallError, Connection};

/// The queue is empty unless the rate limit holds. Then messages go first come, first served, so
/// that no room starves and only one asks at a time.
pub struct SendQueue {
    connection: Rc<Connection>,
    metrics: MatrixMetrics,
    /// The message at the head of the queue holds this lock, which tokio hands on in order.
    head: Mutex<()>,
}

impl SendQueue {
    pub fn new(connection: Rc<Connection>, metrics: MatrixMetrics) -> Self {
        Self { connection, metrics, head: Mutex::default() }
    }

    /// Repeats `call` as [`Connection::retry`] does, but waits out a rate limit in the queue.
    pub async fn send<T, E, F>(&self, call: impl Fn() -> F) -> Result<T, CallError>
    where
        F: IntoFuture<Output = Result<T, E>>,
        CallError: From<E>,
    {
        let call = async || {
            let result = Box::pin(call().into_future()).await;
            result.map_err(CallError::from).inspect_err(|error| self.count_rate_limit(error))
        };
        let mut must_queue = self.head.try_lock().is_err();
        let attempt = async || {
            if must_queue {
                must_queue = false;
                return self.send_in_turn(Instant::now(), &call).await;
            }
            match call().await {
                Err(CallError::RateLimited(wait)) => {
                    self.send_in_turn(Instant::now() + wait, &call).await
                }
                result => result,
            }
        };
        self.connection.retry_transient(attempt).await
    }

    /// Joins the queue, and stays at its head for as long as `call` meets the rate limit. Any other
    /// error gives up the turn, so that it holds up no other room.
    async fn send_in_turn<T>(
        &self,
        not_before: Instant,
        call: impl AsyncFnMut() -> Result<T, CallError>,
    ) -> Result<T, CallError> {
        let _turn = self.head.lock().await;
        sleep_until(not_before).await;
        retry_rate_limited(call).await
    }

    /// Counts `error` if it is a rate limit, and warns of the first one.
    fn count_rate_limit(&self, error: &CallError) {
        let CallError::RateLimited(_) = error else { return };
        let earlier = self.metrics.rate_limited();
        if earlier == 0 {
            tracing::warn!(
                "The homeserver limits how fast the bot may write, so answers are waiting. \
                 docs/matrix.md says how to lift that limit."
            );
        }
    }
}
