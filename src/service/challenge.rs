//! Making and answering challenges, in one channel or across two.

use super::context::Context;
use super::error::Result;
use super::lifecycle::{self, Cause};
use super::reply::{BoardContent, Content};
use super::request::{Audience, Request};
use super::seating::{self, OtherGames};
use super::{access, game};
use crate::board::{Board, StoredGame};
use crate::command::Opponent;
use crate::game::{Action, Game, GameId, JoinCode, Phase, Seat, Seats};
use crate::player::UserId;
use crate::refusal::Refusal;
use crate::rules::{Mark, Variant};
use crate::store::{Transaction, communities, games, preferences};

/// Offers a game to one person, or to anyone. With `anywhere`, the challenge gets a join code.
pub async fn offer(
    cx: &Context,
    request: &Request,
    opponent: Option<&Opponent>,
    variant: Option<Variant>,
    anywhere: bool,
) -> Result<BoardContent> {
    let target = check_target(request, opponent, anywhere)?;
    let settings = cx.store.run(async |db| communities::register(db, &request.place).await).await?;
    let now = cx.now();
    let id = GameId::generate(now, &mut rand::rng());
    let o = target.map_or(Seat::Open, |user| Seat::Person(request.named(user)));
    let seats = Seats { x: request.seat(), o };
    let mut game = Game::new(id, variant.unwrap_or(settings.variant), seats, now).offered();
    let mut board = request.new_board(settings.clone(), now);
    if anywhere {
        game.join_code = Some(JoinCode::generate(&mut rand::rng()));
        board.player_name.clone_from(&request.name);
    }
    let new = StoredGame::new(game, vec![board]);

    let make_offer = async |tx: &mut Transaction<'_>| {
        let cause = Cause::Request(request);
        let earlier = games::earlier_challenge(tx, &request.place, &request.player, target).await?;
        if let Some(earlier) = &earlier {
            if request.already_changed(earlier) || request.predates(earlier) {
                return Ok(BoardContent::replying_to(request, earlier.clone())?);
            }
            if is_same_offer(&earlier.game, &new.game) {
                return Err(Refusal::ChallengeStillOpen.into());
            }
        }
        access::check_may_start(cx, tx, request, &settings).await?;
        if let Some(earlier) = &earlier {
            lifecycle::delete(cx, tx, earlier, cause).await?;
        }
        let others = OtherGames::read(tx, &request.player, &request.place, id).await?;
        if let Some(obstacle) = others.obstacle_to_challenge() {
            return Err(obstacle.for_sender().into());
        }
        if let Some(target) = new.game.seats.o.player()
            && !preferences::takes_challenges(tx, target).await?
        {
            return Err(Refusal::TakesNoChallenges(target.user.clone()).into());
        }
        let stored = lifecycle::create(cx, tx, new.clone(), cause).await?;
        // Withdrawing and challenging again must not be a way to pester somebody.
        Ok(BoardContent { ping: earlier.is_none(), ..BoardContent::replying_to(request, stored)? })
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

/// Accepts or declines a challenge in this channel, where that is typed and not pressed.
pub async fn answer(
    cx: &Context,
    request: &Request,
    action: Action,
    challenger: Option<&Opponent>,
) -> Result<BoardContent> {
    let challenger = match challenger {
        Some(Opponent::Person(challenger)) => Some(challenger),
        Some(Opponent::ThisBot | Opponent::OtherBot) => return Err(Refusal::NoChallenge.into()),
        None => None,
    };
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
    if offer.board_in(&request.place).is_some() {
        // People in one channel see each other's names through their platform.
        accepted.boards.iter_mut().for_each(|board| board.player_name = None);
    } else {
        accepted.boards.iter_mut().for_each(|board| board.side = Some(Mark::X));
        accepted.boards.push(remote_board(cx, request).await?);
    }
    request.stamp(&mut accepted.boards);
    let board = accepted.board_of(Mark::O).ok_or(Refusal::GameGone)?;

    let begin = async |tx: &mut Transaction<'_>| {
        // A cooldown limits new boards in a community, and accepting in place adds none.
        match accepted.is_remote() {
            true => access::check_may_start(cx, tx, request, &board.settings).await?,
            false => access::check_may_play(request, &board.settings)?,
        }
        let cause = Cause::Request(request);
        let stored = lifecycle::update(cx, tx, &offer, accepted.clone(), cause).await?;
        seating::seat_players(cx, tx, &stored, cause).await?;
        Ok(BoardContent::replying_to(request, stored)?)
    };
    cx.store.transaction(lifecycle::locks(&accepted), begin).await
}

/// Sets whether others may challenge the sender by name.
pub async fn allow(cx: &Context, request: &Request, allowed: bool) -> Result<Content> {
    let player = &request.player;
    cx.store.run(async |db| preferences::set_takes_challenges(db, player, allowed).await).await?;
    Ok(Content::ChallengesAllowed(allowed))
}

/// Checks that somebody could answer the challenge, and returns the person whom it names.
fn check_target<'a>(
    request: &Request,
    opponent: Option<&'a Opponent>,
    anywhere: bool,
) -> Result<Option<&'a UserId>> {
    let refusal = match opponent {
        Some(Opponent::ThisBot | Opponent::OtherBot) => Refusal::ChallengedBot,
        Some(Opponent::Person(user)) if *user == request.player.user => Refusal::ChallengedSelf,
        _ if anywhere && !request.can_post() => Refusal::CannotPostHere,
        _ if !anywhere && request.audience == Audience::Alone => Refusal::NobodyToChallenge,
        _ if request.audience == Audience::Hidden => Refusal::RepliesAreHidden,
        Some(Opponent::Person(user)) => return Ok(Some(user)),
        None => return Ok(None),
    };
    Err(refusal.into())
}

/// Whether `earlier` is still open, and offers just what `new` would.
fn is_same_offer(earlier: &Game, new: &Game) -> bool {
    earlier.phase == Phase::Offered
        && earlier.variant() == new.variant()
        && earlier.join_code.is_some() == new.join_code.is_some()
}

/// The board of a sender who joins from another channel.
async fn remote_board(cx: &Context, request: &Request) -> Result<Board> {
    if !request.can_post() {
        return Err(Refusal::CannotPostHere.into());
    }
    let settings = cx.store.run(async |db| communities::register(db, &request.place).await).await?;
    Ok(Board {
        number: 1,
        side: Some(Mark::O),
        player_name: request.name.clone(),
        ..request.new_board(settings, cx.now())
    })
}
