//! Making and answering challenges, in one channel or across two.

use super::board_content::BoardContent;
use super::cause::Cause;
use super::challenge_limits::OwnChallenges;
use super::context::Context;
use super::error::Result;
use super::lifecycle;
use super::request::{Audience, Request};
use super::seating::{self, OtherGames};
use super::{access, game};
use crate::chat::command::{Mention, Terms};
use crate::model::delivery::{Delivery, StoredGame};
use crate::model::game::{
    Action, Game, GameId, JoinCode, Phase, Rated, Seat, Seats, Starter, Unrated,
};
use crate::model::player::UserId;
use crate::model::refusal::Refusal;
use crate::rules::Mark;
use crate::store::{Transaction, communities, games, preferences};

/// Offers a game to one person, or to anyone.
pub async fn create(
    cx: &Context,
    request: &Request,
    opponent: Option<&Mention>,
    terms: Terms,
) -> Result<BoardContent> {
    let target = check_target(request, opponent, terms.anywhere)?;
    let settings = cx.register(&request.place).await?;
    let now = cx.now();
    let id = GameId::generate(now, &mut rand::rng());
    let o = target.map_or(Seat::Open, |user| Seat::Person(request.named(user)));
    let seats = Seats { x: request.seat(), o };
    let mut board = request.new_board(settings, now);
    let variant = terms.variant.unwrap_or(board.settings.variant);
    let mut game = Game {
        starter: terms.starter,
        rated: terms.is_casual.then_some(Rated::No(Unrated::Casual)),
        ..Game::new(id, variant, seats, now).timed(cx.time_control(&board, terms.clock)).offered()
    };
    if terms.anywhere {
        game.join_code = Some(JoinCode::generate(&mut rand::rng()));
        board.player_name.clone_from(&request.name);
    }
    let new = StoredGame::new(game, vec![board]);

    let make_offer = async |tx: &mut Transaction<'_>| {
        let cause = Cause::Request(request);
        let own = OwnChallenges::read(cx, tx, &request.player).await?;
        let earlier = own.to_replace(request, &new.game.seats.o);
        if let Some(earlier) = earlier.filter(|it| it.delivery_in(&request.place).is_some()) {
            if request.already_changed(earlier) || request.predates(earlier) {
                return Ok(BoardContent::replying_to(request, earlier.clone())?);
            }
            if is_same_challenge(&earlier.game, &new.game) {
                return Err(Refusal::ChallengeStillOpen.into());
            }
        }
        let settings = access::check_may_start(cx, tx, request).await?;
        if let Some(earlier) = earlier {
            lifecycle::delete(cx, tx, earlier, cause).await?;
        }
        let others = OtherGames::read(tx, &request.player, &request.place, id).await?;
        if let Some(obstacle) = others.obstacle_to_challenge() {
            return Err(obstacle.for_sender().into());
        }
        if let Some(target) = new.game.seats.o.player() {
            own.check(cx, tx, request, &settings, target).await?;
        }
        let stored = lifecycle::create(cx, tx, new.clone(), cause).await?;
        let ping = !own.has_pinged(&new.game.seats.o);
        Ok(BoardContent { ping, ..BoardContent::replying_to(request, stored)? })
    };
    cx.store.transaction(lifecycle::locks(&new), make_offer).await
}

/// Accepts the challenge that has this code, from whichever channel.
pub async fn join(cx: &Context, request: &Request, code: &JoinCode) -> Result<BoardContent> {
    match cx.find_game(async |db| games::by_join_code(db, code).await).await? {
        Some(offer) => accept(cx, request, offer).await,
        None => Ok(game::changed_by(cx, request).await?.ok_or(Refusal::UnknownCode)?),
    }
}

/// Accepts or declines, where that is typed and not pressed: the offer in the sender's game, or else
/// a challenge in this channel.
pub async fn answer(
    cx: &Context,
    request: &Request,
    action: Action,
    challenger: Option<&Mention>,
) -> Result<BoardContent> {
    let challenger = match challenger {
        Some(Mention::Person(challenger)) => Some(challenger),
        Some(Mention::ThisBot | Mention::OtherBot) => return Err(Refusal::NoChallenge.into()),
        None => None,
    };
    if challenger.is_none()
        && let Some(stored) = game::playing(cx, request).await?
        && stored.game.offers.open.is_some()
    {
        return game::answer_offer(cx, request, stored, action).await;
    }
    let Request { place, player, .. } = request;
    let offer = cx.find_game(async |db| games::challenge_to(db, place, player, challenger).await);
    match offer.await? {
        Some(offer) if action == Action::Accept => accept(cx, request, offer).await,
        Some(offer) if offer.game.seats.o != Seat::Open => {
            game::act(cx, request, offer, action).await
        }
        _ => Err(Refusal::NoChallenge.into()),
    }
}

