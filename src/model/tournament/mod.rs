//! A tournament, and its pure transitions. It says which games are due and takes their results, but
//! knows nothing of how they are played.

mod arena;
mod check_in;
mod entrant;
mod entry;
mod knockout;
mod pairing;
mod plan;
mod repeat;
mod round_robin;
mod rounds;
mod schedule;
mod sheet;
mod situation;
mod standings;
mod swiss;

use std::cmp::Reverse;

pub use arena::{DURATIONS, FIRST_MOVE, USUAL_DURATION};
pub use check_in::{CHECK_IN_LENGTH, Reminder};
pub use entrant::{Entrant, Seed, Status};
pub use pairing::{Pairing, Report};
pub use plan::{
    Entrants, Format, Plan, SWISS_ROUNDS, Start, StartDay, TournamentAction, TournamentTerms,
};
pub use repeat::{Frequency, Repeat};
pub use sheet::Sheet;
pub use situation::Situation;
pub use standings::Standing;

use super::{Fixture, GameId, Place, Timestamp, TournamentId, UserId, WebId};
use crate::rules::Mark;

pub const MIN_PLAYERS: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub id: TournamentId,
    /// A counter that rises with every change that is stored.
    pub revision: u32,
    /// The tournament's id on the web. One that ended before it could have a page has none.
    pub web_id: Option<WebId>,
    pub place: Place,
    /// Who made it, unless they have asked to be forgotten.
    pub creator: Option<UserId>,
    pub plan: Plan,
    pub starts_at: Timestamp,
    pub reminder: Reminder,
    /// The time before which nobody is paired: the end of a break, or of the gap between an arena's waves.
    pub pairs_at: Option<Timestamp>,
    /// When an arena that has begun ends, with any outage given back.
    pub ends_at: Option<Timestamp>,
    /// The number of rounds, which is fixed at the start so that late entries do not change it. It is 0 if too
    /// few had come.
    pub fixed_rounds: Option<u8>,
    pub state: State,
    /// The players. From the start on they are in the order of their seeds, and none is ever removed.
    pub entrants: Vec<Entrant>,
    /// The pairings of each round that has begun. An arena has one, which holds only those that are being played.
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
    /// The pairing's game before this one.
    pub previous: Option<GameId>,
}

impl State {
    pub fn is_live(self) -> bool {
        matches!(self, Self::SignUp | Self::Running)
    }
}

impl Tournament {
    /// A tournament whose sign-up opens `now`.
    pub fn new(
        id: TournamentId,
        place: Place,
        plan: Plan,
        starts_at: Timestamp,
        now: Timestamp,
    ) -> Self {
        Self {
            id,
            revision: 0,
            web_id: None,
            place,
            creator: None,
            plan,
            starts_at,
            reminder: Reminder::default().before(starts_at, now),
            pairs_at: None,
            ends_at: None,
            fixed_rounds: None,
            state: State::SignUp,
            entrants: Vec::new(),
            rounds: Vec::new(),
        }
    }

    pub fn is_arena(&self) -> bool {
        self.plan.format == Format::Arena
    }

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

    /// The games that had not ended when the tournament last took in results.
    pub fn live_games(&self) -> Vec<GameId> {
        self.pairings().iter().filter_map(|pairing| pairing.live).collect()
    }

    /// The pairings that are not over, with that of the best-placed player first.
    pub fn open_pairings(&self, standings: &[Standing]) -> Vec<&Pairing> {
        let is_open = |it: &&Pairing| self.state == State::Running && !it.is_over(&self.plan);
        let mut open = Vec::from_iter(self.pairings().iter().filter(is_open));
        open.sort_by_cached_key(|pairing| standings.iter().position(|it| pairing.has(it.seed)));
        open
    }

    /// Closes the sign-up, and seeds the players by `rating` and then by who joined first. With too
    /// few of them it is cancelled, unless it is an arena, to which more may come.
    pub fn begin(&mut self, rating: impl Fn(&UserId) -> i64, now: Timestamp) {
        if self.entrants.len() < MIN_PLAYERS && !self.is_arena() {
            (self.state, self.fixed_rounds) = (State::Cancelled, Some(0));
            return;
        }
        self.entrants.sort_by_cached_key(|entrant| Reverse(entrant.user().map(&rating)));
        self.state = State::Running;
        self.starts_at = now;
        match self.plan.duration {
            Some(duration) => (self.ends_at, self.rounds) = (Some(now + duration), vec![vec![]]),
            None => self.fixed_rounds = Some(self.round_count() as u8),
        }
    }

