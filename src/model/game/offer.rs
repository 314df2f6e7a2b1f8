//! Offers of a draw or a takeback, which one player makes and the other answers during a game.

use serde::{Deserialize, Serialize};

use super::{Ending, Game, Seat};
use crate::model::Refusal;
use crate::rules::{Mark, Position, Swap2};

/// The most offers of one side that may go untaken in a game, so that they cannot be used to nag.
const MAX_UNTAKEN: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Proposal {
    Undo,
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub proposal: Proposal,
    pub by: Mark,
}

/// The offers of one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offers {
    /// The offer that waits for an answer. Any move ends it.
    pub open: Option<Offer>,
    /// How many offers X and O have made that were not taken, the open one included.
    pub untaken: [u8; 2],
}

impl Offers {
    /// Makes an offer, and returns whether the other side had made the same, so that it is agreed.
    fn propose(&mut self, offer: Offer) -> Result<bool, Refusal> {
        match self.open {
            Some(open) if open.by == offer.by => Err(Refusal::OfferStillOpen),
            Some(open) if open.proposal == offer.proposal => {
                let untaken = &mut self.untaken[open.by.index()];
                *untaken = untaken.saturating_sub(1);
                self.open = None;
                Ok(true)
            }
            _ if self.untaken[offer.by.index()] >= MAX_UNTAKEN => {
                Err(Refusal::TooManyOffers { most: MAX_UNTAKEN })
            }
            _ => {
                self.untaken[offer.by.index()] += 1;
                self.open = Some(offer);
                Ok(false)
            }
        }
    }
}

impl Game {
    /// The number of moves that `side` must take back in order to play its last one again.
    pub fn moves_to_undo(&self, side: Mark) -> Option<usize> {
        let count = match self.swap2.and_then(Swap2::placer) {
            Some(placer) => (placer == side).then_some(1)?,
            None if self.to_move() == side => 2,
            None => 1,
        };
        (count + self.fixed_moves() <= self.moves.len()).then_some(count)
    }

    /// Whether the person who plays `side` has a move that they may ask to take back.
    pub fn may_undo(&self, side: Mark) -> bool {
        self.fixture.is_none()
            && !self.seats.has_engine()
            && self.seats.of(side).player().is_some()
            && self.moves_to_undo(side).is_some()
    }

    pub fn may_offer_draw(&self) -> bool {
        self.seats.people().is_some() && self.has_begun()
    }

    pub(super) fn propose(
        &mut self,
        actor: &Seat,
        proposal: Proposal,
        before: &Self,
    ) -> Result<(), Refusal> {
        let side = self.playing_side(actor)?;
        let offer = Offer { proposal, by: side };
        let answers = before.offers.open == Some(Offer { proposal, by: side.other() });
        let asker = if answers { side.other() } else { side };
        let undone = self.moves_to_undo(asker).unwrap_or(0);
        self.offers = before.offers;
        match proposal {
            _ if self.seats.has_engine() => return Err(Refusal::NotWithAnEngine),
            Proposal::Draw if self.is_against_bot() => return Err(Refusal::NoDrawWithBot),
            Proposal::Undo if self.fixture.is_some() => {
                return Err(Refusal::NotInATournament);
            }
            Proposal::Undo if undone == 0 => return Err(Refusal::NothingToUndo),
            Proposal::Draw | Proposal::Undo => {}
        }
        let is_agreed = self.is_against_bot() || self.offers.propose(offer)?;
        match proposal {
            _ if !is_agreed => self.turn_revision = before.turn_revision,
            Proposal::Draw => self.end(Ending::Agreed),
            Proposal::Undo => self.undo(undone),
        }
        Ok(())
    }

    /// Ends the open offer. Its own maker withdraws it in this way.
    pub(super) fn decline_offer(&mut self, actor: &Seat, before: &Self) -> Result<(), Refusal> {
        self.playing_side(actor)?;
        before.offers.open.ok_or(Refusal::NoOffer)?;
        self.turn_revision = before.turn_revision;
        Ok(())
    }

    fn undo(&mut self, count: usize) {
        self.has_undone = self.has_begun();
        for _ in 0..count {
            self.moves.pop();
            self.position = self.variant().initial_position().after_all(&self.moves);
            self.clock = self.clock.after_undo(self.to_move());
        }
    }
}
