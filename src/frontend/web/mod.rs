//! The web board: pages, a JSON API and WebSockets, on the same service as chat.
//!
//! [`listener`] accepts connections, and [`guard`] makes a [`visitor`] of each request. A handler in [`api`] or
//! [`pages`] calls the service, and answers with a [`view`]. Each [`socket`] follows its [`room`].

mod api;
mod assets;
mod doctor;
mod guard;
mod limits;
mod listener;
mod order;
mod pages;
mod problem;
mod room;
mod site;
mod socket;
mod view;
mod visitor;
mod voice;

use std::sync::Arc;
use std::time::Duration;

use axum::{Router, middleware};
use tokio::net::TcpListener;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tower_http::compression::CompressionLayer;

pub use doctor::examine;
pub use site::Site;

use crate::chat::PicturePool;
use crate::i18n::Phrasebook;
use crate::service::Service;
use limits::Limits;
use problem::Problem;
use room::{Rooms, TournamentRooms};

/// How long the requests under way get to finish when the program stops.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(3);

pub struct Web {
    service: Arc<Service>,
    phrasebook: Phrasebook,
    site: Site,
    pictures: PicturePool,
    limits: Limits,
    rooms: Rooms,
    tournament_rooms: TournamentRooms,
    /// The calls of the service that are under way.
    calls: TaskTracker,
}

impl Web {
    pub fn new(service: Arc<Service>, phrasebook: Phrasebook, site: Site) -> Arc<Self> {
        let (pictures, rooms, tournament_rooms, calls) = Default::default();
        Arc::new(Self {
            service,
            phrasebook,
            site,
            pictures,
            limits: Limits::new(),
            rooms,
            tournament_rooms,
            calls,
        })
    }

    /// Serves whoever connects to `listener`, until `stop` is cancelled.
    pub async fn run(self: Arc<Self>, listener: TcpListener, stop: &CancellationToken) {
        let router = Router::new()
            .merge(pages::routes())
            .merge(assets::routes())
            .layer(CompressionLayer::new())
            .merge(api::routes())
            .merge(doctor::routes())
            .fallback(async || Problem::not_found())
            .method_not_allowed_fallback(async || Problem::wrong_method())
            .layer(middleware::from_fn_with_state(Arc::clone(&self), guard::guard));
        tokio::select! {
            () = listener::serve(&self, listener, router) => {}
            () = self.rooms.follow_presence(&self.service) => {}
            () = stop.cancelled() => {}
        }
        self.calls.close();
        let _ = timeout(SHUTDOWN_GRACE, self.calls.wait()).await;
    }
}
