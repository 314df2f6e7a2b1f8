//! A tournament's WebSocket: it is sent the tournament at once and after each change.

use std::sync::Arc;

use axum::extract::ws::{Message, Utf8Bytes};
use axum::response::Response;

use super::{Closed, Link, Received, Upgrade, to_text};
use crate::frontend::web::api::extract::TournamentPath;
use crate::frontend::web::problem::Problem;
use crate::frontend::web::room::{TournamentRooms, TournamentScene};
use crate::frontend::web::view::TournamentView;
use crate::model::tournament::Tournament;
use crate::service::TournamentSnapshot;

/// Follow a tournament over a WebSocket.
///
/// Each text frame from the server is a whole `Tournament`, or else a `Problem`. Binary frames are as on a game's
/// socket. An entrant whose page is in view is expected to open their next game, as `you.game` names it.
#[utoipa::path(get, path = "/tournaments/{id}/socket", params(TournamentPath), responses((status = 101, description = "The socket is open.")))]
pub async fn open_tournament_socket(
    path: TournamentPath,
    upgrade: Upgrade,
) -> Result<Response, Problem> {
    let find = upgrade
        .visitor
        .clone()
        .anybody(async move |visitor, actor| Ok((path.snapshot(visitor.service()).await?, actor)));
    let (snapshot, actor) = find.await?;
    upgrade.accept(actor, async move |link| follow(link, snapshot).await)
}

async fn follow(mut link: Link, snapshot: TournamentSnapshot) -> Result<(), Closed> {
    // A shared frame may be minutes old, and its countdown with it, so the first is the socket's own.
    link.send(Message::Text(frame(&link, &snapshot))).await?;
    let first = snapshot.tournament.revision;
    let mut scenes = TournamentRooms::enter(&link.visitor.web, snapshot);
    scenes.mark_changed();
    let mut is_in_view = true;
    loop {
        tokio::select! {
            changed = scenes.changed() => {
                if changed.is_err() {
                    return link.close(Problem::not_found()).await;
                }
                let scene = Arc::clone(&scenes.borrow_and_update());
                if scene.snapshot.tournament.revision > first {
                    link.send(Message::Text(shared_frame(&link, &scene))).await?;
                }
            }
            event = link.next() => match link.handle(event).await? {
                Some(Received::Heartbeat { is_looking }) => is_in_view = is_looking,
                Some(Received::Text(_)) => link.refuse(&Problem::unreadable("this socket takes no text")).await?,
                None => {}
            },
        }
        if is_in_view {
            let scene = Arc::clone(&scenes.borrow());
            Box::pin(attend(&link, &scene.snapshot.tournament)).await;
        }
    }
}

fn frame(link: &Link, snapshot: &TournamentSnapshot) -> Utf8Bytes {
    to_text(&TournamentView::new(snapshot, link.actor.as_ref(), &link.visitor))
}

/// Onlookers share their frames, so that a crowd of them costs little.
fn shared_frame(link: &Link, TournamentScene { snapshot, frames }: &TournamentScene) -> Utf8Bytes {
    let (reader, tournament) = (link.actor.as_ref(), &snapshot.tournament);
    if reader.is_some_and(|it| it.seed_in(tournament).is_some()) {
        return frame(link, snapshot);
    }
    let is_member = reader.is_some_and(|it| it.is_in_community_of(tournament));
    frames.get((is_member, link.visitor.voice().language), || frame(link, snapshot))
}

/// Records that an entrant is waiting on this page, so that their next game opens here and not in chat.
async fn attend(Link { visitor, actor, .. }: &Link, tournament: &Tournament) {
    let Some(actor) = actor else { return };
    if tournament.state.is_live()
        && actor.seed_in(tournament).is_some_and(|seed| !tournament.entrant(seed).is_on_web)
    {
        let (service, _call) = (visitor.service(), visitor.web.calls.token());
        // If this fails, their chat calls them.
        let _ = service.guard(service.attend_on_the_web(actor, tournament.id)).await;
    }
}
