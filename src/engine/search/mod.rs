//! The parts that the engines' searches share.

mod handicap;
mod score;
mod slots;
mod table;
mod window;

pub use self::handicap::Handicap;
pub use self::score::{Score, Value};
pub use self::slots::Slots;
pub use self::table::{Entry, TranspositionTable};
pub use self::window::{Bound, Window};

/// The depth of one ply. Depth is counted in fractions of a ply, so that a move can cost more or
/// less than one.
pub const PLY: i32 = 16;

/// The logarithm of `number`, in eighths of a doubling, on which late-move reductions grow. Whole
/// numbers keep a search the same on every platform.
pub fn log(number: i32) -> i32 {
    const LOGS: [u8; 256] = {
        let mut logs = [0; 256];
        let mut number = 1;
        while number < logs.len() {
            logs[number] = (number as u64).pow(8).ilog2() as u8;
            number += 1;
        }
        logs
    };
    LOGS[number.clamp(0, 255) as usize].into()
}
