//! The session's ledger, with its copy on disk.

use std::cell::RefCell;
use std::sync::Arc;

use anyhow::{Result, anyhow};
use matrix_sdk::Client;
use tokio::sync::Mutex;

use super::ledger::Ledger;
use crate::matrix::metrics::MatrixMetrics;
use crate::service::Service;

/// The ledger is under this key in the SDK's store, so that it and the sync token are kept, copied
/// and lost together.
const LEDGER_KEY: &[u8] = b"ttt-bot.ledger.1";

/// This is the ledger that a session's tasks share. It is lent only to closures, so that no task
/// can hold it across an `await`.
pub struct StoredLedger {
    client: Client,
    service: Arc<Service>,
    metrics: MatrixMetrics,
    ledger: RefCell<Ledger>,
    /// Saves take turns, so that an older copy never lands on a newer one.
    saving: Mutex<()>,
}

impl StoredLedger {
    /// Loads the saved ledger, or begins an empty one.
    pub async fn load(
        client: Client,
        service: Arc<Service>,
        metrics: MatrixMetrics,
    ) -> Result<Self> {
        let ledger = match client.state_store().get_custom_value(LEDGER_KEY).await? {
            Some(bytes) => serde_json::from_slice(&bytes)?,
            None => Ledger::default(),
        };
        metrics.set_waiting_rooms(ledger.waiting_rooms().len());
        Ok(Self {
            client,
            service,
            metrics,
            ledger: RefCell::new(ledger),
            saving: Mutex::default(),
        })
    }

    pub fn read<T>(&self, read: impl FnOnce(&Ledger) -> T) -> T {
        read(&self.ledger.borrow())
    }

    /// Changes the ledger in memory only.
    pub fn update<T>(&self, update: impl FnOnce(&mut Ledger) -> T) -> T {
        let mut ledger = self.ledger.borrow_mut();
        let result = update(&mut ledger);
        self.metrics.set_waiting_rooms(ledger.waiting_rooms().len());
        result
    }

    /// Saves the ledger, and returns whether it is on disk. An error is reported here.
    pub async fn save(&self) -> bool {
        let _turn = self.saving.lock().await;
        let result = self.write().await;
        if let Err(error) = &result {
            self.service.report(anyhow!("cannot write to TTT_DATA_DIR: {error}"));
        }
        result.is_ok()
    }

    async fn write(&self) -> Result<()> {
        let bytes = self.read(serde_json::to_vec)?;
        Ok(self.client.state_store().set_custom_value_no_read(LEDGER_KEY, bytes).await?)
    }
}
