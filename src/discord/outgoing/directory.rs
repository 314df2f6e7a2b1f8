//! Asks Discord for what an interaction leaves out: people's names, the category of a thread, and
//! whether the bot can use a channel or a role.

use futures_util::future::join_all;
use serenity::all::{ChannelId, GuildId};
use tokio::time::timeout;

use super::composer;
use crate::command::{Admin, Command};
use crate::daily::DailyEdit;
use crate::discord::interaction::Incoming;
use crate::discord::rest::api::{Api, LOOKUP_TIMEOUT};
use crate::discord::rest::error::UNKNOWN_MESSAGE;
use crate::discord::roles;
use crate::place::Community;
use crate::player::{DisplayName, UserId};
use crate::rating::Leaderboard;
use crate::refusal::Refusal;
use crate::service::{Content, Reply, Request, Service};
use crate::view::{self, View};

/// Has the service handle a request, and asks Discord whatever else the reply turns out to need.
pub async fn handle(service: &Service, api: &Api, incoming: &Incoming) -> Reply {
    let request = &incoming.request;
    if matches!(request.command, Command::Admin(Admin::Daily(_)) | Command::CreateTournament(_))
        && let Err(refusal) = Box::pin(check_reach(service, api, incoming)).await
    {
        return Reply::private(
            service.refuse(refusal),
            request.locale.or(request.place.language).unwrap_or_default(),
        );
    }
    let mut reply = service.handle(request).await;
    if let Content::Refused(Refusal::NotInThisChannel(allowed)) = &reply.content
        && let Some(channel) = incoming.thread_parent.filter(|_| !request.place.replies_only)
        && let Some(category) = Box::pin(category_of(api, channel)).await
        && allowed.contains(&category)
    {
        let mut request = request.clone();
        request.parent_channels.push(category);
        reply = Box::pin(service.handle(&request)).await;
    }
    if let Content::Leaderboard(leaderboard) = &mut reply.content
        && let Some(community) = request.place.community()
    {
        Box::pin(complete_names(service, api, community, leaderboard)).await;
    }
    reply
}

/// Checks that the bot can use the channel or the role that a command names.
async fn check_reach(
    service: &Service,
    api: &Api,
    Incoming { request, role, .. }: &Incoming,
) -> Result<(), Refusal> {
    if let Command::Admin(Admin::Daily(DailyEdit { channel: Some(channel), .. })) = &request.command
        && request.is_manager
        && *channel != request.place.channel
        && !may_post_in(service, api, request, channel).await
    {
        return Err(Refusal::CannotPostThere(channel.clone()));
    }
    match role {
        Some(role) => roles::check(api, request, role).await,
        None => Ok(()),
    }
}

/// Posts a line in `channel` and removes it, since only trying tells whether the bot may. If Discord
/// gives no clear answer, the first daily post will tell.
async fn may_post_in(service: &Service, api: &Api, request: &Request, channel: &str) -> bool {
    let Ok(channel) = channel.parse() else { return false };
    let language = service.language_of(&request.place).await;
    let message = composer::as_text(service, &View { language, ..view::daily_probe().into() });
    let probe =
        async { api.delete(channel, api.post(channel, &message, rand::random()).await?).await };
    match timeout(LOOKUP_TIMEOUT, probe).await {
        Ok(Err(error)) => error.cause.is_transient() || error.code() == Some(UNKNOWN_MESSAGE),
        Ok(Ok(())) | Err(_) => true,
    }
}

/// Fills in the names that a leaderboard lacks, and has them kept for the next time.
async fn complete_names(
    service: &Service,
    api: &Api,
    community: Community<'_>,
    leaderboard: &mut Leaderboard,
) {
    let Ok(guild) = community.id.parse() else { return };
    let people = leaderboard.top.iter_mut().map(|entry| &mut entry.player);
    let lookups = people.filter(|person| person.name.is_none()).map(async |person| {
        let lookup = timeout(LOOKUP_TIMEOUT, name_of(api, guild, &person.user));
        person.name = lookup.await.unwrap_or_default();
        service.record_name(community, person).await.unwrap_or_else(|error| service.report(error));
    });
    join_all(lookups).await;
}

/// The id of the category that `channel` is in.
async fn category_of(api: &Api, channel: ChannelId) -> Option<String> {
    let channel = timeout(LOOKUP_TIMEOUT, api.channel(channel)).await.ok()?.ok()?;
    Some(channel.parent_id?.to_string())
}

async fn name_of(api: &Api, guild: GuildId, user: &UserId) -> Option<DisplayName> {
    let id = user.0.parse().ok()?;
    let (nickname, user) = match api.member(guild, id).await {
        Ok(member) => (member.nick, member.user),
        Err(error) if error.cause.is_transient() => return None,
        // They have left the server, or the bot is not in it.
        Err(_) => (None, api.user(id).await.ok()?),
    };
    [nickname, user.global_name, user.username].iter().flatten().find_map(|it| DisplayName::new(it))
}
