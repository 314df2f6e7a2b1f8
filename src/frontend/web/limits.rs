//! The limits on what one network address, one player or everybody together may take. A class or a whole
//! school shares one address, so those of an address are wide, and the service also limits each player.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio::time::{Instant, sleep_until};

use crate::model::{Player, Refusal};
use crate::util::sync::lock;

pub const MAX_HEADER_BYTES: usize = 32 * 1024;
/// The most bytes of a request's body, and of a message on a socket.
pub const MAX_BODY_BYTES: usize = 4096;
/// How long a client may take to send its headers or its body, or to take a message from a socket.
pub const CLIENT_TIMEOUT: Duration = Duration::from_secs(30);

const MAX_CONNECTIONS: u64 = 20_000;
/// The open files that are kept back for the store and the log.
const SPARE_FILES: u64 = 128;
const CONNECTIONS_PER_ADDRESS: usize = 2_000;
const SOCKETS_PER_ADDRESS: usize = 1_500;
const SOCKETS_PER_PLAYER: usize = 50;
/// The most requests that one program has under way.
const REQUESTS_OF_A_PROGRAM: usize = 8;
/// All programs together make one call in this time. They wait for their turn, so people always find room.
const PROGRAM_CALL_EVERY: Duration = Duration::from_millis(1);
/// The timer wakes late, so programs may catch up on this much of their time.
const CATCH_UP: Duration = Duration::from_millis(3);

const REQUESTS: Quota = Quota::per_second(count(500)).allow_burst(count(5_000));
/// Programs have an allowance of their own, so that none takes that of the people at its address.
const PROGRAM_REQUESTS: Quota = Quota::per_second(count(2_000)).allow_burst(count(10_000));
const GUESTS: Quota = Quota::per_hour(count(120)).allow_burst(count(300));
const GAMES: Quota = Quota::per_minute(count(120)).allow_burst(count(1_000));
const EXPORTS: Quota = Quota::per_minute(count(600)).allow_burst(count(200));
/// The rate of messages on one socket.
pub const MESSAGES: Quota = Quota::per_second(count(50)).allow_burst(count(200));

/// A rate limiter that knows more addresses than this drops those whose allowance is full again.
const PRUNE_ABOVE: usize = 4096;

const fn count(count: u32) -> NonZeroU32 {
    NonZeroU32::MIN.saturating_add(count - 1)
}

pub struct Limits {
    pub connections: Slots<()>,
    pub connections_of_address: Slots<Network>,
    pub sockets_of_address: Slots<Network>,
    pub sockets_of_player: Slots<Player>,
    pub requests: Rate,
    pub program_requests: Rate,
    /// The requests under way, by the hash of a program's token.
    pub requests_of_program: Slots<String>,
    pub programs: Pace,
    pub new_guests: Rate,
    pub new_engines_and_tournaments: Rate,
    pub new_games: Rate,
    /// The rate of pictures, and of lists of all the positions of a game.
    pub exports: Rate,
}

impl Limits {
    /// This also raises the process's limit on open files, as far as the system lets it.
    pub fn new() -> Self {
        let wanted = MAX_CONNECTIONS + SPARE_FILES;
        let files = rlimit::increase_nofile_limit(wanted).map_or(wanted, |it| it.min(wanted));
        let connections = files.saturating_sub(SPARE_FILES).max(files / 2);
        Self {
            connections: Slots::new(connections as usize),
            connections_of_address: Slots::new(CONNECTIONS_PER_ADDRESS),
            sockets_of_address: Slots::new(SOCKETS_PER_ADDRESS),
            sockets_of_player: Slots::new(SOCKETS_PER_PLAYER),
            requests: Rate::new(REQUESTS),
            program_requests: Rate::new(PROGRAM_REQUESTS),
            requests_of_program: Slots::new(REQUESTS_OF_A_PROGRAM),
            programs: Pace(Instant::now().into()),
            new_guests: Rate::new(GUESTS),
            new_engines_and_tournaments: Rate::new(GUESTS),
            new_games: Rate::new(GAMES),
            exports: Rate::new(EXPORTS),
        }
    }
}

/// An IPv4 address, or the /64 of an IPv6 one, all of which usually belongs to one household.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Network(IpAddr);

impl From<IpAddr> for Network {
    fn from(address: IpAddr) -> Self {
        Self(match address {
            IpAddr::V4(_) => address,
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        })
    }
}

/// A limit on how often each network may do something.
pub struct Rate {
    limiter: DefaultKeyedRateLimiter<Network>,
    /// The size at which the limiter is pruned next.
    prune_at: Mutex<usize>,
}

impl Rate {
    fn new(quota: Quota) -> Self {
        Self { limiter: RateLimiter::keyed(quota), prune_at: Mutex::new(PRUNE_ABOVE) }
    }

    pub fn check(&self, network: Network) -> Result<(), Refusal> {
        let mut prune_at = lock(&self.prune_at);
        if self.limiter.len() > *prune_at {
            self.limiter.retain_recent();
            *prune_at = PRUNE_ABOVE.max(2 * self.limiter.len());
        }
        self.limiter.check_key(&network).map_err(|_| Refusal::TooFast)
    }
}

/// The time at which the next program may make its call.
pub struct Pace(tokio::sync::Mutex<Instant>);

impl Pace {
    /// Programs go in the order in which they came, so one that floods gets only the turns of its few requests.
    pub async fn wait(&self) {
        let mut next = self.0.lock().await;
        if Instant::now() < *next {
            sleep_until(*next).await;
        }
        *next = (*next + CATCH_UP).max(Instant::now()) - CATCH_UP + PROGRAM_CALL_EVERY;
    }
}

/// A limit on how many of something each holder may have at once.
pub struct Slots<K> {
    most: usize,
    taken: Arc<Mutex<HashMap<K, usize>>>,
}

/// A slot is free again when this is dropped.
pub struct Slot<K: Hash + Eq> {
    holder: K,
    taken: Arc<Mutex<HashMap<K, usize>>>,
}

impl<K: Hash + Eq + Clone> Slots<K> {
    fn new(most: usize) -> Self {
        Self { most, taken: Arc::default() }
    }

    pub fn take(&self, holder: K) -> Result<Slot<K>, Refusal> {
        let mut taken = lock(&self.taken);
        let count = taken.entry(holder.clone()).or_default();
        if *count >= self.most {
            return Err(Refusal::Overloaded);
        }
        *count += 1;
        Ok(Slot { holder, taken: Arc::clone(&self.taken) })
    }
}

impl<K: Hash + Eq> Drop for Slot<K> {
    fn drop(&mut self) {
        let mut taken = lock(&self.taken);
        match taken.get_mut(&self.holder) {
            Some(count) if *count > 1 => *count -= 1,
            _ => drop(taken.remove(&self.holder)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slot_is_free_again_once_it_is_dropped() {
        let slots = Slots::new(2);
        let held = [slots.take("ann").unwrap(), slots.take("ann").unwrap()];
        assert!(slots.take("ann").is_err() && slots.take("ben").is_ok());
        drop(held);
        assert!(lock(&slots.taken).is_empty());
    }

    #[test]
    fn the_addresses_of_one_ipv6_network_share_a_limit() {
        let network = |address: &str| Network::from(address.parse::<IpAddr>().unwrap());
        assert!(network("2001:db8::1") == network("2001:db8::ffff:2"));
        assert!(network("2001:db8::1") != network("2001:db8:0:1::1"));
    }
}
