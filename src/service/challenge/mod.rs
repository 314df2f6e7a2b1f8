//! Making and accepting challenges, in one place or across two.

pub mod limits;

use self::limits::OwnChallenges;
use super::game::lifecycle;
use super::game::seating::OtherGames;
use super::{Access, Actor, Error, Result, Service, access};
use crate::model::{
    Action, Delivery, DisplayName, Game, JoinCode, Player, Rated, RatingPool, Refusal, Seat, Seats,
    Settings, Starter, StoredGame, Terms, Unrated,
};
use crate::rules::Mark;
use crate::store::{Locks, Transaction, community, game, preferences};

/// The person whom a challenge names.
pub struct Opponent {
    pub player: Player,
    /// Their roles, where the platform gives them.
    pub roles: Option<Vec<String>>,
    pub name: Option<DisplayName>,
}

impl Service {
    /// Offers a game to one person, or to anyone. It also returns whether that person has yet to be notified. If an
    /// open challenge on the same terms is waiting in the channel, it accepts that instead, and returns the game.
    pub async fn challenge(
        &self,
        actor: &Actor,
        opponent: Option<&Opponent>,
        terms: Terms,
    ) -> Result<(StoredGame, bool)> {
        if opponent.is_some_and(|it| it.player == actor.player) {
            return Err(Refusal::ChallengedSelf.into());
        }
        if terms.anywhere || actor.answered_in().is_none() {
            check_can_post(actor)?;
        }
        let actor = &*self
            .confirm_member(actor, actor.place().map(|place| (&*place.channel, Access::Write)))
            .await?;
        let _matchmaking =
            if opponent.is_none() { Some(self.matchmaking.lock().await) } else { None };
        if opponent.is_none()
            && !terms.anywhere
            && let Some(begun) = self.accept_matching(actor, terms).await?
        {
            return Ok((begun, false));
        }
        let o = opponent.map_or(Seat::Open, |it| Seat::Player(it.player.clone()));
        let seats = Seats { x: actor.seat(), o };
        let locks = Locks::players(seats.players().map(|(_, player)| player));
        let offer = async |tx: &mut Transaction| {
            let settings = community::settings(tx, actor.community()).await?;
            let game = self.offer(actor, &settings, seats, terms);
            let own = OwnChallenges::read(self, tx, &actor.player).await?;
            let earlier = own.to_replace(actor, &game.seats.o);
            if let Some(earlier) = earlier.filter(|it| actor.delivery_of(it).is_some()) {
                let is_same = is_same_challenge(&earlier.game, &game);
                if actor.already_changed(earlier)
                    || actor.predates(earlier)
                    || is_same && actor.token.is_some()
                {
                    return Ok((earlier.clone(), false));
                }
                if is_same {
                    return Err(Refusal::ChallengeStillOpen.into());
                }
            }
            self.check_may_start(tx, actor).await?;
            if let Some(earlier) = earlier {
                self.delete(tx, earlier, Some(actor)).await?;
            }
            // An untouched game can stay until the challenge is accepted.
            if let Some(obstacle) =
                OtherGames::read(tx, &actor.player, actor.place(), game.id).await?.obstacle(0)
            {
                return Err(obstacle.for_actor().into());
            }
            if let Some(opponent) = opponent {
                own.check(tx, actor, &settings, opponent).await?;
            }
            let is_news = !own.has_pinged(&game.seats.o);
            let player_name = if terms.anywhere { actor.name.clone() } else { None };
            let delivery = actor
                .new_delivery(settings, game.created_at)
                .map(|it| Delivery { player_name, ..it });
            let mut new = StoredGame::new(game, Vec::from_iter(delivery));
            if let Some(opponent) = opponent {
                new.set_name(&opponent.player, opponent.name.as_ref());
            }
            Ok((self.create(tx, new, Some(actor)).await?, is_news))
        };
        self.store.transaction(locks, offer).await
    }

    /// The challenge that `terms` make under a community's `settings`.
    fn offer(&self, actor: &Actor, settings: &Settings, seats: Seats, terms: Terms) -> Game {
        let variant = terms.variant.unwrap_or(settings.variant);
        let control = terms.clock.unwrap_or(self.usual_control(settings));
        Game {
            starter: terms.starter,
            rated: terms.is_casual.then_some(Rated::No(Unrated::Casual)),
            pool: actor.community().map(|community| RatingPool::new(community, variant)),
            join_code: terms.anywhere.then(|| JoinCode::generate(&mut rand::rng())),
            ..Game::new(self.new_id(), variant, seats, self.now()).timed(control).offered()
        }
    }

