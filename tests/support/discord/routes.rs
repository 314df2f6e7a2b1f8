//! What each REST route does.

use std::time::Duration;

use serde_json::{Value, json};

use super::state::{Refused, State, UNKNOWN_MESSAGE};
use super::{Answer, limits, people};
use crate::support::Message;

const DEADLINE: Duration = Duration::from_secs(3);
/// The type of the command that launches an Activity.
const ENTRY_POINT: u64 = 4;

impl State {
    /// `Null` stands for 204.
    pub fn route(
        &mut self,
        method: &str,
        path: &str,
        query: &str,
        body: &Value,
    ) -> Result<Value, Refused> {
        let id = |text: &str| text.trim_start_matches("secret-").parse::<u64>().unwrap();
        let parts: Vec<_> = path.trim_start_matches("/api/v10/").split('/').collect();
        match (method, parts.as_slice()) {
            ("GET", ["gateway"]) => Ok(json!({ "url": self.gateway_url })),
            ("GET", ["gateway", "bot"]) => Ok(json!({
                "url": self.gateway_url, "shards": self.recommended_shards,
                "session_start_limit": {
                    "total": 1000, "remaining": 1000 - self.earlier_identifies - self.identifies.len(),
                    "reset_after": self.budget_resets_in_ms, "max_concurrency": self.max_concurrency,
                },
            })),
            ("GET", ["oauth2", "applications", "@me"]) => Ok(self.application.clone()),
            ("GET", ["applications", _, "commands"]) => Ok(json!(self.commands)),
            ("PUT", ["applications", _, "commands"]) => self.register(body),
            ("GET", ["guilds", _, "members", user]) => {
                let nickname = self.nicknames.get(&id(user)).ok_or((404, 10007))?;
                let held = self.held_roles.iter().filter(|(holder, _)| *holder == id(user));
                let roles: Vec<String> = held.map(|(_, role)| role.to_string()).collect();
                Ok(json!({ "nick": nickname, "user": people::user(id(user)), "roles": roles }))
            }
            ("GET", ["guilds", guild]) => {
                Ok(json!({ "id": guild, "owner_id": "999", "roles": self.roles }))
            }
            ("PUT" | "DELETE", ["guilds", _, "members", user, "roles", role]) => {
                self.held_roles.retain(|held| *held != (id(user), id(role)));
                self.held_roles.extend((method == "PUT").then_some((id(user), id(role))));
                Ok(Value::Null)
            }
            // A person's inbox has their id, plus 9000.
            ("POST", ["users", "@me", "channels"]) => {
                Ok(json!({ "id": (id(body["recipient_id"].as_str().unwrap()) + 9000).to_string() }))
            }
            ("GET", ["users", user]) => Ok(people::user(id(user))),
            ("GET", ["channels", channel]) => {
                let category = self.categories.get(&id(channel)).map(u64::to_string);
                let usual = json!({ "id": channel, "type": 0, "parent_id": category });
                Ok(self.channels.get(&id(channel)).cloned().unwrap_or(usual))
            }
            ("POST", ["interactions", _, token, "callback"]) => {
                let message = self.callback(id(token), body)?;
                let wanted = query.contains("with_response=true");
                Ok(if wanted { json!({ "resource": { "message": message } }) } else { Value::Null })
            }
            (_, ["webhooks", _, token, rest @ ..]) => {
                self.webhook(method, id(token), rest.is_empty(), body)
            }
            ("GET", ["channels", channel, "messages"]) => {
                let is_here = |it: &&Value| {
                    it["channel_id"] == *channel && it["flags"].as_u64().unwrap() & 64 == 0
                };
                Ok(self.messages.values().filter(is_here).take(100).cloned().collect())
            }
            ("POST", ["channels", channel, "messages"]) => self.create(id(channel), body),
            (_, ["channels", _, "messages", message]) => self.change(method, id(message), body),
            _ => {
                self.require(vec![format!("no such route: {method} {path}")]).map(|()| Value::Null)
            }
        }
    }

