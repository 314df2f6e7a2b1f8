//! The formats that are played in rounds, each of which waits for all the games of the one before.

use std::time::Duration;

use super::{Format, Pairing, Seed, State, Status, Tournament, knockout, round_robin, swiss};
use crate::model::{Stage, Timestamp};

/// The break between two rounds.
const BREAK: Duration = Duration::from_secs(15);

impl Tournament {
    /// The number of rounds. By default a Swiss has one more than a knockout would. It never has more
    /// than it takes for everybody to meet, and ends sooner only if too many have gone.
    pub fn round_count(&self) -> usize {
        let players = self.entrants.len();
        match self.plan.format {
            Format::Arena => 1,
            Format::Knockout => knockout::round_count(players),
            Format::RoundRobin => round_robin::round_count(players),
            Format::Swiss => {
                let usual = knockout::round_count(players) + 1;
                self.fixed_rounds
                    .or(self.plan.rounds)
                    .map_or(usual, usize::from)
                    .min(round_robin::round_count(players))
            }
        }
    }

    /// What the round of this number, from 1, is called.
    pub fn stage(&self, round: usize) -> Stage {
        let of = self.round_count();
        match (self.plan.format, of.saturating_sub(round)) {
            (Format::Arena, _) => Stage::Arena,
            (Format::Knockout, 0) => Stage::Final,
            (Format::Knockout, 1) => Stage::SemiFinal,
            _ => Stage::Round { number: round as u8, of: of as u8 },
        }
    }

    /// When the break ends, if the tournament is between two rounds.
    pub fn break_ends_at(&self) -> Option<Timestamp> {
        if self.state == State::Running && !self.is_arena() { self.pairs_at } else { None }
    }

    /// The players who are still in, but have no game in the present round.
    pub fn sitting_out(&self) -> Vec<Seed> {
        let idle = self.pairings().iter().filter(|it| !it.was_begun() && it.is_over(&self.plan));
        idle.flat_map(Pairing::players).filter(|&seed| self.is_active(seed)).collect()
    }

    /// Settles forfeits, pairs the next round once this one and its break are over, and finishes after the last.
    pub(super) fn advance_rounds(&mut self, now: Timestamp) {
        while self.state == State::Running {
            self.settle_forfeits();
            let is_over = self.pairings().iter().all(|pairing| pairing.is_over(&self.plan));
            if !is_over || self.pairs_at.is_some_and(|end| now < end) {
                return;
            }
            let has_had_break = self.pairs_at.take().is_some();
            let needs_break = !has_had_break
                && !self.plan.is_for_engines()
                && self.pairings().iter().any(Pairing::was_begun);
            match self.pair_next_round() {
                Some(_) if needs_break => self.pairs_at = Some(now + BREAK),
                Some(round) => self.rounds.push(round),
                None => self.state = State::Finished,
            }
        }
    }

    fn settle_forfeits(&mut self) {
        let Self { rounds, entrants, plan, .. } = self;
        for pairing in rounds.last_mut().into_iter().flatten() {
            pairing.settle_forfeit(plan, |Seed(index)| entrants[index].status == Status::Active);
        }
    }

    fn pair_next_round(&self) -> Option<Vec<Pairing>> {
        if self.rounds.len() >= self.round_count() {
            return None;
        }
        match self.plan.format {
            Format::Arena => None,
            Format::Knockout => Some(knockout::pair(self.entrants.len(), self.pairings())),
            Format::RoundRobin => Some(round_robin::pair(self.entrants.len(), self.rounds.len())),
            Format::Swiss => {
                let active = self.standings().into_iter().filter(|it| self.is_active(it.seed));
                let ranked = active.map(|it| (it.seed, it.points.0)).collect();
                let pairs =
                    |round: &Vec<Pairing>| round.iter().map(|it| (it.first, it.second)).collect();
                let earlier = Vec::from_iter(self.rounds.iter().map(pairs));
                let round = swiss::pair(ranked, &earlier, self.round_count() - earlier.len())?;
                Some(round.into_iter().map(|(first, second)| Pairing::new(first, second)).collect())
            }
        }
    }
}
