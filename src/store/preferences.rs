//! What each person has chosen for themselves.

use anyhow::Result;

use super::{Statement, Store};
use crate::game::{Platform, UserId};

impl Store {
    pub async fn takes_challenges(&self, platform: &Platform, person: &UserId) -> Result<bool> {
        let sql = "SELECT COUNT(*) FROM declines_challenges WHERE platform = $1 AND person = $2";
        Ok(self.count(Statement::new(sql).bind(&platform.0).bind(&person.0)).await? == 0)
    }

    pub async fn set_takes_challenges(
        &self,
        platform: &Platform,
        person: &UserId,
        takes: bool,
    ) -> Result<()> {
        let sql = if takes {
            "DELETE FROM declines_challenges WHERE platform = $1 AND person = $2"
        } else {
            "INSERT INTO declines_challenges (platform, person) VALUES ($1, $2) ON CONFLICT DO NOTHING"
        };
        self.execute(Statement::new(sql).bind(&platform.0).bind(&person.0)).await.map(drop)
    }
}
