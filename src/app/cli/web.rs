//! `ttt web`.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;

use anyhow::{Result, anyhow};
use tokio::net::TcpListener;

use super::serve::with_housekeeping;
use super::stdout::say;
use super::{own_database, signals};
use crate::app::config::Config;
use crate::app::monitor::Monitor;
use crate::frontend::web::{Site, Web};
use crate::service::{RateLimit, Service};
use crate::store::Store;

pub async fn run(config: Config) -> Result<()> {
    let stop = signals::stop_token()?;
    let Some(opened) = stop.run_until_cancelled(open(config)).await else { return Ok(()) };
    let (config, listener, store) = opened?;
    let service = Arc::new(Service::new(store, config.service_options(RateLimit::PerPlayer)));
    if let Some(address) = config.http_address {
        Monitor { service: Arc::clone(&service), checks: Vec::new() }.listen(address).await?;
    }
    tracing::info!("ttt {} keeps its games in {}", env!("CARGO_PKG_VERSION"), config.store());
    // The board is served even if nobody reads this.
    let _ = say(&greeting(&config.web, listener.local_addr()?));
    let web = Web::new(Arc::clone(&service), config.rewordings.phrasebook(), config.web);
    with_housekeeping(&service, web.run(listener, &stop)).await;
    Ok(())
}

async fn open(config: Config) -> Result<(Config, TcpListener, Store)> {
    let config = own_database::checked(config).await?;
    let listener = listen(&config.web).await?;
    let store = Store::open(&config.store()).await?;
    Ok((config, listener, store))
}

pub async fn listen(&Site { address, .. }: &Site) -> Result<TcpListener> {
    TcpListener::bind(address).await.map_err(|error| {
        anyhow!("The web board cannot listen on {address}: {error}. Set TTT_WEB_ADDR to another address or port.")
    })
}

/// Says where the board is, and who can use it.
fn greeting(site: &Site, mut address: SocketAddr) -> String {
    let mut lines = Vec::new();
    if let Some(url) = &site.url {
        lines.push(format!("The web board is at {url} and listens on {address}"));
    } else if address.ip().is_unspecified() {
        let port = address.port();
        address.set_ip(Ipv4Addr::LOCALHOST.into());
        lines.push(format!("The web board is at http://{address}/"));
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
        let others = interfaces.map(|it| it.ip()).filter(|ip| ip.is_ipv4() && !ip.is_loopback());
        lines.extend(others.map(|ip| format!("Others on its network can try http://{ip}:{port}/")));
    } else {
        lines.push(format!("The web board is at http://{address}/"));
        if address.ip().is_loopback() {
            let all = format!("0.0.0.0:{}", address.port());
            lines.push(format!(
                "Only this machine can reach it. For your network, set TTT_WEB_ADDR={all}"
            ));
        }
    }
    if !site.has_guests {
        lines.push("Guests are off, so visitors can only watch, unless they sign in from chat. To let anybody play, set TTT_WEB_GUESTS=on".into());
    }
    lines.join("\n")
}
