//! Rating games as they end, leaderboards and seasons.

use super::{Actor, Result, Service, access};
use crate::model::puzzle::PuzzleLeaderboard;
use crate::model::{Community, Ending, Game, Leaderboard, Named, Rated, RatingPool, Refusal};
use crate::rules::Variant;
use crate::store::{Locks, Transaction, community, game, puzzler, rating, season};

const PAGE_LENGTH: u32 = 10;
const PODIUM: u32 = 3;

/// Changes the ratings for a game that has just ended, and returns what the game records of that.
pub async fn rate(tx: &mut Transaction, game: &Game, ending: Ending) -> Result<Option<Rated>> {
    let (None, Some(pool), Some([x, o])) = (game.rated, &game.pool, game.seats.people()) else {
        return Ok(game.rated);
    };
    let before =
        [rating::side(tx, pool, &x.user, o).await?, rating::side(tx, pool, &o.user, x).await?];
    let ([x_after, o_after], rated) =
        crate::model::rating::rate(before, ending, &game.hinted, game.updated_at);
    rating::save_side(tx, pool, &x.user, &o.user, x_after).await?;
    rating::save_side(tx, pool, &o.user, &x.user, o_after).await?;
    game::set_rated_at(tx, game.id, Some(game.updated_at)).await?;
    Ok(Some(rated))
}

impl Service {
    pub async fn leaderboard(
        &self,
        actor: &Actor,
        variant: Option<Variant>,
        page: u16,
        season: Option<u16>,
    ) -> Result<Leaderboard> {
        let community = actor.community().ok_or(Refusal::OnlyInAServer)?;
        let settings = self.settings(Some(community)).await?;
        actor.check_channel(&settings)?;
        let variant = match variant {
            Some(variant) => variant,
            None => {
                self.rated_variants(community).await?.first().copied().unwrap_or(settings.variant)
            }
        };
        let pool = &RatingPool::new(community, variant);
        let (asker, present) = (&actor.named(), settings.present_season());
        if season.is_some_and(|season| !(1..=present).contains(&season)) {
            return Err(Refusal::NoSuchSeason { present }.into());
        }
        let read = self.store.run(async |db| match season.filter(|&season| season < present) {
            Some(past) => season::leaderboard(db, pool, past, asker, page, PAGE_LENGTH).await,
            None => rating::leaderboard(db, pool, asker, page, PAGE_LENGTH).await,
        });
        let mut leaderboard = read.await?;
        leaderboard.top.retain(|entry| !settings.bans(&entry.player.user));
        leaderboard.own.take_if(|own| settings.bans(&own.player.user));
        Ok(leaderboard)
    }

    pub async fn puzzle_leaderboard(&self, actor: &Actor, page: u16) -> Result<PuzzleLeaderboard> {
        let community = actor.community().ok_or(Refusal::OnlyInAServer)?;
        let settings = self.settings(Some(community)).await?;
        actor.check_channel(&settings)?;
        let asker = &actor.player.user;
        let read =
            async |db: &mut _| puzzler::leaderboard(db, community, asker, page, PAGE_LENGTH).await;
        let mut leaderboard = self.store.run(read).await?;
        leaderboard.top.retain(|entry| !settings.bans(&entry.player.user));
        leaderboard.own.take_if(|own| settings.bans(&own.player.user));
        Ok(leaderboard)
    }

    /// The variants in which a community has ratings, the one with most players first.
    pub async fn rated_variants(&self, community: Community<'_>) -> Result<Vec<Variant>> {
        Ok(self.store.run(async |db| rating::variants(db, community).await).await?)
    }

    /// Keeps a person's name with their ratings in a community, for a platform that cannot name
    /// everybody on a leaderboard. Nothing is kept of somebody who has no rating there.
    pub async fn record_name(&self, community: Community<'_>, person: &Named) -> Result<()> {
        let Named { user, name: Some(name) } = person else { return Ok(()) };
        let set = async |db: &mut _| rating::set_name(db, community, user, name).await;
        Ok(self.store.run_unsynced(set).await?)
    }

    /// Erases every rating in the actor's community.
    pub async fn reset_ratings(&self, actor: &Actor) -> Result<()> {
        let community = actor.managed_community()?;
        let reset = async |tx: &mut Transaction| Ok(rating::reset(tx, community).await?);
        self.store.transaction(Locks::community(community).for_long_work(), reset).await
    }

    /// Keeps the leaderboards of the actor's community and starts its ratings afresh, unless another season than
    /// the `expected` one is under way. It returns the season, and the best of each variant, the most played first.
    pub async fn end_season(
        &self,
        actor: &Actor,
        expected: Option<u16>,
    ) -> Result<(u16, Vec<Leaderboard>)> {
        let community = actor.managed_community()?;
        let close = async |tx: &mut Transaction| {
            let mut settings = access::register(tx, actor).await?;
            let season = settings.present_season();
            if expected.is_some_and(|expected| expected != season) {
                return Err(Refusal::SeasonIsOver.into());
            }
            settings.past_seasons = season;
            let mut podiums = Vec::new();
            for variant in season::close(tx, community, season).await? {
                let pool = RatingPool::new(community, variant);
                podiums
                    .push(season::leaderboard(tx, &pool, season, &actor.named(), 1, PODIUM).await?);
            }
            if podiums.is_empty() {
                return Err(Refusal::SeasonIsEmpty.into());
            }
            community::save_settings(tx, community, &settings).await?;
            Ok((season, podiums))
        };
        self.store.transaction(Locks::community(community).for_long_work(), close).await
    }
}
