//! Waiting for a turn, which is all that a program needs beside making a move.

use crate::model::outside_engine::HEARTBEAT;
use crate::model::{Phase, StoredGame};
use crate::rules::Variant;
use crate::service::changes::Alarm;
use crate::service::{Actor, Result, Service};
use crate::store::{game, outside_engine};

impl Service {
    /// The game in which the actor's turn ends first, if it is their turn in any, and an alarm for when to ask again.
    /// An engine that asks is online, and plays `variants`.
    pub async fn turn(
        &self,
        actor: &Actor,
        variants: &[Variant],
    ) -> Result<(Option<StoredGame>, Alarm)> {
        let (player, now) = (&actor.player, self.now());
        let signal = self.store.bus.turns.subscribe(player);
        if player.is_engine() {
            let mark = async |db: &mut _| {
                outside_engine::mark_asking(db, &player.user, variants, now, now - HEARTBEAT).await
            };
            self.store.run_unsynced(mark).await?;
        }
        let mut live = self.store.run(async |db| game::unfinished(db, player).await).await?;
        live.retain(|it| it.game.phase == Phase::Playing && it.can_go_on_web());
        let alarm = self.alarm(signal, &live);
        let own = live.into_iter().filter(|it| it.game.check_turn(&actor.seat()).is_ok());
        Ok((own.min_by_key(|it| it.clock_start(now) + it.game.turn_length(None)), alarm))
    }
}
