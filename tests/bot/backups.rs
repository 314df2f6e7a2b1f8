//! `ttt backup` and `ttt restore`.

use std::fs;
use std::path::PathBuf;

use rustix::process::{Signal, kill_process};
use sqlx::{Connection, Executor};
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::time::timeout;

use crate::records::{assert_says, beat};
use crate::support::bot::pid_of;
use crate::support::discord::{PATIENCE, eventually};
use crate::support::{Bot, Database, Discord, Message, history};
use crate::{on_both_databases, table};

on_both_databases!(
    a_restored_store_has_the_same_rows_and_its_old_buttons_work,
    a_backup_in_the_first_format_is_restored_with_progress,
    only_an_empty_store_takes_a_backup,
    a_restore_that_fails_late_leaves_nothing_behind
);

/// A backup in which every table has rows, of a bot that has been stopped since.
struct Backup {
    discord: Discord,
    bot: Bot,
    live_board: Message,
}

impl Backup {
    async fn take() -> Self {
        let (discord, mut bot, ann, ben) = table(&[("TTT_HTTP_ADDR", "127.0.0.1:0")]).await;
        beat(&ann.with("member.nick", "Änn'); --"), &ben).await;
        ben.slash("challenges switch:off").await;
        ben.slash("challenges switch:off player:3").await;
        ben.slash("notify where:off").await;
        // This leaves a notice that the challenge was accepted.
        discord.person(3).in_channel(2).duel(&discord.person(4).in_channel(2)).await;
        ann.as_manager().slash("admin marks x:🐱").await;
        ann.as_manager().slash("admin notation notation:letters").await;
        ann.resign(&ann.tap(&ann.show("start").await, 4).await.public()).await;
        let question = ann.as_manager().slash("admin season").await.message;
        ann.as_manager().press(&question, "End the season").await.public();
        beat(&ann, &discord.person(5)).await;
        ann.press(&ann.show("tournament create format:swiss").await, "Join").await;
        ann.as_manager().slash("admin daily zone:UTC").await;
        let puzzle = ann.slash("puzzle").await.message;
        let any_cell = puzzle.buttons()[0]["custom_id"].as_str().unwrap().rsplit_once('/').unwrap();
        ann.send(&ann.pressing(&puzzle, &format!("{}/resign", any_cell.0).into())).await;
        // This leaves the hash of a limit.
        discord.person(6).in_channel(3).show("challenge opponent:7").await;
        discord.person(6).forget().await;
        let live_board = ann.tap(&ann.show("start").await, 4).await.public();
        let matrix_and_web = "INSERT INTO read_positions VALUES ('@ttt:example.org', '{}'); \
             INSERT INTO sessions VALUES ('hash', 'web', 'a1', 'Ann', 9000000000000, 0, NULL, NULL, NULL); \
             INSERT INTO presence VALUES (1, '[]', 0)";
        let engines = "INSERT INTO engines VALUES ('engine-1', 'web', 'guests', 'A', 'a', 'a1', 'Ann', 'hash', '{}', '', 0, 0); \
             INSERT INTO engine_ratings VALUES ('engine-1', 'classic', 1, 2, 3, 4, 5, 6, 7, 8); \
             INSERT INTO matches VALUES (1, 'engine-1', 'easy', NULL, 'classic', 1, 2, 3, 0, NULL, '{}'); \
             INSERT INTO feeds VALUES ('engine-1', NULL, NULL, NULL, 1); \
             INSERT INTO results SELECT 'engine-1', 1, MIN(id) FROM games";
        for sql in [matrix_and_web, engines] {
            Database::at(&bot.store()).connect().await.execute(sql).await.unwrap();
        }
        bot.get("/healthz").await;
        bot.until_delivered().await;
        assert!(bot.run(&["backup", "it's a copy.db"], "").await.ok);
        bot.kill().await;
        Self { discord, bot, live_board }
    }

    fn file(&self) -> PathBuf {
        self.bot.folder.path().join("it's a copy.db")
    }

    /// The bot on another machine, with `database` as its store.
    fn successor(&self, database: &Database) -> Bot {
        Bot::of(&self.discord).set("DATABASE_URL", &database.url)
    }
}

