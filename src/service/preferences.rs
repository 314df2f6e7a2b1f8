//! What a player chooses for themselves: where to get notices, and who may challenge them.

use super::context::Context;
use super::error::Result;
use super::reply::Content;
use super::request::Request;
use crate::chat::command::Mention;
use crate::model::player::Named;
use crate::model::preferences::Notify;
use crate::model::refusal::Refusal;
use crate::store::{Locks, Transaction, preferences};

const MAX_BLOCKS: usize = 1000;

pub async fn set_notify(cx: &Context, request: &Request, notify: Notify) -> Result<Content> {
    cx.store.run(async |db| preferences::set_notify(db, &request.player, notify).await).await?;
    Ok(Content::Notify(notify))
}

/// Sets whether one person, or anybody, may challenge the sender by name.
pub async fn allow_challenges(
    cx: &Context,
    request: &Request,
    who: Option<&Mention>,
    is_allowed: bool,
) -> Result<Content> {
    let player = &request.player;
    let Some(other) = who.map(|who| request.person(who)).transpose()? else {
        let set = cx
            .store
            .run(async |db| preferences::set_takes_challenges(db, player, is_allowed).await);
        set.await?;
        return Ok(Content::ChallengesAllowed { person: None, is_allowed });
    };
    let set = async |tx: &mut Transaction<'_>| {
        if !is_allowed && preferences::count_blocks(tx, player).await? >= MAX_BLOCKS as i64 {
            return Err(Refusal::ListFull { most: MAX_BLOCKS }.into());
        }
        preferences::set_blocks(tx, player, &other.user, !is_allowed).await?;
        let person = Named { user: other.user.clone(), name: request.others_name.clone() };
        Ok(Content::ChallengesAllowed { person: Some(person), is_allowed })
    };
    cx.store.transaction(Locks::players([player]), set).await
}
