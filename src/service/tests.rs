//! Games through the service alone, with no chat and no message.

use std::process::Stdio;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::Command;
use tokio::time::timeout;

use super::*;
use crate::engine::Variety;
use crate::model::game::testing::{NOON, player};
use crate::model::{Action, Ending, GameId, Rated, StoredGame, Terms, TimeControl};
use crate::rules::{Coordinates, Mark};
use crate::store::Location;
use crate::store::testing::{on_both, postgres};

on_both!(
    a_clock_runs_with_no_front_end,
    outsiders_and_the_banned_cannot_accept,
    lag_is_refunded_within_a_bound
);

const PATIENCE: Duration = Duration::from_secs(60);
/// Tells a copy of the test program which game to watch, in which database.
const WATCH: &str = "TTT_TEST_WATCH";

/// A service, and the milliseconds that its clock shows.
async fn open(location: &Location) -> (Service, Arc<AtomicI64>) {
    let now = Arc::new(AtomicI64::new(NOON.0));
    let clock = Arc::clone(&now);
    let options = Options {
        turn_timeout: None,
        thinking: Thinking { time: Duration::from_millis(1), variety: Variety::Off },
        rate_limit: RateLimit::Off,
        web_url: None,
        time: Arc::new(move || Timestamp(clock.load(Relaxed))),
    };
    (Service::new(Store::open(location).await.unwrap(), options), now)
}

fn member(name: &str) -> Actor {
    Actor { community: Some("club".into()), ..Actor::new(player(name)) }
}

async fn challenge(service: &Service) -> StoredGame {
    let terms = Terms { clock: TimeControl::parse("1+2"), ..Terms::default() };
    service.challenge(&member("ann"), None, terms).await.unwrap().0
}

