//! The lobby: a community's open challenges, live games and tournaments, and its engines that are online.

use super::{Access, Actor, Membership, Result, Service};
use crate::model::{Lobby, Phase, Refusal, Seat, StoredGame};
use crate::store::{community, game, outside_engine, tournament};

/// The most games and challenges that are read.
const MAX_READ: u32 = 40;
/// The most channels that a chat is asked about. What is in any further one is left out.
const MAX_CHANNELS: usize = 10;

impl Service {
    /// The lobby of the actor's community. It leaves out the challenges that have a code, and whatever is in a
    /// channel that the actor may not see.
    pub async fn lobby(&self, actor: &Actor) -> Result<Lobby> {
        let (community, place) =
            actor.community().zip(actor.place()).ok_or(Refusal::OnlyInAServer)?;
        let read = self.store.run(async |db| {
            let has_engines = community::settings(db, Some(community)).await?.has_engines;
            Ok((
                game::live_in(db, community, &place.channel, MAX_READ).await?,
                tournament::live_in(db, community).await?,
                if has_engines {
                    outside_engine::in_community(db, community).await?
                } else {
                    Vec::new()
                },
            ))
        });
        let (mut games, mut tournaments, mut engines) = read.await?;
        engines.retain(|it| it.is_online(self.now()));
        let channels_of = |stored: &StoredGame| {
            let here = stored.deliveries.iter().filter(|it| it.place.is_in(community));
            Vec::from_iter(here.map(|it| it.place.channel.clone()))
        };

        let mut channels = Vec::new();
        for channel in games
            .iter()
            .flat_map(channels_of)
            .chain(tournaments.iter().map(|it| it.place.channel.clone()))
        {
            let is_plainly_seen = actor.answered_in().is_some_and(|own| own.channel == channel);
            if !is_plainly_seen && !channels.contains(&channel) && channels.len() < MAX_CHANNELS {
                channels.push(channel);
            }
        }
        let membership = if channels.is_empty() {
            Membership::Unknown
        } else {
            self.membership(actor, community, channels).await?
        };
        let is_seen = |channel: &String| membership.access(channel, actor) >= Access::Read;

        games.dedup_by_key(|stored| stored.game.id);
        games.retain(|stored| channels_of(stored).iter().all(is_seen));
        tournaments.retain(|it| is_seen(&it.place.channel));
        let (mut challenges, games): (Vec<_>, _) =
            games.into_iter().partition(|it| it.game.phase == Phase::Offered);
        challenges.retain(|it| it.game.seats.o == Seat::Open || actor.side_in(&it.game).is_some());
        Ok(Lobby { challenges, games, tournaments, engines })
    }
}
