//! A small Discord on loopback, written from Discord's documentation: a gateway, the REST routes
//! that the bot uses, their limits, and faults on demand.

mod gateway;
pub mod limits;
mod people;
mod rate_limits;
mod routes;
mod server;
mod state;

use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use tokio::net::TcpListener;
use tokio_rustls::TlsAcceptor;

pub use gateway::{Handshake, Order};
pub use people::{Answer, GUILD, Person, lay_over};
pub use server::Effect;
pub use state::{DELETED_EMOJI, SEND_MESSAGES, State, USE_EXTERNAL_APPS, VIEW_CHANNEL};

use super::Message;

pub const TOKEN: &str = "MTAw.loopback.not-a-real-token";
pub const APPLICATION: u64 = 100;
/// Long, since it only ever runs out in a test that fails.
pub const PATIENCE: Duration = Duration::from_secs(40);

#[derive(Clone)]
pub struct Discord {
    pub url: String,
    pub address: SocketAddr,
    state: Arc<Mutex<State>>,
}

pub async fn eventually<T>(what: &str, mut found: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = found() {
            return found;
        }
        assert!(began.elapsed() < PATIENCE, "never happened: {what}");
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
}

/// Polls until `holds`, for a condition that takes a query or a request to check.
pub async fn poll_until(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let poll = async {
        while !holds().await {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    tokio::time::timeout(PATIENCE, poll).await.expect(what);
}

impl Discord {
    pub async fn start() -> Self {
        Self::with_tls(None).await
    }

    pub async fn with_tls(tls: Option<TlsAcceptor>) -> Self {
        let rest = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let socket = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let state = State::new(format!("ws://{}", socket.local_addr().unwrap()));
        let address = rest.local_addr().unwrap();
        let discord =
            Self { url: format!("http://{address}"), address, state: Arc::new(Mutex::new(state)) };
        tokio::spawn(server::serve(discord.state.clone(), rest, tls));
        tokio::spawn(gateway::serve(discord.state.clone(), socket));
        discord
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    pub async fn until(&self, what: &str, holds: impl Fn(&State) -> bool) {
        eventually(what, || holds(&self.state()).then_some(())).await;
    }

    /// The message as it is now; `None` if it was deleted.
    pub fn current(&self, message: &Message) -> Option<Message> {
        self.state().messages.get(&message.id()).cloned().map(Message)
    }

    /// The messages that everybody in a channel sees, the oldest first.
    pub fn messages_in(&self, channel: u64) -> Vec<Message> {
        let all: Vec<Message> = self.state().messages.values().cloned().map(Message).collect();
        let id = channel.to_string();
        all.into_iter().filter(|it| it.0["channel_id"] == id && !it.is_private()).collect()
    }

    pub async fn until_shown(&self, message: &Message, text: &str) -> Message {
        eventually(text, || self.current(message).filter(|now| now.text().contains(text))).await
    }

    pub async fn until_deleted(&self, message: &Message) {
        self.until("the message is deleted", |state| !state.messages.contains_key(&message.id()))
            .await;
    }

    /// Makes the bot a member of the server, in which everybody has `permissions`.
    pub fn let_everyone(&self, permissions: u64) {
        let everyone = serde_json::json!({ "id": GUILD.to_string(), "position": 0, "permissions": permissions.to_string() });
        let mut state = self.state();
        state.roles.push(everyone);
        state.nicknames.insert(APPLICATION, "ttt".into());
    }

    /// Gives `effect` to the next `times` calls whose `METHOD /path` contains `pattern`.
    pub fn inject(&self, pattern: &str, times: usize, effect: Effect) {
        self.state().injected.push((pattern.into(), times, effect));
    }

    pub fn calls(&self, pattern: &str) -> usize {
        self.state().calls.iter().filter(|call| call.contains(pattern)).count()
    }

    /// Does something to shard 0's connection.
    pub fn order(&self, order: Order) {
        self.state().shards[&0].orders.send(order).unwrap();
    }
}
