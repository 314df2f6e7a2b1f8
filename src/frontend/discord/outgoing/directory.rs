//! Asks Discord for what an interaction leaves out: people's names, the category of a thread, and
//! whether the bot can use a channel or a role.

use futures_util::future::join_all;
use serenity::all::{ChannelId, GuildId};
use tokio::time::timeout;

use crate::chat::command::{Admin, Command};
use crate::chat::{Chat, Content, Reply};
use crate::frontend::discord::interaction::{Incoming, Ticket};
use crate::frontend::discord::rest::Api;
use crate::frontend::discord::rest::api::LOOKUP_TIMEOUT;
use crate::frontend::discord::{permissions, roles};
use crate::model::{Community, DisplayName, Leaderboard, Refusal, UserId};

/// Has the service handle a request, and asks Discord whatever else the reply turns out to need.
pub async fn handle(chat: &Chat, api: &Api, ticket: &Ticket, incoming: &Incoming) -> Reply {
    let request = &incoming.request;
    if leads_to_posts(&request.command)
        && let Err(refusal) = Box::pin(check_reach(api, ticket, incoming)).await
    {
        let language = request.locale.or(request.place.language).unwrap_or_default();
        return Reply::private(chat.refuse(refusal), language);
    }
    let mut reply = chat.handle(request).await;
    if let Content::Refused(Refusal::NotInThisChannel(allowed)) = &reply.content
        && !request.place.replies_only
        && let Some(channel) = incoming.thread_parent
        && let Some(category) = Box::pin(category_of(api, channel)).await
        && allowed.contains(&category)
    {
        let mut request = request.clone();
        request.parent_channels.push(category);
        reply = Box::pin(chat.handle(&request)).await;
    }
    if let Content::Leaderboard(leaderboard) = &mut reply.content
        && let Some(community) = request.place.community()
    {
        Box::pin(complete_names(chat, api, community, leaderboard)).await;
    }
    reply
}

/// Whether a command begins something for which the bot must post of its own accord.
fn leads_to_posts(command: &Command) -> bool {
    match command {
        Command::Admin(Admin::Daily(edit)) => !edit.turns_off,
        Command::Challenge { terms, .. } => terms.anywhere,
        _ => matches!(command, Command::CreateTournament(_) | Command::Join(_)),
    }
}

/// Checks that the bot can use the channel and the role that a command needs.
async fn check_reach(api: &Api, ticket: &Ticket, incoming: &Incoming) -> Result<(), Refusal> {
    let request = &incoming.request;
    // A bot's user has the id of its application.
    let bot = ticket.application.get().into();
    let here = &request.place.channel;
    let channel = match &request.command {
        Command::Admin(_) if !request.is_manager => return Ok(()),
        Command::Admin(Admin::Daily(edit)) => edit.channel.as_ref().unwrap_or(here),
        _ => here,
    };
    let guild = request.place.community.as_deref().and_then(|id| id.parse().ok());
    if (channel != here || incoming.is_private_thread)
        && let Some((guild, id)) = guild.zip(channel.parse().ok())
        && !permissions::may_post_in(api, guild, id, bot).await
    {
        return Err(Refusal::CannotPostThere(channel.clone()));
    }
    match &request.command {
        Command::CreateTournament(terms) if let Some(role) = &terms.role => {
            roles::check(api, request, role, bot).await
        }
        _ => Ok(()),
    }
}

/// Fills in the names that a leaderboard lacks, and has them kept for the next time.
async fn complete_names(
    chat: &Chat,
    api: &Api,
    community: Community<'_>,
    leaderboard: &mut Leaderboard,
) {
    let Ok(guild) = community.id.parse() else { return };
    let people = leaderboard.top.iter_mut().map(|entry| &mut entry.player);
    let lookups = people.filter(|person| person.name.is_none()).map(async |person| {
        let lookup = timeout(LOOKUP_TIMEOUT, name_of(api, guild, &person.user));
        person.name = lookup.await.unwrap_or_default();
        let recorded = chat.service.record_name(community, person).await;
        recorded.unwrap_or_else(|error| chat.service.report(error));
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
