//! Keyed hashes, by which somebody who was forgotten is known again only if they come back.

use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

use super::{Db, Error, Result, Transaction};
use crate::model::Player;

/// The store's own random key.
pub struct HashKey(Hmac<Sha256>);

impl HashKey {
    /// Returns `None` until somebody has been forgotten.
    pub async fn read(db: &mut Db) -> Result<Option<Self>> {
        let secret = db.value::<String>("SELECT secret FROM hash_key", &[]).await?;
        Ok(secret.and_then(|secret| Hmac::new_from_slice(secret.as_bytes()).ok()).map(Self))
    }

    pub async fn read_or_create(tx: &mut Transaction) -> Result<Self> {
        let sql = "INSERT INTO hash_key (id, secret) VALUES (0, $1) ON CONFLICT DO NOTHING";
        tx.execute(sql, &[&format!("{:032x}", rand::random::<u128>())]).await?;
        Self::read(tx).await?.ok_or(Error::Conflict)
    }

    /// The pseudonym of `player` within a `scope`, which cannot be linked to theirs in any other.
    pub fn pseudonym(&self, player: &Player, scope: &str) -> String {
        let text = format!("{}\0{}\0{scope}", player.platform, player.user.0);
        let hash = self.0.clone().chain_update(text).finalize().into_bytes();
        hash.iter().take(16).map(|byte| format!("{byte:02x}")).collect()
    }
}
