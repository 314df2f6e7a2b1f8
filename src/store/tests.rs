//! Each test runs on SQLite and on PostgreSQL.

use sqlx::{AssertSqlSafe, Executor};

use super::*;
use crate::engine::Level;
use crate::game::testing::{NOON, against_bot, duel, game, person, place, user};
use crate::game::{Action, Clock, EventId, Game, GameId, MessageId, Seat};

const TURN: Duration = Duration::from_secs(600);
const CLOCK: Clock = Clock { turn_timeout: Some(TURN) };

/// A new database on the server at `TEST_POSTGRES_URL`.
pub async fn postgres() -> Location {
    let server = std::env::var("TEST_POSTGRES_URL").expect("TEST_POSTGRES_URL names a server");
    let mut url = url::Url::parse(&server).unwrap();
    assert!(matches!(url.host_str(), Some("127.0.0.1" | "localhost")), "loopback only");
    let name = format!("ttt_test_{}", rand::random::<u64>());
    let options = open::connect_options(&Location::Postgres(server), "").unwrap();
    let create = AssertSqlSafe(format!("CREATE DATABASE {name}"));
    open::connect(&options).await.unwrap().execute(create).await.unwrap();
    url.set_path(&name);
    Location::Postgres(url.into())
}

macro_rules! on_both {
    ($($test:ident),+) => {$(
        mod $test {
            #[tokio::test]
            async fn sqlite() {
                let folder = tempfile::tempdir().unwrap();
                super::$test($crate::store::Location::Folder(folder.path().into())).await;
            }

            #[tokio::test]
            #[ignore = "needs PostgreSQL at TEST_POSTGRES_URL"]
            async fn postgres() {
                super::$test($crate::store::tests::postgres().await).await;
            }
        }
    )+};
}
pub(crate) use on_both;

on_both!(
    every_phase_comes_back_as_it_was_saved,
    the_loser_of_a_race_writes_nothing,
    a_move_keeps_a_message_that_was_recorded_meanwhile,
    an_alarm_goes_to_one_shard_and_is_claimed_once,
    processes_can_make_the_tables_at_the_same_time,
    a_write_that_is_dropped_half_way_swallows_no_later_one
);

