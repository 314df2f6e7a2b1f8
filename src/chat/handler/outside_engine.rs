//! Outside engines: their authors' commands, challenges to them, and their leaderboard.

use super::Handler;
use crate::chat::Content;
use crate::chat::command::EngineCommand;
use crate::chat::view::outside_engine as view;
use crate::model::outside_engine::EngineName;
use crate::model::{Refusal, Terms};
use crate::rules::Variant;
use crate::service::Result;

impl Handler<'_> {
    pub(super) async fn engine(&self, command: &EngineCommand) -> Result<Content> {
        let (Self { service, actor, .. }, now) = (self, self.service.now());
        let url = || service.web_url.as_ref().ok_or(Refusal::NoWebBoard);
        let (engine, token) = match command {
            EngineCommand::Add(name) => service.add_engine(actor, name).await?,
            EngineCommand::ReplaceToken(name) => {
                service.replace_token(actor, name.as_ref()).await?
            }
            EngineCommand::Remove(name) => {
                return Ok(Content::page(view::removed(
                    &service.remove_engine(actor, name).await?,
                )));
            }
            EngineCommand::List => {
                let own = service.own_engines(actor).await?;
                let all = service.engines(actor).await;
                // Somebody who has no engine is told why they cannot have one.
                let all = if own.is_empty() { all? } else { all.unwrap_or_default() };
                return Ok(Content::page(view::list(&own, &all, now)));
            }
            EngineCommand::Match(terms) => {
                let (begun, engine) = service.start_match(actor, terms).await?;
                return Ok(Content::page(view::match_begun(&begun, engine.is_online(now))));
            }
        };
        Ok(Content::Secret(view::token(&engine, &token, url()?).into(), "engine token"))
    }

    pub(super) async fn challenge_engine(
        &self,
        name: &EngineName,
        terms: Terms,
    ) -> Result<Content> {
        self.show_started(self.service.challenge_engine(&self.actor, name, terms).await, None).await
    }

    pub(super) async fn engine_leaderboard(
        &self,
        variant: Option<Variant>,
        page: u16,
    ) -> Result<Content> {
        Ok(Content::page(view::leaderboard(
            &self.service.engine_leaderboard(&self.actor, variant).await?,
            page,
        )))
    }
}
