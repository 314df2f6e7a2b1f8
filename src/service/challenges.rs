use super::openings::new_game;
use super::step::Step;
use super::{Request, Service, Showing};
use crate::command::{First, Opponent};
use crate::engine::Level;
use crate::game::{Phase, Refusal, Seat, Seats};
use crate::rules::Variant;
use crate::store::Change;

impl Service {
    pub(super) async fn challenge(
        &self,
        request: &Request,
        opponent: Option<&Opponent>,
        variant: Variant,
    ) -> Step<Showing> {
        let Request { who, place, .. } = request;
        let target = match opponent {
            Some(Opponent::ThisBot) => {
                return self.start(request, variant, Level::default(), First::Me).await;
            }
            Some(Opponent::OtherBot) => return Err(Refusal::ChallengedBot.into()),
            Some(Opponent::Person(target)) if target == who => {
                return Err(Refusal::ChallengedSelf.into());
            }
            _ if !request.has_company => return Err(Refusal::NobodyToChallenge.into()),
            Some(Opponent::Person(target)) => Some(target),
            None => None,
        };
        if self.store.live_game(place, who).await?.is_some_and(|game| !game.is_untouched()) {
            return Err(Refusal::YouArePlaying.into());
        }
        let earlier = match self.store.recent_challenge(place, who, target).await? {
            Some(open) if request.already_changed(&open) => return Ok(Showing::of(open)),
            Some(open) if open.phase == Phase::Offered && open.board.variant() == variant => {
                return Err(Refusal::ChallengeStillOpen.into());
            }
            earlier => earlier,
        };
        let seats =
            Seats { x: request.seat(), o: target.cloned().map_or(Seat::Open, Seat::Person) };
        let offer = new_game(request, variant, seats).offered();
        self.save(request, earlier.as_slice(), &[Change::Insert(&offer)]).await?;
        // Withdrawing and challenging again must not be a way to pester somebody.
        let ping = target.filter(|_| earlier.is_none()).cloned();
        Ok(Showing {
            ping,
            ..Showing::replacing(offer, earlier.iter().filter(|game| game.phase == Phase::Offered))
        })
    }
}