    /// Whether the tournament was cancelled at its start, for lack of players.
    pub fn had_too_few(&self) -> bool {
        self.state == State::Cancelled && self.fixed_rounds == Some(0)
    }

    /// Takes the result of the live game of a pairing in the present round. A no-show is withdrawn.
    pub fn record(&mut self, pairing: usize, report: Report) {
        let Self { rounds, entrants, plan, ends_at, .. } = self;
        let Some(pairing) = rounds.last_mut().and_then(|it| it.get_mut(pairing)) else { return };
        let Some(players) = pairing.record(report, plan) else { return };
        for (side, seed) in Mark::BOTH.into_iter().zip(players) {
            let entrant = &mut entrants[seed.0];
            entrant.is_on_web = report.is_on_web[side.index()];
            if report.is_no_show && report.winner != Some(side) && entrant.status == Status::Active
            {
                entrant.status = Status::Withdrawn;
            }
            if ends_at.is_some_and(|end| report.ended_at <= end) {
                entrant.sheet.record(&report, side, players[side.other().index()]);
            }
        }
    }

    /// Does what is due: it settles forfeits, pairs whoever can be, and finishes. It returns the games that
    /// must begin now, whose ids the caller gives to their pairings.
    pub fn advance(&mut self, now: Timestamp) -> Vec<DueGame> {
        if self.is_arena() {
            self.advance_arena(now);
        } else {
            self.advance_rounds(now);
        }
        if self.state != State::Running {
            return Vec::new();
        }
        let stage = self.stage(self.rounds.len());
        let due = |(index, pairing): (usize, &Pairing)| {
            let (leg, players) = pairing.next_game(&self.plan)?;
            let is_due =
                pairing.live.is_none() && pairing.resumes_at(&self.plan).is_none_or(|it| it <= now);
            is_due.then_some(DueGame {
                pairing: index,
                players,
                fixture: Fixture { tournament: self.id, stage, leg },
                previous: pairing.last_game.map(|(id, _)| id),
            })
        };
        self.pairings().iter().enumerate().filter_map(due).collect()
    }

    /// When something is next due, although nobody has asked for anything and no game has ended.
    pub fn next_due(&self, now: Timestamp) -> Option<Timestamp> {
        match self.state {
            State::SignUp => self.reminder.due_at.into_iter().chain([self.starts_at]).min(),
            State::Running if self.is_arena() => self.next_due_in_arena(now),
            State::Running => self
                .pairings()
                .iter()
                .filter_map(|it| it.resumes_at(&self.plan))
                .chain(self.pairs_at)
                .min(),
            State::Finished | State::Cancelled => None,
        }
    }

    /// Every player with their place, the best first.
    pub fn standings(&self) -> Vec<Standing> {
        standings::of(self)
    }

    /// Whether the tournament is running, `user` is still playing in it, and `other` has a place in it too.
    pub fn are_rivals(&self, user: &UserId, other: &UserId) -> bool {
        // Whoever has paused in an arena keeps their points, and may win with them.
        let is_in = |seed: Seed| self.is_active(seed) || self.is_arena() && self.may_return(seed);
        self.state == State::Running
            && self.seed_of(user).is_some_and(is_in)
            && self.seed_of(other).is_some()
    }

    /// The person who has won, unless they keep no place, or have been forgotten since.
    pub fn champion(&self) -> Option<&UserId> {
        let first = self.standings().into_iter().next()?;
        let has_won = self.state == State::Finished && self.keeps_place(&first);
        self.entrant(first.seed).user().filter(|user| has_won && !user.is_engine())
    }

    /// Whether a final place is honoured and remembered. It is not for somebody who is disqualified, or has
    /// made no move.
    pub fn keeps_place(&self, standing: &Standing) -> bool {
        self.entrant(standing.seed).status != Status::Disqualified && self.has_moved(standing.seed)
    }

    fn has_moved(&self, seed: Seed) -> bool {
        if self.is_arena() {
            return self.entrant(seed).sheet.has_moved;
        }
        self.rounds.iter().flatten().any(|pairing| pairing.was_played_by(seed))
    }
}

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
