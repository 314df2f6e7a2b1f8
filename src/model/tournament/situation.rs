//! What one entrant is doing, or waiting for.

use super::{Format, Seed, State, Tournament};
use crate::model::{GameId, Timestamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Situation {
    /// They wait for the start, and will have to check in before it.
    Entered,
    MustCheckIn,
    /// They only wait for the start.
    Ready,
    Playing(GameId),
    /// Their pairing has another game, which is about to begin.
    BetweenGames,
    /// They wait for this many other pairings, after which a round begins.
    AwaitsRound(usize),
    OnBreak,
    AwaitsOpponent,
    /// They have no game left, and wait for the end.
    AwaitsEnd,
    /// They have paused or were withdrawn, and may come back.
    Paused,
    Out,
}

impl Tournament {
    /// The situation of an entrant, while the tournament is live.
    pub fn situation(&self, seed: Seed, now: Timestamp) -> Option<Situation> {
        let joined_at = self.entrant(seed).joined_at;
        Some(match self.state {
            State::SignUp if self.must_check_in(seed, now) => Situation::MustCheckIn,
            State::SignUp if self.check_in_opens_at() > Some(joined_at) => Situation::Entered,
            State::SignUp => Situation::Ready,
            State::Running => self.situation_in_play(seed, now),
            State::Finished | State::Cancelled => return None,
        })
    }

    fn situation_in_play(&self, seed: Seed, now: Timestamp) -> Situation {
        let own = self.pairings().iter().find(|pairing| pairing.has(seed));
        let is_open = own.is_some_and(|it| !it.is_over(&self.plan));
        let is_knocked_out = self.plan.format == Format::Knockout
            && !is_open
            && own.is_none_or(|it| it.leader() != seed);
        match own.and_then(|it| it.live) {
            Some(game) => Situation::Playing(game),
            None if self.may_return(seed) => Situation::Paused,
            None if !self.is_active(seed) || is_knocked_out => Situation::Out,
            None if self.is_arena() && !self.is_closing(now) => Situation::AwaitsOpponent,
            None if is_open => Situation::BetweenGames,
            None if self.rounds.len() >= self.round_count() => Situation::AwaitsEnd,
            None if self.break_ends_at().is_some() => Situation::OnBreak,
            None => {
                let open = self.pairings().iter().filter(|it| !it.is_over(&self.plan));
                Situation::AwaitsRound(open.count())
            }
        }
    }
}
