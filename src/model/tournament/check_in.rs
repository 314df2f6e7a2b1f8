//! The one reminder before the start, and the check-in that keeps absentees out of the first round.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Seed, State, Tournament};
use crate::model::{Countdown, Period, Timestamp};

/// Whoever joins this shortly before the start has checked in by that.
pub const CHECK_IN_LENGTH: Duration = Duration::from_mins(30);
/// The reminder comes this long before the start, but no earlier than in the last quarter of the sign-up.
const REMINDER_LEAD: Duration = Duration::from_mins(15);
/// A reminder also serves for any other start within this time of it.
const REMINDER_STANDS: Duration = Duration::from_hours(1);
/// Nobody is left out who has had less time than this to answer the reminder.
const LEAST_NOTICE: Duration = Duration::from_mins(5);

/// The store keeps this as JSON, so the names here are part of its format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reminder {
    pub(super) due_at: Option<Timestamp>,
    last: Option<LastReminder>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct LastReminder {
    at: Timestamp,
    /// Whoever has checked in since then stays checked in, for as long as the reminder stands.
    check_in_opened_at: Timestamp,
}

impl Reminder {
    /// The reminder for a start that has been set `now`. A recent one stands, so that short delays call nobody again.
    pub(super) fn before(self, starts_at: Timestamp, now: Timestamp) -> Self {
        let stands = self.last.is_some_and(|last| starts_at < last.at + REMINDER_STANDS);
        let due_at = (!stands).then(|| starts_at - REMINDER_LEAD.min(starts_at.since(now) / 4));
        Self { due_at, ..self }
    }

    /// When it is due, or else when it went out.
    pub fn time(self) -> Option<Timestamp> {
        self.due_at.or(self.last.map(|last| last.at))
    }
}

impl Tournament {
    pub fn move_start(&mut self, starts_at: Timestamp, now: Timestamp) {
        (self.starts_at, self.reminder) = (starts_at, self.reminder.before(starts_at, now));
    }

    /// Has the tournament begin at once, with everybody who has joined.
    pub fn start_by_hand(&mut self, now: Timestamp) {
        (self.starts_at, self.reminder) = (now, Reminder::default());
    }

    /// Records that the reminder goes out, and returns whether it does. One that an outage has held up until the
    /// start is left to the first boards.
    pub fn take_reminder(&mut self, now: Timestamp) -> bool {
        let is_due = self.reminder.due_at.is_some_and(|at| at <= now)
            && self.state == State::SignUp
            && now < self.starts_at;
        if is_due {
            let last =
                LastReminder { at: now, check_in_opened_at: self.starts_at - CHECK_IN_LENGTH };
            self.reminder = Reminder { due_at: None, last: Some(last) };
        }
        is_due
    }

    /// When the check-in opens, if there is one. An arena waits for nobody, and neither a league's players nor the
    /// authors of engines need be there.
    pub fn check_in_opens_at(&self) -> Option<Timestamp> {
        let has_check_in = self.state == State::SignUp
            && !self.is_arena()
            && !self.plan.is_league()
            && !self.plan.is_for_engines()
            && self.reminder.time()? + LEAST_NOTICE <= self.starts_at;
        let usual = self.starts_at - CHECK_IN_LENGTH;
        has_check_in
            .then(|| self.standing_reminder().map_or(usual, |it| it.check_in_opened_at.min(usual)))
    }

    /// Whether the check-in is open, and waits for this player.
    pub fn must_check_in(&self, seed: Seed, now: Timestamp) -> bool {
        self.check_in_opens_at().is_some_and(|at| at <= now && self.entrant(seed).joined_at < at)
    }

    /// Leaves out those who have not checked in, unless a gap in `uptime` has left them too little time for it.
    pub fn close_check_in(&mut self, uptime: &[Period], now: Timestamp) {
        if let (Some(opened_at), Some(reminder)) =
            (self.check_in_opens_at(), self.standing_reminder())
            && (Countdown { started_at: reminder.at, length: LEAST_NOTICE }).exact_deadline(uptime)
                <= now
        {
            self.entrants.retain(|entrant| entrant.joined_at >= opened_at);
        }
    }

    /// The reminder that has gone out for the present start.
    fn standing_reminder(&self) -> Option<LastReminder> {
        if self.reminder.due_at.is_none() { self.reminder.last } else { None }
    }
}
