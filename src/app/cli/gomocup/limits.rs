//! The time and the memory that a manager allows.

use std::time::Duration;

/// The moves that the rest of a game's time is spread over.
const MOVES_TO_GO: u32 = 16;
/// The time that is held back from each move, for the pipes and a busy machine. A short move holds
/// back half of its time instead.
const OVERHEAD: Duration = Duration::from_millis(60);
/// The memory of the process without its transposition table, with room to spare.
const BASE_BYTES: u64 = 20 << 20;
/// The most memory for the table. Growing a larger one would take too much of a move's time.
const MAX_TABLE_BYTES: u64 = 96 << 20;

pub struct Limits {
    turn: Duration,
    /// The time for the whole game, or `None` if there is no such limit.
    whole_game: Option<Duration>,
    /// The time that is left of the whole game.
    left: Option<Duration>,
    /// Whether the manager has given `left` since the last move.
    is_left_given: bool,
    /// The limit on memory, or `None` if there is none.
    bytes: Option<u64>,
}

/// The defaults hold until the manager says otherwise.
impl Default for Limits {
    fn default() -> Self {
        Self {
            turn: Duration::from_secs(5),
            whole_game: Some(Duration::MAX),
            left: None,
            is_left_given: false,
            bytes: None,
        }
    }
}

impl Limits {
    /// Takes in one `INFO` line. The protocol has an engine ignore a key that it does not know.
    pub fn inform(&mut self, key: &str, value: i64) {
        let value = value.max(0).unsigned_abs();
        let time = Duration::from_millis(value.min(u32::MAX.into()));
        match key {
            "timeout_turn" => self.turn = time,
            "timeout_match" => self.whole_game = (value > 0).then_some(time),
            "time_left" => {
                self.left = Some(time);
                self.is_left_given = true;
            }
            "max_memory" => self.bytes = (value > 0).then_some(value),
            _ => {}
        }
    }

    /// Takes the time of a move off what is left, for a manager that does not say so itself.
    pub fn spend(&mut self, time: Duration) {
        self.left = self.left.or(self.whole_game).map(|left| left.saturating_sub(time));
        self.is_left_given = false;
    }

    /// Forgets the time that the last game has used. What the manager has said since then stands.
    pub fn new_game(&mut self) {
        if !self.is_left_given {
            self.left = None;
        }
    }

    pub fn think_time(&self) -> Duration {
        let share = self.whole_game.map(|whole| self.left.unwrap_or(whole) / MOVES_TO_GO);
        let allowed = share.map_or(self.turn, |share| share.min(self.turn));
        allowed - OVERHEAD.min(allowed / 2)
    }

    pub fn table_bytes(&self) -> usize {
        let allowed = self.bytes.map_or(u64::MAX, |bytes| bytes.saturating_sub(BASE_BYTES));
        allowed.min(MAX_TABLE_BYTES) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn informed(lines: &[(&str, i64)]) -> Limits {
        let mut limits = Limits::default();
        lines.iter().for_each(|&(key, value)| limits.inform(key, value));
        limits
    }

    #[test]
    fn a_move_stays_inside_its_own_time_and_the_games() {
        let millis = |lines| informed(lines).think_time().as_millis();
        assert_eq!(millis(&[("timeout_turn", 1_000)]), 940);
        assert_eq!(millis(&[("timeout_turn", 0)]), 0);
        assert_eq!(millis(&[("timeout_match", 180_000), ("time_left", 1_600)]), 50);
        assert_eq!(millis(&[("timeout_turn", 300), ("timeout_match", 0), ("time_left", 0)]), 240);
        assert_eq!(millis(&[("time_left", -5)]), 0);
    }

    #[test]
    fn a_new_game_has_all_of_its_time_unless_the_manager_has_just_said_otherwise() {
        let mut limits = informed(&[("timeout_match", 16_000), ("time_left", 3_200)]);
        limits.new_game();
        assert_eq!(limits.think_time().as_millis(), 140);
        limits.spend(Duration::from_secs(3));
        limits.new_game();
        assert_eq!(limits.think_time().as_millis(), 940);
    }

    #[test]
    fn the_table_leaves_room_for_the_rest_of_the_process() {
        assert_eq!(informed(&[("max_memory", 30 << 20)]).table_bytes(), 10 << 20);
        assert_eq!(informed(&[("max_memory", 1)]).table_bytes(), 0);
        assert_eq!(informed(&[("max_memory", 0)]).table_bytes(), 96 << 20);
    }
}
