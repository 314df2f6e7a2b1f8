//! Stores as each release wrote them open whole.

use super::connection::Connector;
use super::testing::on_both;
use super::*;
use crate::engine::Level;
use crate::model::game::testing::{player, user};
use crate::model::job::{ChatJob, DailyJob, Job, ServiceJob};
use crate::model::puzzle::PuzzleKey;
use crate::model::{
    Community, Day, Fixture, Game, GameId, GameResult, JoinCode, Leg, Named, Platform, RatingPool,
    Shard, Stage, StoredGame, Timestamp, Token, TournamentId,
};
use crate::rules::{Mark, Notation, Swap2, Variant};

on_both!(
    format_1_opens_whole,
    format_1_games_count_in_stats,
    format_2_opens_whole,
    format_2_ratings_get_their_ranks,
    format_3_opens_whole,
    format_3_threads_and_departures_are_kept,
    format_5_opens_whole,
    format_6_opens_whole,
    format_7_opens_whole,
    format_7_games_get_a_time_of_rating,
    format_8_opens_whole,
    format_9_opens_whole,
    format_9_wins_count_as_best_wins,
    format_10_opens_whole,
    format_11_opens_whole,
    format_12_opens_whole,
    format_13_opens_whole,
    format_13_games_across_chats_leave_the_record_between_two_people,
    format_14_opens_whole,
    format_14_jobs_keep_their_meaning,
    format_15_opens_whole,
    format_16_opens_whole,
    format_11_solvers_stand_on_the_leaderboard,
    format_17_opens_whole,
    format_18_opens_whole,
    the_list_of_tables_leaves_none_out,
);

/// The start of each released migration's checksum, which every store holds.
const CHECKSUMS: [[u8; 4]; 18] = [
    [129, 132, 39, 101],
    [99, 195, 104, 96],
    [155, 144, 170, 88],
    [64, 108, 10, 113],
    [56, 212, 242, 13],
    [3, 112, 63, 205],
    [143, 35, 122, 58],
    [9, 241, 125, 86],
    [253, 224, 137, 56],
    [138, 49, 58, 57],
    [108, 168, 138, 121],
    [160, 158, 248, 173],
    [32, 217, 67, 83],
    [10, 183, 248, 236],
    [76, 149, 164, 76],
    [163, 220, 141, 151],
    [213, 13, 127, 133],
    [15, 183, 224, 169],
];

fn pool() -> RatingPool {
    RatingPool::new(Community { platform: Platform::Discord, id: "7" }, Variant::CLASSIC)
}

#[test]
fn a_released_migration_never_changes() {
    let starts = Vec::from_iter(schema::migrations().map(|it| it.checksum[..4].to_vec()));
    assert_eq!(starts, CHECKSUMS);
}

async fn written_in(format: usize, location: &Location) -> Db {
    if let Some(file) = location.file() {
        std::fs::File::create(file).unwrap();
    }
    let connector = Connector::new(location).unwrap();
    schema::migrate_to(&connector, format as i64).await.unwrap();
    connector.connect().await.unwrap()
}

/// A connection to a store that had the rows of `tests/data/format-NAME.sql`. The name begins with their format.
async fn upgraded(name: &str, location: &Location) -> Db {
    let rows = std::fs::read_to_string(format!("tests/data/format-{name}.sql")).unwrap();
    let format = name.split('-').next().unwrap().parse().unwrap();
    written_in(format, location).await.script(db::Sql::built(rows)).await.unwrap();
    opened(location).await
}

/// Opens the store as the bot does, and returns a connection to it.
async fn opened(location: &Location) -> Db {
    Store::open(location).await.unwrap().close().await;
    Connector::new(location).unwrap().connect().await.unwrap()
}

