//! A tournament, and its pure transitions. It says which games are due and takes their results, but
//! knows nothing of how they are played.

mod entrant;
mod knockout;
mod pairing;
mod plan;
mod round_robin;
mod schedule;
mod standings;
mod swiss;

use std::cmp::Reverse;

pub use entrant::{Entrant, Seed, Status};
pub use pairing::{Pairing, Report};
pub use plan::{Format, Plan, SWISS_ROUNDS, Start, StartDay, TournamentAction, TournamentTerms};
pub use standings::Standing;

use super::{Fixture, Named, Place, Refusal, Stage, Timestamp, TournamentId, UserId};

pub const MAX_PLAYERS: usize = 128;
pub const MIN_PLAYERS: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub id: TournamentId,
    pub place: Place,
    /// Who made it, unless they have asked to be forgotten.
    pub creator: Option<UserId>,
    pub plan: Plan,
    pub starts_at: Timestamp,
    pub state: State,
    /// The players. From the start on they are in the order of their seeds, and none is ever removed.
    pub entrants: Vec<Entrant>,
    /// The pairings of each round that has begun.
    pub rounds: Vec<Vec<Pairing>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum State {
    SignUp,
    Running,
    Finished,
    Cancelled,
}

/// A game that must begin now.
#[derive(Clone, Copy, Debug)]
pub struct DueGame {
    /// The place of its pairing in the present round.
    pub pairing: usize,
    /// The player who moves first, and then the other.
    pub players: [Seed; 2],
    pub fixture: Fixture,
}

impl State {
    pub fn is_live(self) -> bool {
        matches!(self, Self::SignUp | Self::Running)
    }
}

impl Tournament {
    pub fn entrant(&self, Seed(index): Seed) -> &Entrant {
        &self.entrants[index]
    }

    pub fn seeds(&self) -> impl Iterator<Item = Seed> + use<> {
        (0..self.entrants.len()).map(Seed)
    }

    pub fn seed_of(&self, user: &UserId) -> Option<Seed> {
        self.seeds().find(|&seed| self.entrant(seed).user() == Some(user))
    }

    pub fn is_active(&self, seed: Seed) -> bool {
        self.entrant(seed).status == Status::Active
    }

    /// The pairings of the latest round.
    pub fn pairings(&self) -> &[Pairing] {
        self.rounds.last().map_or(&[], Vec::as_slice)
    }

    /// The number of rounds. By default a Swiss has one more than a knockout would. It never has more
    /// than it takes for everybody to meet, and ends sooner only if too many have gone.
    pub fn round_count(&self) -> usize {
        match self.plan.format {
            Format::Knockout => knockout::round_count(self.entrants.len()),
            Format::RoundRobin => round_robin::round_count(self.entrants.len()),
            Format::Swiss => {
                let usual = knockout::round_count(self.entrants.len()) + 1;
                self.plan
                    .rounds
                    .map_or(usual, usize::from)
                    .min(round_robin::round_count(self.entrants.len()))
            }
        }
    }

    /// What the round of this number, from 1, is called.
    pub fn stage(&self, round: usize) -> Stage {
        let of = self.round_count();
        match (self.plan.format, of.saturating_sub(round)) {
            (Format::Knockout, 0) => Stage::Final,
            (Format::Knockout, 1) => Stage::SemiFinal,
            _ => Stage::Round { number: round as u8, of: of as u8 },
        }
    }

    /// Adds a player. A Swiss takes new ones until half of its rounds have begun, and somebody who has
    /// withdrawn may come back to any format but a knockout.
    pub fn join(&mut self, person: Named) -> Result<(), Refusal> {
        let is_running = self.state == State::Running;
        let takes_newcomers = self.state == State::SignUp
            || is_running
                && self.plan.format == Format::Swiss
                && 2 * self.rounds.len() < self.round_count();
        match self.seed_of(&person.user).map(|seed| (seed.0, self.entrant(seed).status)) {
            Some((_, Status::Active)) if self.state.is_live() => {
                return Err(Refusal::AlreadyJoined);
            }
            Some((index, Status::Withdrawn))
                if is_running && self.plan.format != Format::Knockout =>
            {
                self.entrants[index].status = Status::Active;
            }
            None if takes_newcomers && self.entrants.len() >= MAX_PLAYERS => {
                return Err(Refusal::TournamentFull { most: MAX_PLAYERS });
            }
            None if takes_newcomers => self.entrants.push(Entrant::new(person)),
            Some(_) | None => return Err(Refusal::TournamentClosed),
        }
        Ok(())
    }