/// Does what `test` does while the service runs its own jobs.
async fn running<T>(service: &Service, test: impl Future<Output = T>) -> T {
    tokio::select! {
        () = service.run() => unreachable!(),
        done = timeout(PATIENCE, test) => done.unwrap(),
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL at TEST_POSTGRES_URL"]
async fn a_timed_rated_game_is_played_while_another_process_watches() {
    if let Ok(order) = std::env::var(WATCH) {
        let (id, url) = order.split_once(' ').unwrap();
        return print_revisions(GameId(id.parse().unwrap()), Location::Postgres(url.into())).await;
    }
    let location = postgres().await;
    let Location::Postgres(url) = &location else { unreachable!() };
    let (service, now) = open(&location).await;
    let mut game = challenge(&service).await.game;
    let mut watcher = Command::new(std::env::current_exe().unwrap());
    watcher.args(["--ignored", "--nocapture", "while_another_process_watches"]);
    watcher.env(WATCH, format!("{} {url}", game.id)).stdout(Stdio::piped()).kill_on_drop(true);
    let mut watcher = watcher.spawn().unwrap();
    let mut lines = BufReader::new(watcher.stdout.take().unwrap()).lines();
    let mut next_seen = async || loop {
        if let Some((_, revision)) = lines.next_line().await.unwrap().unwrap().split_once("saw ") {
            return revision.parse::<u32>().unwrap();
        }
    };

    let moves = [(0, 0), (1, 0), (0, 1), (1, 1), (0, 2)];
    let moves = moves.map(|(row, col)| Action::Play(Coordinates { row, col }.into()));
    let play = async {
        for (action, name) in
            [Action::Accept].into_iter().chain(moves).zip(["ben", "ann"].repeat(3))
        {
            assert_eq!(next_seen().await, game.revision);
            now.fetch_add(5_000, Relaxed);
            let (id, revision) = (game.id, game.revision);
            game = service.act(&member(name), id, Some(revision), action).await.unwrap().game;
            let again = service.act(&member(name), id, Some(revision), action).await;
            assert!(matches!(again, Err(Error::Refused(Refusal::Outdated))), "{again:?}");
        }
        assert_eq!(next_seen().await, game.revision);
    };
    running(&service, play).await;
    assert!(watcher.wait().await.unwrap().success());

    assert_eq!(game.ending(), Some(Ending::Line { winner: Mark::X }));
    assert_eq!(game.clock.left.map(|left| left.as_secs()), [60 - 3 * 3, 60 - 2 * 3]);
    let Some(Rated::Yes { x, o }) = game.rated else { panic!("{:?}", game.rated) };
    assert!(x.after > x.before && o.after < o.before);
    let own = service.leaderboard(&member("ann"), None, 1, None).await.unwrap().own.unwrap();
    assert_eq!(own.rating.points(), x.after);
}

/// The second process of the test above.
async fn print_revisions(id: GameId, location: Location) {
    let (service, _) = open(&location).await;
    let mut watcher = service.watch(id);
    let print = async {
        loop {
            let game = service.game(id).await.unwrap().unwrap().game;
            println!("saw {}", game.revision);
            if game.ending().is_some() {
                break;
            }
            watcher.passes(|| game.revision).await;
        }
    };
    running(&service, print).await;
}

async fn a_clock_runs_with_no_front_end(location: Location) {
    let (service, now) = open(&location).await;
    let play = async {
        let id = challenge(&service).await.game.id;
        service.act(&member("ben"), id, None, Action::Accept).await.unwrap();
        for (name, col) in [("ann", 0), ("ben", 1)] {
            let action = Action::Play(Coordinates { row: 0, col }.into());
            service.act(&member(name), id, None, action).await.unwrap();
        }
        let mut watchers = [(); 3].map(|()| service.watch(id));
        let revision = service.game(id).await.unwrap().unwrap().game.revision;
        now.fetch_add(70_000, Relaxed);
        // The reminder comes first, and the player gets a moment to read it.
        while service.game(id).await.unwrap().unwrap().reminded_at_revision.is_none() {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        now.fetch_add(10_000, Relaxed);
        for watcher in &mut watchers {
            watcher.passes(|| revision).await;
            let ending = service.game(id).await.unwrap().unwrap().game.ending();
            assert_eq!(ending, Some(Ending::TimedOut { winner: Mark::O }));
        }
    };
    running(&service, play).await;
}

async fn outsiders_and_the_banned_cannot_accept(location: Location) {
    let (service, _) = open(&location).await;
    let id = challenge(&service).await.game.id;
    service.ban(&Actor { is_manager: true, ..member("host") }, &player("cy"), true).await.unwrap();
    let outsider = Actor::new(player("ben"));
    for (actor, why) in [(outsider, Refusal::NotYourChallenge), (member("cy"), Refusal::Banned)] {
        let accepted = service.act(&actor, id, None, Action::Accept).await;
        assert!(matches!(accepted, Err(Error::Refused(it)) if it == why), "{why:?}");
    }
}

async fn lag_is_refunded_within_a_bound(location: Location) {
    let (service, now) = open(&location).await;
    let terms = Terms { clock: TimeControl::parse("1+0"), ..Terms::default() };
    let id = service.challenge(&member("ann"), None, terms).await.unwrap().0.game.id;
    service.act(&member("ben"), id, None, Action::Accept).await.unwrap();
    let mut left = Vec::new();
    // Each move reaches the service a second after its turn began.
    for (col, (name, lag)) in (0..).zip([("ann", 300), ("ben", 900), ("ann", 0)]) {
        now.fetch_add(1000, Relaxed);
        let actor = Actor { lag: Duration::from_millis(lag), ..member(name) };
        let game = service
            .act(&actor, id, None, Action::Play(Coordinates { row: 0, col }.into()))
            .await
            .unwrap()
            .game;
        left.push(game.clock.left.map(|it| it.as_millis()));
    }
    assert_eq!(left, [[59_300, 60_000], [59_300, 59_400], [58_300, 59_400]]);
}
