//! Games last, whatever happens to the process or the database.

use futures_util::future::join_all;
use sqlx::Executor;

use crate::support::database::Proxy;
use crate::support::discord::poll_until;
use crate::support::{Database, crash};
use crate::{on_both_databases, pause, table};

on_both_databases!(
    buttons_work_after_a_kill,
    racing_presses_make_one_move,
    kills_under_load_lose_no_move_that_was_shown,
    a_newer_store_is_refused
);

async fn buttons_work_after_a_kill(database: Database) {
    let (discord, mut bot, ann, _) = table(&[("DATABASE_URL", &database.url)]).await;
    let board = ann.tap(&ann.show("start").await, 4).await.public();
    bot.kill().await;
    discord.state().interactions.clear();
    bot.start().await;
    assert_eq!(ann.tap(&board, board.free()[0]).await.public().marks(), 4);
}

async fn racing_presses_make_one_move(database: Database) {
    let (_discord, _bot, ann, _) = table(&[("DATABASE_URL", &database.url)]).await;
    let board = ann.show("start").await;
    let answers = join_all((0..9).map(|cell| ann.tap(&board, cell))).await;
    let now = ann.show("board").await;
    assert_eq!(now.marks(), 2);
    assert!(answers.into_iter().all(|answer| answer.public().cells() == now.cells()));
}

async fn kills_under_load_lose_no_move_that_was_shown(database: Database) {
    assert!(crash::rounds(&database, 5).await > 0);
}

async fn a_newer_store_is_refused(database: Database) {
    let (_discord, mut bot, ..) = table(&[("DATABASE_URL", &database.url)]).await;
    bot.stop().await;
    let mut connection = database.connect().await;
    connection.execute("UPDATE _sqlx_migrations SET version = version + 1000").await.unwrap();
    sqlx::Connection::close(connection).await.unwrap();

    let bytes = || database.url.strip_prefix("sqlite:").map(|file| std::fs::read(file).unwrap());
    let before = bytes();
    for command in ["serve", "play", "doctor"] {
        let run = bot.run(&[command], "").await;
        assert!(!run.ok && (run.out + run.err.as_str()).contains("a newer ttt wrote it"));
    }
    assert!(bytes() == before);
}

#[tokio::test]
async fn slow_answers_are_deferred_and_still_reach_the_right_eyes() {
    let database = Database::sqlite().await;
    let (discord, _bot, ann, ben) = table(&[("DATABASE_URL", &database.url)]).await;
    let board = ann.show("start level:easy").await;
    database.until_delivered().await;
    let mut blocker = database.connect().await;
    blocker.execute("BEGIN IMMEDIATE").await.unwrap();
    let cy = discord.person(3);
    let di = discord.person(4);
    let queued = async {
        // The store's one connection is waiting for the lock by now, so these wait too.
        pause(1000).await;
        tokio::join!(
            ben.slash("board"),
            ben.tap(&board, 0),
            cy.slash("start"),
            di.slash("challenge opponent:2")
        )
    };
    let release = async {
        pause(3800).await;
        blocker.execute("COMMIT").await.unwrap();
    };
    let (moved, (refused, bystander, started, challenged), ()) =
        tokio::join!(ann.tap(&board, 4), queued, release);

    assert_eq!(
        [&moved, &bystander, &refused, &started, &challenged].map(|a| a.callback),
        [6, 6, 5, 5, 5]
    );
    assert_eq!((moved.message.id(), moved.public().marks()), (board.id(), 2));
    refused.assert_private("no game");
    bystander.assert_private("not your game");
    assert!(started.public().has("Resign") && challenged.public().has("Accept"));
    let state = discord.state();
    assert!(
        state.pings == [2] && state.messages.values().all(|message| message["content"] != "...")
    );
}

#[tokio::test]
async fn a_damaged_row_frees_its_players_and_holds_up_no_other_game() {
    let database = Database::sqlite().await;
    let (discord, bot, ann, ben) =
        table(&[("DATABASE_URL", &database.url), ("TTT_TURN_TIMEOUT", "2s")]).await;
    let anns = ann.show("start").await;
    let bens = ben.show("start").await;
    database
        .connect()
        .await
        .execute("UPDATE games SET moves = '9,9' WHERE x_user = '1'")
        .await
        .unwrap();
    assert!(ann.tap(&anns, 0).await.message.is_private());
    discord.until_shown(&bens, "called off").await;
    bot.logs("set aside").await;
    let game = anns.buttons()[0]["custom_id"].as_str().unwrap().split(':').nth(1).unwrap();
    bot.logs(&format!(r#"request{{platform="discord" command="press" game={game}}}: stored game"#))
        .await;
    ann.show("start").await;
}

#[tokio::test]
#[cfg(target_os = "linux")]
async fn a_full_disk_needs_no_restart() {
    use rustix::process::{Resource, Rlimit, prlimit};

    let (_discord, mut bot, ann, ben) = table(&[("TTT_HTTP_ADDR", "127.0.0.1:0")]).await;
    let limit = |current| {
        prlimit(Some(bot.pid()), Resource::Fsize, Rlimit { current, maximum: None }).unwrap()
    };
    let board = ann.show("start").await;
    bot.until_delivered().await;
    limit(Some(0));
    ann.tap(&board, 4).await.assert_private("Sorry");
    for _ in 0..4 {
        ben.slash("start").await.assert_private("Sorry");
    }
    assert_eq!(bot.get("/healthz").await.0, 503);
    let replies = bot.log().lines().filter(|line| line.contains("request{")).count();
    assert!(replies <= 2 && bot.log().contains("The disk is full"));

    limit(None);
    assert_eq!(bot.get("/healthz").await.0, 200);
    // A transaction that is rolled back must not swallow the commits after it.
    let starts = join_all((0..5).map(|_| ben.slash("start"))).await;
    assert!(starts.iter().any(|answer| !answer.message.is_private()));
    let board = ann.tap(&board, 4).await.public();
    bot.stop().await;
    assert!(bot.log().lines().any(|line| line.contains("Again: ") && line.contains("repeats=")));
    bot.start().await;
    assert_eq!((ann.show("board").await.cells(), board.marks()), (board.cells(), 2));
}

#[tokio::test]
#[ignore = "needs PostgreSQL at TEST_POSTGRES_URL"]
async fn a_database_that_goes_away_and_comes_back_needs_no_restart_and_forfeits_nobody() {
    let proxy = Proxy::to(&Database::postgres().await).await;
    let settings = [
        ("DATABASE_URL", &*proxy.url),
        ("TTT_HTTP_ADDR", "127.0.0.1:0"),
        ("TTT_TURN_TIMEOUT", "8s"),
    ];
    let (_discord, bot, ann, _) = table(&settings).await;
    let board = ann.show("start").await;
    proxy.set_online(false);
    ann.tap(&board, 4).await.assert_private("Sorry");
    assert_eq!(bot.get("/healthz").await, (503, "the database takes no writes\n".into()));
    pause(9000).await;
    proxy.set_online(true);
    poll_until("it is healthy again", async || bot.get("/healthz").await.0 == 200).await;
    let board = ann.tap(&board, 4).await.public();
    assert!(board.marks() == 2 && !board.is_over());
}