    pub fn leave(&mut self, user: &UserId) -> Result<(), Refusal> {
        let seed =
            self.seed_of(user).filter(|&seed| self.is_active(seed)).ok_or(Refusal::NotJoined)?;
        match self.state {
            State::SignUp => drop(self.entrants.remove(seed.0)),
            State::Running => self.entrants[seed.0].status = Status::Withdrawn,
            State::Finished | State::Cancelled => return Err(Refusal::NotJoined),
        }
        Ok(())
    }

    /// Takes out for good whoever is banned, or has asked to be forgotten.
    pub fn disqualify(&mut self, is_banned: impl Fn(&UserId) -> bool) {
        for entrant in self.entrants.iter_mut().filter(|it| it.user().is_none_or(&is_banned)) {
            entrant.status = Status::Disqualified;
        }
        if self.state == State::SignUp {
            self.entrants.retain(|entrant| entrant.status == Status::Active);
        }
    }

    /// Closes the sign-up, and seeds the players by `rating` and then by who joined first. With too
    /// few of them, it is cancelled.
    pub fn begin(&mut self, rating: impl Fn(&UserId) -> i64) {
        if self.entrants.len() < MIN_PLAYERS {
            self.state = State::Cancelled;
            return;
        }
        self.entrants.sort_by_cached_key(|entrant| Reverse(entrant.user().map(&rating)));
        self.state = State::Running;
        // Late entries must not change the length.
        self.plan.rounds = Some(self.round_count() as u8);
    }

    /// Takes the result of the live game of a pairing in the present round. A no-show is withdrawn.
    pub fn record(&mut self, pairing: usize, report: Report) {
        let plan = &self.plan;
        let Some(pairing) = self.rounds.last_mut().and_then(|it| it.get_mut(pairing)) else {
            return;
        };
        if let Some(Seed(absent)) = pairing.record(report, plan)
            && self.entrants[absent].status == Status::Active
        {
            self.entrants[absent].status = Status::Withdrawn;
        }
    }

    /// Settles forfeits, pairs the next round once this one is over, and finishes after the last. It
    /// returns the games that must begin now, whose ids the caller gives to their pairings.
    pub fn advance(&mut self) -> Vec<DueGame> {
        while self.state == State::Running {
            self.settle_forfeits();
            if !self.pairings().iter().all(|pairing| pairing.is_over(&self.plan)) {
                return self.due_games();
            }
            match self.pair_next_round() {
                Some(round) => self.rounds.push(round),
                None => self.state = State::Finished,
            }
        }
        Vec::new()
    }

    /// Every player with their place, the best first.
    pub fn standings(&self) -> Vec<Standing> {
        standings::of(self)
    }

    /// Whether the tournament is running, `user` is still playing in it, and `other` has a place in it too.
    pub fn are_rivals(&self, user: &UserId, other: &UserId) -> bool {
        self.state == State::Running
            && self.seed_of(user).is_some_and(|seed| self.is_active(seed))
            && self.seed_of(other).is_some()
    }

    /// Who has won, unless they keep no place, or have been forgotten since.
    pub fn champion(&self) -> Option<&UserId> {
        let first = self.standings().into_iter().next()?;
        let has_won = self.state == State::Finished && self.keeps_place(&first);
        if has_won { self.entrant(first.seed).user() } else { None }
    }

    /// Whether a final place is honoured and remembered. It is not for somebody who is disqualified, or has
    /// made no move.
    pub fn keeps_place(&self, standing: &Standing) -> bool {
        self.entrant(standing.seed).status != Status::Disqualified
            && self.rounds.iter().flatten().any(|pairing| pairing.was_played_by(standing.seed))
    }

    fn settle_forfeits(&mut self) {
        let Self { rounds, entrants, plan, .. } = self;
        for pairing in rounds.last_mut().into_iter().flatten() {
            pairing.settle_forfeit(plan, |Seed(index)| entrants[index].status == Status::Active);
        }
    }

    fn due_games(&self) -> Vec<DueGame> {
        let stage = self.stage(self.rounds.len());
        let due = |(index, pairing): (usize, &Pairing)| {
            let (leg, players) = pairing.next_game(&self.plan)?;
            pairing.live.is_none().then_some(DueGame {
                pairing: index,
                players,
                fixture: Fixture { tournament: self.id, stage, leg },
            })
        };
        self.pairings().iter().enumerate().filter_map(due).collect()
    }

    fn pair_next_round(&self) -> Option<Vec<Pairing>> {
        if self.rounds.len() >= self.round_count() {
            return None;
        }
        match self.plan.format {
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

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
