//! The calls that the bot makes, each with the time for which it is worth retrying.

use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use serenity::all::{ApplicationId, BotGateway, ChannelId, GuildId, MessageId, RoleId, UserId};
use serenity::http::{LightMethod, Request, Route};
use tokio::time::{Instant, sleep};

use super::client::{Client, Mode};
use super::model::{Channel, Member, User};
use super::upload::{Call, Upload};
use super::{Application, Guild, RestError};
use crate::frontend::discord::Account;
use crate::frontend::discord::interaction::Ticket;
use crate::frontend::discord::message::{Body, Message};
use crate::model::Timestamp;

/// After this, Discord no longer takes an interaction's first answer.
const CALLBACK_DEADLINE: Duration = Duration::from_secs(3);
const MESSAGE_TIMEOUT: Duration = Duration::from_secs(30);
/// The time for a question, after which its caller decides whether to go on.
const QUERY_TIMEOUT: Duration = Duration::from_secs(8);
/// The longest that a reply waits for the answer to a question, since a person is waiting too.
pub const LOOKUP_TIMEOUT: Duration = Duration::from_secs(4);
const REGISTRATION_TIMEOUT: Duration = Duration::from_secs(90);
const MAINTAIN_EVERY: Duration = Duration::from_secs(1);
/// The moment from which Discord's ids count.
const ID_EPOCH: Timestamp = Timestamp(1_420_070_400_000);

type Result<T> = std::result::Result<T, RestError>;

pub struct Api {
    pub client: Client,
}

/// The kinds of first answer to an interaction.
#[derive(Clone, Copy)]
pub enum Callback {
    NewMessage = 4,
    DeferredMessage = 5,
    DeferredUpdate = 6,
    Update = 7,
    Suggestions = 8,
}

#[derive(Serialize)]
struct FirstAnswer<T> {
    r#type: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    data: Option<T>,
}

#[derive(Deserialize)]
struct Posted<Id = MessageId> {
    id: Id,
}

impl Api {
    pub fn new(account: Account, http: reqwest::ClientBuilder) -> reqwest::Result<Self> {
        Ok(Self { client: Client::new(account, http)? })
    }

    /// Prunes the rate limiter, and probes the API while calls are failing. That tells an outage
    /// from trouble in one channel, and on a quiet day nothing else would show that one is over.
    pub async fn maintain(&self) {
        loop {
            sleep(MAINTAIN_EVERY).await;
            self.client.forget_idle_buckets();
            if !self.client.health.is_failing() {
                continue;
            }
            // This route has no limit of its own, so it need not queue in the limiter.
            let probe = Request::new(Route::Gateway, LightMethod::Get);
            let deadline = Instant::now() + QUERY_TIMEOUT;
            if let Err(error) = self.client.call(Mode::DirectOnce, probe, deadline).await {
                sleep(error.cause.retry_after()).await;
            }
        }
    }

    pub async fn gateway(&self) -> Result<BotGateway> {
        self.query(Route::GatewayBot).await
    }

    pub async fn application(&self) -> Result<Application> {
        self.query(Route::Oauth2ApplicationCurrent).await
    }

    pub async fn member(&self, guild_id: GuildId, user_id: UserId) -> Result<Member> {
        self.query(Route::GuildMember { guild_id, user_id }).await
    }

    pub async fn guild(&self, guild_id: GuildId) -> Result<Guild> {
        self.query(Route::Guild { guild_id }).await
    }

    pub async fn set_role(
        &self,
        guild_id: GuildId,
        user_id: UserId,
        role_id: RoleId,
        holds: bool,
    ) -> Result<()> {
        let method = if holds { LightMethod::Put } else { LightMethod::Delete };
        let request = Request::new(Route::GuildMemberRole { guild_id, user_id, role_id }, method);
        self.client.call(Mode::Limited, request, Instant::now() + MESSAGE_TIMEOUT).await.map(drop)
    }

    pub async fn user(&self, user_id: UserId) -> Result<User> {
        self.query(Route::User { user_id }).await
    }

