//! Guests, who play on the web with no chat account. A guest is known by one token, and by nothing else.

use std::time::Duration;

use super::{Actor, Result, Service, retry_conflicts};
use crate::model::{DisplayName, Platform, Player, Refusal, Session, Token};
use crate::store::session;

/// How long a guest lasts after their last request.
pub const GUEST_LIFETIME: Duration = Duration::from_hours(30 * 24);
/// A session is extended by this much more than it needs, so that few requests have to write.
const SLACK: Duration = Duration::from_hours(1);
const MAX_GUESTS: i64 = 100_000;
/// The most guests that one sweep erases.
const ERASED_AT_ONCE: u32 = 500;

impl Service {
    pub async fn add_guest(&self, name: Option<DisplayName>) -> Result<Token> {
        let token = Token::generate(&mut rand::rng());
        let player = Player::new(Platform::Web, format!("{:032x}", rand::random::<u128>()));
        let guest = Session { player, name, expires_at: self.now() + GUEST_LIFETIME + SLACK };
        if self.store.run(session::count_guests).await? >= MAX_GUESTS {
            return Err(Refusal::Overloaded.into());
        }
        self.store.run(async |db| session::insert(db, &token, &guest).await).await?;
        Ok(token)
    }

    /// Whoever `token` stands for. This counts as a use of their session.
    pub async fn authenticate(&self, token: &Token) -> Result<Option<Actor>> {
        let needed_until = self.now() + GUEST_LIFETIME;
        let find = self.store.run(async |db| {
            let Some(found) = session::find(db, token, self.now()).await? else { return Ok(None) };
            if found.expires_at < needed_until {
                session::extend(db, token, needed_until + SLACK).await?;
            }
            Ok(Some(Actor { name: found.name, ..Actor::new(found.player) }))
        });
        Ok(find.await?)
    }

    pub async fn rename_guest(&self, guest: &Actor, name: Option<&DisplayName>) -> Result<()> {
        Ok(self.store.run(async |db| session::rename(db, &guest.player, name).await).await?)
    }

    /// Erases the guests who have been idle for their whole lifetime.
    pub(super) async fn erase_idle_guests(&self) -> Result<()> {
        let idle =
            self.store.run(async |db| session::expired(db, self.now(), ERASED_AT_ONCE).await);
        for guest in idle.await?.into_iter().map(|session| Actor::new(session.player)) {
            retry_conflicts(async || self.forget(&guest).await).await?;
        }
        Ok(())
    }
}
