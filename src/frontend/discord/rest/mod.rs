//! Discord's REST API.

pub mod api;
mod client;
pub mod error;
mod health;
mod limiter;
pub mod model;
mod response;
mod upload;

pub use api::{Api, Callback};
pub use error::{Cause, RestError};
pub use model::{Application, Channel, Guild, Overwrite, Role};
