//! What managers can do about one person or one game: `ban` and `void`.

use super::game::lifecycle;
use super::{Actor, Result, Service, access};
use crate::model::{
    Community, Edit, Game, GameId, ListEdit, Phase, Player, Rated, RatingChange, Refusal, Seat,
    StoredGame, Tally, Unrated, UserId,
};
use crate::rules::Mark;
use crate::store::{
    Locks, Transaction, community, game, outside_engine, puzzler, rating, season, session,
    tournament,
};

impl Service {
    /// Bans a person from the actor's community, or lets them back. Their ratings are kept, but not their engines.
    pub async fn ban(&self, actor: &Actor, player: &Player, bans: bool) -> Result<()> {
        let community = actor.managed_community()?;
        let id = player.user.0.clone();
        let edit = Edit::Bans(if bans { ListEdit::Add(id) } else { ListEdit::Remove(id) });
        let change = async |tx: &mut Transaction| {
            let settings = access::register(tx, actor).await?.edited(edit, self.now())?;
            community::save_settings(tx, community, &settings).await?;
            if bans {
                self.end_games(tx, actor, player, community).await?;
                session::end(tx, player, Some(community.id)).await?;
                puzzler::remove(tx, community, &player.user).await?;
                let own = outside_engine::with_author(tx, &actor.player).await?;
                let theirs = outside_engine::with_author(tx, player).await?;
                for live in tournament::live_in(tx, community).await? {
                    let is_rival = |other| own.iter().any(|id| live.are_rivals(id, other));
                    if *player != actor.player && theirs.iter().any(is_rival) {
                        return Err(Refusal::OwnResult.into());
                    }
                    self.schedule_advance(tx, &live).await?;
                }
                self.erase_engines(tx, player, Some(community.id)).await?;
            } else {
                season::reinstate(tx, community, &player.user).await?;
            }
            Ok(rating::set_hidden(tx, community, &player.user, bans).await?)
        };
        self.store.transaction(Locks::everything(), change).await
    }

    /// Takes back what one game did to the ratings of X's player and of O's, and returns what that was.
    pub async fn void(&self, actor: &Actor, id: GameId) -> Result<[(UserId, RatingChange); 2]> {
        let community = actor.managed_community()?;
        // Whether a game across two chats was shown here is not for its other player to find out.
        let is_here = |it: &StoredGame| !it.is_remote() && it.is_played_in(Mark::X, community);
        let stored = self.game(id).await?.filter(is_here).ok_or(Refusal::UnknownGame)?;
        let game = &stored.game;
        let ending = game.ending().ok_or(Refusal::UnknownGame)?;
        let (Some(pool), Some(Rated::Yes { x, o }), Some(people)) =
            (&game.pool, game.rated, game.seats.people())
        else {
            return Err(Refusal::NothingToVoid.into());
        };
        let own_side = actor.side_in(game);
        if own_side.map(|side| [x, o][side.index()]).is_some_and(|own| own.after < own.before) {
            return Err(Refusal::OwnResult.into());
        }
        let users = people.map(|person| &person.user);

        let take_back = async |tx: &mut Transaction| {
            let rated_at = game::rated_at(tx, id).await?.ok_or(Refusal::NothingToVoid)?;
            let was_only_game = game::count_rated(tx, pool, users).await? == 1;
            for (side, change) in [(Mark::X, x), (Mark::O, o)] {
                let [user, opponent] = [side, side.other()].map(|side| users[side.index()]);
                if !rating::dates_from(tx, pool, user, rated_at).await? {
                    // The leaderboard has been reset since the game.
                    return Err(Refusal::NothingToVoid.into());
                }
                let before = rating::side(tx, pool, user, people[side.other().index()]).await?;
                let after = before.without(change, Tally::of(ending, side), was_only_game);
                rating::save_side(tx, pool, user, opponent, after).await?;
            }
            game::set_rated_at(tx, id, None).await?;
            let rated = Some(Rated::No(Unrated::Voided));
            let voided = Game { revision: game.revision.wrapping_add(1), rated, ..game.clone() };
            self.update(tx, &stored, stored.with_game(voided), None).await?;
            Ok([(users[0].clone(), x), (users[1].clone(), o)])
        };
        self.store.transaction(lifecycle::locks(&stored), take_back).await
    }

    /// Resigns the games of `player` in a community, and deletes their challenges there.
    async fn end_games(
        &self,
        tx: &mut Transaction,
        actor: &Actor,
        player: &Player,
        community: Community<'_>,
    ) -> Result<()> {
        let seat = Seat::Player(player.clone());
        for stored in game::unfinished(tx, player).await? {
            let game = &stored.game;
            if !game.seats.side_of(&seat).is_some_and(|side| stored.is_played_in(side, community)) {
                continue;
            }
            let is_actors_opponent = *player != actor.player && actor.side_in(game).is_some();
            let would_count = !stored.is_remote() && (game.has_begun() || game.fixture.is_some());
            match game.phase {
                Phase::Playing if is_actors_opponent && would_count => {
                    return Err(Refusal::OwnResult.into());
                }
                Phase::Playing => drop(self.resign(tx, &stored, &seat).await?),
                _ => self.delete(tx, &stored, None).await?,
            }
        }
        Ok(())
    }
}
