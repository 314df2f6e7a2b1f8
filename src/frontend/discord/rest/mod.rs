//! Discord's REST API.

pub mod api;
mod client;
pub mod error;
mod health;
mod limiter;
pub mod model;
mod response;
mod upload;
