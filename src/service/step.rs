//! How the work on a request ends: in one write, or short of it.

use super::{Request, Service};
use crate::game::{Game, Refusal, UserId};
use crate::store::{Change, MAX_LIVE_GAMES, Saved};

/// Why a request stopped short.
#[derive(Debug)]
pub enum Stop {
    Refused(Refusal),
    /// Another request changed what this one had read. Nothing was written.
    Raced,
    Fault(anyhow::Error),
}

pub type Step<T> = Result<T, Stop>;

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<anyhow::Error> for Stop {
    fn from(error: anyhow::Error) -> Self {
        Self::Fault(error)
    }
}

impl Service {
    /// Deletes the `replaced` games and makes the `changes`, all or nothing.
    pub(super) async fn save(
        &self,
        request: &Request,
        replaced: &[Game],
        changes: &[Change<'_>],
    ) -> Step<()> {
        let deletions = replaced.iter().map(Change::Delete);
        let changes: Vec<Change> = deletions.chain(changes.iter().copied()).collect();
        fail_if_asked(&request.who);
        match self.store.save(&changes, self.clock).await? {
            Saved::Yes => Ok(()),
            Saved::Raced => Err(Stop::Raced),
            Saved::TooManyGames(person) if person == request.who => {
                Err(Refusal::YouHaveTooManyGames { most: MAX_LIVE_GAMES }.into())
            }
            Saved::TooManyGames(person) => Err(Refusal::TheyHaveTooManyGames(person).into()),
        }
    }
}

/// No input is known to cause a panic, so the tests ask a debug build for one.
fn fail_if_asked(who: &UserId) {
    debug_assert!(
        std::env::var_os("TTT_TEST_PANIC_FOR").is_none_or(|user| user != who.0.as_str()),
        "a test asked for this panic"
    );
}
