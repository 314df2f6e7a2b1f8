//! The WebSockets of games and of tournaments, and what they share: limits, pings and heartbeats.

pub mod game;
pub mod tournament;

use std::sync::Arc;
use std::time::Duration;

use axum::extract::FromRequestParts;
use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, WebSocketUpgrade, close_code};
use axum::http::request::Parts;
use axum::response::Response;
use futures_util::future::OptionFuture;
use governor::{DefaultDirectRateLimiter, RateLimiter};
use serde::Serialize;
use tokio::sync::watch;
use tokio::task::spawn_local;
use tokio::time::{Instant, Interval, interval_at, timeout};

use super::limits::{CLIENT_TIMEOUT, MAX_BODY_BYTES, MESSAGES, Network, Slot};
use super::listener::Peer;
use super::problem::Problem;
use super::visitor::Visitor;
use crate::model::Refusal;
use crate::service::Actor;

/// A proxy closes a connection that stays quiet for about a minute.
const PING_EVERY: Duration = Duration::from_secs(30);
/// A socket that has not been heard for this long, not even with a pong, is closed.
const LONGEST_SILENCE: Duration = Duration::from_secs(90);
/// An order fits this many times over. The default of 128 KiB would be most of a socket's memory.
const READ_BUFFER_BYTES: usize = 256;

/// A request for a socket, which is within the limit of its address.
pub struct Upgrade {
    visitor: Visitor,
    upgrade: WebSocketUpgrade,
    slots: (Arc<Peer>, Slot<Network>),
}

/// An open socket, and whoever is at its other end.
struct Link {
    socket: WebSocket,
    visitor: Visitor,
    actor: Option<Actor>,
    sign_outs: Option<watch::Receiver<()>>,
    messages: DefaultDirectRateLimiter,
    pings: Interval,
    /// When the ping was sent whose pong has yet to come.
    pinged_at: Option<Instant>,
    heard_at: Instant,
}

/// What can happen on a link.
enum Event {
    Message(Option<Message>),
    PingIsDue,
    SignOut,
}

/// What a client has said.
enum Received {
    Text(Utf8Bytes),
    Heartbeat { is_looking: bool },
}

/// The socket has ended, or is to end.
struct Closed;

impl<S: Send + Sync> FromRequestParts<S> for Upgrade {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        let visitor = Visitor::from_request_parts(parts, state).await?;
        let peer = parts.extensions.remove().ok_or_else(Problem::fault)?;
        let upgrade = WebSocketUpgrade::from_request_parts(parts, state).await;
        let upgrade = upgrade.map_err(Problem::unreadable)?;
        let slot = visitor.web.limits.sockets_of_address.take(visitor.network)?;
        Ok(Self { visitor, upgrade, slots: (peer, slot) })
    }
}

impl Upgrade {
    /// Opens the socket, unless `actor` has too many, and has `serve` run it.
    fn accept<F: Future + 'static>(
        self,
        actor: Option<Actor>,
        serve: impl FnOnce(Link) -> F + Send + 'static,
    ) -> Result<Response, Problem> {
        let Self { visitor, upgrade, slots } = self;
        let of_player = &visitor.web.limits.sockets_of_player;
        let slots =
            (slots, actor.as_ref().map(|it| of_player.take(it.player.clone())).transpose()?);
        let upgrade = upgrade
            .read_buffer_size(READ_BUFFER_BYTES)
            .write_buffer_size(0)
            .max_frame_size(MAX_BODY_BYTES)
            .max_message_size(MAX_BODY_BYTES);
        Ok(upgrade.on_upgrade(async move |socket| {
            let link = Link {
                sign_outs: actor.as_ref().map(|it| visitor.service().sign_outs(&it.player)),
                messages: RateLimiter::direct(MESSAGES),
                pings: interval_at(Instant::now() + PING_EVERY, PING_EVERY),
                pinged_at: None,
                heard_at: Instant::now(),
                socket,
                visitor,
                actor,
            };
            spawn_local(async move {
                let _slots = slots;
                serve(link).await;
            });
        }))
    }
}

impl Link {
    /// Waits for the next event. Nothing is lost if this is cancelled.
    async fn next(&mut self) -> Event {
        let signed_out = OptionFuture::from(self.sign_outs.as_mut().map(|it| it.changed()));
        tokio::select! {
            message = self.socket.recv() => Event::Message(message.and_then(Result::ok)),
            _ = self.pings.tick() => Event::PingIsDue,
            Some(Ok(())) = signed_out => Event::SignOut,
        }
    }

    /// Does what every socket does about `event`, and returns whatever the client has said with it.
    async fn handle(&mut self, event: Event) -> Result<Option<Received>, Closed> {
        match event {
            Event::Message(message) => return self.receive(message.ok_or(Closed)?).await,
            Event::PingIsDue if self.heard_at.elapsed() > LONGEST_SILENCE => return Err(Closed),
            Event::PingIsDue => {
                // The session may have expired, or another process may have ended it.
                self.check_session().await?;
                self.ping().await?;
            }
            Event::SignOut => self.check_session().await?,
        }
        Ok(None)
    }

    async fn receive(&mut self, message: Message) -> Result<Option<Received>, Closed> {
        if self.messages.check().is_err() {
            self.close(Refusal::TooFast.into()).await?;
        }
        self.heard_at = Instant::now();
        Ok(match message {
            Message::Text(text) => Some(Received::Text(text)),
            Message::Binary(bytes) => {
                self.send(Message::Binary(Default::default())).await?;
                Some(Received::Heartbeat { is_looking: *bytes != [0] })
            }
            Message::Pong(_) => {
                if let Some((actor, pinged_at)) = self.actor.as_mut().zip(self.pinged_at.take()) {
                    actor.lag = pinged_at.elapsed();
                }
                None
            }
            Message::Ping(_) | Message::Close(_) => None,
        })
    }

    /// Closes the socket if its session has ended. If the store cannot be asked, it stays open.
    async fn check_session(&mut self) -> Result<(), Closed> {
        if self.actor.is_some() && matches!(Box::pin(self.visitor.identify()).await, Ok(None)) {
            return self.close(Problem::no_session()).await;
        }
        Ok(())
    }

    async fn ping(&mut self) -> Result<(), Closed> {
        self.pinged_at = Some(Instant::now());
        self.send(Message::Ping(Default::default())).await
    }

    async fn refuse(&mut self, problem: &Problem) -> Result<(), Closed> {
        self.send(Message::Text(to_text(&problem.view(self.visitor.voice())))).await
    }

    async fn close(&mut self, problem: Problem) -> Result<(), Closed> {
        self.refuse(&problem).await?;
        let frame = CloseFrame { code: close_code::POLICY, reason: Utf8Bytes::default() };
        self.send(Message::Close(Some(frame))).await.and(Err(Closed))
    }

    async fn send(&mut self, message: Message) -> Result<(), Closed> {
        timeout(CLIENT_TIMEOUT, self.socket.send(message))
            .await
            .map_err(|_| Closed)?
            .map_err(|_| Closed)
    }
}

fn to_text(view: &impl Serialize) -> Utf8Bytes {
    // Only a map with keys that are not text can fail, and no view has one.
    serde_json::to_string(view).unwrap_or_default().into()
}
