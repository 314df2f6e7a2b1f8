//! The web board's addresses, and what follows from them: the hosts that it answers to, and the proxies that it trusts.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use ipnet::IpNet;
use url::{Host, Url};

/// What the host has chosen for the web board.
#[derive(Clone, Debug)]
pub struct Site {
    pub address: SocketAddr,
    /// The public address, which has no path.
    pub url: Option<Url>,
    /// The proxies whose `X-Forwarded-For` is believed.
    pub proxies: Vec<IpNet>,
    pub has_guests: bool,
}

impl Site {
    pub const DEFAULT_ADDRESS: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 8777);

    /// Whether a request with this `Host` header is meant for this site. Any name but the public one may be
    /// another site's that has been pointed at this machine, which is called DNS rebinding.
    pub(super) fn answers_to(&self, host: &str) -> bool {
        let Some(host) = parse_host(host) else { return false };
        let is_public = self.url.as_ref().and_then(Url::host).is_some_and(|it| it == host);
        let is_on_network = !matches!(host, Host::Domain(_)) && !self.address.ip().is_loopback();
        is_public || is_on_network || is_loopback(&host)
    }

    /// Whether a request to `host` with this `Origin` header comes from one of this site's own pages.
    pub(super) fn is_own_origin(&self, origin: &str, host: &str) -> bool {
        match &self.url {
            Some(url) if url.origin().ascii_serialization() == origin => true,
            // A page that was fetched without TLS must not act for one that was fetched with it.
            Some(url)
                if url.host().map(|it| it.to_owned()) == parse_host(host) && self.is_secure() =>
            {
                false
            }
            _ => origin.strip_prefix("http://") == Some(host),
        }
    }

    pub(super) fn is_secure(&self) -> bool {
        self.url.as_ref().is_some_and(|url| url.scheme() == "https")
    }

    /// Whether a link that is made on a page from `host` can work only on this machine.
    pub(super) fn has_local_links(&self, host: &str) -> bool {
        let public = self.url.as_ref().and_then(Url::host).map(|it| it.to_owned());
        public.or_else(|| parse_host(host)).is_some_and(|host| is_loopback(&host))
    }

    pub(super) fn is_proxy(&self, address: IpAddr) -> bool {
        self.proxies.iter().any(|proxies| proxies.contains(&address))
    }

    /// The client behind `peer`, given the entries of `X-Forwarded-For`. Each proxy adds one at the end, so
    /// whatever stands before the last that a known proxy added may be made up.
    pub(super) fn client<'a>(
        &self,
        peer: IpAddr,
        mut forwarded: impl DoubleEndedIterator<Item = &'a str>,
    ) -> IpAddr {
        let mut client = peer;
        while self.is_proxy(client)
            && let Some(earlier) = forwarded.next_back().and_then(parse_forwarded)
        {
            client = earlier.to_canonical();
        }
        client
    }
}

fn parse_host(header: &str) -> Option<Host> {
    Some(Url::parse(&format!("http://{header}")).ok()?.host()?.to_owned())
}

/// Reads an address, to which some proxies add a port.
fn parse_forwarded(entry: &str) -> Option<IpAddr> {
    let entry = entry.trim();
    entry.parse().or_else(|_| entry.parse().map(|it: SocketAddr| it.ip())).ok()
}

fn is_loopback(host: &Host) -> bool {
    match host {
        Host::Domain(name) => name == "localhost",
        Host::Ipv4(address) => address.is_loopback() || address.is_unspecified(),
        Host::Ipv6(address) => address.is_loopback() || address.is_unspecified(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn site(address: &str, url: Option<&str>) -> Site {
        Site {
            address: address.parse().unwrap(),
            url: url.map(|it| it.parse().unwrap()),
            proxies: vec!["10.0.0.0/8".parse().unwrap()],
            has_guests: true,
        }
    }

    #[test]
    fn it_answers_only_to_names_that_no_other_site_can_have() {
        let hosts =
            ["localhost:1", "[::1]:8777", "192.168.1.5:8777", "Games.Example", "other.example", ""];
        let answers = |site: Site| hosts.map(|host| site.answers_to(host));
        assert_eq!(answers(site("127.0.0.1:8777", None)), [true, true, false, false, false, false]);
        assert_eq!(answers(site("0.0.0.0:8777", None)), [true, true, true, false, false, false]);
        let public = site("127.0.0.1:8777", Some("https://games.example"));
        assert_eq!(answers(public), [true, true, false, true, false, false]);
    }

    #[test]
    fn an_origin_is_its_own_only_with_the_same_scheme_and_port() {
        let public = site("127.0.0.1:8777", Some("https://games.example"));
        assert!(public.is_own_origin("https://games.example", "127.0.0.1:8777"));
        assert!(public.is_own_origin("http://localhost:8777", "localhost:8777"));
        assert!(!public.is_own_origin("http://games.example", "games.example"));
        assert!(!public.is_own_origin("http://localhost:3000", "localhost:8777"));
        assert!(!public.is_own_origin("null", "localhost:8777"));
    }

    #[test]
    fn links_are_local_unless_the_page_or_the_public_address_is_not() {
        assert!(site("0.0.0.0:8777", None).has_local_links("localhost:8777"));
        assert!(!site("0.0.0.0:8777", None).has_local_links("192.168.1.5:8777"));
        assert!(!site("127.0.0.1:1", Some("https://games.example")).has_local_links("localhost:1"));
    }

    #[test]
    fn a_forwarded_address_is_believed_only_from_a_proxy() {
        let site = site("127.0.0.1:8777", None);
        let client = |peer: &str, list: &str| {
            site.client(peer.parse().unwrap(), list.split(',')).to_string()
        };
        assert_eq!(client("192.0.2.1", "192.0.2.2"), "192.0.2.1");
        assert_eq!(client("10.0.0.1", "192.0.2.9, 192.0.2.2:4000, 10.0.0.2"), "192.0.2.2");
        assert_eq!(client("10.0.0.1", "192.0.2.9, unknown"), "10.0.0.1");
    }
}
