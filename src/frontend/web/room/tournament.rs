//! The rooms of tournaments.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::watch;
use tokio::task::spawn_local;
use tokio::time::sleep;

use super::RETRY_WAIT;
use super::frames::Frames;
use crate::frontend::web::Web;
use crate::model::{Language, TournamentId};
use crate::service::TournamentSnapshot;
use crate::util::sync::lock;

/// The least time between two readings, since a large arena changes many times a second.
const PACE: Duration = Duration::from_millis(400);

type Latest = Arc<TournamentScene>;

pub struct TournamentScene {
    pub snapshot: TournamentSnapshot,
    /// The frames of those who have not entered, by whether they are members and by their language.
    pub frames: Frames<(bool, Language)>,
}

impl TournamentScene {
    fn new(snapshot: TournamentSnapshot) -> Latest {
        Arc::new(Self { snapshot, frames: Frames::new() })
    }
}

#[derive(Default)]
pub struct TournamentRooms(Mutex<HashMap<TournamentId, watch::Sender<Latest>>>);

impl TournamentRooms {
    /// Lets a socket into the room of a tournament, which is opened with `snapshot` if it is not open yet. Its
    /// scenes end when the tournament is deleted.
    pub fn enter(web: &Arc<Web>, snapshot: TournamentSnapshot) -> watch::Receiver<Latest> {
        let id = snapshot.tournament.id;
        let mut open = lock(&web.tournament_rooms.0);
        let room = open.entry(id).or_insert_with(|| {
            let latest = watch::Sender::new(TournamentScene::new(snapshot));
            spawn_local(follow(Arc::clone(web), id, latest.clone()));
            latest
        });
        room.subscribe()
    }
}

/// Shows a room each change to its tournament, until the last socket has left or the tournament is deleted.
async fn follow(web: Arc<Web>, id: TournamentId, latest: watch::Sender<Latest>) {
    let (service, shown) = (&web.service, || latest.borrow().snapshot.tournament.revision);
    let mut watcher = service.watch_tournament(id);
    while !latest.is_closed() {
        match service.guard(Box::pin(service.tournament_snapshot(id))).await {
            Ok(Some(new)) if new.tournament.revision > shown() => {
                drop(latest.send_replace(TournamentScene::new(new)))
            }
            Ok(Some(_)) => {}
            Ok(None) => break,
            Err(_) => {
                sleep(RETRY_WAIT).await;
                continue;
            }
        }
        sleep(PACE).await;
        tokio::select! {
            () = watcher.passes(shown) => {}
            () = latest.closed() => {}
        }
    }
    lock(&web.tournament_rooms.0).remove(&id);
}
