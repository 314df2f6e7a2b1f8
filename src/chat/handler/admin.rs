//! The commands of those who manage a community.

use super::Handler;
use crate::chat::command::{Admin, Confirmation};
use crate::chat::{Content, view};
use crate::i18n::Phrase;
use crate::service::Result;

impl Handler<'_> {
    pub(super) async fn admin(&self, command: &Admin) -> Result<Content> {
        let (Self { service, actor, .. }, controls) = (self, self.request.controls);
        // The service checks this too, but a question must not be put to somebody who may not say yes.
        let community = actor.managed_community()?;
        Ok(Content::page(match command {
            Admin::View => {
                let (settings, daily) = service.managed_settings(actor).await?;
                let mut others = view::daily_setting(daily.as_ref(), service.now(), controls);
                others.push(view::results_setting(service.has_results(actor).await?));
                view::settings(&settings, service.turn_timeout(&settings), others, controls)
            }
            &Admin::Show(setting) => {
                let (settings, _) = service.managed_settings(actor).await?;
                view::setting(setting, &settings, service.turn_timeout(&settings)).into()
            }
            Admin::ShowDaily => {
                let (_, daily) = service.managed_settings(actor).await?;
                view::daily_shown(daily.as_ref(), service.now(), controls).into()
            }
            Admin::Edit(edit) => {
                let (settings, is_new) = service.edit_settings(actor, edit).await?;
                view::changed(edit, is_new, &settings, service.turn_timeout(&settings))
            }
            Admin::Daily(edit) => {
                let (post, is_new) = service.edit_daily(actor, edit).await?;
                view::daily_changed(&post, is_new, service.now(), controls)
            }
            &Admin::Results(switch) => {
                if let Some(is_on) = switch
                    && let Some(token) = service.set_results(actor, is_on).await?
                    && let Some(url) = &service.web_url
                {
                    let page = view::results_token(&token, url);
                    return Ok(Content::Secret(page.into(), "admin results on"));
                }
                view::results_setting(service.has_results(actor).await?).into()
            }
            Admin::Ban { player, is_banned } => {
                let (player, named) = self.person(player)?;
                service.ban(actor, &player, *is_banned).await?;
                view::banned(&named, *is_banned).into()
            }
            &Admin::Void(game) => view::voided(&service.void(actor, game).await?).into(),
            Admin::ResetLeaderboard { confirmed: false } => {
                view::confirm(Confirmation::ResetLeaderboard)
            }
            Admin::ResetLeaderboard { confirmed: true } => {
                service.reset_ratings(actor).await?;
                Phrase::new("reset-done").into()
            }
            Admin::EndSeason { confirmed: false } => {
                let season = service.settings(Some(community)).await?.present_season();
                view::confirm(Confirmation::EndSeason(season))
            }
            Admin::EndSeason { confirmed: true } => return self.end_season(None).await,
        }))
    }

    pub(super) async fn end_season(&self, expected: Option<u16>) -> Result<Content> {
        let (season, podiums) = self.service.end_season(&self.actor, expected).await?;
        Ok(Content::page(view::season_over(season, &podiums)))
    }
}
