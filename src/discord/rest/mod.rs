//! Discord's REST API.

pub mod api;
mod client;
pub mod error;
mod health;
mod limiter;
mod response;
mod upload;
