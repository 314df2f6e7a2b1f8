//! The connection to the homeserver: logging in, the device's keys, and calls that outlast outages.

pub mod client;
pub mod cross_signing;
pub mod device;
mod erasure;
pub mod error;
pub mod folder;
pub mod health;
pub mod homeserver;
pub mod login;
