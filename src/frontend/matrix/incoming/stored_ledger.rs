//! The session's ledger, with its two copies on disk.
//!
//! One is in the Matrix folder, and one in the store. Either may be put back from an older backup, so the
//! later one counts.

use std::cell::RefCell;
use std::cmp;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use matrix_sdk::Client;
use tokio::sync::Mutex;

use super::ledger::Ledger;
use crate::frontend::matrix::MatrixMetrics;
use crate::service::Service;
use crate::store::delivery::{read_position, save_read_position};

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
        let mut ledger = Ledger::default();
        // A new folder lacks the keys to whatever came before it, and so begins at the present.
        if let Some(bytes) = client.state_store().get_custom_value(LEDGER_KEY).await? {
            ledger = serde_json::from_slice(&bytes)?;
            if let Some(json) =
                service.store.run(async |db| read_position(db, account(&client)).await).await?
            {
                ledger =
                    cmp::max_by_key(serde_json::from_str(&json)?, ledger, |it: &Ledger| it.version);
            }
        }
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
            self.service.report(anyhow!("cannot record how far Matrix has been read: {error:#}"));
        }
        result.is_ok()
    }

    async fn write(&self) -> Result<()> {
        let json = self.update(|ledger| {
            ledger.version = self.service.now().0.max(ledger.version + 1);
            serde_json::to_string(ledger)
        })?;
        let (in_folder, in_store) = tokio::join!(
            self.client.state_store().set_custom_value_no_read(LEDGER_KEY, json.clone().into()),
            self.service
                .store
                .run(async |db| save_read_position(db, account(&self.client), &json).await),
        );
        in_folder.context("TTT_DATA_DIR")?;
        Ok(in_store?)
    }
}

fn account(client: &Client) -> &str {
    client.user_id().map_or("", |user| user.as_str())
}
