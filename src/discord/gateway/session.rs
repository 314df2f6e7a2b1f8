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

use super::Link;
use super::tap::{self, Signal, Tap};
use super::watchdog::{Ending, HANDSHAKE_TIMEOUT, Watchdog};
use crate::discord::membership::Membership;
use crate::discord::{Discord, interaction};

/// Interactions come under no intent. This one, which is not privileged, tells of removals.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS;
/// The runner looks at its messages twice a second.
const GOODBYE_TIMEOUT: Duration = Duration::from_millis(700);

/// A runner demands a manager and an HTTP client. These two have no token and no address, so that
/// nothing can connect behind the supervisor's back.
pub struct Props {
    manager: Arc<ShardManager>,
    http: Arc<Http>,
}

impl Props {
    pub fn new(client: reqwest::Client) -> Self {
        let http = HttpBuilder::new("").client(client).ratelimiter_disabled(true).proxy("nowhere:");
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
        Self { manager, http }
    }
}

/// Identifies at `address`, and lasts until the session is lost or `stop` is cancelled.
pub async fn run(
    discord: &Discord,
    props: &Props,
    link: &Arc<Link>,
    address: String,
    stop: &CancellationToken,
) -> Ending {
    let address = Arc::new(Mutex::new(address));
    let info = ShardInfo { id: ShardId(link.shard.index), total: link.shard.count };
    let token = discord.rest.settings().token.authorization();
    let connecting =
        timeout(HANDSHAKE_TIMEOUT, Shard::new(Arc::clone(&address), token, info, INTENTS, None));
    let Some(Ok(Ok(shard))) = stop.run_until_cancelled(connecting).await else {
        return Ending::Lost("the gateway cannot be reached");
    };

    let (sender, mut signals) = tap::signals();
    let runner = ShardRunner::new(ShardRunnerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: vec![Arc::new(Events {
            discord: discord.clone(),
            link: Arc::clone(link),
            signals: sender.clone(),
        })],
        manager: Arc::clone(&props.manager),
        shard,
        http: Arc::clone(&props.http),
    });
    let tap = Tap::new(&runner, Arc::clone(link), sender);
    let watchdog =
        Watchdog { link, tap: &tap, metrics: &discord.service.metrics, address: &address, stop };
    let goodbye = async {
        stop.cancelled().await;
        // A clean close shows the bot as offline at once.
        tap.messenger.shutdown_clean();
        sleep(GOODBYE_TIMEOUT).await;
    };
    let ending = tokio::select! {
        // The watchdog goes first, so that it holds the address before the runner can want it.
        biased;
        ending = watchdog.watch(&mut signals) => Some(ending),
        () = tap.run(runner) => None,
        () = goodbye => None,
    };
    link.went_down();
    ending.unwrap_or_else(|| last_close(&mut signals))
}

fn last_close(signals: &mut mpsc::Receiver<Signal>) -> Ending {
    let close = std::iter::from_fn(|| signals.try_recv().ok()).find_map(|signal| match signal {
        Signal::Closed(code) => Some(Ending::Closed(code)),
        _ => None,
    });
    close.unwrap_or(Ending::Lost("the gateway closed the connection"))
}

/// A raw handler, because only that is given an interaction which serenity cannot parse.
struct Events {
    discord: Discord,
    link: Arc<Link>,
    signals: mpsc::Sender<Signal>,
}

#[serenity::async_trait]
impl RawEventHandler for Events {
    async fn raw_event(&self, _: Context, event: Event) {
        if let Some(membership) = Membership::of(&event, &self.link.shard) {
            self.discord.note(membership);
        }
        let signal = match event {
            Event::Ready(event) => Signal::Ready(event.ready.resume_gateway_url),
            Event::Resumed(_) => Signal::Resumed,
            other => {
                return interaction::read(other)
                    .map_or((), |incoming| self.discord.receive(incoming));
            }
        };
        let _ = self.signals.try_send(signal);
    }
}
