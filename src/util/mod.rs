//! Small tools that any layer may use.

pub mod diagnosis;
pub mod panic;
pub mod private;
pub mod retry;
pub mod sync;
pub mod text;