    pub async fn channel(&self, channel_id: ChannelId) -> Result<Channel> {
        self.query(Route::Channel { channel_id }).await
    }

    /// The commands that are registered, whole, so that one can be registered again as it is.
    pub async fn commands(&self, application_id: ApplicationId) -> Result<Vec<Value>> {
        let request = Request::new(Route::Commands { application_id }, LightMethod::Get);
        let request = request.params(Some(vec![("with_localizations", "true".into())]));
        self.fetch(Mode::Limited, request, QUERY_TIMEOUT).await
    }

    pub async fn register(&self, application_id: ApplicationId, commands: &[&Value]) -> Result<()> {
        let request = with_json(Route::Commands { application_id }, LightMethod::Put, &commands)?;
        let deadline = Instant::now() + REGISTRATION_TIMEOUT;
        self.client.call(Mode::Limited, request, deadline).await.map(drop)
    }

    /// Sends a first answer that is no message.
    pub async fn acknowledge(
        &self,
        ticket: &Ticket,
        kind: Callback,
        data: Option<Value>,
    ) -> Result<()> {
        let body = FirstAnswer { r#type: kind as u8, data };
        let request = with_json(callback_route(ticket), LightMethod::Post, &body)?;
        self.client.call(Mode::Direct, request, ticket.received + CALLBACK_DEADLINE).await.map(drop)
    }

    /// Sends a first answer that is a message. With `wants_id`, Discord sends back what it made.
    pub async fn callback(
        &self,
        ticket: &Ticket,
        kind: Callback,
        message: &Message,
        wants_id: bool,
    ) -> Result<Option<MessageId>> {
        let data =
            if matches!(kind, Callback::Update) { message.as_edit() } else { message.as_new() };
        let body = FirstAnswer { r#type: kind as u8, data: Some(data) };
        let mut call = with_attachments(callback_route(ticket), LightMethod::Post, &body, message)?;
        call.request =
            call.request.params(wants_id.then(|| vec![("with_response", "true".into())]));
        let body =
            self.client.call(Mode::Direct, call, ticket.received + CALLBACK_DEADLINE).await?;
        let response: Value = serde_json::from_slice(&body).unwrap_or_default();
        Ok(MessageId::deserialize(&response["resource"]["message"]["id"]).ok())
    }

    pub async fn original(&self, ticket: &Ticket) -> Result<MessageId> {
        let request = Request::new(original_route(ticket), LightMethod::Get);
        Ok(self.fetch::<Posted>(Mode::Direct, request, MESSAGE_TIMEOUT).await?.id)
    }

    pub async fn edit_original(&self, ticket: &Ticket, message: &Message) -> Result<MessageId> {
        self.show(Mode::Direct, original_route(ticket), LightMethod::Patch, message).await
    }

    pub async fn delete_original(&self, ticket: &Ticket) -> Result<()> {
        self.delete_at(Mode::Direct, original_route(ticket)).await
    }

    pub async fn follow_up(&self, ticket: &Ticket, message: &Message) -> Result<MessageId> {
        let route = Route::WebhookFollowupMessages {
            application_id: ticket.application,
            token: &ticket.token,
        };
        let mode = if message.is_private() { Mode::Direct } else { Mode::DirectOnce };
        self.show(mode, route, LightMethod::Post, message).await
    }

    /// Posts a message, which appears once however often it is sent with the same `nonce`.
    pub async fn post(
        &self,
        channel_id: ChannelId,
        message: &Message,
        nonce: u64,
    ) -> Result<MessageId> {
        #[derive(Serialize)]
        struct Once<'a> {
            #[serde(flatten)]
            message: Body<'a>,
            nonce: String,
            enforce_nonce: bool,
        }
        let once =
            Once { message: message.as_new(), nonce: nonce.to_string(), enforce_nonce: true };
        let route = Route::ChannelMessages { channel_id };
        let request = with_attachments(route, LightMethod::Post, &once, message)?;
        Ok(self.fetch::<Posted>(Mode::Limited, request, MESSAGE_TIMEOUT).await?.id)
    }

    /// The first hundred messages of a channel after `since`. There are none unless the bot may read
    /// the channel's history.
    pub async fn messages_since(
        &self,
        channel_id: ChannelId,
        since: Timestamp,
    ) -> Result<Vec<Value>> {
        // An id begins with the time at which Discord made it.
        let after = since.since(ID_EPOCH).as_millis() << 22;
        let request = Request::new(Route::ChannelMessages { channel_id }, LightMethod::Get);
        let request =
            request.params(Some(vec![("after", after.to_string()), ("limit", "100".into())]));
        self.fetch(Mode::Limited, request, QUERY_TIMEOUT).await
    }

    /// Returns the channel of the bot's direct messages with a person, which is made if need be.
    pub async fn open_direct_message(&self, user_id: UserId) -> Result<ChannelId> {
        let body = serde_json::to_vec(&json!({ "recipient_id": user_id }))?;
        let request = Request::new(Route::UserMeDmChannels, LightMethod::Post).body(Some(body));
        Ok(self.fetch::<Posted<_>>(Mode::Limited, request, MESSAGE_TIMEOUT).await?.id)
    }

    pub async fn edit(
        &self,
        channel_id: ChannelId,
        message_id: MessageId,
        message: &Message,
    ) -> Result<MessageId> {
        let route = Route::ChannelMessage { channel_id, message_id };
        self.show(Mode::Limited, route, LightMethod::Patch, message).await
    }

    pub async fn delete(&self, channel_id: ChannelId, message_id: MessageId) -> Result<()> {
        self.delete_at(Mode::Limited, Route::ChannelMessage { channel_id, message_id }).await
    }

    async fn delete_at(&self, mode: Mode, route: Route<'_>) -> Result<()> {
        let request = Request::new(route, LightMethod::Delete);
        self.client.call(mode, request, Instant::now() + MESSAGE_TIMEOUT).await.map(drop)
    }

    async fn show(
        &self,
        mode: Mode,
        route: Route<'_>,
        method: LightMethod,
        message: &Message,
    ) -> Result<MessageId> {
        let body = if method == LightMethod::Patch { message.as_edit() } else { message.as_new() };
        let request = with_attachments(route, method, &body, message)?;
        Ok(self.fetch::<Posted>(mode, request, MESSAGE_TIMEOUT).await?.id)
    }

    async fn query<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T> {
        self.fetch(Mode::Limited, Request::new(route, LightMethod::Get), QUERY_TIMEOUT).await
    }

    async fn fetch<'a, T: DeserializeOwned>(
        &self,
        mode: Mode,
        request: impl Into<Call<'a>>,
        timeout: Duration,
    ) -> Result<T> {
        let body = self.client.call(mode, request, Instant::now() + timeout).await?;
        Ok(serde_json::from_slice(&body)?)
    }
}

fn callback_route(ticket: &Ticket) -> Route<'_> {
    Route::InteractionResponse { interaction_id: ticket.id, token: &ticket.token }
}

fn original_route(ticket: &Ticket) -> Route<'_> {
    Route::WebhookOriginalInteractionResponse {
        application_id: ticket.application,
        token: &ticket.token,
    }
}

fn with_json<'a>(
    route: Route<'a>,
    method: LightMethod,
    body: &impl Serialize,
) -> Result<Request<'a>> {
    Ok(Request::new(route, method).body(Some(serde_json::to_vec(body)?)))
}

/// Makes a request that uploads the attachments of `message`, if any. `body` is or holds `message`.
fn with_attachments<'a>(
    route: Route<'a>,
    method: LightMethod,
    body: &impl Serialize,
    message: &'a Message,
) -> Result<Call<'a>> {
    let attachments = message.attachments();
    if attachments.is_empty() {
        return Ok(with_json(route, method, body)?.into());
    }
    let upload = Some(Upload { json: serde_json::to_string(body)?, attachments });
    Ok(Call { request: Request::new(route, method), upload })
}
