//! The files of a SQLite store: when they are synced, who may use them, and what stays in them.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::time::Duration;

use futures_util::future::join_all;
use sqlx::{Connection, Executor};

use crate::records::beat;
use crate::support::database::connect;
use crate::support::discord::eventually;
use crate::support::{Bot, Database, Discord};
use crate::table;

/// The bytes of the store and of its log.
fn bytes_of(bot: &Bot) -> Vec<u8> {
    let read = |extension| fs::read(bot.store().with_extension(extension)).unwrap_or_default();
    [read("db"), read("db-wal")].concat()
}

fn mode(path: &Path) -> u32 {
    fs::metadata(path).unwrap().permissions().mode() & 0o777
}

fn set_mode(path: &Path, mode: u32) {
    fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
}

#[tokio::test]
#[ignore = "needs strace"]
async fn a_move_is_shown_after_a_sync_that_it_shares_with_others_also_beside_a_reader() {
    const SYNC: Duration = Duration::from_millis(300);
    let discord = Discord::start().await;
    let mut bot = Bot::of(&discord).set("PATH", std::env::var("PATH").unwrap()).started().await;
    let people: Vec<_> = (1..=30).map(|id| discord.person(id)).collect();
    let boards = join_all(people.iter().map(|person| person.show("start"))).await;
    bot.stop().await;

    let slow_disk = bot.folder.path().join("slow-disk");
    let script = format!(
        "#!/bin/sh\nexec strace -D -f -o syncs -e trace=fdatasync -e inject=fdatasync:delay_enter={} {:?} \"$@\"\n",
        SYNC.as_micros(),
        bot.program
    );
    fs::write(&slow_disk, script).unwrap();
    set_mode(&slow_disk, 0o700);
    bot.program = slow_disk;
    bot.start().await;
    // As a backup does, this keeps the log from being folded into the store.
    let mut reader = Database::at(&bot.store()).connect().await;
    reader.execute("BEGIN; SELECT COUNT(*) FROM games").await.unwrap();

    let syncs = || {
        fs::read_to_string(bot.folder.path().join("syncs")).unwrap().matches("fdatasync(").count()
    };
    let before = syncs();
    let answers =
        join_all(people.iter().zip(&boards).map(|(person, board)| person.tap(board, 4))).await;
    assert!(answers.iter().all(|answer| answer.wait >= SYNC && answer.message.marks() == 2));
    assert!((1..people.len() / 2).contains(&(syncs() - before)));
}

#[tokio::test]
async fn a_store_in_use_takes_no_second_bot_and_no_restore() {
    let (_discord, bot, ann, _) = table(&[("TTT_DATA_DIR", "data")]).await;
    assert!(bot.run(&["backup", "empty.db"], "").await.ok);
    for arguments in [&["serve"][..], &["restore", "empty.db"]] {
        let run = bot.run(arguments, "").await;
        assert!(!run.ok && run.err.contains("another ttt is using it"), "{}", run.err);
    }
    let run = bot.run(&["play"], "1 1").await;
    assert!(run.out.contains("The bot played") && run.err.contains("not kept"));

    // No move is shown that the next start would not find.
    let board = ann.show("start").await;
    fs::rename(bot.store(), bot.store().with_extension("old")).unwrap();
    ann.tap(&board, 4).await.assert_private("Sorry");
    bot.logs("moved or deleted").await;
    assert!(bot.run(&["restore", "empty.db"], "").await.err.contains("another ttt is using it"));
}

#[tokio::test]
async fn doctor_and_backup_write_nothing() {
    let (_discord, mut bot, ann, ben) = table(&[]).await;
    beat(&ann, &ben).await;
    bot.kill().await;
    let before = bytes_of(&bot);
    assert!(bot.run(&["doctor"], "").await.ok && bot.run(&["backup", "copy.db"], "").await.ok);
    assert!(bytes_of(&bot) == before);
}

#[tokio::test]
async fn only_the_owner_can_read_the_files_and_old_ones_are_tightened() {
    let (_discord, mut bot, ann, _) = table(&[]).await;
    ann.show("start").await;
    assert!(bot.run(&["backup", "copy.db"], "").await.ok);
    assert_eq!(mode(&bot.folder.path().join("copy.db")), 0o600);
    assert_eq!(mode(bot.store().parent().unwrap()), 0o700);
    let files = ["db", "db-wal", "db-shm"].map(|extension| bot.store().with_extension(extension));
    assert_eq!(files.each_ref().map(|file| mode(file)), [0o600; 3]);

    bot.kill().await;
    files.iter().for_each(|file| set_mode(file, 0o644));
    bot.start().await;
    assert_eq!(files.each_ref().map(|file| mode(file)), [0o600; 3]);
}

#[test]
fn git_and_docker_ignore_backups() {
    for list in [include_str!("../../.gitignore"), include_str!("../../.dockerignore")] {
        assert!(list.lines().any(|pattern| pattern.ends_with("*.db")));
    }
}

#[tokio::test]
async fn forget_reaches_the_file_and_its_log_while_the_bot_runs() {
    let (discord, bot, ann, _) = table(&[]).await;
    let leaver = discord.person(987_654_321).with("member.nick", "Nickname");
    beat(&leaver, &ann).await;
    leaver.show("challenge anywhere:on").await;
    let traces = || {
        let text = String::from_utf8_lossy(&bytes_of(&bot)).into_owned();
        ["987654321", "Nickname"].map(|trace| text.contains(trace))
    };
    assert_eq!(traces(), [true; 2]);
    leaver.forget().await;
    eventually("no trace is left", || (traces() == [false; 2]).then_some(())).await;
}

#[tokio::test]
async fn another_programs_database_is_left_alone() {
    let discord = Discord::start().await;
    let bot = Bot::of(&discord);
    let file = bot.folder.path().join("shop.db");
    let mut shop = connect(&format!("sqlite:{}?mode=rwc", file.display())).await;
    shop.execute("CREATE TABLE orders (id BIGINT)").await.unwrap();
    shop.close().await.unwrap();
    let before = fs::read(&file).unwrap();

    for url in ["sqlite:new.db", "mysql://shop@localhost/shop", "sqlite:shop.db"] {
        fs::write(bot.folder.path().join(".env"), format!("DATABASE_URL={url}")).unwrap();
        assert!(bot.run(&["play"], "1 1").await.out.contains("The bot played"), "{url}");
    }
    assert!(bot.run(&["serve"], "").await.err.contains("another program's database"));
    assert!(fs::read(&file).unwrap() == before);
    assert_eq!(fs::read_dir(bot.folder.path()).unwrap().count(), 2);
}
