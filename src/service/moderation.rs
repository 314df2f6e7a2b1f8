//! What managers can do about one person or one game: `ban` and `void`.

use super::cause::Cause;
use super::context::Context;
use super::error::Result;
use super::lifecycle;
use super::reply::Content;
use super::request::Request;
use super::{access, rating, tournament};
use crate::chat::command::Mention;
use crate::model::delivery::StoredGame;
use crate::model::game::{Game, GameId, Phase, Rated, Seat, Unrated};
use crate::model::place::Community;
use crate::model::player::{Named, Player};
use crate::model::refusal::Refusal;
use crate::model::settings::{Edit, ListEdit};
use crate::model::stats::Tally;
use crate::rules::Mark;
use crate::store::{Locks, Transaction, communities, games, ratings, seasons, tournaments};

/// Bans a person from the sender's community, or lets them back. Their ratings are kept.
pub async fn ban(cx: &Context, request: &Request, who: &Mention, bans: bool) -> Result<Content> {
    let community = access::managed_community(request)?;
    let player = request.person(who)?;
    let id = player.user.0.clone();
    let edit = Edit::Bans(if bans { ListEdit::Add(id) } else { ListEdit::Remove(id) });
    let change = async |tx: &mut Transaction<'_>| {
        let settings = communities::register(tx, &request.place).await?.edited(edit, cx.now())?;
        communities::save_settings(tx, community, &settings).await?;
        if bans {
            end_games(cx, tx, request, &player, community).await?;
            for live in tournaments::live_in(tx, community).await? {
                if player != request.player && live.are_rivals(&request.player.user, &player.user) {
                    return Err(Refusal::OwnResult.into());
                }
                tournament::schedule_advance(cx, tx, &live).await?;
            }
        } else {
            seasons::reinstate(tx, community, &player.user).await?;
        }
        ratings::set_hidden(tx, community, &player.user, bans).await?;
        let person = Named { user: player.user.clone(), name: request.others_name.clone() };
        Ok(Content::Banned { person, is_banned: bans })
    };
    cx.store.transaction(Locks::everything(), change).await
}

/// Takes back what one game did to its players' ratings.
pub async fn void(cx: &Context, request: &Request, id: GameId) -> Result<Content> {
    let community = access::managed_community(request)?;
    // Whether a game across two chats had a board here is not for its other player to find out.
    let is_here = |it: &StoredGame| {
        !it.is_remote() && it.deliveries.iter().any(|it| it.place.is_in(community))
    };
    let stored = cx.game(id).await?.filter(is_here).ok_or(Refusal::UnknownGame)?;
    let game = &stored.game;
    let ending = game.ending().ok_or(Refusal::UnknownGame)?;
    let (Some(pool), Some(Rated::Yes { x, o }), Some(people)) =
        (rating::pool_of(&stored), game.rated, game.seats.people())
    else {
        return Err(Refusal::NothingToVoid.into());
    };
    let own_side = game.seats.side_of(&request.seat());
    if own_side.map(|side| [x, o][side.index()]).is_some_and(|own| own.after < own.before) {
        return Err(Refusal::OwnResult.into());
    }
    let users = people.map(|person| &person.user);

    let take_back = async |tx: &mut Transaction<'_>| {
        let rated_at = games::rated_at(tx, id).await?.unwrap_or(game.created_at);
        let was_only_game = games::count_rated(tx, community, pool.variant, users).await? == 1;
        for (side, change) in [(Mark::X, x), (Mark::O, o)] {
            let [user, opponent] = [side, side.other()].map(|side| users[side.index()]);
            if !ratings::dates_from(tx, pool, user, rated_at).await? {
                // The leaderboard has been reset since the game.
                return Err(Refusal::NothingToVoid.into());
            }
            let before = ratings::side(tx, pool, user, people[side.other().index()]).await?;
            let after = before.without(change, Tally::of(ending, side), was_only_game);
            ratings::save_side(tx, pool, user, opponent, after).await?;
        }
        let rated = Some(Rated::No(Unrated::Voided));
        let voided = Game { revision: game.revision.wrapping_add(1), rated, ..game.clone() };
        lifecycle::update(cx, tx, &stored, stored.with_game(voided), Cause::System).await?;
        Ok(Content::Voided([(users[0].clone(), x), (users[1].clone(), o)]))
    };
    cx.store.transaction(lifecycle::locks(&stored), take_back).await
}

/// Resigns the games of `player` in a community, and deletes their challenges there.
async fn end_games(
    cx: &Context,
    tx: &mut Transaction<'_>,
    request: &Request,
    player: &Player,
    community: Community<'_>,
) -> Result<()> {
    let ids = games::unfinished_ids(tx, player).await?;
    for stored in games::by_ids(tx, ids).await? {
        if !stored.delivery_of_player(player).is_some_and(|board| board.place.is_in(community)) {
            continue;
        }
        match stored.game.phase {
            Phase::Playing if would_win_for_sender(&stored, player, request) => {
                return Err(Refusal::OwnResult.into());
            }
            Phase::Playing => {
                lifecycle::resign(cx, tx, &stored, &Seat::Person(player.clone())).await?;
            }
            _ => lifecycle::delete(cx, tx, &stored, Cause::System).await?,
        }
    }
    Ok(())
}

/// Whether banning `player` would win the sender this game.
fn would_win_for_sender(stored: &StoredGame, player: &Player, request: &Request) -> bool {
    let is_opponent =
        *player != request.player && stored.game.seats.side_of(&request.seat()).is_some();
    is_opponent && !stored.is_remote() && (stored.game.has_begun() || stored.game.fixture.is_some())
}
