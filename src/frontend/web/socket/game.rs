//! A game's WebSocket: it is sent the game at once and after each change, and takes moves and actions.

use std::sync::Arc;

use axum::extract::ws::{Message, Utf8Bytes};
use axum::response::Response;
use serde::Deserialize;

use super::{Closed, Link, Received, Upgrade, to_text};
use crate::frontend::web::api::extract::GamePath;
use crate::frontend::web::order::{ActionOrder, MoveOrder, Order};
use crate::frontend::web::problem::Problem;
use crate::frontend::web::room::{Rooms, Scene, Ticket};
use crate::frontend::web::view::{GameView, Role};
use crate::model::Presence;
use crate::service::Snapshot;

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
pub async fn open_socket(path: GamePath, upgrade: Upgrade) -> Result<Response, Problem> {
    let find = upgrade.visitor.clone().anybody(async move |visitor, actor| {
        let service = visitor.service();
        let mut stored = path.game(service).await?;
        if let Some(actor) = actor.as_ref().filter(|it| stored.is_calling(&it.player)) {
            service.answer_call(actor, stored.game.id).await?;
            stored = path.game(service).await?;
        }
        Ok((service.snapshot(stored).await?, actor))
    });
    let (snapshot, actor) = find.await?;
    let shown = Arc::new(snapshot);
    upgrade.accept(actor, async move |link| {
        let player = link.actor.as_ref().map(|it| it.player.clone());
        let ticket = Rooms::enter(&link.visitor.web, &shown, player);
        Socket { link, ticket, shown }.run().await
    })
}

struct Socket {
    link: Link,
    ticket: Ticket,
    /// What the socket was last sent.
    shown: Arc<Snapshot>,
}

impl Socket {
    async fn run(&mut self) -> Result<(), Closed> {
        self.show_again().await?;
        self.measure_lag().await?;
        // The room may have moved on while this socket was being opened.
        if self.ticket.scenes.borrow().snapshot.stored.game.revision
            > self.shown.stored.game.revision
        {
            self.ticket.scenes.mark_changed();
        }
        loop {
            tokio::select! {
                changed = self.ticket.scenes.changed() => {
                    if changed.is_err() {
                        return self.link.close(Problem::not_found()).await;
                    }
                    let scene = Arc::clone(&self.ticket.scenes.borrow_and_update());
                    self.show(&scene).await?;
                }
                event = self.link.next() => match self.link.handle(event).await? {
                    Some(Received::Text(text)) => self.receive(&text).await?,
                    Some(Received::Heartbeat { is_looking }) => self.ticket.set_looking(is_looking),
                    None => {}
                },
            }
        }
    }

    async fn receive(&mut self, text: &str) -> Result<(), Closed> {
        if self.link.actor.as_ref().is_some_and(|it| !it.is_guest()) {
            self.link.check_session().await?;
        }
        match self.carry_out(text).await {
            Ok(true) => Ok(()),
            Ok(false) => self.show_again().await,
            Err(problem) => self.link.refuse(&problem).await,
        }
    }

    /// Measures the round-trip time as a player's turn begins, in a game with time banks. That is how long the
    /// frame and their move will spend on the network together.
    async fn measure_lag(&mut self) -> Result<(), Closed> {
        let game = &self.shown.stored.game;
        let is_their_turn =
            self.link.actor.as_ref().is_some_and(|it| game.check_turn(&it.seat()).is_ok());
        if is_their_turn && game.clock.has_banks() && self.link.pinged_at.is_none() {
            self.link.ping().await
        } else {
            Ok(())
        }
    }

    /// Carries out an order, and returns whether the room will send a frame for it. The service checks each
    /// time that the sender may act.
    async fn carry_out(&mut self, text: &str) -> Result<bool, Problem> {
        let order = match serde_json::from_str(text).map_err(Problem::unreadable)? {
            AnyOrder::Move(order) => Order::try_from(order)?,
            AnyOrder::Action(order) => order.into(),
        };
        let Self { link: Link { visitor, actor, .. }, shown, .. } = &*self;
        let (actor, game) = (actor.as_ref().ok_or_else(Problem::no_session)?, &shown.stored.game);
        let (service, _call) = (visitor.service(), visitor.web.calls.token());
        let work = visitor.attend(actor, async || {
            let stored = order.carry_out(visitor, actor, game).await?;
            if stored.game.id != game.id {
                return Ok(shown.rematch.is_none());
            }
            let is_news = stored.game.revision > game.revision;
            // This saves the room from reading what has just been written.
            visitor.web.rooms.show(service, service.snapshot(stored).await?.into());
            Ok(is_news)
        });
        // Without the box, this future would be most of an idle socket's memory.
        Box::pin(work).await
    }

    async fn show(&mut self, scene: &Scene) -> Result<(), Closed> {
        if scene.snapshot.stored.game.revision < self.shown.stored.game.revision {
            return Ok(());
        }
        let had_seat = self.role().side.is_some();
        self.shown = Arc::clone(&scene.snapshot);
        // A player loses their seat only by being forgotten, which ends their session.
        if had_seat && self.role().side.is_none() {
            return self.link.close(Problem::no_session()).await;
        }
        let reader = (self.role(), self.link.visitor.language);
        let frame = scene.frames.get(reader, || self.frame(&scene.presence));
        self.link.send(Message::Text(frame)).await?;
        self.measure_lag().await
    }

    async fn show_again(&mut self) -> Result<(), Closed> {
        let web = &self.link.visitor.web;
        let frame = self.frame(&web.rooms.presence(&web.service, &self.shown.stored.game));
        self.link.send(Message::Text(frame)).await
    }

    fn role(&self) -> Role {
        Role::of(self.link.actor.as_ref(), &self.shown.stored)
    }

    fn frame(&self, presence: &Presence) -> Utf8Bytes {
        let (now, voice) = (self.link.visitor.service().now(), self.link.visitor.voice());
        to_text(&GameView::new(&self.shown, self.role(), presence, now, voice))
    }
}
