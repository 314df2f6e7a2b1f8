//! Making and answering challenges.

use super::openings::new_game;
use super::step::Step;
use super::{Request, Service, Showing};
use crate::command::{First, Opponent};
use crate::game::{Action, Phase, Refusal, Seat, Seats};
use crate::rules::Variant;
use crate::store::Change;

impl Service {
    pub(super) async fn challenge(
        &self,
        request: &Request,
        opponent: Option<&Opponent>,
        variant: Option<Variant>,
    ) -> Step<Showing> {
        let Request { who, place, .. } = request;
        let target = match opponent {
            Some(Opponent::ThisBot) => {
                return self.start(request, variant, None, First::Me).await;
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
        let settings = self.store.enter(place).await?.settings;
        let variant = variant.unwrap_or(settings.variant);
        let earlier = match self.store.recent_challenge(place, who, target).await? {
            Some(open) if request.already_changed(&open) => return Ok(Showing::of(open)),
            Some(open) if open.phase == Phase::Offered && open.position.variant() == variant => {
                return Err(Refusal::ChallengeStillOpen.into());
            }
            earlier => earlier,
        };
        self.check_start(request, &settings).await?;
        if let Some(target) = target
            && !self.store.takes_challenges(&place.platform, target).await?
        {
            return Err(Refusal::TakesNoChallenges(target.clone()).into());
        }
        let seats =
            Seats { x: request.seat(), o: target.cloned().map_or(Seat::Open, Seat::Person) };
        let offer = new_game(request, variant, seats, settings).offered();
        self.save(request, earlier.as_slice(), &[Change::Insert(&offer)]).await?;
        // Withdrawing and challenging again must not be a way to pester somebody.
        let ping = target.filter(|_| earlier.is_none()).cloned();
        Ok(Showing {
            ping,
            ..Showing::replacing(offer, earlier.iter().filter(|game| game.phase == Phase::Offered))
        })
    }

    /// The typed form of Accept and Decline.
    pub(super) async fn answer(
        &self,
        request: &Request,
        action: Action,
        challenger: Option<&Opponent>,
    ) -> Step<Showing> {
        let Request { who, place, .. } = request;
        let live = self.store.live_game(place, who).await?;
        if let Some(game) = live.filter(|game| request.already_changed(game)) {
            return Ok(Showing::of(game));
        }
        let challenger = match challenger {
            Some(Opponent::Person(challenger)) => Some(challenger),
            Some(Opponent::ThisBot | Opponent::OtherBot) => return Err(Refusal::NoChallenge.into()),
            None => None,
        };
        let offer = self.store.challenge_to(place, who, challenger).await?;
        let offer = offer.filter(|offer| action == Action::Accept || offer.seats.o != Seat::Open);
        self.act(request, &offer.ok_or(Refusal::NoChallenge)?, action).await
    }
}
