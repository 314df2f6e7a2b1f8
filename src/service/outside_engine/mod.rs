//! Outside engines: adding and removing them, and their tokens. The bot never runs one, and never calls one.

mod games;
mod matches;

use std::time::Duration;

use super::{Actor, Result, Service};
use crate::model::outside_engine::{EngineLeaderboard, EngineName, OutsideEngine, OwnEngine};
use crate::model::{
    Community, Place, RatingPool, Refusal, Settings, Timestamp, Token, TokenKind, UserId,
};
use crate::rules::Variant;
use crate::store::{self, Db, Locks, Transaction, community, outside_engine};

/// The most engines of one person in one community.
const MAX_OF_A_PERSON: u8 = 5;
const MAX_IN_A_COMMUNITY: usize = 500;
/// How long a guest's engine must have asked for no turn before a new one may take its place.
const ABANDONED_AFTER: Duration = Duration::from_hours(30 * 24);

impl Service {
    /// Adds an engine of the actor's, and returns it with its token.
    pub async fn add_engine(
        &self,
        actor: &Actor,
        name: &EngineName,
    ) -> Result<(OutsideEngine, Token)> {
        let actor = &self.confirm_author(actor).await?;
        let (community, place) =
            actor.community().zip(actor.place()).ok_or(Refusal::OnlyInAServer)?;
        if actor.is_guest() {
            self.make_room_among_guests().await?;
        }
        let token = Token::of_kind(TokenKind::Engine, &mut rand::rng());
        let engine = OutsideEngine {
            id: UserId::for_engine(&mut rand::rng()),
            name: name.clone(),
            author: actor.named(),
            place: Place::clone(place),
            variants: Vec::new(),
            asked_at: Timestamp::default(),
            is_missing: false,
        };
        let add = async |tx: &mut Transaction| -> Result<()> {
            self.check_may_use_engines(tx, actor).await?;
            let all = outside_engine::in_community(tx, community).await?;
            if all.iter().filter(|it| it.author.user == actor.player.user).count()
                >= MAX_OF_A_PERSON.into()
            {
                return Err(Refusal::TooManyEngines { most: MAX_OF_A_PERSON }.into());
            }
            if all.len() >= MAX_IN_A_COMMUNITY {
                return Err(Refusal::ListFull { most: MAX_IN_A_COMMUNITY }.into());
            }
            let is_added = outside_engine::insert(tx, &engine, &token).await?;
            if is_added { Ok(()) } else { Err(Refusal::EngineNameTaken(name.clone()).into()) }
        };
        self.store
            .transaction(Locks::players([&actor.player]).and_community(Some(community)), add)
            .await?;
        Ok((engine, token))
    }

    /// Gives one of the actor's engines a new token, which ends the old one.
    pub async fn replace_token(
        &self,
        actor: &Actor,
        name: Option<&EngineName>,
    ) -> Result<(OutsideEngine, Token)> {
        let actor = &self.confirm_author(actor).await?;
        let replace = async |tx: &mut Transaction| {
            self.check_may_use_engines(tx, actor).await?;
            let engine = own_engine(tx, actor, name).await?;
            let token = Token::of_kind(TokenKind::Engine, &mut rand::rng());
            outside_engine::set_token(tx, &engine.id, &token).await?;
            Ok((engine, token))
        };
        self.store.transaction(Locks::players([&actor.player]), replace).await
    }

    /// Erases an engine, as `forget` does a person. A manager may remove anybody's.
    pub async fn remove_engine(&self, actor: &Actor, name: &EngineName) -> Result<OutsideEngine> {
        let actor = &actor.among_engines();
        let engine = self.engine_named(actor, name).await?;
        if engine.author.user != actor.player.user && !actor.is_manager {
            return Err(Refusal::NotYourEngine.into());
        }
        self.forget(&Actor::new(engine.player())).await?;
        Ok(engine)
    }

    /// The engines of the actor's community, in the order of their names.
    pub async fn engines(&self, actor: &Actor) -> Result<Vec<OutsideEngine>> {
        let actor = &actor.among_engines();
        let community = actor.community().ok_or(Refusal::OnlyInAServer)?;
        check_engines_are_on(community, &self.settings(Some(community)).await?)?;
        Ok(self.store.run(async |db| outside_engine::in_community(db, community).await).await?)
    }

    /// The actor's engines in their community. They can be listed and removed even while engines are off.
    pub async fn own_engines(&self, actor: &Actor) -> Result<Vec<OwnEngine>> {
        let actor = &actor.among_engines();
        let community = actor.community().ok_or(Refusal::OnlyInAServer)?;
        let read = self.store.run(async |db| {
            let mut own = Vec::new();
            for engine in outside_engine::by_author(db, &actor.player, Some(community.id)).await? {
                own.push(OwnEngine {
                    matches: store::matches::of_engine(db, &engine.id).await?,
                    engine,
                });
            }
            Ok(own)
        });
        Ok(read.await?)
    }

