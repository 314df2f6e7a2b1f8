//! What people do.

use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio::sync::oneshot;

use super::state::Interaction;
use super::{APPLICATION, Discord, PATIENCE};
use crate::support::Message;

/// This server is on shard 0, however many there are.
pub const GUILD: u64 = 7;
/// Ids from here up to the application's are bots.
const FIRST_BOT: u64 = 90;

/// A user at one place.
#[derive(Clone)]
pub struct Person {
    discord: Discord,
    pub id: u64,
    pub channel: u64,
    pub guild: Option<u64>,
    /// These fields are set in every event.
    extras: Value,
}

/// The message in which an interaction's answer ended up.
#[derive(Debug)]
pub struct Answer {
    pub id: u64,
    pub callback: u64,
    pub wait: Duration,
    pub message: Message,
}

impl Answer {
    #[track_caller]
    pub fn public(self) -> Message {
        assert!(!self.message.is_private(), "{}", self.message.text());
        self.message
    }

    #[track_caller]
    pub fn assert_private(&self, text: &str) {
        assert!(
            self.message.is_private() && self.message.text().contains(text),
            "{}",
            self.message.text()
        );
    }
}

pub fn user(id: u64) -> Value {
    json!({
        "id": id.to_string(), "username": format!("user{id}"), "discriminator": "0", "avatar": null,
        "global_name": format!("User {id}"), "bot": (FIRST_BOT..=APPLICATION).contains(&id),
    })
}

/// Sets fields of `event`. Each key of `extras` is a path, such as `member.roles`.
pub fn lay_over(event: &mut Value, extras: &Value) {
    for (path, value) in extras.as_object().unwrap() {
        *path.split('.').fold(&mut *event, |within, field| &mut within[field]) = value.clone();
    }
}

impl Discord {
    pub fn person(&self, id: u64) -> Person {
        Person { discord: self.clone(), id, channel: 1, guild: Some(GUILD), extras: json!({}) }
    }
}

impl Person {
    pub fn in_channel(&self, channel: u64) -> Self {
        Self { channel, ..self.clone() }
    }

    pub fn in_guild(&self, guild: Option<u64>) -> Self {
        Self { guild, ..self.clone() }
    }

    /// Gives every event this field, such as `locale` or `member.roles`.
    pub fn with(&self, field: &str, value: impl Into<Value>) -> Self {
        let mut changed = self.clone();
        changed.extras[field] = value.into();
        changed
    }

    pub fn as_manager(&self) -> Self {
        self.with("member.permissions", (1 << 5).to_string())
    }

    /// Runs `/ttt` with words such as `move row:1 col:1`, or another command if they begin with `admin`, `engine` or
    /// `tournament`.
    pub async fn slash(&self, words: &str) -> Answer {
        self.send(&self.command(words)).await
    }

    /// A command that must show a game.
    pub async fn show(&self, words: &str) -> Message {
        self.slash(words).await.public()
    }

    pub async fn tap(&self, message: &Message, cell: usize) -> Answer {
        self.send(&self.tapping(message, cell)).await
    }

    pub async fn press(&self, message: &Message, label: &str) -> Answer {
        let button = message.buttons().into_iter().find(|button| button["label"] == label);
        self.send(&self.pressing(message, &button.expect(label)["custom_id"])).await
    }

    /// Presses Resign, and confirms.
    pub async fn resign(&self, board: &Message) -> Message {
        self.press(&self.press(board, "Resign").await.message, "Yes, resign").await.public()
    }

    /// Runs `forget`, and confirms.
    pub async fn forget(&self) {
        let question = self.slash("forget").await.message;
        self.press(&question, "Forget me").await.assert_private("erased");
    }

    /// The values that are suggested to somebody who has typed a command with part of one option.
    pub async fn suggestions(&self, words: &str) -> Vec<Value> {
        let mut event = self.command(words);
        event["type"] = 4.into();
        event["data"]["options"][0]["options"][0]["focused"] = true.into();
        self.send(&event).await.message.0["choices"].as_array().unwrap().clone()
    }

    /// Challenges `other`, who accepts.
    pub async fn duel(&self, other: &Self) -> Message {
        let offer = self.show(&format!("challenge opponent:{}", other.id)).await;
        other.press(&offer, "Accept").await.public()
    }