async fn describe_games(db: &mut Db, count: i64) -> String {
    let mut text = String::new();
    for id in 1..=count {
        let StoredGame { game, deliveries, last_event, reminded_at_revision, .. } =
            game::by_id(db, GameId(id)).await.unwrap().unwrap();
        let moves = game_row::encode_moves(&game.moves);
        let variant = game.variant();
        let Game {
            revision, seats, phase, join_code, created_at, updated_at, hinted, rated, ..
        } = game;
        text.push_str(&format!("{revision} {variant:?} [{moves}] {phase:?} {seats:?}\n"));
        text.push_str(&format!(
            "  {created_at:?} {updated_at:?} {last_event:?} {reminded_at_revision:?} "
        ));
        text.push_str(&format!("{join_code:?} {hinted:?} {rated:?}\n"));
        text.extend(deliveries.iter().map(|delivery| format!("  {delivery:?}\n")));
    }
    text
}

/// The jobs that are due in all queues, each as it would be stored today.
async fn due_by(db: &mut Db, platform: Platform, time: i64) -> Vec<String> {
    async fn due<J: Job>(db: &mut Db, shard: Shard, time: i64) -> Vec<String> {
        let rows = job::due(db, J::QUEUE, &[shard], &[], Timestamp(time), 100).await.unwrap();
        rows.iter().map(|row| job::kind_and_subject(&row.job::<J>().unwrap()).join(" ")).collect()
    }
    let shard = Shard { platform, index: 0, count: 1 };
    let (first, second) =
        (due::<ServiceJob>(db, shard, time).await, due::<ChatJob>(db, shard, time).await);
    [first, second, due::<DailyJob>(db, shard, time).await].concat()
}

/// Runs `work` in a transaction.
async fn within<T>(
    location: &Location,
    work: impl AsyncFnOnce(&mut Transaction) -> Result<T>,
) -> T {
    Store::open(location).await.unwrap().transaction(Locks::default(), work).await.unwrap()
}

async fn format_1_opens_whole(location: Location) {
    let db = &mut upgraded("1", &location).await;
    let mut found = describe_games(db, 8).await;
    for record in stats::records(db, &player("1")).await.unwrap() {
        found.push_str(&format!("{record:?}\n"));
    }
    insta::assert_snapshot!("format_1", found);
    assert_eq!(game::count_playing(db).await.unwrap(), 1);
    let checks = due_by(db, Platform::Discord, 902_000).await;
    assert_eq!(checks.len(), 4);
    assert!([1, 6, 7, 8].iter().all(|&id| checks.contains(&format!("check-clock {id}"))));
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
        db.execute(sql, &[&id, &x, &o, &state, &winner]).await.unwrap();
    }
    let db = &mut opened(&location).await;
    for (own, other, expected) in [("a", "b", [6, 1, 2, 2, 3]), ("b", "a", [2, 1, 6, 0, 1])] {
        let records = stats::records(db, &player(own)).await.unwrap();
        let [record] = records.as_slice() else { panic!("{records:?}") };
        let tally = record.tally;
        assert_eq!(
            [tally.wins, tally.draws, tally.losses, record.streak, record.best_streak],
            expected
        );
        assert_eq!(stats::head_to_head(db, &player(own), &user(other)).await.unwrap(), tally);
    }
}

async fn format_2_opens_whole(location: Location) {
    let db = &mut upgraded("2", &location).await;
    let first = player("1");
    let found = format!(
        "{}{:?}\n{:?}\n{:?}",
        describe_games(db, 2).await,
        stats::records(db, &first).await.unwrap(),
        stats::head_to_head(db, &first, &user("2")).await.unwrap(),
        within(&location, async |tx| rating::side(tx, &pool(), &first.user, &player("3")).await)
            .await,
    );
    insta::assert_snapshot!("format_2", found);
    assert!(!preferences::takes_challenges(db, &first).await.unwrap());
    // The first game's O has been forgotten.
    assert_eq!(game::by_id(db, GameId(1)).await.unwrap().unwrap().game.rated, None);
}

async fn format_2_ratings_get_their_ranks(location: Location) {
    let mut db = written_in(2, &location).await;
    for (person, points) in (1_i64..).zip([1700_i64, 1509, 1501, 1501, 1499]) {
        let sql = "INSERT INTO ratings VALUES \
                   ('discord', $1, '7', 'classic', $2, 1, 1, 1, 0, 0, 1, 0, $2, 0)";
        db.execute(sql, &[&person.to_string(), &(points * 1_000_000)]).await.unwrap();
    }
    assert_eq!(ranks(&location, 5).await, [1, 2, 3, 3, 5]);
}

