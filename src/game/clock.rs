use std::time::Duration;

use super::{Game, Phase, Timestamp};

/// With the turn timeout off, challenges still lapse.
const CHALLENGE_LASTS: Duration = Duration::from_secs(15 * 60);

/// When idle games get their reminder and their end.
#[derive(Clone, Copy, Debug)]
pub struct Clock {
    pub turn_timeout: Option<Duration>,
}

/// The next thing that time will do to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    Reminder { at: Timestamp, deadline: Timestamp },
    End { at: Timestamp },
}

impl Due {
    pub fn at(self) -> Timestamp {
        let (Self::Reminder { at, .. } | Self::End { at }) = self;
        at
    }
}

impl Clock {
    /// `None` for a finished game. Time before `reachable_since` does not count: after an outage,
    /// whoever has to move gets a whole turn.
    pub fn next(self, game: &Game, reminded: bool, reachable_since: Timestamp) -> Option<Due> {
        let began = game.updated_at.max(reachable_since);
        let due = match (game.phase, self.turn_timeout) {
            (Phase::Over(..), _) => return None,
            (Phase::Playing, None) => Due::End { at: Timestamp::NEVER },
            (Phase::Playing, Some(turn)) if !reminded && game.seats.level().is_none() => {
                Due::Reminder { at: began + turn / 2, deadline: began + turn }
            }
            (_, turn) => Due::End { at: began + turn.unwrap_or(CHALLENGE_LASTS) },
        };
        Some(due)
    }

    /// When a game that has just changed first needs a look.
    pub fn first_look(self, game: &Game) -> Option<Timestamp> {
        self.next(game, false, game.updated_at).map(Due::at)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{NOON, against_bot, duel};

    const MINUTE: Duration = Duration::from_secs(60);
    const CLOCK: Clock = Clock { turn_timeout: Some(Duration::from_secs(600)) };

    #[test]
    fn only_games_between_people_get_a_reminder() {
        let (at, deadline) = (NOON + 5 * MINUTE, NOON + 10 * MINUTE);
        assert_eq!(CLOCK.next(&duel(""), false, NOON), Some(Due::Reminder { at, deadline }));
        assert_eq!(CLOCK.next(&duel(""), true, NOON), Some(Due::End { at: deadline }));
        assert_eq!(CLOCK.next(&against_bot(""), false, NOON), Some(Due::End { at: deadline }));
        assert_eq!(CLOCK.next(&duel("00 10 01 11 02"), false, NOON), None);
    }

    #[test]
    fn an_outage_gives_a_whole_new_turn() {
        let due = CLOCK.next(&against_bot("11 00"), false, NOON + 60 * MINUTE);
        assert_eq!(due, Some(Due::End { at: NOON + 70 * MINUTE }));
    }

    #[test]
    fn with_the_timeout_off_games_last_and_challenges_lapse() {
        let clock = Clock { turn_timeout: None };
        assert_eq!(clock.first_look(&duel("")), Some(Timestamp::NEVER));
        assert_eq!(clock.first_look(&duel("").offered()), Some(NOON + 15 * MINUTE));
    }
}
