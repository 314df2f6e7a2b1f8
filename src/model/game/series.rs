//! The score of a run of rematches.

use serde::{Deserialize, Serialize};

use super::phase::Ending;

/// The results so far, by the side that each player has in the present game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    /// The games that X's player and O's have won.
    pub wins: [u32; 2],
    pub draws: u32,
}

impl Series {
    pub fn after(mut self, ending: Ending) -> Self {
        match ending.winner() {
            Some(winner) => self.wins[winner.index()] += 1,
            None if ending == Ending::Aborted => {}
            None => self.draws += 1,
        }
        self
    }

    pub fn swapped(self) -> Self {
        let [x, o] = self.wins;
        Self { wins: [o, x], ..self }
    }
}
