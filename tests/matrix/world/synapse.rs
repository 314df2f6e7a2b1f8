use std::net::TcpListener;
use std::time::{Duration, Instant};

use serde_json::json;
use tempfile::TempDir;
use tokio::process::{Child, Command};
use tokio::time::sleep;

use super::Account;

const STARTUP: Duration = Duration::from_secs(120);

#[derive(Clone)]
pub struct Synapse {
    pub url: String,
    /// Whether it has the stock limit on messages, and an administrator to lift it.
    is_stock: bool,
}

impl Synapse {
    /// The one that `.ci/with-synapse` has started.
    pub fn shared() -> Self {
        let url = std::env::var("TEST_SYNAPSE_URL").expect("this runs under .ci/with-synapse");
        assert!(url.starts_with("http://127.0.0.1:") && !url.contains('@'), "loopback only");
        Self { url, is_stock: true }
    }

    /// A new account that may write as fast as it likes.
    pub async fn account(&self, name: &str) -> Account {
        let account = Account::register(&self.url, name).await;
        if self.is_stock {
            // Just as docs/matrix.md tells hosts to.
            let path = format!("/_synapse/admin/v1/users/{}/override_ratelimit", account.id);
            let lifted = json!({ "messages_per_second": 0, "burst_count": 0 });
            self.admin().await.call("POST", &path, lifted).await;
        }
        account
    }

    pub async fn restore_limit(&self, account: &Account) {
        let path = format!("/_synapse/admin/v1/users/{}/override_ratelimit", account.id);
        self.admin().await.call("DELETE", &path, json!({})).await;
    }

    async fn admin(&self) -> Account {
        Account::log_in(&self.url, "admin", "admin").await
    }
}

/// A Synapse that one test may stop.
pub struct OwnSynapse {
    folder: TempDir,
    port: u16,
    process: Option<Child>,
}

impl OwnSynapse {
    pub fn new() -> Self {
        // Below the ports that the system hands out, so that nothing takes it during a restart.
        let ports = std::iter::repeat_with(|| rand::random_range(10_000..20_000));
        let port = ports.take(100).find(|&port| TcpListener::bind(("127.0.0.1", port)).is_ok());
        Self { folder: TempDir::new().unwrap(), port: port.unwrap(), process: None }
    }

    pub async fn start(&mut self) -> Synapse {
        let mut command = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/.ci/synapse"));
        command.arg(self.folder.path()).arg(self.port.to_string()).kill_on_drop(true);
        command.arg("rc_message: {per_second: 1000, burst_count: 1000}");
        let process = self.process.insert(command.spawn().unwrap());
        let url = format!("http://127.0.0.1:{}", self.port);
        let began = Instant::now();
        let http = reqwest::Client::builder().no_proxy().build().unwrap();
        while http.get(format!("{url}/health")).send().await.is_err() {
            assert!(process.try_wait().unwrap().is_none(), "Synapse has ended");
            assert!(began.elapsed() < STARTUP, "Synapse does not start");
            sleep(Duration::from_millis(200)).await;
        }
        Synapse { url, is_stock: false }
    }

    pub async fn kill(&mut self) {
        self.process.take().unwrap().kill().await.unwrap();
    }
}
