//! Asking for a rematch, and the game that takes the place of a finished one.

use std::time::Duration;

use super::{Ending, Game, GameId, Phase, Rated, Rematch, Seat, Unrated};
use crate::model::{Refusal, Timestamp};

/// How long a request for a rematch binds the player who made it.
const REMATCH_REQUEST_LASTS: Duration = Duration::from_mins(15);

impl Game {
    /// This finished game, once the game `next` has taken its place.
    pub fn followed_by(&self, next: GameId, now: Timestamp) -> Option<Self> {
        let phase = Phase::Over(self.ending()?, Rematch::Started(next));
        Some(Self { phase, ..self.next_revision(now) })
    }

    /// Records that `actor` wants a rematch. Once both sides do, it also returns the new game, in
    /// which the other player begins, and which has the id `new_id`. The bot and engines always want one.
    pub fn ask_rematch(
        &self,
        actor: &Seat,
        new_id: GameId,
        now: Timestamp,
    ) -> Result<(Self, Option<Self>), Refusal> {
        let side = self.seats.side_of(actor).ok_or(Refusal::NotYourGame)?;
        let Phase::Over(ending, rematch) = self.phase else { return Err(Refusal::YouArePlaying) };
        let is_recent = now.since(self.updated_at) < REMATCH_REQUEST_LASTS;
        let is_agreed = match rematch {
            _ if self.fixture.is_some() => return Err(Refusal::NotInATournament),
            Rematch::Started(_) => return Err(Refusal::GameGone),
            _ if *self.seats.of(side.other()) == Seat::Forgotten => return Err(Refusal::GameGone),
            Rematch::WantedBy(asker) if is_recent && asker == side => {
                return Err(Refusal::RematchAlreadyAsked);
            }
            Rematch::WantedBy(_) => is_recent,
            Rematch::Unasked => self.seats.people().is_none(),
        };
        let rematch = if is_agreed { Rematch::Started(new_id) } else { Rematch::WantedBy(side) };
        let asked = Self { phase: Phase::Over(ending, rematch), ..self.next_revision(now) };
        Ok((asked, is_agreed.then(|| self.rematch(ending, new_id, now))))
    }

    fn rematch(&self, ending: Ending, id: GameId, now: Timestamp) -> Self {
        let mut rematch = Self {
            rated: self
                .rated
                .filter(|&rated| matches!(rated, Rated::No(Unrated::Casual | Unrated::Engine))),
            series: if self.is_practice() { self.series } else { self.series.after(ending) },
            is_auto: self.is_auto,
            pool: self.pool.clone(),
            via: self.via,
            is_clock_chosen: self.is_clock_chosen,
            ..Self::new(id, self.variant(), self.seats.clone(), now).timed(self.clock.control)
        };
        if !self.has_swapped() {
            rematch.swap_sides();
        }
        rematch
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Action;
    use crate::model::game::testing::{NOON, duel, person};
    use crate::rules::Mark;

    #[test]
    fn an_old_request_for_a_rematch_drags_nobody_into_a_game() {
        let over = duel("").apply(&person("ann"), Action::Resign, NOON).unwrap();
        let (asked, game) = over.ask_rematch(&person("ann"), GameId(2), NOON).unwrap();
        assert_eq!(game, None);

        let (_, soon) = asked.ask_rematch(&person("ben"), GameId(2), NOON).unwrap();
        assert_eq!(soon.unwrap().seats, over.seats.swapped());

        let later = NOON + REMATCH_REQUEST_LASTS;
        let (asked_back, late) = asked.ask_rematch(&person("ben"), GameId(2), later).unwrap();
        assert_eq!(late, None);
        assert!(matches!(asked_back.phase, Phase::Over(_, Rematch::WantedBy(Mark::O))));
    }
}
