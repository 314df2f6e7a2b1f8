use std::time::Duration;

use super::{Game, Phase, Timeout, Timestamp};

/// With the turn timeout off, challenges still lapse.
const CHALLENGE_LASTS: Duration = Duration::from_secs(15 * 60);

const DAY: Duration = Duration::from_hours(24);
/// With the turn timeout off, a game in a deleted channel would else count against its players for ever.
const ABANDONED_AFTER: Duration = DAY.saturating_mul(30);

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
    pub fn timeout_under(self, setting: Timeout) -> Option<Duration> {
        match setting {
            Timeout::AsTheHostSays => self.turn_timeout,
            Timeout::Off => None,
            Timeout::After(turn) => Some(turn),
        }
    }

    /// `None` for a finished game. Time before `reachable_since` does not count: after an outage,
    /// whoever has to move gets a whole turn.
    pub fn next(self, game: &Game, reminded: bool, reachable_since: Timestamp) -> Option<Due> {
        let began = game.updated_at.max(reachable_since).max(game.settings.timeout_set_at);
        let due = match (game.phase, self.timeout_under(game.settings.timeout)) {
            (Phase::Over(..), _) => return None,
            (Phase::Playing, None) => {
                Due::End { at: (game.updated_at + ABANDONED_AFTER).max(began + DAY) }
            }
            (Phase::Playing, Some(turn)) if !reminded && game.seats.level().is_none() => {
                Due::Reminder { at: began + turn / 2, deadline: began + turn }
            }
            (_, turn) => Due::End { at: began + turn.unwrap_or(CHALLENGE_LASTS) },
        };
        Some(due)
    }

    /// When to look again at a game whose next event is `due`. Between people, a move made right now
    /// would bring a reminder before that.
    pub fn next_look(self, game: &Game, due: Due, now: Timestamp) -> Timestamp {
        let turn =
            self.timeout_under(game.settings.timeout).filter(|_| game.seats.level().is_none());
        turn.map_or(due.at(), |turn| due.at().min(now + turn / 2))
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
    fn no_look_comes_after_the_reminder_of_the_next_turn() {
        let due = CLOCK.next(&duel(""), true, NOON).unwrap();
        assert_eq!(CLOCK.next_look(&duel(""), due, NOON), NOON + 5 * MINUTE);
        assert_eq!(CLOCK.next_look(&against_bot(""), due, NOON), NOON + 10 * MINUTE);
    }

    #[test]
    fn with_the_timeout_off_games_last_a_month_and_challenges_lapse() {
        let clock = Clock { turn_timeout: None };
        assert_eq!(clock.first_look(&duel("")), Some(NOON + 30 * DAY));
        assert_eq!(clock.first_look(&duel("").offered()), Some(NOON + 15 * MINUTE));
    }
}
