//! Saving, racing and claiming, on SQLite and on PostgreSQL.

use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::join_all;

use super::testing::on_both;
use super::*;
use crate::engine::Level;
use crate::model::delivery::testing::{place, remote, stored};
use crate::model::game::testing::{NOON, against_bot, duel, game, person};
use crate::model::job::{Job, ServiceJob};
use crate::model::{
    Action, Game, GameId, JoinCode, Place, Platform, Player, Seat, Shard, StoredGame,
};

on_both!(
    every_phase_comes_back_as_it_was_saved,
    a_game_keeps_each_players_platform_and_board,
    the_loser_of_a_race_writes_nothing,
    a_job_goes_to_one_shard_and_is_claimed_once,
    a_write_that_is_dropped_half_way_swallows_no_later_one,
);

async fn insert(store: &Store, stored: &StoredGame) -> Result<()> {
    store.transaction(Locks::default(), async |tx| game::insert(tx, stored).await).await
}

async fn read(store: &Store, id: GameId) -> Option<StoredGame> {
    store.run(async |db| game::by_id(db, id).await).await.unwrap()
}

async fn every_phase_comes_back_as_it_was_saved(location: Location) {
    let store = Store::open(&location).await.unwrap();
    let act = |game: &Game, name: &str, action| game.apply(&person(name), action, NOON).unwrap();
    let playing = duel("11");
    let join_code = JoinCode::parse("0123456789");
    let open = Game { join_code, ..game(person("ann"), Seat::Open, "").offered() };
    let won = duel("00 10 01 11 02");
    let asked = won.ask_rematch(&person("ben"), GameId(9), NOON).unwrap().0;
    let agreed = asked.ask_rematch(&person("ann"), GameId(9), NOON).unwrap().0;
    let hostile = person("'; DROP TABLE games; -- \u{1f600}");
    let stories = [
        vec![open.clone(), act(&open, "ben", Action::Accept), act(&playing, "ann", Action::Resign)],
        vec![duel("").offered(), act(&duel("").offered(), "ben", Action::Decline)],
        vec![open.clone(), act(&open, "ann", Action::Withdraw)],
        vec![open.clone(), open.expired(NOON)],
        vec![duel(""), playing.clone(), playing.expired(NOON)],
        vec![duel(""), won, asked, agreed],
        vec![against_bot(""), against_bot("11 00 02 20 10 12 21 01 22")],
        vec![game(Seat::Bot(Level::EASY), hostile, "11")],
    ];
    for (number, story) in (0..).zip(stories) {
        let mut last: Option<StoredGame> = None;
        for next in
            story.into_iter().map(|game| stored(Game { id: GameId(i64::MAX - number), ..game }))
        {
            let write = store.transaction(Locks::default(), async |tx| match &last {
                None => game::insert(tx, &next).await,
                Some(last) => game::update(tx, &last.game, &next).await,
            });
            write.await.unwrap();
            assert_eq!(read(&store, next.game.id).await.as_ref(), Some(&next));
            let (_, player) = next.game.seats.players().next().unwrap();
            let live = store.run(async |db| {
                game::in_channel(db, &place("lobby"), player, game::Lookup::Playing).await
            });
            assert_eq!(live.await.unwrap().is_some(), next.game.seat_to_move().is_some());
            last = Some(next);
        }
    }
    assert_eq!(store.run(game::count_playing).await.unwrap(), 1);
}

async fn a_game_keeps_each_players_platform_and_board(location: Location) {
    let store = Store::open(&location).await.unwrap();
    let namesake = Player::new(Platform::Matrix, "ann");
    let mut new = remote(game(person("ann"), Seat::Player(namesake.clone()), "11"), ["A", "'B"]);
    new.deliveries[1].place.platform = Platform::Matrix;
    insert(&store, &new).await.unwrap();
    for (channel, expected) in [("garden", Some(&new)), ("lobby", None)] {
        let found = store.run(async |db| {
            game::in_channel(db, &place(channel), &namesake, game::Lookup::Playing).await
        });
        assert_eq!(found.await.unwrap().as_ref(), expected);
    }
}

async fn the_loser_of_a_race_writes_nothing(location: Location) {
    let store = Store::open(&location).await.unwrap();
    let before = stored(duel(""));
    let winner = stored(duel("11"));
    insert(&store, &before).await.unwrap();
    store.run(async |db| game::update_moves(db, &before, &winner).await).await.unwrap();

    let other = stored(Game { id: GameId(2), ..duel("") });
    for kind in 0..4 {
        let late = store.transaction(Locks::default(), async |tx| {
            game::insert(tx, &other).await?;
            match kind {
                0 => game::update_moves(tx, &before, &stored(duel("00"))).await,
                1 => game::update(tx, &before.game, &stored(before.game.expired(NOON))).await,
                2 => game::delete(tx, &before.game).await,
                _ => game::insert(tx, &before).await,
            }
        });
        assert!(matches!(late.await, Err(Error::Conflict)));
    }
    assert_eq!(read(&store, winner.game.id).await, Some(winner));
    assert_eq!(read(&store, other.game.id).await, None);
}

async fn a_job_goes_to_one_shard_and_is_claimed_once(location: Location) {
    let store = Store::open(&location).await.unwrap();
    let job = ServiceJob::CheckClock(GameId(1));
    let place = Place { shard_key: (1 << 40) + 1, ..place("lobby") };
    let lease_ends = NOON + Duration::from_secs(20);
    let test = store.run(async |db| {
        let due = async |db: &mut Db, index, now| {
            let shard = Shard { platform: Platform::Discord, index, count: 2 };
            job::due(db, ServiceJob::QUEUE, &[shard], &[], now, 9).await
        };
        job::schedule(db, job.clone(), &place, NOON).await?;
        assert!(due(db, 1, NOON - Duration::from_millis(1)).await?.is_empty());
        assert!(due(db, 0, NOON).await?.is_empty());

        let row = due(db, 1, NOON).await?.remove(0);
        let claimed = job::claim(db, row.clone(), lease_ends).await?.unwrap();
        assert!(job::claim(db, row, lease_ends).await?.is_none());
        assert_eq!(due(db, 1, lease_ends).await?[0].job(), Some(job.clone()));

        // A job that is scheduled anew while it runs outlives that run.
        job::schedule(db, job.clone(), &place, NOON).await?;
        job::finish(db, &claimed).await?;
        assert_eq!(due(db, 1, NOON).await?.len(), 1);
        Ok(())
    });
    test.await.unwrap();
}

#[tokio::test]
#[ignore = "needs PostgreSQL at TEST_POSTGRES_URL"]
async fn processes_can_make_the_tables_at_the_same_time() {
    let location = testing::postgres().await;
    for store in join_all([(); 4].map(|()| Store::open(&location))).await {
        assert_eq!(store.unwrap().run(game::count_playing).await.unwrap(), 0);
    }
}

async fn a_write_that_is_dropped_half_way_swallows_no_later_one(location: Location) {
    let store = Store::open(&location).await.unwrap();
    let mut witness = Connector::new(&location).unwrap().connect().await.unwrap();
    for polls in 1..12 {
        let [dropped, later] =
            [0, 100].map(|offset| stored(Game { id: GameId(offset + polls), ..duel("") }));
        let mut saving = Box::pin(insert(&store, &dropped));
        for _ in 0..polls {
            if (&mut saving).now_or_never().is_some() {
                break;
            }
            tokio::time::sleep(Duration::from_millis(2)).await;
        }
        drop(saving);
        insert(&store, &later).await.unwrap();
        assert_eq!(game::by_id(&mut witness, later.game.id).await.unwrap(), Some(later));
    }
}
