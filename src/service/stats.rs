//! A player's records and their progress against the bot, from which `auto` takes its level.

use super::{Actor, Result, Service};
use crate::engine::Level;
use crate::model::{
    Difficulty, Ending, GameResult, Named, Player, Profile, Refusal, Stats, StoredGame, UserId,
};
use crate::rules::Variant;
use crate::store::{Transaction, ladder, profile, season, stats, tournament};

impl Service {
    /// The actor's stats, or somebody else's together with the actor's results against them.
    pub async fn stats(&self, actor: &Actor, of: Named) -> Result<Stats> {
        actor.check_channel(&self.settings(actor.community()).await?)?;
        let player = &Player { platform: actor.player.platform, user: of.user.clone() };
        let puzzles = self.puzzle_stats(actor, player).await?;
        let read = self.store.run(async |db| {
            let records = stats::records(db, player).await?;
            let best_wins = ladder::best_wins(db, player).await?;
            let medals = tournament::medals(db, player).await?;
            let trophies = match actor.community() {
                Some(community) => season::trophies(db, community, &player.user).await?,
                None => Vec::new(),
            };
            let mut head_to_head = None;
            if *player != actor.player {
                let tally = stats::head_to_head(db, &actor.player, &player.user).await?;
                head_to_head = Some((actor.named(), tally));
            }
            Ok(Stats { player: of, records, best_wins, puzzles, medals, trophies, head_to_head })
        });
        Ok(read.await?)
    }

    /// The actor's own page, or that of somebody of whom their community has a record and no ban.
    pub async fn profile(&self, actor: &Actor, user: &UserId) -> Result<Profile> {
        let own = (*user == actor.player.user).then(|| actor.named());
        let is_banned = self.settings(actor.community()).await?.bans(user);
        let (known, ratings) = match actor.community() {
            Some(community) if !is_banned => {
                let read = self.store.run(async |db| {
                    let known = profile::person(db, community, user).await?;
                    Ok((known, profile::rating_histories(db, community, user).await?))
                });
                read.await?
            }
            _ => (None, Vec::new()),
        };
        let person = own.or(known).ok_or(Refusal::GameGone)?;
        Ok(Profile { stats: self.stats(actor, person).await?, ratings })
    }

    /// The level at which the bot plays a new game against `player`.
    pub(super) async fn level_for(
        &self,
        player: &Player,
        variant: Variant,
        difficulty: Difficulty,
    ) -> Result<Level> {
        if let Difficulty::Fixed(level) = difficulty {
            return Ok(level);
        }
        let progress = self.store.run(async |db| ladder::progress(db, player, variant).await);
        Ok(progress.await?.even_level())
    }
}

/// Counts a game that has just ended, and returns whether it is its player's best win against the bot so far. A
/// win with a hint or a move taken back says nothing of their strength, and is no progress.
pub async fn count(tx: &mut Transaction, stored: &StoredGame, ending: Ending) -> Result<bool> {
    stats::count(tx, stored, ending).await?;
    let game = &stored.game;
    let Some((level, (side, player))) = game.seats.level().zip(game.seats.players().next()) else {
        return Ok(false);
    };
    let is_win = ending.winner() == Some(side);
    if is_win && (game.has_undone || !game.hinted.is_empty()) {
        return Ok(false);
    }
    let mut progress = ladder::progress(tx, player, game.variant()).await?;
    let is_best_win = progress.record(GameResult { level, is_win });
    ladder::save(tx, player, game.variant(), &progress).await?;
    Ok(is_best_win)
}
