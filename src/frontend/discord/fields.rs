//! Reads single fields of an event's JSON, so that no field which the bot does not use can stop it.

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{Event, Interaction, Permissions};

use super::permissions;

/// A gateway event as JSON.
pub struct RawEvent {
    pub name: String,
    json: Value,
}

impl RawEvent {
    /// Returns `None` for an event that the bot has no use for.
    ///
    /// serenity hands over the JSON only of an event that it cannot parse. The others are turned
    /// back into JSON, without their bulky parts, so that one reader serves for both.
    pub fn new(event: Event) -> Option<Self> {
        let (name, json) = match event {
            Event::Unknown(event) => return Some(Self { name: event.kind, json: event.value }),
            Event::Ready(event) => ("READY", serde_json::to_value(event).ok()?),
            Event::Resumed(_) => ("RESUMED", Value::Null),
            Event::GuildCreate(event) => ("GUILD_CREATE", json!({ "id": event.guild.id })),
            Event::GuildDelete(event) => ("GUILD_DELETE", serde_json::to_value(event.guild).ok()?),
            Event::InteractionCreate(mut event) => {
                if let Interaction::Component(press) = &mut event.interaction {
                    press.message.components.clear();
                    press.message.content.clear();
                    press.message.interaction_metadata = None;
                }
                let mut json = serde_json::to_value(&event.interaction).ok()?;
                json["type"] = u8::from(event.interaction.kind()).into();
                ("INTERACTION_CREATE", json)
            }
            _ => return None,
        };
        Some(Self { name: name.into(), json })
    }

    pub fn fields(&self) -> Fields<'_> {
        Fields(self)
    }
}

/// A field that is missing or has the wrong type. It never holds the value, which may be a secret.
#[derive(Debug, thiserror::Error)]
#[error("Discord sent {event} with a field that this version cannot read: {path}")]
pub struct Unreadable {
    event: String,
    path: String,
}

/// The fields of an event. A path such as `data.options.0.name` leads to one.
#[derive(Clone, Copy)]
pub struct Fields<'a>(&'a RawEvent);

impl<'a> Fields<'a> {
    /// Reads a field that may be missing or null, but that must not be guessed if it is there.
    pub fn nullable<T: Deserialize<'a>>(self, path: &str) -> Result<Option<T>, Unreadable> {
        let value = self.find(path).map(T::deserialize).transpose();
        value.map_err(|_| self.unreadable(path))
    }

    pub fn required<T: Deserialize<'a>>(self, path: &str) -> Result<T, Unreadable> {
        self.nullable(path)?.ok_or_else(|| self.unreadable(path))
    }

    /// Reads a field that the bot can do without. One of the wrong type is logged, and left out.
    pub fn optional<T: Deserialize<'a>>(self, path: &str) -> Option<T> {
        self.nullable(path).inspect_err(|unreadable| tracing::warn!("{unreadable}")).ok()?
    }

    pub fn permissions(self, path: &str) -> Option<Permissions> {
        permissions::parse(self.optional(path)?)
    }

    /// The path of each item of a list. A list that is missing or null has none.
    pub fn items(self, path: &str) -> Result<Vec<String>, Unreadable> {
        let Some(list) = self.find(path) else { return Ok(Vec::new()) };
        let list = list.as_array().ok_or_else(|| self.unreadable(path))?;
        Ok((0..list.len()).map(|index| format!("{path}.{index}")).collect())
    }

    pub fn has(self, path: &str) -> bool {
        self.find(path).is_some()
    }

    pub fn unreadable(self, path: &str) -> Unreadable {
        Unreadable { event: self.0.name.clone(), path: path.into() }
    }

    fn find(self, path: &str) -> Option<&'a Value> {
        let step = |value: &'a Value, key: &str| match value {
            Value::Array(items) => items.get(key.parse::<usize>().ok()?),
            other => other.get(key),
        };
        path.split('.').try_fold(&self.0.json, step).filter(|value| !value.is_null())
    }
}
