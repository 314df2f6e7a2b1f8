//! A tournament that comes back, at the same time on the clocks of one zone.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantNames};

use super::{Plan, Tournament};
use crate::model::{Day, TimeOfDay, Timestamp, TournamentId, Zone};

/// A series ends once nobody has played in this many of its tournaments in a row.
const MAX_UNATTENDED: u8 = 3;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames, Serialize, Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Frequency {
    Daily,
    Weekly,
}

/// The store keeps this as JSON, so the names here are part of its format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Repeat {
    pub frequency: Frequency,
    pub time: TimeOfDay,
    pub zone: Zone,
    /// The day of the series that this tournament stands for, wherever its own start has been moved.
    day: Day,
    /// The number of tournaments just before this one in which nobody played.
    unattended: u8,
}

impl Repeat {
    pub fn new(frequency: Frequency, first_start: Timestamp, zone: Zone) -> Self {
        let (day, time) = (zone.day_at(first_start), zone.time_at(first_start));
        Self { frequency, time, zone, day, unattended: 0 }
    }

    fn starts_at(&self) -> Timestamp {
        self.zone.moment(self.day, self.time)
    }

    /// The first later day of the series that is still to come.
    fn next(&self, now: Timestamp) -> Self {
        let days = match self.frequency {
            Frequency::Daily => 1,
            Frequency::Weekly => 7,
        };
        let mut next = Self { day: self.day + days, ..self.clone() };
        while next.starts_at() <= now {
            next.day = next.day + days;
        }
        next
    }
}

impl Tournament {
    /// The next of its series, once this one has ended by itself.
    pub fn successor(&self, id: TournamentId, now: Timestamp) -> Option<Self> {
        let repeat =
            Repeat { unattended: self.unattended(), ..self.plan.repeat.as_ref()?.next(now) };
        let starts_at = repeat.starts_at();
        let plan = Plan { repeat: Some(repeat), ..self.plan.clone() };
        let next = Self::new(id, self.place.clone(), plan, starts_at, now);
        (!self.ends_its_series()).then(|| Self { creator: self.creator.clone(), ..next })
    }

    /// Whether this tournament, which has ended by itself, is the last of a series to which nobody comes.
    pub fn ends_its_series(&self) -> bool {
        self.unattended() >= MAX_UNATTENDED
    }

    fn unattended(&self) -> u8 {
        match &self.plan.repeat {
            Some(repeat) if !self.seeds().any(|seed| self.has_moved(seed)) => {
                repeat.unattended.saturating_add(1)
            }
            _ => 0,
        }
    }
}