async fn save(store: &Store, changes: &[Change<'_>]) -> Saved {
    store.save(changes, CLOCK).await.unwrap()
}

async fn every_phase_comes_back_as_it_was_saved(location: Location) {
    let store = Store::open(&location).await.unwrap();
    let act = |game: &Game, name: &str, action| game.apply(&person(name), action, NOON).unwrap();
    let (playing, open) = (duel("11"), game(person("ann"), Seat::Open, "").offered());
    let won = duel("00 10 01 11 02");
    let asked = won.ask_rematch(&person("ben"), GameId(9), NOON).unwrap().0;
    let hostile = person("'; DROP TABLE games; -- \u{1f600}");
    let stories = [
        vec![open.clone(), act(&open, "ben", Action::Accept), act(&playing, "ann", Action::Resign)],
        vec![duel("").offered(), act(&duel("").offered(), "ben", Action::Decline)],
        vec![open.clone(), act(&open, "ann", Action::Withdraw)],
        vec![duel(""), playing.clone(), playing.expired(NOON)],
        vec![
            duel(""),
            won,
            asked.clone(),
            asked.ask_rematch(&person("ann"), GameId(9), NOON).unwrap().0,
        ],
        vec![against_bot(""), against_bot("11 00 02 20 10 12 21 01 22")],
        vec![Game {
            last_event: Some(EventId("e".into())),
            ..game(Seat::Bot(Level::Easy), hostile, "11")
        }],
    ];
    for (number, story) in (0..).zip(stories) {
        let mut last = None;
        for game in story.into_iter().map(|game| Game { id: GameId(i64::MAX - number), ..game }) {
            let change = last
                .as_ref()
                .map_or(Change::Insert(&game), |from| Change::Update { from, to: &game });
            assert_eq!(save(&store, &[change]).await, Saved::Yes);
            assert_eq!(store.game(game.id).await.unwrap().as_ref(), Some(&game));
            let live =
                store.live_game(&game.place, game.seats.people().next().unwrap()).await.unwrap();
            assert_eq!(live.is_some(), game.seat_to_move().is_some());
            last = Some(game);
        }
    }
    assert_eq!(store.count_live_games().await.unwrap(), 1);
}

async fn the_loser_of_a_race_writes_nothing(location: Location) {
    let store = Store::open(&location).await.unwrap();
    let (from, won) = (duel(""), duel("11"));
    assert_eq!(save(&store, &[Change::Insert(&from)]).await, Saved::Yes);
    assert_eq!(save(&store, &[Change::Update { from: &from, to: &won }]).await, Saved::Yes);

    let elsewhere = Game { id: GameId(2), place: place("garden"), ..duel("") };
    let same_seat = Game { id: GameId(3), ..against_bot("") };
    let (moved, ended) = (duel("00"), from.expired(NOON));
    for late in [
        Change::Update { from: &from, to: &moved },
        Change::Update { from: &from, to: &ended },
        Change::Delete(&from),
        Change::Insert(&same_seat),
    ] {
        assert_eq!(save(&store, &[late]).await, Saved::Raced);
        assert_eq!(save(&store, &[Change::Insert(&elsewhere), late]).await, Saved::Raced);
    }
    assert_eq!(store.live_game(&won.place, &user("ben")).await.unwrap(), Some(won));
    assert_eq!(store.game(elsewhere.id).await.unwrap(), None);
}

async fn a_move_keeps_a_message_that_was_recorded_meanwhile(location: Location) {
    let store = Store::open(&location).await.unwrap();
    let (from, to, message) = (duel(""), duel("11"), MessageId("m".into()));
    assert_eq!(save(&store, &[Change::Insert(&from)]).await, Saved::Yes);
    assert!(store.set_message(&from, &message).await.unwrap());
    assert!(!store.set_message(&from, &MessageId("late".into())).await.unwrap());
    assert_eq!(save(&store, &[Change::Update { from: &from, to: &to }]).await, Saved::Yes);
    assert_eq!(store.game(to.id).await.unwrap().unwrap().message, Some(message));
}

async fn an_alarm_goes_to_one_shard_and_is_claimed_once(location: Location) {
    let store = Store::open(&location).await.unwrap();
    let mut game = duel("");
    game.place.shard_key = (1 << 40) + 1;
    assert_eq!(save(&store, &[Change::Insert(&game)]).await, Saved::Yes);
    let due = async |index, now| {
        let shard = Shard { platform: game.place.platform.clone(), index, count: 2 };
        store.alarms(&shard, now, 10).await.unwrap()
    };
    assert!(due(1, NOON).await.is_empty() && due(0, NOON + TURN).await.is_empty());
    let alarm = &due(1, NOON + TURN / 2).await[0];
    assert!(!alarm.reminded && store.postpone(alarm, NOON + TURN, true).await.unwrap());
    assert!(!store.postpone(alarm, NOON + TURN, true).await.unwrap());
    assert!(due(1, NOON + TURN).await[0].reminded);
}

async fn processes_can_make_the_tables_at_the_same_time(location: Location) {
    for store in futures_util::future::join_all([(); 4].map(|()| Store::open(&location))).await {
        assert_eq!(store.unwrap().count_live_games().await.unwrap(), 0);
    }
}

async fn a_write_that_is_dropped_half_way_swallows_no_later_one(location: Location) {
    let (store, witness) =
        (Store::open(&location).await.unwrap(), Store::open(&location).await.unwrap());
    for polls in 1..12 {
        let [dropped, later] = [0, 100].map(|offset| Game {
            id: GameId(offset + polls),
            place: place(&(offset + polls).to_string()),
            ..duel("")
        });
        let changes = [Change::Insert(&dropped)];
        let mut saving = Box::pin(save(&store, &changes));
        for _ in 0..polls {
            if futures_util::FutureExt::now_or_never(&mut saving).is_some() {
                break;
            }
            tokio::time::sleep(Duration::from_millis(2)).await;
        }
        drop(saving);
        assert_eq!(save(&store, &[Change::Insert(&later)]).await, Saved::Yes);
        assert_eq!(witness.game(later.id).await.unwrap(), Some(later));
    }
}
