//! Sessions on the web. A guest is known by one token and by nothing else. Somebody from a chat gets a link
//! there, whose key makes a browser their chat self, in the channel where they asked.

use std::time::Duration;

use tokio::sync::watch;

use super::{Actor, Channel, Result, Service, retry_conflicts};
use crate::model::{
    Destination, DisplayName, Origin, Platform, Player, Refusal, Session, StoredGame, Token,
    TokenKind, WebId,
};
use crate::store::session::{self, Kind};
use crate::store::{Db, Locks, Transaction, community, game};

/// How long a guest lasts after their last request.
pub const GUEST_LIFETIME: Duration = Duration::from_hours(30 * 24);
/// How long a session from a chat lasts, however much it is used.
pub const SESSION_LIFETIME: Duration = Duration::from_hours(7 * 24);
pub const LINK_LIFETIME: Duration = Duration::from_mins(10);
/// A guest's session is extended by this much more than it needs, so that few requests have to write.
const SLACK: Duration = Duration::from_hours(1);
const MAX_GUESTS: i64 = 100_000;
/// The most sessions, and the most unused links, of one person. A further one ends the oldest.
const MAX_OF_A_PERSON: u32 = 20;
/// The most guests that one sweep erases.
const ERASED_AT_ONCE: u32 = 500;

impl Service {
    pub async fn add_guest(&self, name: Option<DisplayName>) -> Result<Token> {
        let token = Token::generate(&mut rand::rng());
        let player = Player::new(Platform::Web, format!("{:032x}", rand::random::<u128>()));
        let guest =
            Session { player, name, expires_at: self.now() + GUEST_LIFETIME + SLACK, origin: None };
        if self.store.run(session::count_guests).await? >= MAX_GUESTS {
            return Err(Refusal::Overloaded.into());
        }
        self.store.run(async |db| session::save(db, Kind::Session, &token, &guest).await).await?;
        Ok(token)
    }

    pub async fn rename_guest(&self, guest: &Actor, name: Option<&DisplayName>) -> Result<()> {
        Ok(self.store.run(async |db| session::rename(db, &guest.player, name).await).await?)
    }

    /// Makes a link that signs the actor in, once, and then opens `destination`.
    pub async fn sign_in_link(&self, actor: &Actor, destination: Destination) -> Result<String> {
        let url = self.web_url.as_ref().ok_or(Refusal::NoWebBoard)?;
        let Channel { place, parents, is_alone, .. } =
            actor.channel.clone().ok_or(Refusal::NoWebBoard)?;
        let origin = Origin {
            place,
            parents,
            is_alone,
            roles: actor.roles.clone(),
            confirmed_at: self.now(),
            destination,
        };
        let (key, player) = (Token::generate(&mut rand::rng()), &actor.player);
        let expires_at = self.now() + LINK_LIFETIME;
        let pending = Session {
            player: player.clone(),
            name: actor.name.clone(),
            expires_at,
            origin: Some(origin),
        };
        let store = async |tx: &mut Transaction| {
            actor.check_person(&community::settings(tx, actor.community()).await?)?;
            session::save(tx, Kind::Key, &key, &pending).await?;
            session::keep_newest(tx, Kind::Key, player, MAX_OF_A_PERSON).await?;
            // A fragment is not sent to a server, so a preview of the link cannot spend it.
            Ok(format!("{url}login#{}", key.0))
        };
        self.store.transaction(Locks::players([player]), store).await
    }

    /// The id of a game on the web. One that is older than the web board gets it now.
    pub async fn web_id(&self, stored: &StoredGame) -> Result<WebId> {
        if let Some(id) = stored.web_id {
            return Ok(id);
        }
        let new = WebId::generate(&mut rand::rng());
        Ok(self.store.run(async |db| game::set_web_id(db, stored.game.id, new).await).await?)
    }

    /// The address at which anybody may watch a game, if it can be shown on the web.
    pub async fn game_url(&self, stored: &StoredGame) -> Result<Option<String>> {
        match &self.web_url {
            Some(url) if stored.can_go_on_web() => {
                Ok(Some(format!("{url}game/{}", self.web_id(stored).await?)))
            }
            _ => Ok(None),
        }
    }

    /// Whom the key of a link would sign in.
    pub async fn peek_at_key(&self, key: &Token) -> Result<Session> {
        let found = self.store.run(async |db| session::find(db, Kind::Key, key, self.now()).await);
        Ok(found.await?.ok_or(Refusal::LinkIsSpent)?)
    }

    /// Spends the key of a link on a session.
    pub async fn sign_in(&self, key: &Token) -> Result<(Token, Session)> {
        let player = self.peek_at_key(key).await?.player;
        let redeem = async |tx: &mut Transaction| {
            let pending =
                session::find(tx, Kind::Key, key, self.now()).await?.ok_or(Refusal::LinkIsSpent)?;
            let session = Session { expires_at: self.now() + SESSION_LIFETIME, ..pending };
            let token = Token::generate(&mut rand::rng());
            session::save(tx, Kind::Session, &token, &session).await?;
            session::keep_newest(tx, Kind::Session, &player, MAX_OF_A_PERSON).await?;
            session::delete(tx, &player, key).await?;
            Ok((token, session))
        };
        self.store.transaction(Locks::players([&player]), redeem).await
    }

    /// Whoever `token` stands for. With `is_a_use`, a guest's lifetime begins afresh.
    pub async fn authenticate(&self, token: &Token, is_a_use: bool) -> Result<Option<Actor>> {
        if token.kind() == Some(TokenKind::Engine) {
            return self.authenticate_engine(token).await;
        }
        let needed_until = self.now() + GUEST_LIFETIME;
        let find = self.store.run(async |db| {
            let Some(found) = session::find(db, Kind::Session, token, self.now()).await? else {
                return Ok(None);
            };
            if is_a_use && found.origin.is_none() && found.expires_at < needed_until {
                session::extend(db, token, needed_until + SLACK).await?;
            }
            Ok(Some(Actor::of_session(token.clone(), found)))
        });
        Ok(find.await?)
    }

    /// Ends the actor's own session, or if they are in a chat, all of theirs.
    pub async fn sign_out(&self, actor: &Actor) -> Result<()> {
        let end = async |tx: &mut Transaction| match &actor.token {
            Some(token) => session::delete(tx, &actor.player, token).await,
            None => session::end(tx, &actor.player, None).await,
        };
        Ok(self.store.transaction(Locks::players([&actor.player]), end).await?)
    }

    /// A signal that this process has ended a session of `player`.
    pub fn sign_outs(&self, player: &Player) -> watch::Receiver<()> {
        self.store.bus.sign_outs.subscribe(player)
    }

    /// The session of `token`, which may have ended since the request began.
    pub(super) async fn live_session(&self, db: &mut Db, token: &Token) -> Result<Session> {
        Ok(session::find(db, Kind::Session, token, self.now())
            .await?
            .ok_or(Refusal::SignInAgain)?)
    }

    /// Deletes the sessions and links that have expired, and erases the guests who have.
    pub(super) async fn sweep_sessions(&self) -> Result<()> {
        let idle = self.store.run(async |db| session::sweep(db, self.now(), ERASED_AT_ONCE).await);
        for guest in idle.await?.into_iter().map(Actor::new) {
            retry_conflicts(async || self.forget(&guest).await).await?;
        }
        Ok(())
    }
}