async fn a_restored_store_has_the_same_rows_and_its_old_buttons_work(database: Database) {
    let backup = Backup::take().await;
    let rows = Database::at(&backup.file()).dump().await;
    let mut tables: Vec<_> = rows.lines().map(|row| row.split(':').next()).collect();
    tables.dedup();
    assert_eq!(tables.len(), Database::at(&backup.file()).tables().await.len(), "{rows}");

    let bot = backup.successor(&database);
    let run = bot.run(&["restore", backup.file().to_str().unwrap()], "").await;
    assert!(run.out.contains(&format!("Restored {} rows", rows.lines().count())), "{}", run.err);
    assert_eq!(database.dump().await, rows);

    let _bot = bot.started().await;
    let ann = backup.discord.person(1);
    let board = &backup.live_board;
    assert_eq!(ann.tap(board, board.free()[0]).await.public().marks(), 4);
    assert_says(&ann.show("leaderboard").await, "1662");
    ann.slash("move row:1 col:1").await.assert_private("b2 is already taken");
}

async fn a_backup_in_the_first_format_is_restored_with_progress(database: Database) {
    let old = Database::sqlite().await;
    history::in_first_format(&old, 1200).await;
    let bytes = fs::read(old.url.strip_prefix("sqlite:").unwrap()).unwrap();
    let run = Bot::offline().set("DATABASE_URL", &database.url).run(&["restore", "-"], bytes).await;
    assert!(run.ok && run.err.matches("Loaded").count() > 3, "{}", run.err);
    assert_eq!(database.dump().await.lines().filter(|it| it.starts_with("games:")).count(), 1200);
}

async fn only_an_empty_store_takes_a_backup(database: Database) {
    let backup = Backup::take().await;
    let bytes = fs::read(backup.file()).unwrap();
    // A store on which the bot has only been started is still empty.
    let mut bot = backup.successor(&database).started().await;
    bot.kill().await;
    assert!(bot.run(&["restore", "-"], &bytes).await.ok);

    let before = database.dump().await;
    let run = bot.run(&["restore", "-"], &bytes).await;
    assert!(!run.ok && run.err.contains("it has data already"), "{}", run.err);
    assert_eq!(database.dump().await, before);

    database.connect().await.execute("UPDATE sessions SET name = 'Changed'").await.unwrap();
    assert!(!bot.run(&["restore", "--replace", "-"], &bytes[..bytes.len() / 2]).await.ok);
    assert!(database.dump().await.contains("Changed"));
    assert!(bot.run(&["restore", "--replace", "-"], &bytes).await.ok);
    assert_eq!(database.dump().await, before);
}

async fn a_restore_that_fails_late_leaves_nothing_behind(database: Database) {
    let backup = Backup::take().await;
    let bot = backup.successor(&database);
    assert!(bot.run(&["play"], "quit").await.ok);
    let mut target = database.connect().await;
    target
        .execute(
            "DELETE FROM games; DELETE FROM jobs; ALTER TABLE opponents RENAME variant TO other",
        )
        .await
        .unwrap();
    target.close().await.unwrap();

    let run = bot.run(&["restore", "-"], fs::read(backup.file()).unwrap()).await;
    assert!(!run.ok && run.err.contains("Loaded") && run.err.contains("Nothing was restored"));
    assert!(!database.dump().await.contains("games:"));
}

