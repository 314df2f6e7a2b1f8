//! The daily post: when it is due in a community, and who has solved its puzzle.

use std::time::Duration;

use super::{Day, MessageId, Named, Place, TimeOfDay, Timestamp, Zone};
use crate::model::puzzle::Streak;

/// The post pauses after this many in a row that nobody has answered by playing.
pub const MAX_UNANSWERED: u32 = 5;
/// A post that was missed is still made on its own day, or within this long of its time.
const MAX_DELAY: Duration = Duration::from_hours(12);
/// A time that is set during its own minute counts for that day.
const MINUTE: Duration = Duration::from_mins(1);

/// One community's daily post.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyPost {
    /// The channel to post in.
    pub place: Place,
    pub time: TimeOfDay,
    pub zone: Zone,
    /// A post that is off is kept until its next time, so that a slip loses no streak.
    pub is_on: bool,
    /// When it was last set or resumed. No earlier post is made up for.
    pub since: Timestamp,
    /// The latest day that has been dealt with.
    pub posted: Option<Day>,
    /// The message of that day's post, if it is in the present channel.
    pub message: Option<MessageId>,
    /// When the first attempt at the post that is now due began.
    pub sending_since: Option<Timestamp>,
    /// The number of posts since somebody last played.
    pub unanswered: u32,
    /// Whether the latest post was refused for good.
    pub is_lost: bool,
    /// The community's streak over the days before `posted`.
    pub streak: Streak,
}

/// What an admin gives to set the post. Whatever is left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DailyEdit {
    pub turns_off: bool,
    pub channel: Option<String>,
    pub time: Option<TimeOfDay>,
    pub zone: Option<Zone>,
}

/// Somebody who solved a day's puzzle for a community.
#[derive(Clone, Debug)]
pub struct Solver {
    pub day: Day,
    pub person: Named,
    pub tries: usize,
}

impl DailyPost {
    /// A post that is off, and has the defaults for a community that sets it from `place`.
    pub fn new(place: Place, now: Timestamp) -> Self {
        Self {
            place,
            time: TimeOfDay::MORNING,
            zone: Zone::UTC,
            is_on: false,
            since: now,
            posted: None,
            message: None,
            sending_since: None,
            unanswered: 0,
            is_lost: false,
            streak: Streak::default(),
        }
    }

    pub fn edited(mut self, edit: DailyEdit, now: Timestamp) -> Self {
        if edit.turns_off {
            return Self { is_on: false, ..self };
        }
        self.is_lost &= edit.channel.is_none();
        if edit.channel.as_ref().is_some_and(|it| *it != self.place.channel) {
            self.message = None;
        }
        self.place.channel = edit.channel.unwrap_or(self.place.channel);
        let time = edit.time.unwrap_or(self.time);
        let zone = edit.zone.unwrap_or(self.zone);
        Self { time, zone, is_on: true, since: now, unanswered: 0, ..self }
    }

    pub fn is_paused(&self) -> bool {
        self.unanswered >= MAX_UNANSWERED
    }

    /// The post after somebody has played.
    pub fn answered(self, now: Timestamp) -> Self {
        Self { since: if self.is_paused() { now } else { self.since }, unanswered: 0, ..self }
    }

    /// The day whose post comes next, and its time, which has passed if the post is due.
    pub fn next(&self, now: Timestamp) -> (Day, Timestamp) {
        let today = self.zone.day_at(now);
        let mut day = self.posted.map_or(today - 1, |posted| (posted + 1).max(today - 1));
        loop {
            let at = self.zone.moment(day, self.time);
            let is_stale = day < today && now.since(at) > MAX_DELAY;
            if !is_stale && at + MINUTE > self.since.min(now) {
                return (day, at);
            }
            day = day + 1;
        }
    }

    /// The streak over the days `before` one, with those of `solvers`, which are in the order of their days.
    pub fn streak_with(&self, solvers: &[Solver], before: Day) -> Streak {
        self.streak.extended(solvers.iter().map(|solver| solver.day).filter(|&day| day < before))
    }
}
