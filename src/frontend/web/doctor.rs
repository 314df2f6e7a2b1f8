//! Tries the public address as a browser would, with a socket.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use axum::Router;
use axum::extract::WebSocketUpgrade;
use axum::routing::get;
use reqwest::{StatusCode, header};
use tokio::net::TcpListener;
use url::Url;

use super::Site;

const PATH: &str = "/api/v1/probe";
const TIMEOUT: Duration = Duration::from_secs(10);

/// The route of a socket that opens and does nothing else, for [`examine`] to try.
pub fn routes() -> Router {
    Router::new()
        .route(PATH, get(async |upgrade: WebSocketUpgrade| upgrade.on_upgrade(async |_| {})))
}

/// Opens a socket at `url`. If the bot is not running, this serves that socket itself.
pub async fn examine(site: &Site, url: &Url) -> Result<String> {
    let stand_in = TcpListener::bind(site.address).await.ok();
    let stand_in =
        stand_in.map(|listener| tokio::spawn(axum::serve(listener, routes()).into_future()));
    let status = open_socket(url).await;
    stand_in.inspect(|task| task.abort());
    let address = site.address;
    match status.with_context(|| {
        format!("TTT_WEB_URL cannot be reached. Check that {url} leads to {address}")
    })? {
        StatusCode::SWITCHING_PROTOCOLS => {
            Ok(format!("The web board answers at {url}, also to sockets."))
        }
        status @ (StatusCode::BAD_REQUEST | StatusCode::UPGRADE_REQUIRED) => bail!(
            "{url} answers a socket with {status}. Have the proxy use HTTP/1.1, and pass on the headers \
             Upgrade and Connection, as docs/web.md shows."
        ),
        StatusCode::MISDIRECTED_REQUEST => {
            bail!(
                "The web board behind {url} does not know that name. Have the proxy pass on the header Host."
            )
        }
        status => bail!(
            "{url} answers with {status}, and not as the web board. Check that it leads to {address}."
        ),
    }
}

async fn open_socket(url: &Url) -> Result<StatusCode> {
    let client =
        reqwest::Client::builder().http1_only().redirect(reqwest::redirect::Policy::none());
    let request = client.timeout(TIMEOUT).build()?.get(url.join(PATH)?);
    let request = request
        .header(header::ORIGIN, url.origin().ascii_serialization())
        .header(header::CONNECTION, "upgrade")
        .header(header::UPGRADE, "websocket")
        .header(header::SEC_WEBSOCKET_VERSION, "13")
        // Any sixteen bytes in Base64 will do.
        .header(header::SEC_WEBSOCKET_KEY, "AAAAAAAAAAAAAAAAAAAAAA==");
    Ok(request.send().await?.status())
}
