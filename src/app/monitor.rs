//! `/healthz` and `/metrics`, and the client that `ttt health` is.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::time::timeout;

use crate::service::Service;

const MAX_CONNECTIONS: usize = 64;
const MAX_REQUEST_BYTES: usize = 8192;
const CONNECTION_TIMEOUT: Duration = Duration::from_secs(4);
/// A database that takes longer than this is as good as away.
const STORE_TIMEOUT: Duration = Duration::from_secs(2);

const METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// Says what is wrong with one front end, if anything.
pub type Check = Box<dyn Fn() -> Option<String> + Send + Sync>;

pub struct Monitor {
    pub service: Arc<Service>,
    pub checks: Vec<Check>,
}

impl Monitor {
    /// Serves in the background from now on.
    pub async fn listen(self, address: SocketAddr) -> Result<()> {
        let listener = TcpListener::bind(address).await.map_err(|error| {
            anyhow!("TTT_HTTP_ADDR: cannot listen on {address}: {error}. Pick a free port, or off.")
        })?;
        tracing::info!("Serving /healthz and /metrics at http://{}", listener.local_addr()?);
        let router = Router::new()
            .route("/healthz", get(health))
            .route("/metrics", get(metrics))
            .fallback((StatusCode::NOT_FOUND, "try /healthz or /metrics\n"));
        tokio::spawn(serve(listener, router.with_state(Arc::new(self))));
        Ok(())
    }
}

/// Like `axum::serve`, which sets no limit on the number of connections or on the time that each may take.
async fn serve(mut listener: TcpListener, router: Router) {
    let slots = Arc::new(Semaphore::new(MAX_CONNECTIONS));
    while let Ok(slot) = Arc::clone(&slots).acquire_owned().await {
        let (stream, _) = Listener::accept(&mut listener).await;
        let connection = http1::Builder::new()
            .keep_alive(false)
            .max_buf_size(MAX_REQUEST_BYTES)
            .serve_connection(TokioIo::new(stream), TowerToHyperService::new(router.clone()));
        tokio::spawn(async move {
            let _ = timeout(CONNECTION_TIMEOUT, connection).await;
            drop(slot);
        });
    }
}

async fn health(State(monitor): State<Arc<Monitor>>) -> (StatusCode, String) {
    let mut troubles = String::new();
    if timeout(STORE_TIMEOUT, monitor.service.is_store_writable()).await != Ok(true) {
        troubles += "the database takes no writes\n";
    }
    troubles.extend(monitor.checks.iter().filter_map(|check| Some(check()? + "\n")));
    if troubles.is_empty() {
        return (StatusCode::OK, "ok\n".into());
    }
    (StatusCode::SERVICE_UNAVAILABLE, troubles)
}

async fn metrics(State(monitor): State<Arc<Monitor>>) -> Result<impl IntoResponse, StatusCode> {
    let service = &monitor.service;
    // With the database away, the other figures matter all the more; this one stays as it was.
    if let Ok(Ok(count)) = timeout(STORE_TIMEOUT, service.count_playing()).await {
        service.metrics.live_games.set(count);
    }
    let text = service.metrics.text().map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    Ok(([(header::CONTENT_TYPE, METRICS)], text))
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