    /// Accepts the oldest open challenge in the actor's channel that offers just what `terms` would, and that
    /// they may accept. One with a code is waiting for somebody in particular.
    async fn accept_matching(&self, actor: &Actor, terms: Terms) -> Result<Option<StoredGame>> {
        let Some(place) = actor.place() else { return Ok(None) };
        let player = &actor.player;
        for offer in
            self.store.run(async |db| game::open_challenges_in(db, place, player).await).await?
        {
            let Some((delivery, challenger)) =
                offer.deliveries.first().zip(offer.game.seats.x.player())
            else {
                continue;
            };
            let own = self.offer(actor, &delivery.settings, offer.game.seats.clone(), terms);
            let is_blocked =
                async |db: &mut _| preferences::blocks(db, player, &challenger.user).await;
            if !is_same_challenge(&offer.game, &own) || self.store.run(is_blocked).await? {
                continue;
            }
            match self.begin_challenge(actor, offer).await {
                Err(Error::Refused(_)) => {}
                accepted => return accepted.map(Some),
            }
        }
        Ok(None)
    }

    /// Accepts the challenge that has this code, from wherever.
    pub async fn join(&self, actor: &Actor, code: &JoinCode) -> Result<StoredGame> {
        let offer = self.find_game(async |db| game::by_join_code(db, code).await).await?;
        self.accept(actor, offer.ok_or(Refusal::UnknownCode)?).await
    }

    pub(super) async fn accept(&self, actor: &Actor, offer: StoredGame) -> Result<StoredGame> {
        let offered_in = offer.deliveries.first().map(|delivery| &delivery.place);
        if actor.answered_in().is_none() && offered_in.is_some_and(|it| it.replies_only) {
            return Err(Refusal::CannotPostHere.into());
        }
        let (place, access) = if actor.is_with(&offer) {
            (offered_in, Access::Read)
        } else {
            (actor.place(), Access::Write)
        };
        let actor =
            self.confirm_member(actor, place.map(|place| (&*place.channel, access))).await?;
        self.begin_challenge(&actor, offer).await
    }

    /// Begins the game of a challenge. An actor in another channel gets a delivery of their own there.
    async fn begin_challenge(&self, actor: &Actor, offer: StoredGame) -> Result<StoredGame> {
        let mut accepted =
            offer.with_game(offer.game.apply(&actor.seat(), Action::Accept, self.now())?);
        let challengers_side = match offer.game.starter {
            Starter::Random if rand::random() => Mark::O,
            Starter::Opponent => Mark::O,
            Starter::Challenger | Starter::Random => Mark::X,
        };
        if challengers_side == Mark::O {
            accepted.game.seats = accepted.game.seats.swapped();
            accepted.game.via.reverse();
        }
        let is_together = actor.is_with(&offer);
        let locks = lifecycle::locks(&accepted);
        let begin = async |tx: &mut Transaction| {
            if is_together {
                // A cooldown limits new games in a community, and this one is there already.
                actor.check_may_play(&community::settings(tx, actor.community()).await?)?;
                // People in one channel see each other's names through their platform.
                accepted.deliveries.iter_mut().for_each(|delivery| delivery.player_name = None);
            } else {
                check_can_post(actor)?;
                let own = actor.new_delivery(self.check_may_start(tx, actor).await?, self.now());
                accepted.deliveries.iter_mut().for_each(|it| it.side = Some(challengers_side));
                let (side, player_name) = (Some(challengers_side.other()), actor.name.clone());
                let own = own.map(|own| Delivery { number: 1, side, player_name, ..own });
                accepted.deliveries.extend(own);
                accepted.game.pool = None;
                if !accepted.deliveries.is_empty() {
                    accepted.game.rated.get_or_insert(Rated::No(Unrated::Remote));
                }
            }
            actor.stamp(&mut accepted.deliveries);
            access::check_nobody_is_banned(tx, &accepted).await?;
            if let Some(challenger) = offer.game.seats.x.player()
                && offer.game.seats.o == Seat::Open
                && preferences::blocks(tx, challenger, &actor.player.user).await?
            {
                return Err(Refusal::NotYourChallenge.into());
            }
            let stored = self.update(tx, &offer, accepted, Some(actor)).await?;
            self.seat_players(tx, &stored, actor).await?;
            Ok(stored)
        };
        self.store.transaction(locks, begin).await
    }
}

/// Checks that the bot could show, in the actor's channel, what is done elsewhere.
pub(super) fn check_can_post(actor: &Actor) -> Result<()> {
    if actor
        .place()
        .is_some_and(|place| place.replies_only || place.is_muted && actor.answered_in().is_none())
    {
        return Err(Refusal::CannotPostHere.into());
    }
    Ok(())
}

/// Whether `earlier` is still open, and offers just what `new` would.
fn is_same_challenge(earlier: &Game, new: &Game) -> bool {
    let terms = |it: &Game| {
        (it.phase, it.variant(), it.clock, it.starter, it.rated, it.join_code.is_some())
    };
    terms(earlier) == terms(new)
}
