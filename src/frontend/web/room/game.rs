//! The rooms of games. Each serializes a change once for each kind of reader, and knows who is connected.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::watch;
use tokio::task::spawn_local;
use tokio::time::sleep;

use super::RETRY_WAIT;
use super::frames::Frames;
use crate::frontend::web::Web;
use crate::frontend::web::view::Role;
use crate::model::{Game, GameId, Language, Player, Presence, Seat};
use crate::service::{Result, Service, Snapshot};
use crate::util::sync::lock;

/// How often the rooms are told who is connected. A crowd that arrives thus costs few frames, and a reload
/// goes unnoticed.
const PRESENCE_EVERY: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Rooms {
    open: Mutex<HashMap<GameId, Room>>,
    /// The number of the next ticket.
    tickets: AtomicU64,
}

struct Room {
    scene: watch::Sender<Arc<Scene>>,
    /// The sockets, by the numbers of their tickets.
    attendees: HashMap<u64, Attendee>,
}

struct Attendee {
    /// The seat that they would have in a game, if they have a session.
    seat: Option<Seat>,
    /// Whether their page is in view.
    is_looking: bool,
}

/// All that a room's sockets are shown at one time.
pub struct Scene {
    pub snapshot: Arc<Snapshot>,
    pub presence: Presence,
    pub frames: Frames<(Role, Language)>,
}

/// A socket's place in a room, which it leaves when this is dropped.
pub struct Ticket {
    web: Arc<Web>,
    game: GameId,
    number: u64,
    /// The room's scenes. They end when the game is deleted.
    pub scenes: watch::Receiver<Arc<Scene>>,
}

impl Scene {
    fn new(snapshot: Arc<Snapshot>, presence: Presence) -> Arc<Self> {
        Arc::new(Self { snapshot, presence, frames: Frames::new() })
    }
}

impl Room {
    fn snapshot(&self) -> Arc<Snapshot> {
        Arc::clone(&self.scene.borrow().snapshot)
    }

    fn presence(&self, game: &Game) -> Presence {
        let mut presence = Presence::default();
        for Attendee { seat, is_looking } in self.attendees.values() {
            match seat.as_ref().filter(|seat| game.seats.side_of(seat).is_some()) {
                Some(Seat::Player(player)) => presence.add_player(player, *is_looking),
                _ => presence.onlookers += 1,
            }
        }
        presence
    }
}

impl Rooms {
    /// Lets a socket into the room of a game, which is opened with `snapshot` if it is not open yet.
    pub fn enter(web: &Arc<Web>, snapshot: &Arc<Snapshot>, player: Option<Player>) -> Ticket {
        let game = snapshot.stored.game.id;
        let mut open = lock(&web.rooms.open);
        let room = open.entry(game).or_insert_with(|| {
            let scene = watch::Sender::new(Scene::new(Arc::clone(snapshot), Presence::default()));
            spawn_local(follow_game(Arc::clone(web), game, scene.clone()));
            Room { scene, attendees: HashMap::new() }
        });
        let number = web.rooms.tickets.fetch_add(1, Relaxed);
        room.attendees
            .insert(number, Attendee { seat: player.map(Seat::Player), is_looking: true });
        Ticket { web: Arc::clone(web), game, number, scenes: room.scene.subscribe() }
    }

    /// Who is connected to `game`, in any process.
    pub fn presence(&self, service: &Service, game: &Game) -> Presence {
        let here = lock(&self.open).get(&game.id).map(|room| room.presence(game));
        service.with_other_processes(game.id, here.unwrap_or_default())
    }

    /// Shows `snapshot` in its game's room, unless that is closed or has shown something later.
    pub fn show(&self, service: &Service, snapshot: Arc<Snapshot>) {
        let game = &snapshot.stored.game;
        let open = lock(&self.open);
        let Some(room) = open.get(&game.id) else { return };
        let shown = &room.snapshot().stored.game;
        // A hint raises no revision.
        if (game.revision, game.hinted.len()) > (shown.revision, shown.hinted.len()) {
            let presence = service.with_other_processes(game.id, room.presence(game));
            room.scene.send_replace(Scene::new(snapshot, presence));
        }
    }

    /// Shows each room who is connected, for as long as it is polled.
    pub async fn follow_presence(&self, service: &Service) {
        loop {
            sleep(PRESENCE_EVERY).await;
            let of_room =
                |(&id, room): (&GameId, &Room)| (id, room.presence(&room.snapshot().stored.game));
            let here = Vec::from_iter(lock(&self.open).iter().map(of_room));
            // An outage of the store is logged by the schedulers.
            let _ = service.report_presence(here).await;
            for (&id, room) in lock(&self.open).iter() {
                let snapshot = room.snapshot();
                let presence =
                    service.with_other_processes(id, room.presence(&snapshot.stored.game));
                if presence != room.scene.borrow().presence {
                    room.scene.send_replace(Scene::new(snapshot, presence));
                }
            }
        }
    }
}

impl Ticket {
    pub fn set_looking(&self, is_looking: bool) {
        let mut open = lock(&self.web.rooms.open);
        if let Some(attendee) =
            open.get_mut(&self.game).and_then(|room| room.attendees.get_mut(&self.number))
        {
            attendee.is_looking = is_looking;
        }
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut open = lock(&self.web.rooms.open);
        let Some(room) = open.get_mut(&self.game) else { return };
        if room.attendees.remove(&self.number).is_some() && room.attendees.is_empty() {
            open.remove(&self.game);
        }
    }
}

/// Shows a room each change to its game, until the last socket has left or the game is deleted.
async fn follow_game(web: Arc<Web>, id: GameId, scene: watch::Sender<Arc<Scene>>) {
    let shown = || Arc::clone(&scene.borrow().snapshot);
    let mut watcher = web.service.watch(id);
    while !scene.is_closed() {
        match Box::pin(read(&web.service, id)).await {
            Ok(Some(snapshot)) => web.rooms.show(&web.service, snapshot.into()),
            Ok(None) => return drop(lock(&web.rooms.open).remove(&id)),
            Err(_) => {
                sleep(RETRY_WAIT).await;
                continue;
            }
        }
        tokio::select! {
            () = watcher.passes(|| shown().stored.game.revision) => {}
            () = scene.closed() => {}
        }
    }
}

async fn read(service: &Service, id: GameId) -> Result<Option<Snapshot>> {
    let read = async {
        let Some(stored) = service.game(id).await? else { return Ok(None) };
        service.snapshot(stored).await.map(Some)
    };
    service.guard(read).await
}
