//! Storing a change that may end a game. Its result and the ratings go in one write, once.

use super::step::{Step, Stop};
use super::{MAX_ATTEMPTS, Service};
use crate::game::{Game, Phase, Rated, Seat, Seats};
use crate::records;
use crate::store::{Change, Community, Ladder, Rerating, Saved};

impl Service {
    /// Whether going `from` one state `to` the other needs [`Self::conclude`].
    pub(super) fn is_for_rating(from: &Game, to: &Game) -> bool {
        let ends = from.phase == Phase::Playing && to.ending().is_some();
        ends && to.seats.level().is_none() && to.place.community.is_some()
    }

    /// Stores the end of a game, and gives it with its rating.
    pub(super) async fn conclude(&self, from: &Game, to: Game) -> Step<Game> {
        for _ in 0..MAX_ATTEMPTS {
            if let Some(rated) = self.try_to_conclude(from, to.clone()).await? {
                return Ok(rated);
            }
            // Otherwise it was only a rating that had changed, by a game in another channel.
            if self.has_changed(from).await? {
                break;
            }
        }
        Err(Stop::Raced)
    }

    async fn try_to_conclude(&self, from: &Game, mut to: Game) -> anyhow::Result<Option<Game>> {
        let mut rerating = None;
        if let (Some(community), Some(ending), Seats { x: Seat::Person(x), o: Seat::Person(o) }) =
            (Community::of(&from.place), to.ending(), &from.seats)
        {
            let ladder = Ladder { community, variant: from.position.variant() };
            let verdict = match records::excuse(&to) {
                Some(excuse) => Err(excuse),
                None => {
                    let before = self.store.contenders(ladder, [x, o]).await?;
                    records::rate(before, ending, to.updated_at).map(|(after, rated)| {
                        rerating = Some((ladder, before, after));
                        rated
                    })
                }
            };
            to.rated = Some(verdict.unwrap_or_else(Rated::No));
        }
        let mut changes = vec![Change::Update { from, to: &to }];
        changes.extend(rerating.as_ref().map(|(ladder, before, after)| {
            Change::Rate(Rerating { ladder: *ladder, game: from, from: before, to: after })
        }));
        Ok((self.store.save(&changes, self.clock).await? == Saved::Yes).then_some(to))
    }
}
