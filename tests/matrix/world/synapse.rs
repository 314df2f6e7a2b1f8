use std::net::TcpListener;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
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
            // This is what docs/matrix.md tells hosts to do.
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

    /// Has the homeserver invite `account` to its room of server notices.
    pub async fn send_notice(&self, account: &Account) {
        let content = json!({ "msgtype": "m.text", "body": "We are closed on Sunday." });
        let notice = json!({ "user_id": account.id, "content": content });
        self.admin().await.call("POST", "/_synapse/admin/v1/send_server_notice", notice).await;
    }

    async fn admin(&self) -> Account {
        Account::log_in(&self.url, "admin", "admin").await
    }
}

/// A Synapse that one test may stop.
pub struct OwnSynapse {
    folder: TempDir,
    port: u16,
    /// These settings replace those of `.ci/synapse`.
    overrides: Value,
    process: Option<Child>,
}

impl OwnSynapse {
    pub fn new() -> Self {
        let overrides = json!({ "rc_message": { "per_second": 1000, "burst_count": 1000 } });
        Self { folder: TempDir::new().unwrap(), port: free_port(), overrides, process: None }
    }

    /// Makes two that federate with each other only. Their names are `localhost` with a port,
    /// so they ask no other server where to find each other.
    pub async fn federated() -> [Self; 2] {
        let ports = [free_port(), free_port()];
        let names = ports.map(|port| format!("localhost:{port}"));
        let mut pair = [Self::new(), Self::new()];
        for (index, own) in pair.iter_mut().enumerate() {
            own.make_certificate().await;
            let listener = |port: u16, api: &str| {
                json!({
                    "type": "http",
                    "bind_addresses": ["127.0.0.1"],
                    "port": port,
                    "tls": api == "federation",
                    "resources": [{ "names": [api] }],
                })
            };
            own.overrides = json!({
                "server_name": names[index],
                "listeners": [listener(ports[index], "federation"), listener(own.port, "client")],
                "tls_certificate_path": own.folder.path().join("tls.crt"),
                "tls_private_key_path": own.folder.path().join("tls.key"),
                "federation_verify_certificates": false,
                "federation_domain_whitelist": names,
                "send_federation": true,
                "ip_range_blacklist": ["0.0.0.0/0", "::/0"],
                "ip_range_whitelist": ["127.0.0.1"],
                "rc_message": own.overrides["rc_message"],
            });
        }
        pair
    }

    /// Writes a self-signed certificate, since federation always uses TLS.
    async fn make_certificate(&self) {
        let arguments = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes \
                         -subj /CN=localhost -keyout tls.key -out tls.crt";
        let mut openssl = Command::new("openssl");
        openssl.args(arguments.split(' ')).current_dir(self.folder.path());
        let output = openssl.output().await.expect("openssl is installed");
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }

    pub async fn start(&mut self) -> Synapse {
        let mut command = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/.ci/synapse"));
        command.arg(self.folder.path()).arg(self.port.to_string()).kill_on_drop(true);
        command.arg(self.overrides.to_string());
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

/// Finds a port below those that the system hands out, so that nothing takes it during a restart.
fn free_port() -> u16 {
    let ports = std::iter::repeat_with(|| rand::random_range(10_000..20_000));
    ports.take(100).find(|&port| TcpListener::bind(("127.0.0.1", port)).is_ok()).unwrap()
}
