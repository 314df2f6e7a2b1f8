//! Showing and changing a community's settings.

use super::access;
use super::context::Context;
use super::error::Result;
use super::reply::Content;
use super::request::Request;
use crate::model::settings::{Edit, Settings};
use crate::store::{Locks, Transaction, communities, daily, jobs};

pub async fn show(cx: &Context, request: &Request) -> Result<Content> {
    let community = access::managed_community(request)?;
    let daily = cx.store.run(async |db| daily::find(db, community).await).await?.map(Box::new);
    let settings = cx.settings(&request.place).await?;
    Ok(Content::Settings {
        timeout: cx.turn_timeout(&settings),
        settings: settings.into(),
        daily,
        now: cx.now(),
    })
}

pub async fn edit(cx: &Context, request: &Request, edit: &Edit) -> Result<Content> {
    let community = access::managed_community(request)?;
    let change = async |tx: &mut Transaction<'_>| {
        let now = cx.now();
        let before = communities::register(tx, &request.place).await?;
        let settings = before.edited(edit.clone(), now)?;
        communities::save_settings(tx, community, &settings).await?;
        if let Edit::Timeout(_) = edit {
            jobs::check_clocks_now(tx, community, now).await?;
        }
        Ok(Content::Changed {
            edit: edit.clone(),
            is_new: Settings { timeout_set_at: settings.timeout_set_at, ..before } != settings,
            timeout: cx.turn_timeout(&settings),
            settings: settings.into(),
        })
    };
    // A new timeout touches the games of many players.
    let locks = match edit {
        Edit::Timeout(_) => Locks::everything(),
        _ => Locks::community(community),
    };
    cx.store.transaction(locks, change).await
}
