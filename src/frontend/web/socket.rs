//! One WebSocket: it is sent its game at once and after each change, and takes moves and actions.

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use serde::{Deserialize, Serialize};
use tokio::task::spawn_local;
use tokio::time::{Instant, interval_at, timeout};

use super::api::extract::GamePath;
use super::limits::{MAX_BODY_BYTES, PATIENCE};
use super::listener::Peer;
use super::order::{ActionOrder, MoveOrder, Order};
use super::problem::Problem;
use super::room::{Rooms, Scene, Ticket};
use super::view::GameView;
use super::visitor::Visitor;
use crate::model::Presence;
use crate::rules::Mark;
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
        let mut socket = Socket { socket, visitor, actor, ticket, shown: snapshot };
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
}

/// The socket has ended, or is to end.
struct Closed;

impl Socket {
    async fn run(&mut self) -> Result<(), Closed> {
        self.show_again().await?;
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
                    self.send(Message::Ping(Default::default())).await?;
                }
            }
        }
    }

    async fn receive(&mut self, message: Message) -> Result<(), Closed> {
        if let Err(refusal) = self.visitor.web.limits.requests.check(self.visitor.network) {
            return self.close(refusal.into()).await;
        }
        match message {
            Message::Text(text) => match self.obey(&text).await {
                Ok(true) => Ok(()),
                Ok(false) => self.show_again().await,
                Err(problem) => self.refuse(&problem).await,
            },
            Message::Binary(_) => self.send(Message::Binary(Default::default())).await,
            Message::Ping(_) | Message::Pong(_) | Message::Close(_) => Ok(()),
        }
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
            let stored = order.carry_out(service, actor, game).await?;
            if stored.game.id != game.id {
                return Ok(shown.rematch.is_none());
            }
            let is_news = stored.game.revision > game.revision;
            // This saves the room from reading what has just been written.
            visitor.web.rooms.show(service.snapshot(stored, Some(shown)).await?.into());
            Ok(is_news)
        });
        // In place, this future would be most of an idle socket's memory.
        Box::pin(carry_out).await
    }

    async fn show(&mut self, scene: &Scene) -> Result<(), Closed> {
        if scene.snapshot.stored.game.revision < self.shown.stored.game.revision {
            return Ok(());
        }
        let had_seat = self.side().is_some();
        self.shown = Arc::clone(&scene.snapshot);
        // A player loses their seat only by being forgotten, which ends their session.
        if had_seat && self.side().is_none() {
            return self.close(Problem::no_session()).await;
        }
        let frame =
            scene.frame((self.side(), self.visitor.language), || self.frame(scene.presence));
        self.send(Message::Text(frame)).await
    }

    async fn show_again(&mut self) -> Result<(), Closed> {
        let frame = self.frame(self.visitor.web.rooms.presence(&self.shown.stored.game));
        self.send(Message::Text(frame)).await
    }

    fn side(&self) -> Option<Mark> {
        self.actor.as_ref()?.side_in(&self.shown.stored.game)
    }

    fn frame(&self, presence: Presence) -> Utf8Bytes {
        let (now, voice) = (self.visitor.service().now(), self.visitor.voice());
        to_text(&GameView::new(&self.shown, self.side(), presence, now, voice))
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
