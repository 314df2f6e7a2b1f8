//! One gateway session: serenity's shard runner, with a watchdog beside it.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{
    Context, Event, GatewayIntents, HttpBuilder, RawEventHandler, Shard, ShardId, ShardInfo,
    ShardManager, ShardManagerOptions, ShardRunner, ShardRunnerOptions,
};
use serenity::http::Http;
use tokio::sync::{Mutex, mpsc};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::status::ShardStatus;
use super::tap::{self, Signal, Tap};
use super::watchdog::{Disconnect, HANDSHAKE_TIMEOUT, Watchdog};
use crate::discord::account::Token;
use crate::discord::incoming::inbox::Inbox;
use crate::discord::incoming::membership::Memberships;
use crate::discord::incoming::parse;
use crate::discord::rest::api::Api;
use crate::metrics::Metrics;

/// Interactions come under no intent. This one, which is not privileged, tells of removals.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS;
/// The runner looks at its messages twice a second.
const GOODBYE_TIMEOUT: Duration = Duration::from_millis(700);

/// Opens gateway sessions, and hands their events on.
pub struct SessionOpener {
    token: Token,
    inbox: Arc<Inbox>,
    memberships: Memberships,
    /// A runner demands a manager and an HTTP client. These two have no token and no address, so
    /// that nothing can connect behind the supervisor's back.
    manager: Arc<ShardManager>,
    http: Arc<Http>,
}

impl SessionOpener {
    pub fn new(api: &Api, inbox: Arc<Inbox>, memberships: Memberships) -> Self {
        let http = HttpBuilder::new("")
            .client(api.client.http())
            .ratelimiter_disabled(true)
            .proxy("nowhere:");
        let http = Arc::new(http.build());
        let (manager, _) = ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            shard_index: 0,
            shard_init: 0,
            shard_total: 0,
            ws_url: Arc::default(),
            http: Arc::clone(&http),
            intents: INTENTS,
            presence: None,
        });
        Self { token: api.client.account().token.clone(), inbox, memberships, manager, http }
    }

    /// Identifies at `address`, and lasts until the session is lost or `stop` is cancelled.
    pub async fn run(
        &self,
        status: &Arc<ShardStatus>,
        address: String,
        metrics: &Metrics,
        stop: &CancellationToken,
    ) -> Disconnect {
        let address = Arc::new(Mutex::new(address));
        let info = ShardInfo { id: ShardId(status.shard.index), total: status.shard.count };
        let token = self.token.authorization();
        let connecting = timeout(
            HANDSHAKE_TIMEOUT,
            Shard::new(Arc::clone(&address), token, info, INTENTS, None),
        );
        let Some(Ok(Ok(shard))) = stop.run_until_cancelled(connecting).await else {
            return Disconnect::Lost("the gateway cannot be reached");
        };

        let (sender, mut signals) = tap::signals();
        let runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: vec![Arc::new(Events {
                inbox: Arc::clone(&self.inbox),
                memberships: self.memberships.clone(),
                status: Arc::clone(status),
                signals: sender.clone(),
            })],
            manager: Arc::clone(&self.manager),
            shard,
            http: Arc::clone(&self.http),
        });
        let tap = Tap::new(&runner, Arc::clone(status), sender);
        let watchdog = Watchdog { status, tap: &tap, metrics, address: &address, stop };
        let goodbye = async {
            stop.cancelled().await;
            // A clean close shows the bot as offline at once.
            tap.messenger.shutdown_clean();
            sleep(GOODBYE_TIMEOUT).await;
        };
        let disconnect = tokio::select! {
            // The watchdog goes first, so that it holds the address before the runner can want it.
            biased;
            disconnect = watchdog.watch(&mut signals) => Some(disconnect),
            () = tap.run(runner) => None,
            () = goodbye => None,
        };
        status.record_down();
        disconnect.unwrap_or_else(|| last_close(&mut signals))
    }
}

fn last_close(signals: &mut mpsc::Receiver<Signal>) -> Disconnect {
    let close = std::iter::from_fn(|| signals.try_recv().ok()).find_map(|signal| match signal {
        Signal::Closed(code) => Some(Disconnect::Closed(code)),
        _ => None,
    });
    close.unwrap_or(Disconnect::Lost("the gateway closed the connection"))
}

/// The handler of a session's events. It is a raw one, since only that is given an interaction which serenity cannot parse.
struct Events {
    inbox: Arc<Inbox>,
    memberships: Memberships,
    status: Arc<ShardStatus>,
    signals: mpsc::Sender<Signal>,
}

#[serenity::async_trait]
impl RawEventHandler for Events {
    async fn raw_event(&self, _: Context, event: Event) {
        self.memberships.observe(&event, self.status.shard);
        let signal = match event {
            Event::Ready(event) => Signal::Ready(event.ready.resume_gateway_url),
            Event::Resumed(_) => Signal::Resumed,
            other => {
                if let Some(interaction) = parse::interaction(other) {
                    self.inbox.receive(interaction);
                }
                return;
            }
        };
        let _ = self.signals.try_send(signal);
    }
}