    fn register(&mut self, body: &Value) -> Result<Value, Refused> {
        let commands = body.as_array().unwrap();
        let has_entry_point = |list: &[Value]| list.iter().any(|it| it["type"] == ENTRY_POINT);
        if has_entry_point(&self.commands) && !has_entry_point(commands) {
            return Err((400, 50240));
        }
        self.require(commands.iter().flat_map(limits::command).collect())?;
        let is_enabled = self.application["integration_types_config"]["1"].is_object();
        let is_for_users =
            |command: &Value| command["integration_types"].as_array().unwrap().contains(&1.into());
        if !is_enabled && commands.iter().any(is_for_users) {
            self.require(vec!["user install is not enabled".into()])?;
        }
        self.commands = commands.clone();
        Ok(body.clone())
    }

    fn callback(&mut self, id: u64, body: &Value) -> Result<Value, Refused> {
        let interaction = self.interactions.get(&id).ok_or((404, 10062))?;
        if interaction.callback != 0 {
            return Err((400, 40060));
        } else if interaction.sent.elapsed() > DEADLINE {
            return Err((404, 10062));
        }
        let kind = body["type"].as_u64().unwrap();
        let data = &body["data"];
        let message = match (kind, interaction.channel, interaction.pressed) {
            (4, channel, _) => {
                let message = self.create(channel, data)?;
                let stored = self.messages.get_mut(&Message(message.clone()).id()).unwrap();
                stored["interaction_metadata"] = json!({ "id": id.to_string() });
                message
            }
            (5, channel, _) => {
                let loading =
                    json!({ "content": "...", "flags": data["flags"], "allowed_mentions": {} });
                self.create(channel, &loading)?
            }
            (6, _, Some(pressed)) => self.messages.get(&pressed).ok_or(UNKNOWN_MESSAGE)?.clone(),
            (8, _, None) => {
                self.require(limits::suggestions(data))?;
                json!({ "id": "0", "choices": data["choices"] })
            }
            (7, _, Some(pressed)) => self.edit(pressed, data)?,
            _ => {
                return self
                    .require(vec![format!("callback {kind} is not allowed here")])
                    .map(|()| Value::Null);
            }
        };
        let interaction = self.interactions.get_mut(&id).unwrap();
        (interaction.callback, interaction.original) = (kind, Some(Message(message.clone()).id()));
        if kind != 5 && kind != 6 {
            self.show(id, &message);
        }
        Ok(message)
    }

    fn webhook(
        &mut self,
        method: &str,
        id: u64,
        follow_up: bool,
        body: &Value,
    ) -> Result<Value, Refused> {
        let interaction = self.interactions.get(&id).ok_or((401, 50027))?;
        let original = interaction.original.ok_or((404, 10015))?;
        let loading = interaction.callback == 5
            && self.messages.get(&original).is_some_and(|m| m["content"] == "...");
        let message = match follow_up {
            // The first follow-up takes the place of a loading message, and keeps its visibility.
            true if loading => self.edit(original, body)?,
            true => self.create(interaction.channel, body)?,
            false => self.change(method, original, body)?,
        };
        if method == "POST" || method == "PATCH" {
            self.show(id, &message);
        }
        Ok(message)
    }

    fn change(&mut self, method: &str, id: u64, body: &Value) -> Result<Value, Refused> {
        match method {
            "PATCH" => self.edit(id, body),
            "DELETE" => self.messages.remove(&id).map(|_| Value::Null).ok_or(UNKNOWN_MESSAGE),
            _ => self.messages.get(&id).cloned().ok_or(UNKNOWN_MESSAGE),
        }
    }

    fn show(&mut self, id: u64, message: &Value) {
        let interaction = self.interactions.get_mut(&id).unwrap();
        let callback = interaction.callback;
        let wait = interaction.sent.elapsed();
        match interaction.answer.take() {
            Some(waiting) => {
                drop(waiting.send(Answer { id, callback, wait, message: Message(message.clone()) }))
            }
            None => self
                .violations
                .push(format!("an interaction got a second answer: {}", message["content"])),
        }
    }
}
