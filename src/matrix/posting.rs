//! Sends a view as one event: a notice, or a picture with a caption.

use std::collections::HashMap;

use anyhow::{Context, Result, anyhow};
use matrix_sdk::Room;
use matrix_sdk::ruma::api::client::media::create_content;
use serde_json::{Value, json};
use tokio::task::spawn_blocking;

use super::failure::Failure;
use super::message::{Draft, Envelope};
use super::people::display_name;
use super::place::place;
use super::session::Session;
use crate::metrics::Fault;
use crate::view::{Phrase, View};

/// Each takes about 2 MiB while it is drawn.
pub const MAX_DRAWING: usize = 2;
const PICTURE_NAME: &str = "board.png";
const PICTURE_TYPE: &str = "image/png";

impl Session {
    /// Returns once the homeserver has the event, or never will.
    pub async fn post(&self, room: &Room, view: View, envelope: Envelope) {
        let content = self.compose(room, view).await;
        let mut sent = self.send(room, &content, &envelope).await;
        if matches!(sent, Err(Failure::Refused { status: 400, .. })) && envelope.thread.is_some() {
            // The thread's root is unknown here, as it is after a room upgrade.
            sent = self.send(room, &content, &Envelope { thread: None, ..envelope }).await;
        }
        match sent {
            Ok(()) | Err(Failure::NotInRoom) => {}
            Err(failure) => {
                self.service.metrics.failed(Fault::Delivery);
                tracing::warn!("Cannot write in {}: {failure}", room.room_id());
            }
        }
    }

    /// A sentence of this front end's own, in the room's language.
    pub async fn localise(&self, room: &Room, phrase: Phrase) -> View {
        View { language: self.service.language_of(&place(room.room_id())).await, ..phrase.into() }
    }

    async fn send(&self, room: &Room, content: &Value, envelope: &Envelope) -> Result<(), Failure> {
        let content = envelope.address(content.clone());
        let send = || {
            let request = room.send_raw("m.room.message", content.clone());
            request.with_transaction_id(&envelope.transaction)
        };
        self.persist_in_turn(send).await.map(drop)
    }

    /// If the picture cannot be drawn or uploaded, the text stands alone.
    async fn compose(&self, room: &Room, view: View) -> Value {
        let Some(picture) = view.picture() else { return self.write(room, &view, false).await };
        let description = View { language: view.language, ..picture.description().into() };
        let mut image = match self.image(room, &view).await {
            Ok(image) => image,
            Err(error) => {
                tracing::warn!("Sending no picture to {}: {error}", room.room_id());
                return self.write(room, &view, false).await;
            }
        };
        let caption = self.write(room, &view, true).await;
        let description = self.write(room, &description, true).await;
        // Matrix has no field for alternative text; apps use the plain body as that.
        let body = [&caption, &description].map(|text| text["body"].as_str().unwrap_or_default());
        image["body"] = body.join("\n").into();
        for field in ["format", "formatted_body"] {
            image[field] = caption[field].clone();
        }
        image
    }

    async fn write(&self, room: &Room, view: &View, has_picture: bool) -> Value {
        let draft = Draft::new(view, self.service.phrasebook.words(view.language), has_picture);
        let (people, mut names): (Vec<_>, _) = (draft.people().cloned().collect(), HashMap::new());
        for user in people {
            names.extend(display_name(room, &user).await.map(|name| (user, name)));
        }
        draft.notice(&names)
    }

    async fn image(&self, room: &Room, view: &View) -> Result<Value> {
        let (view, turn) = (view.clone(), self.drawing.acquire().await);
        let png = spawn_blocking(move || view.picture().context("no picture")?.draw()).await??;
        drop(turn);
        let (bytes, width, height) = (png.bytes, png.width, png.height);
        let (field, source) = self.upload(room, &bytes).await.map_err(|e| anyhow!("{e}"))?;
        Ok(json!({
            "msgtype": "m.image",
            "filename": PICTURE_NAME,
            "info": { "mimetype": PICTURE_TYPE, "size": bytes.len(), "w": width, "h": height },
            field: source,
        }))
    }

    /// The field of the event that says where the picture is, and its value.
    async fn upload(&self, room: &Room, png: &[u8]) -> Result<(&'static str, Value), Failure> {
        if self.persist(|| room.latest_encryption_state()).await?.is_encrypted() {
            let upload = || async { self.client.upload_encrypted_file(&mut &*png).await };
            return Ok(("file", json!(self.persist(upload).await?)));
        }
        let mut request = create_content::v3::Request::new(png.into());
        request.content_type = Some(PICTURE_TYPE.into());
        let uploaded = self.persist(|| self.client.send(request.clone())).await?;
        Ok(("url", json!(uploaded.content_uri)))
    }
}
