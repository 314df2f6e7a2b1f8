//! PostgreSQL as hosts meet it: behind a pooler, and with logins and rights that are not yet right.

use std::fs;
use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::PermissionsExt;

use sqlx::{AssertSqlSafe, Executor};
use tempfile::TempDir;
use tokio::process::{Child, Command};
use url::Url;

use crate::records::{assert_says, beat};
use crate::support::discord::eventually;
use crate::support::{Bot, Database, Discord};
use crate::table;

/// A stock PgBouncer in front of one database.
struct PgBouncer {
    url: String,
    _process: Child,
    _folder: TempDir,
}

impl PgBouncer {
    async fn start(database: &Database, pool_mode: &str) -> Self {
        let mut url = Url::parse(&database.url).unwrap();
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let settings = format!(
            "[databases]\n* = host=127.0.0.1 port={} user={}\n[pgbouncer]\nlisten_addr = 127.0.0.1\n\
             listen_port = {port}\nunix_socket_dir =\nauth_type = any\npool_mode = {pool_mode}\n",
            url.port().unwrap(),
            url.username(),
        );
        let folder = TempDir::new().unwrap();
        fs::set_permissions(folder.path(), fs::Permissions::from_mode(0o755)).unwrap();
        let file = folder.path().join("pgbouncer.ini");
        fs::write(&file, settings).unwrap();

        let mut command = Command::new("pgbouncer");
        if rustix::process::geteuid().is_root() {
            // PgBouncer refuses to run as root.
            command.args(["--user", "nobody"]);
        }
        let process = command.arg("--quiet").arg(file).kill_on_drop(true).spawn();
        let process = process.expect("pgbouncer is installed");
        eventually("PgBouncer listens", || TcpStream::connect(("127.0.0.1", port)).ok()).await;
        url.set_port(Some(port)).unwrap();
        Self { url: url.into(), _process: process, _folder: folder }
    }
}

/// Checks that both `serve` and `doctor` fail on the store at `url`, and give `advice`.
async fn assert_advises(url: &str, advice: &str) {
    let bot = Bot::of(&Discord::start().await).set("DATABASE_URL", url);
    for command in ["doctor", "serve"] {
        let run = bot.run(&[command], "").await;
        let said = run.out + run.err.as_str();
        assert!(!run.ok && said.contains(advice) && !said.contains("the address"), "{said}");
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL at TEST_POSTGRES_URL, and pgbouncer"]
async fn it_plays_through_a_pooler_in_session_mode() {
    let pooler = PgBouncer::start(&Database::postgres().await, "session").await;
    let (_discord, bot, ann, ben) = table(&[("DATABASE_URL", &pooler.url)]).await;
    assert_says(&beat(&ann, &ben).await, "Ratings");
    assert!(bot.run(&["doctor"], "").await.ok);
}

#[tokio::test]
#[ignore = "needs PostgreSQL at TEST_POSTGRES_URL, and pgbouncer"]
async fn it_says_what_to_change_in_transaction_mode() {
    let pooler = PgBouncer::start(&Database::postgres().await, "transaction").await;
    assert_advises(&pooler.url, "pool_mode = session").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL at TEST_POSTGRES_URL"]
async fn a_login_a_right_and_a_database_that_are_missing_each_get_their_own_advice() {
    let database = Database::postgres().await;
    assert_advises(&format!("{}_too", database.url), "CREATE DATABASE").await;

    let user = format!("guest_{}", rand::random::<u32>());
    let mut url = Url::parse(&database.url).unwrap();
    url.set_username(&user).unwrap();
    assert_advises(url.as_str(), "refused the login").await;

    let mut admin = database.connect().await;
    let mut run = async |sql: String| admin.execute(AssertSqlSafe(sql)).await.unwrap();
    run(format!("CREATE USER {user}; REVOKE CREATE ON SCHEMA public FROM PUBLIC")).await;
    assert_advises(url.as_str(), "GRANT USAGE, CREATE ON SCHEMA public TO").await;
    run(format!("GRANT USAGE, CREATE ON SCHEMA public TO {user}")).await;
    let (_discord, _bot, ann, _) = table(&[("DATABASE_URL", url.as_str())]).await;
    ann.show("start").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL at TEST_POSTGRES_URL"]
async fn another_host_needs_verified_tls_unless_a_mode_is_named_also_in_the_env_file() {
    // This name leads to loopback too, but the bot cannot tell.
    let url = Database::postgres().await.url.replace("127.0.0.1", "127.1");
    assert_advises(&url, "add PGSSLMODE=prefer").await;

    let bot = Bot::of(&Discord::start().await).set("DATABASE_URL", &url);
    fs::write(bot.folder.path().join(".env"), "PGSSLMODE=prefer").unwrap();
    bot.started().await;
    table(&[("DATABASE_URL", &format!("{url}?sslmode=disable"))]).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL at TEST_POSTGRES_URL"]
async fn play_makes_no_tables_in_a_database_that_another_projects_env_file_names() {
    let database = Database::postgres().await;
    let bot = Bot::offline();
    fs::write(bot.folder.path().join(".env"), format!("DATABASE_URL={}", database.url)).unwrap();
    let run = bot.run(&["play"], "1 1").await;
    assert!(run.out.contains("The bot played") && run.err.contains("left alone"));
    assert_eq!(database.tables().await, [""; 0]);
}
