//! `ttt backup` and `ttt restore`.

use std::fs;
use std::path::PathBuf;

use rustix::process::{Pid, Signal, kill_process};
use sqlx::{Connection, Executor};
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::time::timeout;

use crate::records::{assert_says, beat};
use crate::support::discord::PATIENCE;
use crate::support::{Bot, Database, Discord, Message, history};
use crate::{on_both_databases, pause, table};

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
        let live_board = ann.tap(&ann.show("start").await, 4).await.public();
        bot.get("/healthz").await;
        pause(1000).await;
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
}

async fn a_restore_that_fails_late_leaves_nothing_behind(database: Database) {
    let backup = Backup::take().await;
    let mut file = Database::at(&backup.file()).connect().await;
    file.execute("UPDATE points_taken SET taken = 'no number'").await.unwrap();
    file.close().await.unwrap();

    let bytes = fs::read(backup.file()).unwrap();
    let run = backup.successor(&database).run(&["restore", "-"], bytes).await;
    assert!(!run.ok && run.err.contains("Loaded") && run.err.contains("Nothing was restored"));
    // A new store has this one row.
    assert_eq!(database.dump().await, "health_checks: id=#0 count=#0\n");
}

#[tokio::test]
async fn what_is_no_whole_backup_is_refused_before_a_store_is_made() {
    let backup = Backup::take().await;
    let whole = fs::read(backup.file()).unwrap();
    let bot = Bot::offline();
    for bytes in [&[][..], b"DISCORD_TOKEN=", &whole[..whole.len() / 2]] {
        let run = bot.run(&["restore", "-"], bytes).await;
        assert!(!run.ok && run.err.contains("Name a whole file"), "{}", run.err);
    }
    let run = bot.run(&["restore", backup.bot.store().to_str().unwrap()], "").await;
    assert!(!run.ok && run.err.contains("latest moves are in"), "{}", run.err);
    assert!(bot.run(&["restore", "missing.db"], "").await.err.contains("Cannot read missing.db"));
    assert!(!bot.store().exists());
}

#[tokio::test]
async fn a_restore_from_a_pipe_that_stalls_can_be_stopped() {
    let bot = Bot::offline();
    let mut child = bot.spawn_with(&["restore", "-"]);
    let _open_pipe = child.stdin.take();
    BufReader::new(child.stderr.take().unwrap()).lines().next_line().await.unwrap();
    kill_process(Pid::from_raw(child.id().unwrap() as i32).unwrap(), Signal::INT).unwrap();
    let status = timeout(PATIENCE, child.wait()).await.expect("it ends").unwrap();
    assert!(status.code() == Some(1) && !bot.store().exists());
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
