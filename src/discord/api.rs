//! The calls that the bot makes, each with the time for which it is worth retrying.

use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serenity::all::{
    ApplicationId, BotGateway, ChannelId, CreateAttachment, InteractionId, MessageId,
};
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};
use tokio::time::Instant;

use super::message::{Message, PICTURE_NAME};
use super::rest::{Lane, Rest};
use super::rest_error::RestError;

/// After this, Discord no longer takes an interaction's first answer.
const CALLBACK_DEADLINE: Duration = Duration::from_secs(3);
const MESSAGE_PATIENCE: Duration = Duration::from_secs(30);
/// The caller of these decides whether to go on trying.
const QUERY_PATIENCE: Duration = Duration::from_secs(8);
const REGISTRATION_PATIENCE: Duration = Duration::from_secs(90);

type Result<T> = std::result::Result<T, RestError>;

/// What it takes to answer one interaction.
pub struct Ticket {
    pub id: InteractionId,
    pub application: ApplicationId,
    pub token: String,
    pub received: Instant,
}

#[derive(Clone, Copy)]
pub enum Callback {
    NewMessage = 4,
    DeferredMessage = 5,
    DeferredUpdate = 6,
    Update = 7,
    Suggestions = 8,
}

/// Only what the bot needs of its application, so that a change to the rest cannot stop it.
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

impl Rest {
    pub async fn gateway(&self) -> Result<BotGateway> {
        self.fetch(Lane::Bot, Request::new(Route::GatewayBot, LightMethod::Get), QUERY_PATIENCE)
            .await
    }

    pub async fn application(&self) -> Result<Application> {
        let request = Request::new(Route::Oauth2ApplicationCurrent, LightMethod::Get);
        self.fetch(Lane::Bot, request, QUERY_PATIENCE).await
    }

    pub async fn register(&self, application_id: ApplicationId, commands: &[Value]) -> Result<()> {
        let request = with_json(Route::Commands { application_id }, LightMethod::Put, &commands)?;
        self.call(Lane::Bot, request, Instant::now() + REGISTRATION_PATIENCE).await.map(drop)
    }

    /// A first answer that is no message.
    pub async fn acknowledge(
        &self,
        ticket: &Ticket,
        kind: Callback,
        data: Option<Value>,
    ) -> Result<()> {
        let request = with_json(
            ticket.callback(),
            LightMethod::Post,
            &FirstAnswer { r#type: kind as u8, data },
        )?;
        self.call(Lane::Interaction, request, ticket.received + CALLBACK_DEADLINE).await.map(drop)
    }

    /// A first answer that is a message. With `want_id`, Discord sends back what it made.
    pub async fn callback(
        &self,
        ticket: &Ticket,
        kind: Callback,
        message: &Message,
        want_id: bool,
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
            let request = with_picture(ticket.callback(), LightMethod::Post, &body, message)?;
            Ok(request.params(want_id.then(|| vec![("with_response", "true".into())])))
        };
        let deadline = ticket.received + CALLBACK_DEADLINE;
        let body = self.send(Lane::Interaction, message, request, deadline).await?;
        Ok(serde_json::from_slice::<Response>(&body)
            .ok()
            .map(|response| response.resource.message.id))
    }

    pub async fn original(&self, ticket: &Ticket) -> Result<MessageId> {
        let request = Request::new(ticket.original(), LightMethod::Get);
        Ok(self.fetch::<Posted>(Lane::Interaction, request, MESSAGE_PATIENCE).await?.id)
    }

    pub async fn edit_original(&self, ticket: &Ticket, message: &Message) -> Result<MessageId> {
        self.show(Lane::Interaction, ticket.original(), LightMethod::Patch, message).await
    }

    pub async fn delete_original(&self, ticket: &Ticket) -> Result<()> {
        self.delete_at(Lane::Interaction, ticket.original()).await
    }

    pub async fn follow_up(&self, ticket: &Ticket, message: &Message) -> Result<MessageId> {
        let route = Route::WebhookFollowupMessages {
            application_id: ticket.application,
            token: &ticket.token,
        };
        let lane = if message.is_private() { Lane::Interaction } else { Lane::InteractionOnce };
        self.show(lane, route, LightMethod::Post, message).await
    }

    pub async fn post(&self, channel_id: ChannelId, message: &Message) -> Result<MessageId> {
        /// With a nonce, a post that is retried still appears once.
        #[derive(Serialize)]
        struct Once<'a> {
            #[serde(flatten)]
            message: &'a Message,
            nonce: String,
            enforce_nonce: bool,
        }
        let nonce = rand::random::<u64>().to_string();
        let request = |message: &Message| {
            let once = Once { message, nonce: nonce.clone(), enforce_nonce: true };
            with_picture(Route::ChannelMessages { channel_id }, LightMethod::Post, &once, message)
        };
        posted(&self.send(Lane::Bot, message, request, Instant::now() + MESSAGE_PATIENCE).await?)
    }

    pub async fn edit(
        &self,
        channel_id: ChannelId,
        message_id: MessageId,
        message: &Message,
    ) -> Result<MessageId> {
        let route = Route::ChannelMessage { channel_id, message_id };
        self.show(Lane::Bot, route, LightMethod::Patch, message).await
    }

    pub async fn delete(&self, channel_id: ChannelId, message_id: MessageId) -> Result<()> {
        self.delete_at(Lane::Bot, Route::ChannelMessage { channel_id, message_id }).await
    }

    async fn delete_at(&self, lane: Lane, route: Route<'_>) -> Result<()> {
        let request = Request::new(route, LightMethod::Delete);
        self.call(lane, request, Instant::now() + MESSAGE_PATIENCE).await.map(drop)
    }

    async fn show(
        &self,
        lane: Lane,
        route: Route<'_>,
        method: LightMethod,
        message: &Message,
    ) -> Result<MessageId> {
        let request = |message: &Message| with_picture(route, method, message, message);
        posted(&self.send(lane, message, request, Instant::now() + MESSAGE_PATIENCE).await?)
    }

    /// Every message goes through here, so that no emoji can keep a board from being shown.
    async fn send<'a>(
        &self,
        lane: Lane,
        message: &Message,
        request: impl Fn(&Message) -> Result<Request<'a>>,
        deadline: Instant,
    ) -> Result<Vec<u8>> {
        match self.call(lane, request(message)?, deadline).await {
            Err(error) if error.is_bad_request() => {
                let plain = message.without_emoji().ok_or(error)?;
                Box::pin(self.call(lane, request(&plain)?, deadline)).await
            }
            sent => sent,
        }
    }

    async fn fetch<T: DeserializeOwned>(
        &self,
        lane: Lane,
        request: Request<'_>,
        patience: Duration,
    ) -> Result<T> {
        Ok(serde_json::from_slice(&self.call(lane, request, Instant::now() + patience).await?)?)
    }
}

impl Ticket {
    fn callback(&self) -> Route<'_> {
        Route::InteractionResponse { interaction_id: self.id, token: &self.token }
    }

    fn original(&self) -> Route<'_> {
        Route::WebhookOriginalInteractionResponse {
            application_id: self.application,
            token: &self.token,
        }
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

/// `body` is `message`, or holds it.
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
