//! Search, and the choice of a move at each level.

mod alpha_beta;
mod analysis;
mod level;
#[cfg(test)]
mod minimax;
mod player;
mod score;
mod traps;

pub use analysis::{Analysis, analyze};
pub use level::Level;
pub use player::{Variety, choose};
pub use score::Value;
