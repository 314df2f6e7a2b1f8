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

pub use client::Connection;
pub use device::Device;
pub use error::CallError;
pub use folder::{Folder, Login};
pub use health::Health;
pub use homeserver::Homeserver;
pub use login::{DeviceAge, LoginError};
