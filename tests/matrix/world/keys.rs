//! A person's encrypting device.

use std::time::{Duration, Instant};

use matrix_sdk::authentication::matrix::MatrixSession;
use matrix_sdk::config::SyncSettings;
use matrix_sdk::media::{MediaFormat, MediaRequestParameters};
use matrix_sdk::ruma::RoomId;
use matrix_sdk::ruma::events::room::MediaSource;
use matrix_sdk::ruma::serde::Raw;
use matrix_sdk::{Client, Room, SessionMeta, SessionTokens};
use serde_json::Value;

use super::Account;
use crate::support::discord::PATIENCE;

#[derive(Clone)]
pub struct Keys(Client);

impl Keys {
    /// A new device, which reaches its homeserver at `url`.
    pub async fn of(person: &Account, url: &str) -> Self {
        let login = person.on_another_device().await;
        let http = matrix_sdk::reqwest::Client::builder().no_proxy().tls_certs_only([]);
        let client = Client::builder().homeserver_url(url).http_client(http.build().unwrap());
        let keys = Self(client.build().await.unwrap());
        let user_id = login.id.try_into().unwrap();
        let meta = SessionMeta { user_id, device_id: login.device.into() };
        let tokens = SessionTokens { access_token: login.token, refresh_token: None };
        keys.0.restore_session(MatrixSession { meta, tokens }).await.unwrap();
        keys.sync().await;
        keys
    }

    pub async fn send(&self, room: &str, content: Value) -> String {
        self.sync().await;
        let sent = self.room(room).send_raw("m.room.message", content).await;
        sent.unwrap().response.event_id.into()
    }

    pub async fn decrypt(&self, room: &str, event: &Value) -> Value {
        let raw = Raw::from_json_string(event.to_string()).unwrap();
        let began = Instant::now();
        loop {
            self.sync().await;
            let opened = self.room(room).decrypt_event(&raw, None).await.unwrap();
            if !opened.kind.is_utd() {
                return serde_json::from_str(opened.raw().json().get()).unwrap();
            }
            assert!(began.elapsed() < PATIENCE, "the bot's key never comes");
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    }

    pub async fn download(&self, file: &Value) -> Vec<u8> {
        let source = MediaSource::Encrypted(serde_json::from_str(&file.to_string()).unwrap());
        let request = MediaRequestParameters { source, format: MediaFormat::File };
        self.0.media().get_media_content(&request, false).await.unwrap()
    }

    /// Gives the account a cross-signing identity, as an app does at its first login.
    pub async fn make_identity(&self) {
        self.0.encryption().bootstrap_cross_signing(None).await.unwrap();
    }

    /// The next message gets a new key.
    pub async fn discard(&self, room: &str) {
        self.room(room).discard_room_key().await.unwrap();
    }

    async fn sync(&self) {
        Box::pin(self.0.sync_once(SyncSettings::new().timeout(Duration::ZERO))).await.unwrap();
    }

    fn room(&self, room: &str) -> Room {
        self.0.get_room(&RoomId::parse(room).unwrap()).unwrap()
    }
}
