//! Accepts connections. `axum::serve` would set no limit on their number, or on the time that each may take.

use std::io::Write;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::serve::Listener;
use hyper::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::timeout;

use super::Web;
use super::limits::{CLIENT_TIMEOUT, MAX_HEADER_BYTES, Network, Slot};
use crate::model::Refusal;

/// How long a connection may go on making requests. One that has become a WebSocket has no such end.
const LIFETIME: Duration = Duration::from_mins(5);
const BUSY: &[u8] =
    b"HTTP/1.1 503 Service Unavailable\r\nRetry-After: 5\r\nConnection: close\r\nContent-Length: 0\r\n\r\n";

/// The other end of a connection. The connection counts towards the limits for as long as this lives.
pub struct Peer {
    pub address: IpAddr,
    _slots: (Slot<()>, Option<Slot<Network>>),
}

impl Peer {
    fn admit(web: &Web, address: IpAddr) -> Result<Self, Refusal> {
        let own = || web.limits.connections_of_address.take(address.into());
        let own = if web.site.is_proxy(address) { None } else { Some(own()?) };
        Ok(Self { address, _slots: (web.limits.connections.take(())?, own) })
    }
}

/// Serves for as long as it is polled.
pub async fn serve(web: &Web, mut listener: TcpListener, router: Router) {
    loop {
        let (stream, address) = Listener::accept(&mut listener).await;
        match Peer::admit(web, address.ip().to_canonical()) {
            Ok(peer) => drop(tokio::spawn(answer(stream, Arc::new(peer), router.clone()))),
            Err(refusal) => {
                web.service.count_refusal(&refusal);
                let _ = stream.into_std().and_then(|mut stream| stream.write(BUSY));
            }
        }
    }
}

async fn answer(stream: TcpStream, peer: Arc<Peer>, router: Router) {
    let _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let with_peer = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(Arc::clone(&peer));
        router.call(request)
    });
    let mut connection = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(CLIENT_TIMEOUT)
            .max_buf_size(MAX_HEADER_BYTES)
            .serve_connection(TokioIo::new(stream), with_peer)
            .with_upgrades()
    );
    if timeout(LIFETIME, connection.as_mut()).await.is_err() {
        connection.as_mut().graceful_shutdown();
        let _ = timeout(CLIENT_TIMEOUT, connection).await;
    }
}
