//! A Matrix account, through plain HTTP.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::{Chat, Keys};
use crate::support::Bot;
use crate::support::discord::PATIENCE;

/// Every test checks that nothing with this beginning is in the bot's log.
pub const PASSWORD: &str = "secret-password";

#[derive(Clone)]
pub struct Account {
    pub url: String,
    pub id: String,
    pub device: String,
    pub token: String,
    http: reqwest::Client,
}

impl Account {
    pub async fn register(url: &str, name: &str) -> Self {
        let username = format!("{name}{}", rand::random::<u32>());
        let auth = json!({ "type": "m.login.dummy" });
        let body = json!({ "username": username, "password": PASSWORD, "auth": auth });
        Self::enter(url, "register", body).await
    }

    pub async fn log_in(url: &str, user: &str, password: &str) -> Self {
        let identifier = json!({ "type": "m.id.user", "user": user });
        let body =
            json!({ "type": "m.login.password", "identifier": identifier, "password": password });
        Self::enter(url, "login", body).await
    }

    pub async fn on_another_device(&self) -> Self {
        Self::log_in(&self.url, &self.id, PASSWORD).await
    }

    async fn enter(url: &str, path: &str, body: Value) -> Self {
        let http = reqwest::Client::builder().no_proxy().timeout(PATIENCE);
        let http = http.pool_max_idle_per_host(0).build().unwrap();
        let [id, device, token] = Default::default();
        let nobody = Self { url: url.into(), id, device, token, http };
        let answer = nobody.call("POST", path, body).await;
        let [id, device, token] = ["user_id", "device_id", "access_token"]
            .map(|key| answer[key].as_str().unwrap().into());
        Self { id, device, token, ..nobody }
    }

    /// The name in the user id, which is also the first display name.
    pub fn name(&self) -> &str {
        self.id[1..].split(':').next().unwrap()
    }

    /// The binary, set up to use this account.
    pub fn bot(&self) -> Bot {
        let bot = Bot::offline().set("MATRIX_HOMESERVER", &self.url).set("MATRIX_USER", &self.id);
        bot.set("MATRIX_PASSWORD", PASSWORD).set("TTT_HTTP_ADDR", "127.0.0.1:0")
    }

    /// A `path` with no slash before it is in the client API.
    pub async fn call(&self, method: &str, path: &str, body: Value) -> Value {
        serde_json::from_slice(&self.fetch(method, path, body).await).unwrap()
    }

    pub async fn get(&self, path: &str) -> Value {
        self.call("GET", path, Value::Null).await
    }

    pub async fn download(&self, uri: &Value) -> Vec<u8> {
        let name = uri.as_str().unwrap().strip_prefix("mxc://").unwrap();
        self.fetch("GET", &format!("/_matrix/client/v1/media/download/{name}"), Value::Null).await
    }

    async fn fetch(&self, method: &str, path: &str, body: Value) -> Vec<u8> {
        let api = if path.starts_with('/') { "" } else { "/_matrix/client/v3/" };
        let mut request =
            self.http.request(method.parse().unwrap(), [&self.url, api, path].concat());
        if !self.token.is_empty() {
            request = request.bearer_auth(&self.token);
        }
        if !body.is_null() {
            request = request.body(body.to_string());
        }
        let response = request.send().await.unwrap();
        let status = response.status();
        let bytes = response.bytes().await.unwrap();
        assert!(status.is_success(), "{path}: {status} {}", String::from_utf8_lossy(&bytes));
        bytes.into()
    }

    /// With `keys`, the room is encrypted.
    pub async fn create_room(&self, bot: &Account, keys: Option<&Keys>) -> Chat {
        let content = json!({ "algorithm": "m.megolm.v1.aes-sha2" });
        let state = keys.map(|_| json!({ "type": "m.room.encryption", "content": content }));
        let body = json!({ "invite": [bot.id], "initial_state": state.as_slice() });
        let room = self.call("POST", "createRoom", body).await;
        Chat::new(self, room["room_id"].as_str().unwrap(), &bot.id, keys)
    }

    /// The rooms to which this account is invited.
    pub async fn invitations(&self) -> Vec<String> {
        // A filter that is new each time keeps the homeserver from repeating an earlier answer.
        let filter = json!({ "presence": { "not_types": [rand::random::<u64>().to_string()] } });
        let filter = utf8_percent_encode(&filter.to_string(), NON_ALPHANUMERIC).to_string();
        let answer = self.get(&format!("sync?filter={filter}")).await;
        let rooms = answer["rooms"]["invite"].as_object();
        rooms.into_iter().flat_map(|rooms| rooms.keys().cloned()).collect()
    }

    pub async fn rename(&self, name: &str) {
        let path = format!("profile/{}/displayname", self.id);
        self.call("PUT", &path, json!({ "displayname": name })).await;
    }

    /// The events of `sender` that the homeserver has notified this account of, the oldest first.
    pub async fn notifications_from(&self, sender: &Account) -> Vec<String> {
        let answer = self.get("notifications").await;
        let events = answer["notifications"].as_array().unwrap().iter().map(|it| &it["event"]);
        let events = events.rev().filter(|event| event["sender"] == sender.id);
        events.map(|event| event["event_id"].as_str().unwrap().into()).collect()
    }

    /// The devices that have published keys, each with whether the account has signed it.
    pub async fn devices_with_keys(&self) -> Vec<(String, bool)> {
        let keys =
            self.call("POST", "keys/query", json!({ "device_keys": { &self.id: [] } })).await;
        let signer = keys["self_signing_keys"][&self.id]["keys"].as_object();
        let signer = signer.and_then(|keys| keys.keys().next());
        let is_signed = |device: &Value| {
            signer.is_some_and(|key| device["signatures"][&self.id][key].is_string())
        };
        let devices = keys["device_keys"][&self.id].as_object().unwrap();
        devices.iter().map(|(id, device)| (id.clone(), is_signed(device))).collect()
    }
}
