//! One WebSocket: it is sent its game at once and after each change, and takes moves and actions.

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use futures_util::future::OptionFuture;
use governor::{DefaultDirectRateLimiter, RateLimiter};
use serde::{Deserialize, Serialize};
use tokio::task::spawn_local;
use tokio::time::{Instant, interval_at, timeout};

use super::api::extract::GamePath;
use super::limits::{MAX_BODY_BYTES, MESSAGES, PATIENCE};
use super::listener::Peer;
use super::order::{ActionOrder, MoveOrder, Order};
use super::problem::Problem;
use super::room::{Rooms, Scene, Ticket};
use super::view::{GameView, Role};
use super::visitor::Visitor;
use crate::model::{Presence, Refusal};
use crate::service::{Actor, Snapshot};

/// A proxy closes a connection that stays quiet for about a minute.
const PING_EVERY: Duration = Duration::from_secs(30);
/// A socket that has not been heard for this long, not even with a pong, is closed.
const LONGEST_SILENCE: Duration = Duration::from_secs(90);
/// An order fits this many times over. The default of 128 KiB would be most of a socket's memory.
const READ_BUFFER_BYTES: usize = 256;

#[derive(Deserialize)]
#[serde(untagged, expecting = "a message must have a revision, and a move or a known action")]
enum AnyOrder {
    Move(MoveOrder),
    Action(ActionOrder),
}

