//! Who is connected to each game on the web, in this process and in the others of its store.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use super::{Result, Service};
use crate::model::{GameId, Presence};
use crate::store::presence;
use crate::util::sync::lock;

/// How long the others believe a process that has stopped reporting.
const REPORT_LASTS: Duration = Duration::from_secs(5);

pub struct Attendance {
    /// The number that tells this process from the others.
    process: u32,
    here: Mutex<HashMap<GameId, Presence>>,
    elsewhere: Mutex<HashMap<GameId, Presence>>,
}

impl Attendance {
    pub fn new() -> Self {
        Self { process: rand::random(), here: Mutex::default(), elsewhere: Mutex::default() }
    }
}

impl Service {
    /// Who was connected to a game at the last report.
    pub fn presence(&self, game: GameId) -> Presence {
        let here = lock(&self.attendance.here).get(&game).cloned();
        self.with_other_processes(game, here.unwrap_or_default())
    }

    pub fn with_other_processes(&self, game: GameId, mut here: Presence) -> Presence {
        if let Some(others) = lock(&self.attendance.elsewhere).get(&game) {
            here.merge(others);
        }
        here
    }

    /// Reports who is connected to this process, and learns who is connected to the others.
    pub async fn report_presence(&self, here: Vec<(GameId, Presence)>) -> Result<()> {
        let Attendance { process, .. } = self.attendance;
        *lock(&self.attendance.here) = here.iter().cloned().collect();
        if !self.store.is_shared() {
            return Ok(());
        }
        let exchange = self.store.run_unsynced(async |db| {
            presence::report(db, process, &here, self.now() + REPORT_LASTS).await?;
            presence::of_others(db, process, self.now()).await
        });
        let mut elsewhere = HashMap::<GameId, Presence>::new();
        for (game, presence) in exchange.await? {
            elsewhere.entry(game).or_default().merge(&presence);
        }
        *lock(&self.attendance.elsewhere) = elsewhere;
        Ok(())
    }
}
