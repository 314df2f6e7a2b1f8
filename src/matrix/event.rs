//! The events that concern the bot. Anybody can put anything in one, so no field is trusted.

use matrix_sdk::deserialized_responses::TimelineEvent;
use matrix_sdk::ruma::events::AnySyncTimelineEvent;
use matrix_sdk::ruma::serde::Raw;
use matrix_sdk::ruma::{EventId, OwnedEventId, OwnedUserId, UserId};
use serde_json::Value;

use super::line;

/// A real one has 43 characters.
const MAX_KEY_NAME: usize = 64;

pub struct Event {
    pub id: OwnedEventId,
    pub sender: OwnedUserId,
    /// In milliseconds, by the sender's homeserver.
    pub sent_at: u64,
    /// `None` if the homeserver does not say.
    pub bot_was_joined: Option<bool>,
    /// The root of the thread that it is in.
    pub thread: Option<OwnedEventId>,
    pub reply_to: Option<OwnedEventId>,
    pub kind: Kind,
}

#[derive(Debug)]
pub enum Kind {
    Command(String),
    /// Two numbers, which may be no more than talk.
    BareMove(String),
    /// Encrypted, with a `key` that has not come.
    Sealed {
        raw: Raw<AnySyncTimelineEvent>,
        key: String,
    },
    /// The bot has joined.
    Arrival,
    /// Somebody else has gone.
    Departure,
    Upgrade,
}

impl Event {
    pub fn of(event: &TimelineEvent, me: &UserId) -> Option<Self> {
        let json = json_of(event)?;
        let sender = UserId::parse(json["sender"].as_str()?).ok()?;
        let (content, relation) = (&json["content"], &json["content"]["m.relates_to"]);
        let reply_to = event_id(&relation["m.in_reply_to"]["event_id"]);
        let is_new_message = sender != me && relation["rel_type"] != "m.replace";
        let kind = match (json["type"].as_str()?, json["state_key"].as_str()) {
            // Notices are what bots send, and two bots must never answer each other.
            ("m.room.message", None) if is_new_message && content["msgtype"] == "m.text" => {
                line::read(content, reply_to.is_some())?
            }
            ("m.room.encrypted", None) if is_new_message => {
                let key = content["session_id"].as_str()?.chars().take(MAX_KEY_NAME).collect();
                Kind::Sealed { raw: event.raw().clone(), key }
            }
            ("m.room.member", Some(member)) => {
                let before = &json["unsigned"]["prev_content"]["membership"];
                match content["membership"].as_str()? {
                    "join" if member == me && before != "join" => Kind::Arrival,
                    "leave" | "ban" if member != me => Kind::Departure,
                    _ => return None,
                }
            }
            ("m.room.tombstone", Some("")) => Kind::Upgrade,
            _ => return None,
        };
        Some(Self {
            id: event_id(&json["event_id"])?,
            sender,
            sent_at: json["origin_server_ts"].as_u64()?,
            bot_was_joined: json["unsigned"]["membership"].as_str().map(|state| state == "join"),
            thread: event_id(&relation["event_id"]).filter(|_| relation["rel_type"] == "m.thread"),
            // In a thread, apps point at the latest message without being asked to.
            reply_to: reply_to.filter(|_| relation["is_falling_back"] != true),
            kind,
        })
    }
}

pub fn json_of(event: &TimelineEvent) -> Option<Value> {
    serde_json::from_str(event.raw().json().get()).ok()
}

fn event_id(value: &Value) -> Option<OwnedEventId> {
    // The specification's limit, which the SDK lifts.
    EventId::parse(value.as_str().filter(|id| id.len() <= 255)?).ok()
}

#[cfg(test)]
mod tests {
    use matrix_sdk::ruma::user_id;
    use serde_json::json;

    use super::*;

    fn kind(mut event: Value) -> Option<Kind> {
        for (field, usual) in [("sender", "@ann:a"), ("type", "m.room.message"), ("event_id", "$1")]
        {
            event.as_object_mut().unwrap().entry(field).or_insert(usual.into());
        }
        event["origin_server_ts"] = 1.into();
        let raw = Raw::from_json_string(event.to_string()).unwrap();
        Event::of(&TimelineEvent::from_plaintext(raw), user_id!("@bot:a")).map(|event| event.kind)
    }

    #[test]
    fn only_a_new_text_from_somebody_else_is_a_command() {
        let text = json!({ "msgtype": "m.text", "body": "!ttt start" });
        assert!(matches!(kind(json!({ "content": text })), Some(Kind::Command(_))));
        let edit = json!({ "rel_type": "m.replace", "event_id": "$0" });
        for event in [
            json!({ "content": text, "sender": "@bot:a" }),
            json!({ "content": text, "state_key": "" }),
            json!({ "content": { "msgtype": "m.notice", "body": "!ttt start" } }),
            json!({ "content": { "msgtype": "m.text", "body": "!ttt start", "m.relates_to": edit } }),
            json!({ "content": { "msgtype": "m.text", "body": 7, "m.relates_to": [] } }),
            json!({ "content": {}, "type": "m.room.encrypted" }),
            json!({ "content": null }),
        ] {
            assert!(kind(event.clone()).is_none(), "{event}");
        }
    }

    #[test]
    fn a_new_name_is_no_new_arrival() {
        let join = |before: &str| {
            kind(json!({
                "type": "m.room.member",
                "state_key": "@bot:a",
                "content": { "membership": "join" },
                "unsigned": { "prev_content": { "membership": before } },
            }))
        };
        assert!(matches!((join("invite"), join("join")), (Some(Kind::Arrival), None)));
    }
}
