//! The calls that the bot makes, each with the time for which it is worth retrying.

use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serenity::all::{ApplicationId, BotGateway, ChannelId, CreateAttachment, MessageId};
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};
use tokio::time::{Instant, sleep};

use super::client::{Client, Mode};
use super::error::RestError;
use crate::discord::account::Account;
use crate::discord::interaction::Ticket;
use crate::discord::outgoing::message::{Message, PICTURE_NAME};

/// After this, Discord no longer takes an interaction's first answer.
const CALLBACK_DEADLINE: Duration = Duration::from_secs(3);
const MESSAGE_TIMEOUT: Duration = Duration::from_secs(30);
/// The time for a question about the account, after which its caller decides whether to go on.
const QUERY_TIMEOUT: Duration = Duration::from_secs(8);
const REGISTRATION_TIMEOUT: Duration = Duration::from_secs(90);
const MAINTAIN_EVERY: Duration = Duration::from_secs(1);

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

/// The few fields that the bot needs of its application, so that a change to the rest cannot stop it.
#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    pub name: String,
    pub bot_public: Option<bool>,
    pub bot_require_code_grant: Option<bool>,
    pub interactions_endpoint_url: Option<String>,
    pub integration_types_config: Option<serde_json::Map<String, Value>>,
}

#[derive(Serialize)]
struct FirstAnswer<T> {
    r#type: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    data: Option<T>,
}

#[derive(Deserialize)]
struct Posted {
    id: MessageId,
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
            self.client.forget_idle_buckets().await;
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
        self.fetch(Mode::Limited, Request::new(Route::GatewayBot, LightMethod::Get), QUERY_TIMEOUT)
            .await
    }

    pub async fn application(&self) -> Result<Application> {
        let request = Request::new(Route::Oauth2ApplicationCurrent, LightMethod::Get);
        self.fetch(Mode::Limited, request, QUERY_TIMEOUT).await
    }

    pub async fn register(&self, application_id: ApplicationId, commands: &[Value]) -> Result<()> {
        let request = with_json(Route::Commands { application_id }, LightMethod::Put, &commands)?;
        self.client
            .call(Mode::Limited, request, Instant::now() + REGISTRATION_TIMEOUT)
            .await
            .map(drop)
    }

    /// Sends a first answer that is no message.
    pub async fn acknowledge(
        &self,
        ticket: &Ticket,
        kind: Callback,
        data: Option<Value>,
    ) -> Result<()> {
        let request = with_json(
            callback_route(ticket),
            LightMethod::Post,
            &FirstAnswer { r#type: kind as u8, data },
        )?;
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
        #[derive(Deserialize)]
        struct Response {
            resource: Resource,
        }
        #[derive(Deserialize)]
        struct Resource {
            message: Posted,
        }

        let request = |message: &Message| {
            let body = FirstAnswer { r#type: kind as u8, data: Some(message) };
            let request = with_picture(callback_route(ticket), LightMethod::Post, &body, message)?;
            Ok(request.params(wants_id.then(|| vec![("with_response", "true".into())])))
        };
        let deadline = ticket.received + CALLBACK_DEADLINE;
        let body = self.send(Mode::Direct, message, request, deadline).await?;
        Ok(serde_json::from_slice::<Response>(&body)
            .ok()
            .map(|response| response.resource.message.id))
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
            message: &'a Message,
            nonce: String,
            enforce_nonce: bool,
        }
        let request = |message: &Message| {
            let once = Once { message, nonce: nonce.to_string(), enforce_nonce: true };
            with_picture(Route::ChannelMessages { channel_id }, LightMethod::Post, &once, message)
        };
        posted(&self.send(Mode::Limited, message, request, Instant::now() + MESSAGE_TIMEOUT).await?)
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
        let request = |message: &Message| with_picture(route, method, message, message);
        posted(&self.send(mode, message, request, Instant::now() + MESSAGE_TIMEOUT).await?)
    }

    /// Every message goes through here, so that no emoji can keep a board from being shown.
    async fn send<'a>(
        &self,
        mode: Mode,
        message: &Message,
        request: impl Fn(&Message) -> Result<Request<'a>>,
        deadline: Instant,
    ) -> Result<Vec<u8>> {
        match self.client.call(mode, request(message)?, deadline).await {
            Err(error) if error.is_bad_request() => {
                let plain = message.without_emoji().ok_or(error)?;
                Box::pin(self.client.call(mode, request(&plain)?, deadline)).await
            }
            sent => sent,
        }
    }

    async fn fetch<T: DeserializeOwned>(
        &self,
        mode: Mode,
        request: Request<'_>,
        timeout: Duration,
    ) -> Result<T> {
        Ok(serde_json::from_slice(
            &self.client.call(mode, request, Instant::now() + timeout).await?,
        )?)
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

fn posted(body: &[u8]) -> Result<MessageId> {
    Ok(serde_json::from_slice::<Posted>(body)?.id)
}

fn with_json<'a>(
    route: Route<'a>,
    method: LightMethod,
    body: &impl Serialize,
) -> Result<Request<'a>> {
    Ok(Request::new(route, method).body(Some(serde_json::to_vec(body)?)))
}

/// Makes a request that uploads the picture of `message`, if it has one. `body` is or holds `message`.
fn with_picture<'a>(
    route: Route<'a>,
    method: LightMethod,
    body: &impl Serialize,
    message: &Message,
) -> Result<Request<'a>> {
    let Some(png) = message.picture() else { return with_json(route, method, body) };
    Ok(Request::new(route, method).multipart(Some(Multipart {
        upload: MultipartUpload::Attachments(vec![CreateAttachment::bytes(png, PICTURE_NAME)]),
        fields: Vec::new(),
        payload_json: Some(serde_json::to_string(body)?),
    })))
}
