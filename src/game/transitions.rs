use std::time::Duration;

use super::{Ending, Game, GameId, Phase, Refusal, Rematch, Seat, Timestamp};
use crate::rules::{Coordinates, Illegal, Mark, Outcome, Position};

/// How long a wish for a rematch binds the one who made it.
const REMATCH_WISH_LASTS: Duration = Duration::from_secs(15 * 60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Play(Coordinates),
    Resign,
    Accept,
    Decline,
    Withdraw,
}

impl Game {
    /// The game after `actor`, a person or the bot, has done `action`.
    pub fn apply(&self, actor: &Seat, action: Action, now: Timestamp) -> Result<Self, Refusal> {
        let mut next = self.next_revision(now);
        match action {
            Action::Play(at) => next.play(actor, at)?,
            Action::Resign => {
                let winner = self.playing_as(actor)?.other();
                next.end(Ending::Resigned { winner });
            }
            Action::Accept => next.accept(actor)?,
            Action::Decline => next.decline(actor)?,
            Action::Withdraw => next.withdraw(actor)?,
        }
        Ok(next)
    }

    /// The game after whoever had to act ran out of time.
    pub fn expired(&self, now: Timestamp) -> Self {
        let mut next = self.next_revision(now);
        match self.phase {
            Phase::Offered => next.phase = Phase::Lapsed,
            Phase::Playing => {
                next.end(Ending::TimedOut { winner: self.position.to_move().other() })
            }
            _ => {}
        }
        next
    }

    /// Records that `actor` wants a rematch. Once both sides do, it also returns the new game, with
    /// the sides swapped and the id `fresh`. The bot always wants one.
    pub fn ask_rematch(
        &self,
        actor: &Seat,
        fresh: GameId,
        now: Timestamp,
    ) -> Result<(Self, Option<Self>), Refusal> {
        let mark = self.seats.mark_of(actor).ok_or(Refusal::NotYourGame)?;
        let Phase::Over(ending, rematch) = self.phase else { return Err(Refusal::YouArePlaying) };
        let recent = now.since(self.updated_at) < REMATCH_WISH_LASTS;
        let agreed = match rematch {
            Rematch::Started(_) => return Err(Refusal::GameGone),
            _ if *self.seats.of(mark.other()) == Seat::Forgotten => return Err(Refusal::GameGone),
            Rematch::WantedBy(asker) if recent && asker == mark => {
                return Err(Refusal::RematchAlreadyAsked);
            }
            Rematch::WantedBy(_) => recent,
            Rematch::Unasked => self.seats.level().is_some(),
        };
        let rematch = if agreed { Rematch::Started(fresh) } else { Rematch::WantedBy(mark) };
        let game = agreed.then(|| Self {
            settings: self.settings.clone(),
            ..Self::new(
                fresh,
                self.place.clone(),
                self.position.variant(),
                self.seats.swapped(),
                now,
            )
        });
        Ok((Self { phase: Phase::Over(ending, rematch), ..self.next_revision(now) }, game))
    }

    pub fn check_turn(&self, actor: &Seat) -> Result<(), Refusal> {
        if self.playing_as(actor)? == self.position.to_move() {
            Ok(())
        } else {
            Err(Refusal::NotYourTurn)
        }
    }

    fn next_revision(&self, now: Timestamp) -> Self {
        Self { revision: self.revision.wrapping_add(1), updated_at: now, ..self.clone() }
    }

    fn playing_as(&self, actor: &Seat) -> Result<Mark, Refusal> {
        let mark = self.seats.mark_of(actor).ok_or(Refusal::NotYourGame)?;
        match self.phase {
            Phase::Playing => Ok(mark),
            Phase::Over(..) => Err(Illegal::GameOver.into()),
            _ => Err(Refusal::NoGame),
        }
    }

    fn play(&mut self, actor: &Seat, at: Coordinates) -> Result<(), Refusal> {
        self.check_turn(actor)?;
        let cell = self.position.check(at)?;
        self.position = self.position.after(cell);
        self.moves.push(cell);
        match self.position.outcome() {
            Some(Outcome::Win(winner)) => self.end(Ending::Line { winner }),
            Some(Outcome::Draw) => self.end(Ending::Draw),
            None => {}
        }
        Ok(())
    }

    fn end(&mut self, ending: Ending) {
        self.phase = Phase::Over(ending, Rematch::Unasked);
    }

    /// The actor's side in a challenge that is still open.
    fn party(&self, actor: &Seat) -> Result<Option<Mark>, Refusal> {
        match self.phase {
            Phase::Offered => Ok(self.seats.mark_of(actor)),
            _ => Err(Refusal::ChallengeClosed),
        }
    }

    fn accept(&mut self, actor: &Seat) -> Result<(), Refusal> {
        match self.party(actor)? {
            Some(Mark::X) => return Err(Refusal::OwnChallenge),
            None if self.seats.o != Seat::Open => return Err(Refusal::NotYourChallenge),
            Some(Mark::O) | None => self.seats.o = actor.clone(),
        }
        self.phase = Phase::Playing;
        Ok(())
    }

    fn decline(&mut self, actor: &Seat) -> Result<(), Refusal> {
        self.phase = match self.party(actor)?.ok_or(Refusal::NotYourChallenge)? {
            Mark::X => Phase::Withdrawn,
            Mark::O => Phase::Declined,
        };
        Ok(())
    }

    fn withdraw(&mut self, actor: &Seat) -> Result<(), Refusal> {
        if self.party(actor)? != Some(Mark::X) {
            return Err(Refusal::NotTheChallenger);
        }
        self.phase = Phase::Withdrawn;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{NOON, duel, person};

    #[test]
    fn an_old_wish_for_a_rematch_drags_nobody_into_a_game() {
        let over = duel("").apply(&person("ann"), Action::Resign, NOON).unwrap();
        let (asked, game) = over.ask_rematch(&person("ann"), GameId(2), NOON).unwrap();
        assert_eq!(game, None);

        let (_, soon) = asked.ask_rematch(&person("ben"), GameId(2), NOON).unwrap();
        assert_eq!(soon.unwrap().seats, over.seats.swapped());

        let later = NOON + REMATCH_WISH_LASTS;
        let (asked_back, late) = asked.ask_rematch(&person("ben"), GameId(2), later).unwrap();
        assert_eq!(late, None);
        assert!(matches!(asked_back.phase, Phase::Over(_, Rematch::WantedBy(Mark::O))));
    }
}
