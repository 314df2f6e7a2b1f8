//! One connection to the gateway: serenity's shard runner, with a watchdog beside it.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::Context as _;
use serenity::all::{
    Context, Event, GatewayIntents, HttpBuilder, RawEventHandler, Shard, ShardId, ShardInfo,
    ShardManager, ShardManagerOptions, ShardRunner, ShardRunnerOptions,
};
use serenity::http::Http;
use tokio::sync::{Mutex, mpsc};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::ShardStatus;
use super::disconnect::Disconnect;
use super::session::Session;
use super::tap::{self, Signal, Tap};
use super::watchdog::Watchdog;
use crate::frontend::discord::Token;
use crate::frontend::discord::fields::RawEvent;
use crate::frontend::discord::incoming::inbox::Inbox;
use crate::frontend::discord::incoming::membership::Memberships;
use crate::frontend::discord::rest::Api;

/// Interactions come under no intent. This one, which is not privileged, tells of removals.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS;
const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);
/// The runner looks at its messages twice a second.
const GOODBYE_TIMEOUT: Duration = Duration::from_millis(700);

/// Opens connections, and hands their events on.
pub struct Connector {
    token: Token,
    inbox: Arc<Inbox>,
    memberships: Memberships,
    /// A runner demands a manager and an HTTP client. These two have no token and no address, so
    /// that nothing can connect behind the supervisor's back.
    manager: Arc<ShardManager>,
    http: Arc<Http>,
}

impl Connector {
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

    /// Connects to `address`, and lasts until the connection is lost or `stop` is cancelled.
    ///
    /// It resumes `session` if there is one. Otherwise it identifies, and puts the new one there.
    pub async fn run(
        &self,
        status: &Arc<ShardStatus>,
        address: &str,
        session: &mut Option<Session>,
        stop: &CancellationToken,
    ) -> Disconnect {
        let info = ShardInfo { id: ShardId(status.shard.index), total: status.shard.count };
        let connecting = connect(address, self.token.authorization(), info);
        let Some(Ok(mut shard)) = stop.run_until_cancelled(connecting).await else {
            return Disconnect::Broken("the gateway cannot be reached");
        };
        if session.as_ref().is_some_and(|session| session.hand_to(&mut shard).is_err()) {
            return Disconnect::Ended("the session could not be resumed");
        }
        let sequence = shard.seq();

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
        let tap = Tap::new(&runner, Arc::clone(status), sender, sequence);
        let watchdog = Watchdog::new(status, &tap, session);
        let goodbye = async {
            stop.cancelled().await;
            // A clean close shows the bot as offline at once.
            tap.messenger.shutdown_clean();
            sleep(GOODBYE_TIMEOUT).await;
        };
        let disconnect = tokio::select! {
            // The watchdog goes first, so that the runner never gets to reconnect by itself.
            biased;
            disconnect = watchdog.watch(&mut signals) => Some(disconnect),
            () = tap.run(runner) => None,
            () = goodbye => None,
        };
        status.record_down();
        if let Some(session) = session {
            session.sequence = tap.sequence.load(Relaxed);
        }
        disconnect.unwrap_or_else(|| last_close(&mut signals))
    }
}

/// Checks that a WebSocket can be opened to the gateway. It does not identify, so it costs no login.
pub async fn check_reachable(address: &str) -> anyhow::Result<()> {
    connect(address, "", ShardInfo { id: ShardId(0), total: 1 }).await.map(drop)
}

/// Opens the socket. The shard says nothing until a runner runs it.
async fn connect(address: &str, token: &str, info: ShardInfo) -> anyhow::Result<Shard> {
    let connecting = Shard::new(Arc::new(Mutex::new(address.into())), token, info, INTENTS, None);
    Ok(timeout(CONNECT_TIMEOUT, connecting).await.context("no answer in time")??)
}

/// Why a runner has ended by itself.
fn last_close(signals: &mut mpsc::Receiver<Signal>) -> Disconnect {
    let close = std::iter::from_fn(|| signals.try_recv().ok()).find_map(|signal| match signal {
        Signal::Disconnected(disconnect) => Some(disconnect),
        _ => None,
    });
    close.unwrap_or(Disconnect::Broken("the gateway closed the connection"))
}

/// The handler of a connection's events. Only a raw one is given those that serenity cannot parse.
struct Events {
    inbox: Arc<Inbox>,
    memberships: Memberships,
    status: Arc<ShardStatus>,
    signals: mpsc::Sender<Signal>,
}

#[serenity::async_trait]
impl RawEventHandler for Events {
    async fn raw_event(&self, _: Context, event: Event) {
        let Some(event) = RawEvent::new(event) else { return };
        let shard = self.status.shard;
        self.memberships.observe(&event, shard);
        let signal = match event.name.as_str() {
            "READY" => Signal::Ready(Session::read(event.fields())),
            "RESUMED" => Signal::Resumed,
            "INTERACTION_CREATE" => {
                let lacks_bot = |guild| self.memberships.lacks(shard, guild);
                return self.inbox.receive(event.fields(), lacks_bot);
            }
            _ => return,
        };
        let _ = self.signals.try_send(signal);
    }
}
