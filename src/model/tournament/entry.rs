//! Entering a tournament, and the ways out of it.

use super::{Entrant, Format, Seed, State, Status, Tournament};
use crate::model::{Named, Refusal, Timestamp, UserId};

const MAX_PLAYERS: usize = 128;
const MAX_ARENA_PLAYERS: usize = 200;

impl Tournament {
    /// Adds a player, checks them in, or brings them back.
    pub fn join(&mut self, person: Named, now: Timestamp) -> Result<Seed, Refusal> {
        let Some(seed) = self.seed_of(&person.user) else { return self.add(person, now) };
        if self.may_return(seed) || self.must_check_in(seed, now) {
            let entrant = &mut self.entrants[seed.0];
            (entrant.status, entrant.joined_at) = (Status::Active, now);
            return Ok(seed);
        }
        Err(match self.entrant(seed).status {
            Status::Active if self.state.is_live() => Refusal::AlreadyJoined,
            Status::Disqualified => Refusal::Disqualified,
            Status::Active | Status::Withdrawn => Refusal::TournamentClosed,
        })
    }

    /// An arena takes new players at any time, and a Swiss until half of its rounds have begun.
    pub fn takes_newcomers(&self) -> bool {
        match (self.state, self.plan.format) {
            (State::SignUp, _) | (State::Running, Format::Arena) => true,
            (State::Running, Format::Swiss) => 2 * self.rounds.len() < self.round_count(),
            _ => false,
        }
    }

    /// Somebody who has withdrawn may come back to any format but a knockout.
    pub fn may_return(&self, seed: Seed) -> bool {
        self.state == State::Running
            && self.plan.format != Format::Knockout
            && self.entrant(seed).status == Status::Withdrawn
    }

    pub fn leave(&mut self, user: &UserId) -> Result<(), Refusal> {
        let seed = self.seed_of(user).ok_or(Refusal::NotJoined)?;
        match self.state {
            State::SignUp => drop(self.entrants.remove(seed.0)),
            State::Running if self.is_active(seed) => {
                self.entrants[seed.0].status = Status::Withdrawn;
            }
            // Somebody who has paused already may ask again, which changes nothing.
            State::Running if self.is_arena() && self.may_return(seed) => {}
            _ => return Err(Refusal::NotJoined),
        }
        Ok(())
    }

    /// Takes out for good those who are `barred`, and whoever has asked to be forgotten.
    pub fn disqualify(&mut self, is_barred: impl Fn(&UserId) -> bool) {
        for entrant in self.entrants.iter_mut().filter(|it| it.user().is_none_or(&is_barred)) {
            entrant.status = Status::Disqualified;
        }
        if self.state == State::SignUp {
            self.entrants.retain(|entrant| entrant.status == Status::Active);
        }
    }

    /// Whether a player gives up the game that they are in. A game in which they have moved goes on if they
    /// have only paused, or if it was not their own choice to go.
    pub fn forfeits_game(&self, seed: Seed, has_moved: bool) -> bool {
        match self.entrant(seed).status {
            Status::Active => false,
            Status::Withdrawn if !self.is_arena() => true,
            Status::Withdrawn | Status::Disqualified => !has_moved,
        }
    }

    fn add(&mut self, person: Named, now: Timestamp) -> Result<Seed, Refusal> {
        let most = if self.is_arena() { MAX_ARENA_PLAYERS } else { MAX_PLAYERS };
        if !self.takes_newcomers() {
            return Err(Refusal::TournamentClosed);
        }
        if self.entrants.len() >= most {
            return Err(Refusal::TournamentFull { most });
        }
        self.entrants.push(Entrant::new(person, now));
        Ok(Seed(self.entrants.len() - 1))
    }
}