/// Follow a game over a WebSocket.
///
/// Each text frame from the server is a whole `Game`, or else a `Problem`. A player may send a `MoveOrder` or an
/// `ActionOrder`. A binary frame is answered with an empty one, by which a page can tell that it is online.
/// If it is the one byte 0, the page is out of view until the next such frame, and its player's chat may call them.
#[utoipa::path(get, path = "/games/{id}/socket", params(GamePath), responses((status = 101, description = "The socket is open.")))]
pub async fn open_socket(
    visitor: Visitor,
    path: GamePath,
    Extension(peer): Extension<Arc<Peer>>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Problem> {
    let upgrade = upgrade.map_err(Problem::unreadable)?;
    let limits = &visitor.web.limits;
    let address_slot = limits.sockets_of_address.take(visitor.network)?;
    let find = visitor
        .clone()
        .anybody(async move |visitor, actor| Ok((path.snapshot(visitor.service()).await?, actor)));
    let (snapshot, actor) = find.await?;
    let player_slot =
        actor.as_ref().map(|it| limits.sockets_of_player.take(it.player.clone())).transpose()?;
    let upgrade = upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(0)
        .max_frame_size(MAX_BODY_BYTES)
        .max_message_size(MAX_BODY_BYTES);
    Ok(upgrade.on_upgrade(async move |socket| {
        let snapshot = Arc::new(snapshot);
        let ticket =
            Rooms::enter(&visitor.web, &snapshot, actor.as_ref().map(|it| it.player.clone()));
        let messages = RateLimiter::direct(MESSAGES);
        let mut socket =
            Socket { socket, visitor, actor, ticket, shown: snapshot, messages, pinged_at: None };
        spawn_local(async move {
            let _slots = (peer, address_slot, player_slot);
            socket.run().await
        });
    }))
}

struct Socket {
    socket: WebSocket,
    visitor: Visitor,
    actor: Option<Actor>,
    ticket: Ticket,
    /// What the socket was last sent.
    shown: Arc<Snapshot>,
    messages: DefaultDirectRateLimiter,
    /// When the ping was sent whose pong has yet to come.
    pinged_at: Option<Instant>,
}

/// The socket has ended, or is to end.
struct Closed;

impl Socket {
    async fn run(&mut self) -> Result<(), Closed> {
        let mut sign_outs =
            self.actor.as_ref().map(|it| self.visitor.service().sign_outs(&it.player));
        self.show_again().await?;
        self.measure_lag().await?;
        // The room may have moved on while this socket was being opened.
        if self.ticket.scenes.borrow().snapshot.stored.game.revision
            > self.shown.stored.game.revision
        {
            self.ticket.scenes.mark_changed();
        }
        let mut pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
        let mut heard_at = Instant::now();
        loop {
            tokio::select! {
                changed = self.ticket.scenes.changed() => {
                    if changed.is_err() {
                        return self.close(Problem::not_found()).await;
                    }
                    let scene = Arc::clone(&self.ticket.scenes.borrow_and_update());
                    self.show(&scene).await?;
                }
                message = self.socket.recv() => {
                    self.receive(message.ok_or(Closed)?.map_err(|_| Closed)?).await?;
                    heard_at = Instant::now();
                }
                _ = pings.tick() => {
                    if heard_at.elapsed() > LONGEST_SILENCE {
                        return Err(Closed);
                    }
                    // The session may have expired, or another process may have ended it.
                    self.check_session().await?;
                    self.ping().await?;
                }
                Some(Ok(())) = OptionFuture::from(sign_outs.as_mut().map(|it| it.changed())) => self.check_session().await?,
            }
        }
    }

    async fn receive(&mut self, message: Message) -> Result<(), Closed> {
        if self.messages.check().is_err() {
            return self.close(Refusal::TooFast.into()).await;
        }
        if matches!(message, Message::Text(_))
            && self.actor.as_ref().is_some_and(|it| !it.is_guest())
        {
            self.check_session().await?;
        }
        match message {
            Message::Text(text) => match self.obey(&text).await {
                Ok(true) => Ok(()),
                Ok(false) => self.show_again().await,
                Err(problem) => self.refuse(&problem).await,
            },
            Message::Binary(bytes) => {
                self.ticket.set_looking(*bytes != [0]);
                self.send(Message::Binary(Default::default())).await
            }
            Message::Pong(_) => {
                if let Some((actor, pinged_at)) = self.actor.as_mut().zip(self.pinged_at.take()) {
                    actor.lag = pinged_at.elapsed();
                }
                Ok(())
            }
            Message::Ping(_) | Message::Close(_) => Ok(()),
        }
    }

    /// Closes the socket if its session has ended. A store that is away ends none.
    async fn check_session(&mut self) -> Result<(), Closed> {
        if self.actor.is_some() && matches!(Box::pin(self.visitor.identify()).await, Ok(None)) {
            return self.close(Problem::no_session()).await;
        }
        Ok(())
    }

    /// Times a round trip as a player's turn begins, where every moment counts. It is what the news of the turn
    /// and their move will spend on the network together.
    async fn measure_lag(&mut self) -> Result<(), Closed> {
        let game = &self.shown.stored.game;
        let is_their_turn =
            self.actor.as_ref().is_some_and(|it| game.check_turn(&it.seat()).is_ok());
        if is_their_turn && game.clock.has_banks() && self.pinged_at.is_none() {
            self.ping().await
        } else {
            Ok(())
        }
    }

    async fn ping(&mut self) -> Result<(), Closed> {
        self.pinged_at = Some(Instant::now());
        self.send(Message::Ping(Default::default())).await
    }

    /// Carries out an order, and returns whether the room will bring news of it. Only a seat lets anybody act,
    /// and the service checks that each time.
    async fn obey(&mut self, text: &str) -> Result<bool, Problem> {
        let order = match serde_json::from_str(text).map_err(Problem::unreadable)? {
            AnyOrder::Move(order) => Order::try_from(order)?,
            AnyOrder::Action(order) => order.into(),
        };
        let Self { visitor, actor, shown, .. } = &*self;
        let (actor, game) = (actor.as_ref().ok_or_else(Problem::no_session)?, &shown.stored.game);
        let (service, _call) = (visitor.service(), visitor.web.calls.token());
        let carry_out = visitor.attend(actor, async || {
            let stored = order.carry_out(visitor, actor, game).await?;
            if stored.game.id != game.id {
                return Ok(shown.rematch.is_none());
            }
            let is_news = stored.game.revision > game.revision;
            // This saves the room from reading what has just been written.
            visitor.web.rooms.show(service, service.snapshot(stored).await?.into());
            Ok(is_news)
        });
        // In place, this future would be most of an idle socket's memory.
        Box::pin(carry_out).await
    }

    async fn show(&mut self, scene: &Scene) -> Result<(), Closed> {
        if scene.snapshot.stored.game.revision < self.shown.stored.game.revision {
            return Ok(());
        }
        let had_seat = self.role().side.is_some();
        self.shown = Arc::clone(&scene.snapshot);
        // A player loses their seat only by being forgotten, which ends their session.
        if had_seat && self.role().side.is_none() {
            return self.close(Problem::no_session()).await;
        }
        let frame =
            scene.frame((self.role(), self.visitor.language), || self.frame(&scene.presence));
        self.send(Message::Text(frame)).await?;
        self.measure_lag().await
    }

    async fn show_again(&mut self) -> Result<(), Closed> {
        let frame = self.frame(
            &self.visitor.web.rooms.presence(self.visitor.service(), &self.shown.stored.game),
        );
        self.send(Message::Text(frame)).await
    }

    fn role(&self) -> Role {
        Role::of(self.actor.as_ref(), &self.shown.stored)
    }

    fn frame(&self, presence: &Presence) -> Utf8Bytes {
        let (now, voice) = (self.visitor.service().now(), self.visitor.voice());
        to_text(&GameView::new(&self.shown, self.role(), presence, now, voice))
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
        timeout(PATIENCE, self.socket.send(message)).await.map_err(|_| Closed)?.map_err(|_| Closed)
    }
}

fn to_text(view: &impl Serialize) -> Utf8Bytes {
    // Only a map with keys that are not text can fail, and no view has one.
    serde_json::to_string(view).unwrap_or_default().into()
}
