//! Stores as each release wrote them open whole.

use sqlx::{AnyConnection, Executor};

use super::tests::on_both;
use super::*;
use crate::game::testing::user;
use crate::game::{Game, GameId, Platform};
use crate::rules::Variant;

on_both!(
    format_1_opens_whole,
    format_1_games_count_in_stats,
    format_2_opens_whole,
    format_2_ratings_get_their_places,
    format_3_opens_whole
);

/// The start of each released migration's checksum, which every store holds.
const CHECKSUMS: [[u8; 4]; 3] = [[129, 132, 39, 101], [99, 195, 104, 96], [155, 144, 170, 88]];

async fn written_in(format: usize, location: &Location) -> AnyConnection {
    let mut db = open::connect(&open::connect_options(location, "rwc").unwrap()).await.unwrap();
    schema::migrate_to(&mut db, format as i64).await.unwrap();
    let newest = sqlx::query_scalar("SELECT checksum FROM _sqlx_migrations ORDER BY version DESC");
    let checksum: Vec<u8> = newest.fetch_one(&mut db).await.unwrap();
    assert_eq!(checksum[..4], CHECKSUMS[format - 1], "a released migration must never change");
    db
}

fn discord() -> Platform {
    Platform("discord".into())
}

async fn format_1_opens_whole(location: Location) {
    let mut db = written_in(1, &location).await;
    db.execute(include_str!("../../tests/data/format-1.sql")).await.unwrap();

    let store = Store::open(&location).await.unwrap();
    let mut games = String::new();
    for id in 1..=8 {
        let game = store.game(GameId(id)).await.unwrap().unwrap();
        let (moves, variant) = (row::encode_moves(&game.moves), game.position.variant());
        let Game {
            revision, place, seats, phase, created_at, updated_at, message, last_event, ..
        } = game;
        games.push_str(&format!("{revision} {variant:?} [{moves}] {phase:?} {seats:?}\n"));
        games.push_str(&format!(
            "  {place:?} {created_at:?} {updated_at:?} {message:?} {last_event:?}\n"
        ));
    }
    for record in store.records(&discord(), &user("1")).await.unwrap() {
        games.push_str(&format!("{record:?}\n"));
    }
    insta::assert_snapshot!("format_1", games);
    assert_eq!(store.count_live_games().await.unwrap(), 1);
}

async fn format_1_games_count_in_stats(location: Location) {
    let mut db = written_in(1, &location).await;
    for (id, result) in (0_i64..).zip("WLWWWDLWW".chars()) {
        let ([x, o], marks) = if id % 2 == 0 { (["a", "b"], "XO") } else { (["b", "a"], "OX") };
        let winner = "WL".find(result).map(|side| &marks[side..=side]);
        let sql = "INSERT INTO games (id, revision, platform, channel, shard_key, variant, x_user, \
                   o_user, moves, state, winner, created_at, updated_at) \
                   VALUES (100 - $1, 1, 'discord', '1', 0, 'classic', $2, $3, '', $4, $5, $1, $1)";
        let state = if winner.is_some() { "resigned" } else { "drawn" };
        let query = sqlx::query(sql).bind(id).bind(x).bind(o).bind(state).bind(winner);
        query.execute(&mut db).await.unwrap();
    }
    let store = Store::open(&location).await.unwrap();
    for (person, other, expected) in [("a", "b", [6, 1, 2, 2, 3]), ("b", "a", [2, 1, 6, 0, 1])] {
        let records = store.records(&discord(), &user(person)).await.unwrap();
        let [record] = records.as_slice() else { panic!("{records:?}") };
        let tally = record.tally;
        assert_eq!(
            [tally.wins, tally.draws, tally.losses, record.streak, record.best_streak],
            expected
        );
        assert_eq!(
            store.head_to_head(&discord(), &user(person), &user(other)).await.unwrap(),
            tally
        );
    }
}

async fn format_2_opens_whole(location: Location) {
    let mut db = written_in(2, &location).await;
    db.execute(include_str!("../../tests/data/format-2.sql")).await.unwrap();

    let (store, platform, first) = (Store::open(&location).await.unwrap(), discord(), user("1"));
    let mut found = String::new();
    for id in 1..=2 {
        let Game { place, seats, hinted, rated, settings, .. } =
            store.game(GameId(id)).await.unwrap().unwrap();
        found.push_str(&format!("{place:?} {seats:?}\n  {hinted:?} {rated:?}\n  {settings:?}\n"));
    }
    let community = Community { platform: &platform, id: "7" };
    let ladder = Ladder { community, variant: Variant::Classic };
    found.push_str(&format!(
        "{:?}\n{:?}\n{:?}",
        store.records(&platform, &first).await.unwrap(),
        store.head_to_head(&platform, &first, &user("2")).await.unwrap(),
        store.contenders(ladder, [&first, &user("3")]).await.unwrap(),
    ));
    insta::assert_snapshot!("format_2", found);
    assert!(!store.takes_challenges(&platform, &first).await.unwrap());
}

async fn format_2_ratings_get_their_places(location: Location) {
    let mut db = written_in(2, &location).await;
    for (person, points) in (1_i64..).zip([1700_i64, 1509, 1501, 1501, 1499]) {
        let sql = "INSERT INTO ratings VALUES \
                   ('discord', $1, '7', 'classic', $2, 1, 1, 1, 0, 0, 1, 0, $2, 0)";
        let query = sqlx::query(sql).bind(person.to_string()).bind(points * 1_000_000);
        query.execute(&mut db).await.unwrap();
    }
    assert_eq!(places(&location, 5).await, [1, 2, 3, 3, 5]);
}

async fn format_3_opens_whole(location: Location) {
    let mut db = written_in(3, &location).await;
    db.execute(include_str!("../../tests/data/format-3.sql")).await.unwrap();
    assert_eq!(places(&location, 2).await, [1, 2]);
}

async fn places(location: &Location, people: u32) -> Vec<i64> {
    let (store, platform) = (Store::open(location).await.unwrap(), discord());
    let ladder =
        Ladder { community: Community { platform: &platform, id: "7" }, variant: Variant::Classic };
    let mut places = Vec::new();
    for person in 1..=people {
        let leaderboard = store.leaderboard(ladder, &user(&person.to_string()), 0).await.unwrap();
        places.push(leaderboard.own.unwrap().place);
    }
    places
}
