//! What one player can ask the other to agree to during a game.

use serde::{Deserialize, Serialize};

use crate::model::Refusal;
use crate::rules::Mark;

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
    pub(super) fn propose(&mut self, offer: Offer) -> Result<bool, Refusal> {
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