    /// The event for a command, which must be registered with these options.
    pub fn command(&self, words: &str) -> Value {
        let find = |list: &Value, name: &str| -> Value {
            list.as_array().unwrap().iter().find(|item| item["name"] == name).expect(name).clone()
        };
        let (group, words) = match words.split_once(' ') {
            Some((group @ ("admin" | "tournament" | "engine"), rest)) => {
                (format!("ttt-{group}"), rest)
            }
            _ => ("ttt".into(), words),
        };
        let group = group.as_str();
        let mut words = words.split(' ');
        let name = words.next().unwrap();
        let spec = find(&find(&json!(self.discord.state().commands), group)["options"], name);
        let mut users = json!({});
        let mut roles = json!({});
        let options = words.map(|word| {
            let (name, text) = word.split_once(':').unwrap();
            let kind = find(&spec["options"], name)["type"].clone();
            if kind == 6 {
                users[text] = user(text.parse().unwrap());
            }
            if kind == 8
                && let Some(role) = self.discord.state().roles.iter().find(|it| it["id"] == text)
            {
                roles[text] = role.clone();
            }
            let value = if kind == 4 { json!(text.parse::<i64>().unwrap()) } else { json!(text) };
            json!({ "name": name, "type": kind, "value": value })
        });
        let subcommand = json!({ "name": name, "type": 1, "options": options.collect::<Vec<_>>() });
        self.event(2, json!({ "id": "1", "name": group, "type": 1, "options": [subcommand], "resolved": { "users": users, "roles": roles } }))
    }

    pub fn tapping(&self, message: &Message, cell: usize) -> Value {
        let button = message.buttons()[cell];
        assert!(button["disabled"] != true, "Discord lets nobody press a disabled button");
        self.pressing(message, &button["custom_id"])
    }

    /// `message` may be an old copy, as on a slow phone.
    pub fn pressing(&self, message: &Message, custom_id: &Value) -> Value {
        let mut event = self.event(3, json!({ "component_type": 2, "custom_id": custom_id }));
        event["message"] = message.0.clone();
        event
    }

    fn event(&self, kind: u8, data: Value) -> Value {
        let id = self.discord.state().new_id();
        let mut event = json!({
            "id": id.to_string(), "token": format!("secret-{id}"), "type": kind, "version": 1,
            "application_id": APPLICATION.to_string(), "channel_id": self.channel.to_string(),
            "data": data, "locale": "en-US", "entitlements": [], "attachment_size_limit": 10 << 20,
            "app_permissions": self.discord.state().permissions.to_string(), "authorizing_integration_owners": {},
            "context": u8::from(self.guild.is_none()),
        });
        match self.guild {
            Some(guild) => {
                event["guild_id"] = guild.to_string().into();
                event["guild_locale"] = "en-US".into();
                event["authorizing_integration_owners"]["0"] = guild.to_string().into();
                event["member"] = json!({
                    "user": user(self.id), "roles": [], "deaf": false, "mute": false, "flags": 0,
                    "joined_at": "2025-01-02T03:04:05Z", "permissions": "0",
                });
            }
            None => event["user"] = user(self.id),
        }
        lay_over(&mut event, &self.extras);
        event
    }

    /// Waits for the answer, and checks that the bot has broken none of Discord's rules.
    pub async fn send(&self, event: &Value) -> Answer {
        let answer = tokio::time::timeout(PATIENCE, self.fire(event)).await;
        assert_eq!(self.discord.state().violations, [""; 0]);
        answer.expect("an answer").unwrap()
    }

    /// Sends an event that may never be answered.
    pub fn fire(&self, event: &Value) -> oneshot::Receiver<Answer> {
        let id = |value: &Value| value["id"].as_str().map(|id| id.parse().unwrap());
        let (answer, answered) = oneshot::channel();
        let interaction = Interaction {
            sent: Instant::now(),
            channel: self.channel,
            pressed: id(&event["message"]),
            callback: 0,
            original: None,
            answer: Some(answer),
        };
        let mut state = self.discord.state();
        state.interactions.insert(id(event).unwrap(), interaction);
        state.deliver(event);
        answered
    }
}
