//! An arena has no rounds. It pairs whoever is free, in waves, until its time is up.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::pairing::REST;
use super::{Pairing, Seed, State, Tournament};
use crate::model::{Countdown, Period, Timestamp};

pub const DURATIONS: RangeInclusive<Duration> = Duration::from_mins(1)..=Duration::from_hours(12);
pub const USUAL_DURATION: Duration = Duration::from_mins(30);
/// The time for each player's first move, so that somebody who has drifted away keeps nobody waiting long.
pub const FIRST_MOVE: Duration = Duration::from_mins(1);
/// The least time between two waves, in which players gather so that there is a choice among them.
const WAVE: Duration = Duration::from_secs(2);
/// How often an arena looks for a wave while two players have no game.
const TICK: Duration = Duration::from_secs(1);
/// How often it looks otherwise, which is how soon its end shows an outage.
const IDLE_TICK: Duration = Duration::from_secs(10);
/// How long two players who have just met wait for other opponents, before they meet again.
const REMATCH_WAIT: Duration = Duration::from_secs(30);
/// Nobody is paired this close to the end.
const LAST_CALL: Duration = Duration::from_secs(10);

impl Tournament {
    /// Puts an arena's end off by the gaps in `uptime`, which are the periods in which its channel was heard.
    pub fn give_back_outages(&mut self, uptime: &[Period]) {
        if let (State::Running, Some(length)) = (self.state, self.plan.duration) {
            self.ends_at =
                Some(Countdown { started_at: self.starts_at, length }.exact_deadline(uptime));
        }
    }

    /// Whether an arena is so near its end that it pairs nobody any more.
    pub fn is_closing(&self, now: Timestamp) -> bool {
        self.ends_at.is_some_and(|end| now + self.plan.pause(LAST_CALL) > end)
    }

    /// Whether a player's next game in a running arena counts double.
    pub fn is_on_a_streak(&self, seed: Seed) -> bool {
        self.state == State::Running && self.entrant(seed).sheet.is_on_a_streak()
    }

    /// The players who are in, and have no game.
    pub fn unpaired(&self) -> Vec<Seed> {
        let is_paired = |seed: Seed| self.pairings().iter().any(|pairing| pairing.has(seed));
        self.seeds().filter(|&seed| self.is_active(seed) && !is_paired(seed)).collect()
    }

    pub(super) fn advance_arena(&mut self, now: Timestamp) {
        let (State::Running, Some(pairings)) = (self.state, self.rounds.last_mut()) else { return };
        pairings.retain(|pairing| !pairing.is_over(&self.plan));
        if self.ends_at.is_none_or(|end| now >= end) {
            self.state = State::Finished;
        } else if !self.is_closing(now) && self.pairs_at.is_none_or(|at| now >= at) {
            for players in self.wave(now) {
                let pairing = self.with_fair_sides(players);
                self.rounds[0].push(pairing);
                self.pairs_at = Some(now + self.plan.pause(WAVE));
            }
        }
    }

    pub(super) fn next_due_in_arena(&self, now: Timestamp) -> Option<Timestamp> {
        let wait = if self.unpaired().len() >= 2 { TICK } else { IDLE_TICK };
        Some(self.ends_at?.min(now + wait))
    }

    /// Pairs those who have rested. Whoever has waited longest chooses first, and gets the nearest in points.
    fn wave(&self, now: Timestamp) -> Vec<[Seed; 2]> {
        let sheet = |seed: Seed| &self.entrant(seed).sheet;
        let may_meet = |one: Seed, other: Seed| self.may_meet([one, other], now);
        let mut waiting = self.unpaired();
        waiting.retain(|&seed| {
            sheet(seed).last_game.is_none_or(|it| now >= it.ended_at + self.plan.pause(REST))
        });
        waiting.sort_by_key(|&seed| self.entrant(seed).free_since());

        let (mut pairs, mut left_over) = (Vec::new(), Vec::new());
        while !waiting.is_empty() {
            let one = waiting.remove(0);
            let distance = |&index: &usize| {
                let other = waiting[index];
                (sheet(one).points.abs_diff(sheet(other).points), one.0.abs_diff(other.0))
            };
            let fitting = (0..waiting.len()).filter(|&index| may_meet(one, waiting[index]));
            match fitting.min_by_key(distance) {
                Some(index) => pairs.push([one, waiting.remove(index)]),
                None => left_over.push(one),
            }
        }
        // Two who are left over have just met each other, so another pair makes room for them.
        if let [one, other, ..] = left_over[..]
            && let Some(pair) =
                pairs.iter_mut().rev().find(|[a, b]| may_meet(*a, one) && may_meet(*b, other))
        {
            let displaced = std::mem::replace(&mut pair[1], one);
            pairs.push([displaced, other]);
        }
        pairs
    }

    /// Two who have just met do so again only if nobody else is in, or if both have waited long for another.
    fn may_meet(&self, [one, other]: [Seed; 2], now: Timestamp) -> bool {
        let last_opponent = |seed: Seed| self.entrant(seed).sheet.last_game.map(|it| it.opponent);
        let has_waited = |seed: Seed| now >= self.entrant(seed).free_since() + REMATCH_WAIT;
        last_opponent(one) != Some(other) && last_opponent(other) != Some(one)
            || has_waited(one) && has_waited(other)
            || self.seeds().filter(|&seed| self.is_active(seed)).count() == 2
    }

    /// Lets the player open who has done so less often, or else the one who did not last time.
    fn with_fair_sides(&self, mut players: [Seed; 2]) -> Pairing {
        players.sort_by_key(|&seed| {
            let sheet = &self.entrant(seed).sheet;
            (sheet.side_balance, sheet.last_game.is_some_and(|it| it.has_opened))
        });
        Pairing::new(players[0], Some(players[1]))
    }
}
