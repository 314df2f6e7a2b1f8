//! A room is the sockets of one game or one tournament in this process. It reads each change once for all of them.
//! A socket takes the latest when it is ready for it, so a slow one holds up no other.

mod frames;
mod game;
mod tournament;

use std::time::Duration;

pub use game::{Rooms, Scene, Ticket};
pub use tournament::{TournamentRooms, TournamentScene};

/// The wait before a room asks a store again that has failed.
const RETRY_WAIT: Duration = Duration::from_secs(1);