/// Begins the game of a challenge. A sender in another channel gets a board of their own there.
pub async fn accept(cx: &Context, request: &Request, offer: StoredGame) -> Result<BoardContent> {
    let mut accepted =
        offer.with_game(offer.game.apply(&request.seat(), Action::Accept, cx.now())?);
    let challengers_side = match offer.game.starter {
        Starter::Random if rand::random() => Mark::O,
        Starter::Opponent => Mark::O,
        Starter::Challenger | Starter::Random => Mark::X,
    };
    if challengers_side == Mark::O {
        accepted.game.seats = accepted.game.seats.swapped();
    }
    let own_side = challengers_side.other();
    if offer.delivery_in(&request.place).is_some() {
        // People in one channel see each other's names through their platform.
        accepted.deliveries.iter_mut().for_each(|board| board.player_name = None);
    } else {
        accepted.deliveries.iter_mut().for_each(|board| board.side = Some(challengers_side));
        accepted.deliveries.push(remote_board(cx, request, own_side).await?);
    }
    request.stamp(&mut accepted.deliveries);

    let begin = async |tx: &mut Transaction<'_>| {
        // A cooldown limits new boards in a community, and accepting in place adds none.
        match accepted.is_remote() {
            true => drop(access::check_may_start(cx, tx, request).await?),
            false => {
                access::check_may_play(request, &communities::settings(tx, &request.place).await?)?
            }
        }
        access::check_nobody_is_banned(tx, &accepted).await?;
        if let Some(challenger) = offer.game.seats.x.player()
            && offer.game.seats.o == Seat::Open
            && preferences::blocks(tx, challenger, &request.player.user).await?
        {
            return Err(Refusal::NotYourChallenge.into());
        }
        let cause = Cause::Request(request);
        let stored = lifecycle::update(cx, tx, &offer, accepted.clone(), cause).await?;
        seating::seat_players(cx, tx, &stored, cause).await?;
        Ok(BoardContent::replying_to(request, stored)?)
    };
    cx.store.transaction(lifecycle::locks(&accepted), begin).await
}

/// Checks that somebody could answer the challenge, and returns the person whom it names.
fn check_target<'a>(
    request: &Request,
    opponent: Option<&'a Mention>,
    anywhere: bool,
) -> Result<Option<&'a UserId>> {
    let refusal = match opponent {
        Some(Mention::ThisBot | Mention::OtherBot) => Refusal::ChallengedBot,
        Some(Mention::Person(user)) if *user == request.player.user => Refusal::ChallengedSelf,
        _ if anywhere && !request.can_post() => Refusal::CannotShowRemoteGame,
        _ if !anywhere && request.audience == Audience::Alone => Refusal::NobodyToChallenge,
        _ if request.audience == Audience::Hidden => Refusal::RepliesAreHidden,
        Some(Mention::Person(user)) => return Ok(Some(user)),
        None => return Ok(None),
    };
    Err(refusal.into())
}

/// Whether `earlier` is still open, and offers just what `new` would.
fn is_same_challenge(earlier: &Game, new: &Game) -> bool {
    let is_casual = |game: &Game| game.rated == Some(Rated::No(Unrated::Casual));
    earlier.phase == Phase::Offered
        && earlier.variant() == new.variant()
        && (earlier.clock, earlier.starter) == (new.clock, new.starter)
        && is_casual(earlier) == is_casual(new)
        && earlier.join_code.is_some() == new.join_code.is_some()
}

/// The board of a sender who joins from another channel.
async fn remote_board(cx: &Context, request: &Request, side: Mark) -> Result<Delivery> {
    if !request.can_post() {
        return Err(Refusal::CannotShowRemoteGame.into());
    }
    let settings = cx.register(&request.place).await?;
    Ok(Delivery {
        number: 1,
        side: Some(side),
        player_name: request.name.clone(),
        ..request.new_board(settings, cx.now())
    })
}