    /// The leaderboard of the engines in the actor's community. Without a `variant`, it is that of the one in which
    /// most engines have a rating.
    pub async fn engine_leaderboard(
        &self,
        actor: &Actor,
        variant: Option<Variant>,
    ) -> Result<EngineLeaderboard> {
        let actor = &actor.among_engines();
        let community = actor.community().ok_or(Refusal::OnlyInAServer)?;
        let settings = self.settings(Some(community)).await?;
        actor.check_channel(&settings)?;
        check_engines_are_on(community, &settings)?;
        let read = self.store.run(async |db| {
            let variants = outside_engine::rated_variants(db, community).await?;
            let variant = variant.or(variants.first().copied()).unwrap_or(settings.variant);
            let rated = outside_engine::rated(db, &RatingPool::new(community, variant)).await?;
            Ok(EngineLeaderboard::new(variant, variants, rated))
        });
        Ok(read.await?)
    }

    pub async fn engine(&self, id: &UserId) -> Result<Option<OutsideEngine>> {
        Ok(self.store.run(async |db| outside_engine::by_id(db, id).await).await?)
    }

    /// The engine whose token this is, as an actor.
    pub(super) async fn authenticate_engine(&self, token: &Token) -> Result<Option<Actor>> {
        let read = self.store.run(async |db| {
            let Some(engine) = outside_engine::by_token(db, token).await? else { return Ok(None) };
            Ok(Some((engines_are_on(db, engine.place.community()).await?, engine)))
        });
        let Some((are_on, engine)) = read.await? else { return Ok(None) };
        if !are_on {
            return Err(Refusal::EnginesAreOff.into());
        }
        Ok(Some(Actor {
            name: engine.name.labelled(),
            token: Some(token.clone()),
            ..Actor::new(engine.player())
        }))
    }

    /// Erases an abandoned engine if the guests have no place left, since they have no manager who could.
    async fn make_room_among_guests(&self) -> Result<()> {
        let now = self.now();
        let find = self.store.run(async |db| {
            if outside_engine::in_community(db, Community::GUESTS).await?.len() < MAX_IN_A_COMMUNITY
            {
                return Ok(None);
            }
            outside_engine::abandoned(db, now, now - ABANDONED_AFTER).await
        });
        let Some(engine) = find.await? else { return Ok(()) };
        self.forget(&Actor::new(engine.player())).await
    }

    /// The actor in the community of their engines, once their chat has confirmed them.
    async fn confirm_author(&self, actor: &Actor) -> Result<Actor> {
        if actor.token.is_none() && self.web_url.is_none() {
            return Err(Refusal::NoWebBoard.into());
        }
        Ok(self.confirm_member(actor, None).await?.among_engines())
    }

    /// Checks that engines are on and that the actor may play, and returns the settings in force. The transaction
    /// must lock the actor, so that no ban can come between.
    pub(super) async fn check_may_use_engines(
        &self,
        tx: &mut Transaction,
        actor: &Actor,
    ) -> Result<Settings> {
        let settings = self.register_if_signed_in(tx, actor).await?;
        check_engines_are_on(actor.community().ok_or(Refusal::OnlyInAServer)?, &settings)?;
        actor.check_may_play(&settings)?;
        Ok(settings)
    }

    async fn engine_named(&self, actor: &Actor, name: &EngineName) -> Result<OutsideEngine> {
        let community = actor.community().ok_or(Refusal::OnlyInAServer)?;
        let found = self.store.run(async |db| outside_engine::by_name(db, community, name).await);
        Ok(found.await?.ok_or_else(|| Refusal::NoSuchEngine(name.clone()))?)
    }
}

/// The actor's engine of this name, or with none their only one.
pub(super) async fn own_engine(
    db: &mut Db,
    actor: &Actor,
    name: Option<&EngineName>,
) -> Result<OutsideEngine> {
    let community = actor.community().ok_or(Refusal::OnlyInAServer)?;
    let Some(name) = name else {
        let mut own = outside_engine::by_author(db, &actor.player, Some(community.id)).await?;
        if own.len() > 1 {
            return Err(Refusal::WhichEngine(own.into_iter().map(|it| it.name).collect()).into());
        }
        return Ok(own.pop().ok_or(Refusal::NoEngine)?);
    };
    let found = outside_engine::by_name(db, community, name).await?;
    let engine = found.ok_or_else(|| Refusal::NoSuchEngine(name.clone()))?;
    if engine.author.user == actor.player.user {
        Ok(engine)
    } else {
        Err(Refusal::NotYourEngine.into())
    }
}

/// Guests have no manager to ask, so their host has allowed engines by allowing guests.
fn check_engines_are_on(community: Community<'_>, settings: &Settings) -> Result<()> {
    if settings.has_engines || community == Community::GUESTS {
        return Ok(());
    }
    Err(Refusal::EnginesAreOff.into())
}

async fn engines_are_on(db: &mut Db, community: Option<Community<'_>>) -> store::Result<bool> {
    let settings = community::settings(db, community).await?;
    Ok(community.is_some_and(|it| check_engines_are_on(it, &settings).is_ok()))
}