async fn format_3_opens_whole(location: Location) {
    upgraded("3", &location).await;
    assert_eq!(ranks(&location, 2).await, [1, 2]);
}

async fn format_3_threads_and_departures_are_kept(location: Location) {
    let db = &mut upgraded("3-games", &location).await;
    for (id, thread) in [(1, Some("$root")), (2, None)] {
        let delivery = game::by_id(db, GameId(id)).await.unwrap().unwrap().deliveries.remove(0);
        assert_eq!(
            (delivery.thread.map(|root| root.0).as_deref(), delivery.message),
            (thread, None)
        );
    }
    assert_eq!(game::count_playing(db).await.unwrap(), 2, "the damaged game stays set aside");
    let erased_at = 5000 + 30 * 86_400_000;
    assert_eq!(due_by(db, Platform::Matrix, erased_at - 1).await.len(), 2);
    assert_eq!(due_by(db, Platform::Matrix, erased_at).await[2], r#"erase-community "!left""#);
}

async fn format_5_opens_whole(location: Location) {
    let db = &mut upgraded("5", &location).await;
    let room = crate::model::place::Place::new(Platform::Matrix, None, "!room".into());
    let found = format!(
        "{}{:?}\n{:?}",
        describe_games(db, 3).await,
        due_by(db, Platform::Matrix, 2000).await,
        uptime::since(db, &room, Timestamp(0)).await.unwrap()
    );
    insta::assert_snapshot!("format_5", found);
}

async fn format_6_opens_whole(location: Location) {
    let db = &mut upgraded("6", &location).await;
    assert!(game::by_id(db, GameId(1)).await.unwrap().unwrap().deliveries[0].place.is_muted);
    let asker = Named { user: user("2"), name: None };
    let leaderboard = rating::leaderboard(db, &pool(), &asker, 1, 1).await.unwrap();
    assert_eq!(leaderboard.top[0].player.name.as_ref().unwrap().as_str(), "Ann");
    let shard = Shard { platform: Platform::Discord, index: 0, count: 1 };
    let known = community::of_shard(db, shard).await.unwrap();
    assert_eq!(known[0].used_without_bot_at, Some(Timestamp(3000)));
}

async fn format_7_opens_whole(location: Location) {
    let db = &mut upgraded("7", &location).await;
    let mut found = String::new();
    for stored in game::by_ids(db, (1..=4).map(GameId).collect()).await.unwrap() {
        let Game {
            phase, rated, turn_revision, clock, starter, offers, has_undone, series, ..
        } = stored.game;
        found.push_str(&format!("{phase:?} {rated:?} {turn_revision} {clock:?} {starter:?}\n"));
        found.push_str(&format!("  {offers:?} {has_undone} {series:?}\n"));
        assert!(stored.deliveries[0].settings.bans(&user("9")));
    }
    let sql =
        "SELECT person || ' ' || opponent || ' ' || community || ' ' || variant FROM opponents";
    let met: Vec<String> = db.column(sql, &[]).await.unwrap();
    let notify = preferences::notify(db, &player("1")).await.unwrap();
    assert!(preferences::blocks(db, &player("1"), &user("9")).await.unwrap());
    let notice =
        within(&location, async |tx| delivery::take_notice(tx, GameId(1), Mark::X).await).await;
    insta::assert_snapshot!("format_7", format!("{found}{met:?} {notify:?} {notice:?}"));
}

async fn format_7_games_get_a_time_of_rating(location: Location) {
    let mut db = written_in(7, &location).await;
    db.script(include_str!("../../tests/data/format-7.sql")).await.unwrap();
    db.script("UPDATE games SET rated = '1500 1500 1500 1500' WHERE id > 2").await.unwrap();
    db.script("UPDATE games SET rematch_by = 'X' WHERE id = 4").await.unwrap();

    let db = &mut opened(&location).await;
    for (id, time) in [(1, None), (3, Some(2000)), (4, Some(1000))] {
        assert_eq!(game::rated_at(db, GameId(id)).await.unwrap(), time.map(Timestamp));
    }
}

async fn format_8_opens_whole(location: Location) {
    let db = &mut upgraded("8", &location).await;
    assert_eq!(game::rated_at(db, GameId(1)).await.unwrap(), Some(Timestamp(2000)));
    let stored = game::by_id(db, GameId(1)).await.unwrap().unwrap();
    assert_eq!(stored.deliveries[0].settings.notation, Notation::Letters);
}

async fn format_9_opens_whole(location: Location) {
    let db = &mut upgraded("9", &location).await;
    for (id, variant, swap2) in [
        (1, Variant::SWAP2, Some(Swap2::Open)),
        (2, Variant::SWAP2, Some(Swap2::Extended)),
        (3, Variant::SWAP2, Some(Swap2::Settled { stones: 3, swapped: true })),
        (4, Variant::SWAP2, Some(Swap2::Settled { stones: 5, swapped: false })),
        (5, Variant::EXACT_FIVE, None),
    ] {
        let game = game::by_id(db, GameId(id)).await.unwrap().unwrap().game;
        assert_eq!((game.variant(), game.swap2), (variant, swap2));
    }
}

async fn format_9_wins_count_as_best_wins(location: Location) {
    let mut db = written_in(9, &location).await;
    let games = "INSERT INTO games (id, revision, variant, x_seat, x_platform, x_user, o_seat, \
        o_platform, o_user, level, moves, state, winner, hinted, has_undone, created_at, updated_at) VALUES \
        (1, 1, 'classic', 'person', 'discord', '1', 'bot', NULL, NULL, 'easy', '', 'won', 'X', NULL, NULL, 1, 1), \
        (2, 1, 'classic', 'bot', NULL, NULL, 'person', 'discord', '1', 'medium', '', 'won', 'O', NULL, NULL, 1, 1), \
        (3, 1, 'classic', 'person', 'discord', '1', 'bot', NULL, NULL, 'hard', '', 'won', 'X', 'X', NULL, 1, 1), \
        (4, 1, 'classic', 'person', 'discord', '1', 'bot', NULL, NULL, 'hard', '', 'won', 'X', NULL, 1, 1, 1), \
        (5, 1, 'classic', 'person', 'discord', '1', 'bot', NULL, NULL, 'expert', '', 'won', 'O', NULL, NULL, 1, 1), \
        (6, 1, 'gomoku', 'person', 'discord', '1', 'person', 'discord', '2', NULL, '', 'won', 'X', NULL, NULL, 1, 1)";
    db.script(games).await.unwrap();

    let db = &mut opened(&location).await;
    let found = ladder::best_wins(db, &player("1")).await.unwrap();
    assert_eq!(found, [(Variant::CLASSIC, Level::MEDIUM)]);
}

async fn format_10_opens_whole(location: Location) {
    let db = &mut upgraded("10", &location).await;
    let fifth = Level::numbered(5).unwrap();
    for (id, expected) in [(1, (Some(2), false, false)), (2, (None, true, true))] {
        let game = game::by_id(db, GameId(id)).await.unwrap().unwrap().game;
        assert_eq!((game.preset, game.is_auto, game.is_best_win), expected);
        assert_eq!(game.seats.level(), Some(fifth));
    }
    let progress = ladder::progress(db, &player("1"), Variant::CLASSIC).await.unwrap();
    let recent =
        [(fifth, true), (Level::HARD, false)].map(|(level, is_win)| GameResult { level, is_win });
    assert_eq!((progress.recent, progress.best), (recent.into(), Some(fifth)));
}

async fn format_11_opens_whole(location: Location) {
    let db = &mut upgraded("11", &location).await;
    let ann = &player("1");
    let solved = puzzle::last_daily(db, ann).await.unwrap().unwrap();
    assert_eq!(
        (solved.misses.len(), solved.rated.unwrap().after, solved.is_solved()),
        (2, 950, true)
    );
    assert_eq!(puzzle::last_shown(db, ann, "5").await.unwrap().unwrap().0.key.id().0, 1093);
    assert_eq!(puzzle::rating(db, ann).await.unwrap().unwrap().points(), 950);
    let community = Community { platform: Platform::Discord, id: "7" };
    let post = daily::find(db, community).await.unwrap().unwrap();
    assert_eq!(format!("{} {}", post.time, post.zone.name()), "09:30 Europe/Berlin");
    let solvers = daily::solvers(db, community, post.posted.unwrap() + 1).await.unwrap();
    assert_eq!((solvers[0].tries, post.streak_with(&solvers, solvers[0].day + 1).length), (3, 13));
}

async fn format_12_opens_whole(location: Location) {
    let db = &mut upgraded("12", &location).await;
    for (id, tournament, stage, leg) in [
        (1, 9, Stage::SemiFinal, Leg::Decider),
        (2, 8, Stage::Round { number: 2, of: 5 }, Leg::First),
    ] {
        let game = game::by_id(db, GameId(id)).await.unwrap().unwrap().game;
        assert_eq!(
            game.fixture,
            Some(Fixture { tournament: TournamentId(tournament), stage, leg })
        );
    }
    let cup = tournament::by_id(db, TournamentId(9)).await.unwrap().unwrap();
    assert_eq!(Vec::from_iter(cup.seeds().map(|seed| cup.is_active(seed))), [false, true, false]);
    assert_eq!(
        (cup.pairings()[1].live, cup.pairings()[1].series(cup.pairings()[1].first).wins),
        (Some(GameId(1)), [1, 1])
    );
    let asker = Named { user: user("1"), name: None };
    let past = season::leaderboard(db, &pool(), 1, &asker, 1, 10).await.unwrap();
    assert_eq!((past.top.len(), past.own.unwrap().rating.points()), (1, 1662));
}

async fn format_13_opens_whole(location: Location) {
    let db = &mut upgraded("13", &location).await;
    let id = TournamentId(9);
    assert!(tournament::by_id(db, id).await.unwrap().unwrap().state.is_live());
    assert_eq!(tournament::message(db, id).await.unwrap().unwrap().0, "51");
    assert_eq!(due_by(db, Platform::Discord, 2000).await, ["show-tournament 9"]);
}

async fn format_13_games_across_chats_leave_the_record_between_two_people(location: Location) {
    let mut db = written_in(13, &location).await;
    let rows = "INSERT INTO games (id, revision, variant, x_seat, x_platform, x_user, o_seat, \
        o_platform, o_user, moves, state, winner, created_at, updated_at) VALUES \
        (1, 1, 'classic', 'person', 'discord', '1', 'person', 'discord', '2', '', 'resigned', 'X', 1, 1), \
        (2, 1, 'classic', 'person', 'discord', '1', 'person', 'discord', '2', '', 'resigned', 'O', 1, 1); \
        INSERT INTO boards (game_id, number, side, platform, channel, shard_key, replies_only, created_at) \
        VALUES (1, 0, 'X', 'discord', '5', 0, 0, 1), (1, 1, 'O', 'discord', '6', 0, 0, 1); \
        INSERT INTO head_to_head (platform, person, opponent, wins, draws, losses) \
        VALUES ('discord', '1', '2', 1, 0, 1), ('discord', '2', '1', 1, 0, 1)";
    db.script(rows).await.unwrap();

    let db = &mut opened(&location).await;
    for (own, other, expected) in [("1", "2", [0, 1]), ("2", "1", [1, 0])] {
        let tally = stats::head_to_head(db, &player(own), &user(other)).await.unwrap();
        assert_eq!([tally.wins, tally.losses], expected);
    }
}

async fn format_14_opens_whole(location: Location) {
    let db = &mut upgraded("14", &location).await;
    let ann = &player("1");
    let limits = kept_limits::KeptLimits::read(db, ann, Timestamp(0)).await.unwrap();
    assert_eq!(limits.end_of(kept_limits::Limit::Cooldown("7")), Some(Timestamp(9000)));
    let side = within(&location, async |tx| rating::side(tx, &pool(), &user("2"), ann).await);
    assert!(side.await.has_met);
    assert_eq!(delivery::read_position(db, "@ttt:example.org").await.unwrap().unwrap(), "{}");
}

async fn format_14_jobs_keep_their_meaning(location: Location) {
    let db = &mut upgraded("14-jobs", &location).await;
    let jobs = due_by(db, Platform::Matrix, 100).await;
    insta::assert_snapshot!("jobs", jobs.join("\n"));
    // A job is found by its text, so that must be just what would be written today.
    let sql = "SELECT kind || ' ' || subject FROM jobs ORDER BY due_at";
    assert_eq!(db.column::<String>(sql, &[]).await.unwrap(), jobs);
}

async fn format_15_opens_whole(location: Location) {
    let db = &mut upgraded("15", &location).await;
    let games = game::by_ids(db, vec![GameId(1), GameId(2)]).await.unwrap();
    insta::assert_snapshot!("format_15", format!("{:?}\n{:?}", games[0], games[1]));
}

async fn format_16_opens_whole(location: Location) {
    let db = &mut upgraded("16", &location).await;
    let stored =
        game::by_invitation(db, &JoinCode::parse("0123456789").unwrap()).await.unwrap().unwrap();
    assert_eq!(stored.web_id.unwrap().to_string(), "00112233445566778899aabbccddeeff");
    let guest = session::find(db, session::Kind::Session, &Token("secret".into()), Timestamp(8000))
        .await
        .unwrap()
        .unwrap();
    assert_eq!(
        (stored.game.seats.x.player(), guest.name.unwrap().as_str()),
        (Some(&guest.player), "Ann")
    );
}

/// A restore copies the tables on that list, and no others.
async fn format_11_solvers_stand_on_the_leaderboard(location: Location) {
    let db = &mut upgraded("11", &location).await;
    let leaderboard =
        puzzler::leaderboard(db, pool().community(), &user("1"), 1, 10).await.unwrap();
    assert_eq!((leaderboard.top.len(), leaderboard.own.unwrap().rank), (1, 1));
}

async fn format_17_opens_whole(location: Location) {
    let db = &mut upgraded("17", &location).await;
    let arena = tournament::by_id(db, TournamentId(9)).await.unwrap().unwrap();
    let game = game::by_id(db, GameId(1)).await.unwrap().unwrap().game;
    let attempt = puzzle::attempt(db, &player("1"), PuzzleKey::Daily(Day(20_833))).await.unwrap();
    let jobs = due_by(db, Platform::Discord, 100).await;
    let parts = (game.fixture, game.via, attempt.unwrap().hints, jobs);
    insta::assert_snapshot!("format_17", format!("{arena:?}\n{parts:?}"));
}

async fn format_18_opens_whole(location: Location) {
    let db = &mut upgraded("18", &location).await;
    let engine = outside_engine::by_token(db, &Token("secret".into())).await.unwrap().unwrap();
    let rating = outside_engine::rating(db, &engine.id, Variant::CLASSIC).await.unwrap();
    let played = matches::of_engine(db, &engine.id).await.unwrap();
    let own = feed::by_id(db, &engine.id.0).await.unwrap().unwrap();
    let results = feed::after(db, &own, 0, 10).await.unwrap();
    let game = game::by_id(db, GameId(1)).await.unwrap().unwrap().game;
    let parts = (own, results, game.seats, game.rated, due_by(db, Platform::Discord, 100).await);
    insta::assert_snapshot!("format_18", format!("{engine:?}\n{rating:?}\n{played:?}\n{parts:?}"));
}

async fn the_list_of_tables_leaves_none_out(location: Location) {
    let db = &mut opened(&location).await;
    let sql = if db.is_postgres() {
        "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = 'public'"
    } else {
        "SELECT name FROM sqlite_schema WHERE type = 'table'"
    };
    let mut tables: Vec<String> = db.column(sql, &[]).await.unwrap();
    tables.retain(|table| table != "_sqlx_migrations");
    tables.sort();
    let mut listed = schema::TABLES;
    listed.sort_unstable();
    assert_eq!(tables, listed);
}

async fn ranks(location: &Location, people: u32) -> Vec<i64> {
    let db = &mut opened(location).await;
    let mut ranks = Vec::new();
    for person in 1..=people {
        let asker = Named { user: user(&person.to_string()), name: None };
        let leaderboard = rating::leaderboard(db, &pool(), &asker, 1, 0).await;
        ranks.push(leaderboard.unwrap().own.unwrap().rank);
    }
    ranks
}