#[tokio::test]
async fn what_is_no_whole_backup_is_refused_before_a_store_is_made() {
    let backup = Backup::take().await;
    let whole = fs::read(backup.file()).unwrap();
    let bot = Bot::offline();
    let mut changed = whole.clone();
    changed[whole.windows(4).position(|bytes| bytes == b"1662").unwrap()] = b'2';
    let mut file = Database::at(&backup.file()).connect().await;
    file.execute("UPDATE ratings SET wins = 'no number'").await.unwrap();
    file.close().await.unwrap();
    let mistyped = fs::read(backup.file()).unwrap();
    let [half, nearly] = [whole.len() / 2, whole.len() - 1].map(|length| &whole[..length]);
    for bytes in [&[][..], b"DISCORD_TOKEN=", half, nearly, &changed, &mistyped] {
        let run = bot.run(&["restore", "-"], bytes).await;
        assert!(!run.ok && run.err.contains("Cannot use the backup"), "{}", run.err);
        assert!(run.err.contains("Name a whole file"), "{}", run.err);
    }
    let mut live = Database::at(&backup.bot.store()).connect().await;
    live.execute("UPDATE health_checks SET count = count + 1").await.unwrap();
    let run = bot.run(&["restore", backup.bot.store().to_str().unwrap()], "").await;
    assert!(!run.ok && run.err.contains("latest moves are in"), "{}", run.err);
    assert!(bot.run(&["restore", "missing.db"], "").await.err.contains("Cannot read missing.db"));
    assert!(!bot.store().exists());
}

#[tokio::test]
async fn a_restore_from_a_pipe_that_stalls_can_be_stopped() {
    let bot = Bot::offline().set("TMPDIR", ".");
    let mut child = bot.spawn_with(&["restore", "-"]);
    let _open_pipe = child.stdin.take();
    BufReader::new(child.stderr.take().unwrap()).lines().next_line().await.unwrap();
    kill_process(pid_of(&child), Signal::INT).unwrap();
    let status = timeout(PATIENCE, child.wait()).await.expect("it ends").unwrap();
    assert_eq!((status.code(), fs::read_dir(bot.folder.path()).unwrap().count()), (Some(1), 0));
}

#[tokio::test]
async fn an_interrupted_backup_is_absent_and_leaves_no_working_copy() {
    let database = Database::sqlite().await;
    history::in_first_format(&database, 10).await;
    let bot = Bot::offline().set("DATABASE_URL", &database.url);
    let files = || fs::read_dir(bot.folder.path()).unwrap().count();
    let mut blocker = database.connect().await;
    // A process that is killed can remove nothing, so the next one does.
    for (signal, left) in [(Signal::TERM, 0), (Signal::KILL, 1)] {
        blocker.execute("BEGIN EXCLUSIVE").await.unwrap();
        let mut child = bot.spawn_with(&["backup", "copy.db"]);
        let has_copy = |entry: fs::DirEntry| entry.path().join("backup.db").exists().then_some(());
        eventually("the work begins", || {
            fs::read_dir(bot.folder.path()).unwrap().flatten().find_map(has_copy)
        })
        .await;
        kill_process(pid_of(&child), signal).unwrap();
        assert!(!child.wait().await.unwrap().success());
        assert_eq!((files(), bot.folder.path().join("copy.db").exists()), (left, false));
        blocker.execute("COMMIT").await.unwrap();
    }
    assert!(bot.run(&["backup", "copy.db"], "").await.ok && files() == 1);
}

#[tokio::test]
async fn a_reader_who_has_gone_hides_no_failure() {
    for arguments in [&["restore", "/dev/null"][..], &["doctor"]] {
        let bot = Bot::offline();
        let mut child = bot.spawn_with(arguments);
        drop((child.stdout.take(), child.stderr.take()));
        assert_eq!(child.wait().await.unwrap().code(), Some(1), "{arguments:?}");
    }
}

#[tokio::test]
async fn a_backup_replaces_no_file_and_can_be_put_in_place_by_hand() {
    let backup = Backup::take().await;
    let refusal = async |bot: &Bot, file: &str| bot.run(&["backup", file], "").await.err;
    assert!(refusal(&backup.bot, "it's a copy.db").await.contains("exists already"));
    assert!(refusal(&backup.bot, "no/such/folder.db").await.contains("Cannot write"));

    let restored = Bot::of(&backup.discord);
    assert!(refusal(&restored, "copy.db").await.contains("There is no store"));
    fs::create_dir(restored.store().parent().unwrap()).unwrap();
    fs::copy(backup.file(), restored.store()).unwrap();
    let _restored = restored.started().await;
    assert_eq!(backup.discord.person(1).show("board").await.cells(), backup.live_board.cells());
}
