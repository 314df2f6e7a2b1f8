//! The settings of the web board.

use std::net::{IpAddr, SocketAddr};

use ipnet::IpNet;
use url::Url;

use super::reader::Reader;
use super::values::{self, Parsed};
use crate::frontend::web::Site;

/// `monitor` is the address of `/metrics`, which must never be the public one.
pub fn read(reader: &mut Reader, monitor: Option<SocketAddr>) -> Site {
    let address = reader.value("TTT_WEB_ADDR", address);
    if address
        .zip(monitor)
        .is_some_and(|(web, monitor)| web.port() == monitor.port() && web.port() != 0)
    {
        reader.report("TTT_WEB_ADDR has the port of TTT_HTTP_ADDR, whose metrics must stay private. Pick another.");
    }
    let url = reader.value("TTT_WEB_URL", url);
    Site {
        address: address.unwrap_or(Site::DEFAULT_ADDRESS),
        proxies: reader.value("TTT_WEB_PROXY", proxies).unwrap_or_default(),
        has_guests: reader.value("TTT_WEB_GUESTS", values::switch).unwrap_or(url.is_none()),
        url,
    }
}

/// Reads an address and a port. Either may be left out, and is then the default one.
fn address(text: &str) -> Parsed<SocketAddr> {
    let (ip, port) = (Site::DEFAULT_ADDRESS.ip(), Site::DEFAULT_ADDRESS.port());
    let only_port = text.parse().ok().map(|port| SocketAddr::new(ip, port));
    let only_ip = || values::socket_address(&format!("{text}:{port}"));
    only_port
        .or_else(|| values::socket_address(text))
        .or_else(only_ip)
        .ok_or("must be an IP address and a port, such as 127.0.0.1:8777, or 0.0.0.0:8777 for the whole network.")
}

fn url(text: &str) -> Parsed<Url> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let url = url.ok_or("must begin with https:// or http://, as in https://games.example.org.")?;
    let is_bare = url.as_str().trim_end_matches('/') == url.origin().ascii_serialization();
    is_bare.then_some(url).ok_or(
        "must have nothing after the host and the port. Give the board a host name of its own.",
    )
}

fn proxies(text: &str) -> Parsed<Vec<IpNet>> {
    if values::is_off(text) {
        return Ok(Vec::new());
    }
    let text = text.to_lowercase().replace("localhost", "127.0.0.1 ::1");
    let entries = text.split([',', ';', ' ']).filter(|entry| !entry.is_empty());
    let parse =
        |entry: &str| entry.parse().or_else(|_| entry.parse::<IpAddr>().map(IpNet::from)).ok();
    entries.map(parse).collect::<Option<_>>().ok_or(
        "must be IP addresses or networks, with commas between, such as 127.0.0.1, 172.16.0.0/12.",
    )
}
