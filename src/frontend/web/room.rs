//! A room is the sockets of one game in this process. It reads each change once, and words it once for each
//! kind of reader. A socket takes the latest scene when it is ready for one, so a slow one holds up no other.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use tokio::sync::watch;
use tokio::task::spawn_local;
use tokio::time::sleep;

use super::Web;
use crate::model::{Game, GameId, Language, Player, Presence};
use crate::rules::Mark;
use crate::service::{Result, Service, Snapshot};
use crate::util::sync::lock;

/// How often the rooms are told who is connected. A crowd that arrives thus costs few frames, and a reload
/// goes unnoticed.
const PRESENCE_EVERY: Duration = Duration::from_secs(1);
/// The wait before a room asks a store again that has failed.
const RETRY_WAIT: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Rooms {
    open: Mutex<HashMap<GameId, Room>>,
    /// Who is connected to the other processes of the store.
    elsewhere: Mutex<HashMap<GameId, Presence>>,
}

struct Room {
    scene: watch::Sender<Arc<Scene>>,
    sockets: u32,
    /// The number of sockets of each visitor who has a session.
    sockets_of: HashMap<Player, u32>,
}

/// All that a room's sockets are shown at one time.
pub struct Scene {
    pub snapshot: Arc<Snapshot>,
    pub presence: Presence,
    frames: Mutex<Vec<(Reader, Utf8Bytes)>>,
}

/// The side that a reader plays, if any, and their language.
pub type Reader = (Option<Mark>, Language);

/// A socket's place in a room, which it leaves when this is dropped.
pub struct Ticket {
    web: Arc<Web>,
    game: GameId,
    player: Option<Player>,
    /// The room's scenes. They end when the game is deleted.
    pub scenes: watch::Receiver<Arc<Scene>>,
}

impl Scene {
    fn new(snapshot: Arc<Snapshot>, presence: Presence) -> Arc<Self> {
        Arc::new(Self { snapshot, presence, frames: Mutex::default() })
    }

    /// The frame for `reader`, which is written only if no socket has needed it yet.
    pub fn frame(&self, reader: Reader, write: impl FnOnce() -> Utf8Bytes) -> Utf8Bytes {
        let mut frames = lock(&self.frames);
        if let Some((_, frame)) = frames.iter().find(|(known, _)| *known == reader) {
            return frame.clone();
        }
        frames.push_mut((reader, write())).1.clone()
    }
}

impl Room {
    fn snapshot(&self) -> Arc<Snapshot> {
        Arc::clone(&self.scene.borrow().snapshot)
    }

    fn presence(&self, game: &Game) -> Presence {
        let of_side = |side| game.seats.of(side).player().and_then(|it| self.sockets_of.get(it));
        let [x, o] = Mark::BOTH.map(|side| of_side(side).copied().unwrap_or(0));
        Presence { sides: [x > 0, o > 0], onlookers: self.sockets - x - o }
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
            Room { scene, sockets: 0, sockets_of: HashMap::new() }
        });
        room.sockets += 1;
        if let Some(player) = &player {
            *room.sockets_of.entry(player.clone()).or_default() += 1;
        }
        Ticket { web: Arc::clone(web), game, player, scenes: room.scene.subscribe() }
    }

    /// Who is connected to `game`, in any process.
    pub fn presence(&self, game: &Game) -> Presence {
        let here = lock(&self.open).get(&game.id).map(|room| room.presence(game));
        here.unwrap_or_default() + lock(&self.elsewhere).get(&game.id).copied().unwrap_or_default()
    }

    /// Shows `snapshot` in its game's room, unless that is closed or has shown something later.
    pub fn show(&self, snapshot: Arc<Snapshot>) {
        let game = &snapshot.stored.game;
        let presence = self.presence(game);
        let open = lock(&self.open);
        let Some(room) = open.get(&game.id) else { return };
        let shown = &room.snapshot().stored.game;
        // A hint raises no revision.
        if (game.revision, game.hinted.len()) > (shown.revision, shown.hinted.len()) {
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
            // The schedulers report a store that is away.
            let elsewhere = service.exchange_presence(&here).await.unwrap_or_default();
            for (id, room) in lock(&self.open).iter() {
                let snapshot = room.snapshot();
                let others = elsewhere.get(id).copied().unwrap_or_default();
                let presence = room.presence(&snapshot.stored.game) + others;
                if presence != room.scene.borrow().presence {
                    room.scene.send_replace(Scene::new(snapshot, presence));
                }
            }
            *lock(&self.elsewhere) = elsewhere;
        }
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut open = lock(&self.web.rooms.open);
        let is_own = |room: &&mut Room| room.scene.subscribe().same_channel(&self.scenes);
        let Some(room) = open.get_mut(&self.game).filter(is_own) else { return };
        room.sockets -= 1;
        if let Some(player) = &self.player {
            match room.sockets_of.get_mut(player) {
                Some(count) if *count > 1 => *count -= 1,
                _ => drop(room.sockets_of.remove(player)),
            }
        }
        if room.sockets == 0 {
            open.remove(&self.game);
        }
    }
}

/// Shows a room each change to its game, until the last socket has left or the game is deleted.
async fn follow_game(web: Arc<Web>, id: GameId, scene: watch::Sender<Arc<Scene>>) {
    let shown = || Arc::clone(&scene.borrow().snapshot);
    let mut watcher = web.service.watch(id);
    while !scene.is_closed() {
        match Box::pin(read(&web.service, id, &shown())).await {
            Ok(Some(snapshot)) => web.rooms.show(snapshot.into()),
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

async fn read(service: &Service, id: GameId, earlier: &Snapshot) -> Result<Option<Snapshot>> {
    let read = async {
        let Some(stored) = service.game(id).await? else { return Ok(None) };
        service.snapshot(stored, Some(earlier)).await.map(Some)
    };
    service.guard(read).await
}
