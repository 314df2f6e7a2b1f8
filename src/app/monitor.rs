//! `/healthz` and `/metrics`, and the client that `ttt health` is.

use std::convert::Infallible;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use hyper::header::{CONTENT_TYPE, HeaderValue};
use hyper::server::conn::http1;
use hyper::{Response, StatusCode};
use hyper_util::rt::TokioIo;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::task::spawn_local;
use tokio::time::{sleep, timeout};

use crate::service::Service;

const MAX_CONNECTIONS: usize = 64;
const MAX_REQUEST_BYTES: usize = 8192;
const CONNECTION_TIMEOUT: Duration = Duration::from_secs(4);
/// A database that takes longer than this is as good as away.
const STORE_TIMEOUT: Duration = Duration::from_secs(2);

const TEXT: &str = "text/plain; charset=utf-8";
const METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// Says what is wrong with one front end, if anything.
pub type Check = Box<dyn Fn() -> Option<String>>;

pub struct Monitor {
    service: Arc<Service>,
    checks: Vec<Check>,
}

impl Monitor {
    pub fn new(service: Arc<Service>, checks: Vec<Check>) -> Self {
        Self { service, checks }
    }

    /// Serves in the background from now on.
    pub async fn listen(self, address: SocketAddr) -> Result<()> {
        let listener = TcpListener::bind(address).await.map_err(|error| {
            anyhow!("TTT_HTTP_ADDR: cannot listen on {address}: {error}. Pick a free port, or off.")
        })?;
        tracing::info!("Serving /healthz and /metrics at http://{}", listener.local_addr()?);
        let monitor = Rc::new(self);
        let slots = Arc::new(Semaphore::new(MAX_CONNECTIONS));
        spawn_local(async move {
            while let Ok(slot) = Arc::clone(&slots).acquire_owned().await {
                let Ok((stream, _)) = listener.accept().await else {
                    // The process is most likely out of file descriptors, and trying at once would spin.
                    sleep(Duration::from_millis(100)).await;
                    continue;
                };
                let monitor = Rc::clone(&monitor);
                spawn_local(async move {
                    let _ = timeout(CONNECTION_TIMEOUT, monitor.converse(stream)).await;
                    drop(slot);
                });
            }
        });
        Ok(())
    }

    async fn converse(&self, stream: TcpStream) -> hyper::Result<()> {
        let answer = hyper::service::service_fn(|request| async move {
            let (status, kind, body) = match request.uri().path() {
                "/healthz" => self.health().await,
                "/metrics" => self.metrics().await,
                _ => (StatusCode::NOT_FOUND, TEXT, "try /healthz or /metrics\n".into()),
            };
            let mut response = Response::new(body);
            *response.status_mut() = status;
            response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(kind));
            Ok::<_, Infallible>(response)
        });
        let mut server = http1::Builder::new();
        server.keep_alive(false).max_buf_size(MAX_REQUEST_BYTES);
        server.serve_connection(TokioIo::new(stream), answer).await
    }

    async fn health(&self) -> (StatusCode, &'static str, String) {
        let written = timeout(STORE_TIMEOUT, self.service.is_store_writable()).await;
        let mut troubles = String::new();
        if written != Ok(true) {
            troubles += "the database takes no writes\n";
        }
        troubles.extend(self.checks.iter().filter_map(|check| Some(check()? + "\n")));
        match troubles.is_empty() {
            true => (StatusCode::OK, TEXT, "ok\n".into()),
            false => (StatusCode::SERVICE_UNAVAILABLE, TEXT, troubles),
        }
    }

    async fn metrics(&self) -> (StatusCode, &'static str, String) {
        let metrics = self.service.metrics();
        // With the database away, the other figures matter all the more; this one stays as it was.
        if let Ok(Ok(count)) = timeout(STORE_TIMEOUT, self.service.count_playing()).await {
            metrics.live_games.set(count);
        }
        match metrics.text() {
            Ok(text) => (StatusCode::OK, METRICS, text),
            Err(error) => (StatusCode::INTERNAL_SERVER_ERROR, TEXT, error.to_string()),
        }
    }
}

/// Asks the bot that listens on `address` about its health, and fails unless that is good.
pub async fn ask_health(address: Option<SocketAddr>) -> Result<String> {
    let mut address = address.context(
        "TTT_HTTP_ADDR is not set, so there is nobody to ask. Set it for the bot and for this command.",
    )?;
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() {
            Ipv4Addr::LOCALHOST.into()
        } else {
            Ipv6Addr::LOCALHOST.into()
        });
    }
    let client = reqwest::Client::builder().no_proxy().timeout(CONNECTION_TIMEOUT).build()?;
    let response = client.get(format!("http://{address}/healthz")).send().await;
    let response = response.map_err(|_| anyhow!("No bot answers at {address} (TTT_HTTP_ADDR)."))?;
    let healthy = response.status().is_success();
    let report = response.text().await?.trim().replace('\n', "; ");
    ensure!(healthy, "unhealthy: {report}");
    Ok(report)
}
