//! The posting of a view as one event: text, or a picture with a caption. A file is a second event.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use anyhow::Result;
use matrix_sdk::Room;
use matrix_sdk::ruma::api::client::media::create_content;
use matrix_sdk::ruma::{EventId, OwnedEventId, OwnedTransactionId};
use serde_json::{Value, json};

use super::message::Draft;
use super::{Envelope, SendQueue};
use crate::chat::Chat;
use crate::chat::view::{File, View};
use crate::frontend::matrix::connection::{CallError, Connection};
use crate::frontend::matrix::names::{display_name, place};
use crate::i18n::Phrase;
use crate::service::metrics::Fault;

const PICTURE_NAME: &str = "board.png";
const PICTURE_TYPE: &str = "image/png";

/// The poster writes all that the bot says in rooms.
pub struct Poster {
    connection: Rc<Connection>,
    chat: Arc<Chat>,
    queue: SendQueue,
}

impl Poster {
    pub fn new(connection: Rc<Connection>, chat: Arc<Chat>, queue: SendQueue) -> Self {
        Self { connection, chat, queue }
    }

    /// Posts `view`, and returns once the homeserver has the event, or never will.
    pub async fn post(
        &self,
        room: &Room,
        view: View,
        envelope: Envelope,
    ) -> Result<OwnedEventId, CallError> {
        // The file is uploaded first, so that the text can stand in for it if that fails.
        let file = self.file(room, &view).await;
        let content = match (&view.file, &file) {
            (Some(_), None) => self.text(room, &view, false).await,
            _ => self.compose(room, &view).await,
        };
        let posted = self.send_in_thread(room, &content, envelope.clone()).await?;
        if let Some(file) = file {
            let transaction = format!("{}-file", envelope.transaction).into();
            self.send_in_thread(room, &file, Envelope { transaction, ..envelope }).await?;
        }
        Ok(posted)
    }

    async fn send_in_thread(
        &self,
        room: &Room,
        content: &Value,
        envelope: Envelope,
    ) -> Result<OwnedEventId, CallError> {
        match self.send(room, content, &envelope).await {
            // The thread's root is unknown here, as it is after a room upgrade.
            Err(CallError::Refused { status: 400, .. }) if envelope.thread.is_some() => {
                self.send(room, content, &Envelope { thread: None, ..envelope }).await
            }
            result => result,
        }
    }

    /// Posts `view`, and logs and counts an error. It returns the event, if that was posted.
    pub async fn post_or_log(
        &self,
        room: &Room,
        view: View,
        envelope: Envelope,
    ) -> Option<OwnedEventId> {
        match self.post(room, view, envelope).await {
            Ok(event) => return Some(event),
            // Having left the room meanwhile is no fault.
            Err(CallError::NotInRoom) => {}
            Err(error) => {
                self.chat.service.metrics.failed(Fault::Delivery);
                tracing::warn!("Cannot write in {}: {error}", room.room_id());
            }
        }
        None
    }

    /// Redacts one of the bot's own events.
    pub async fn redact(&self, room: &Room, event: &EventId) -> Result<(), CallError> {
        let transaction = OwnedTransactionId::from(format!("ttt-redact-{event}"));
        self.queue.send(|| room.redact(event, None, Some(transaction.clone()))).await.map(drop)
    }

    /// Returns the view of a sentence of this front end's own, in the room's language.
    pub async fn localise(&self, room: &Room, phrase: Phrase) -> View {
        let place = place(room.room_id());
        let language = self.chat.settings_of(&place).await.language_in(&place);
        View { language, ..phrase.into() }
    }

    async fn send(
        &self,
        room: &Room,
        content: &Value,
        envelope: &Envelope,
    ) -> Result<OwnedEventId, CallError> {
        let content = envelope.wrap(content.clone());
        let send = || {
            let request = room.send_raw("m.room.message", content.clone());
            request.with_transaction_id(&envelope.transaction)
        };
        Ok(self.queue.send(send).await?.response.event_id)
    }

    /// Returns the event's content. If the picture cannot be drawn or uploaded, the text stands
    /// alone.
    async fn compose(&self, room: &Room, view: &View) -> Value {
        let Some(picture) = view.picture() else { return self.text(room, view, false).await };
        let description = View { language: view.language, ..picture.description().into() };
        let mut image = match self.image(room, view).await {
            Ok(image) => image,
            Err(error) => {
                tracing::warn!("Sending no picture to {}: {error}", room.room_id());
                return self.text(room, view, false).await;
            }
        };
        let caption = self.text(room, view, true).await;
        let description = self.text(room, &description, true).await;
        // Matrix has no field for alternative text; apps use the plain body as that.
        let body = [&caption, &description].map(|text| text["body"].as_str().unwrap_or_default());
        image["body"] = body.join("\n").into();
        for field in ["format", "formatted_body"] {
            image[field] = caption[field].clone();
        }
        image
    }

    /// Returns the content of a text event, with people under their names in the room.
    async fn text(&self, room: &Room, view: &View, has_picture: bool) -> Value {
        let draft = Draft::new(view, self.chat.phrasebook.words(view.language), has_picture);
        let mut names = HashMap::new();
        for user in draft.people() {
            if let Some(name) = display_name(room, user).await {
                names.insert(user.clone(), name);
            }
        }
        draft.content(&names)
    }

    /// Draws and uploads the picture, and returns the content of an image event without a caption.
    async fn image(&self, room: &Room, view: &View) -> Result<Value> {
        let png = self.chat.pictures.draw(view).await?;
        let (field, source) = self.upload(room, &png.bytes, PICTURE_TYPE).await?;
        let size = png.bytes.len();
        Ok(json!({
            "msgtype": "m.image",
            "filename": PICTURE_NAME,
            "info": { "mimetype": PICTURE_TYPE, "size": size, "w": png.width, "h": png.height },
            field: source,
        }))
    }

    /// Uploads the view's file, if it has one, and returns the content of its event.
    async fn file(&self, room: &Room, view: &View) -> Option<Value> {
        let File { name, media_type, text } = view.file.as_ref()?;
        let uploaded = self.upload(room, text.as_bytes(), media_type).await;
        let warn =
            |error: &CallError| tracing::warn!("Sending no file to {}: {error}", room.room_id());
        let (field, source) = uploaded.inspect_err(warn).ok()?;
        Some(json!({
            "msgtype": "m.file",
            "body": name,
            "info": { "mimetype": media_type, "size": text.len() },
            field: source,
        }))
    }

    /// Uploads a file, and returns the field of the event that says where it is, with its value.
    async fn upload(
        &self,
        room: &Room,
        bytes: &[u8],
        media_type: &str,
    ) -> Result<(&'static str, Value), CallError> {
        let client = self.connection.client();
        let encryption = self.connection.retry(|| room.latest_encryption_state()).await?;
        if encryption.is_encrypted() {
            let upload = || async { client.upload_encrypted_file(&mut &*bytes).await };
            let file = self.connection.retry(upload).await?;
            return Ok(("file", json!(file)));
        }
        let mut request = create_content::v3::Request::new(bytes.into());
        request.content_type = Some(media_type.into());
        let uploaded = self.connection.retry(|| client.send(request.clone())).await?;
        Ok(("url", json!(uploaded.content_uri)))
    }
}
