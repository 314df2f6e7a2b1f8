//! The events that concern the bot. Anybody can put anything in one, so no field is trusted.

use matrix_sdk::deserialized_responses::TimelineEvent;
use matrix_sdk::ruma::events::AnySyncTimelineEvent;
use matrix_sdk::ruma::serde::Raw;
use matrix_sdk::ruma::{EventId, OwnedEventId, OwnedUserId, UserId};
use serde_json::Value;

use super::line::{self, Line};
use crate::frontend::matrix::outgoing::{Envelope, Thread};

/// A key's id is cut to this length. A real one has 43 characters.
const MAX_KEY_ID: usize = 64;

/// An event is something in a room that the bot has to act on.
pub struct Event {
    pub id: OwnedEventId,
    pub sender: OwnedUserId,
    /// The time is in milliseconds, by the clock of the sender's homeserver.
    pub sent_at: u64,
    /// The homeserver may say whether the bot was in the room at the time, but need not.
    pub bot_was_joined: Option<bool>,
    /// A thread goes by the id of its root.
    pub thread: Option<OwnedEventId>,
    pub reply_to: Option<OwnedEventId>,
    pub kind: Kind,
}

/// The kind of an event says what has happened.
#[derive(Debug)]
pub enum Kind {
    /// Somebody has written a line that may be meant for the bot.
    Message(Line),
    /// Somebody has sent an encrypted event, whose key has not come.
    Encrypted { raw: Raw<AnySyncTimelineEvent>, key_id: String },
    /// The bot has joined.
    BotJoined,
    /// Somebody else has gone.
    MemberLeft,
    /// The room has been replaced by another.
    RoomUpgraded,
}

impl Event {
    /// Parses an event. The result is `None` if it is malformed or does not concern the bot.
    pub fn parse(event: &TimelineEvent, me: &UserId) -> Option<Self> {
        let json = json_of(event)?;
        let sender = UserId::parse(json["sender"].as_str()?).ok()?;
        let content = &json["content"];
        let relation = &content["m.relates_to"];
        let reply_to = event_id(&relation["m.in_reply_to"]["event_id"]);
        let is_new_message = sender != me && relation["rel_type"] != "m.replace";
        let kind = match (json["type"].as_str()?, json["state_key"].as_str()) {
            // Notices are what bots send, and two bots must never answer each other.
            ("m.room.message", None) if is_new_message && content["msgtype"] == "m.text" => {
                Kind::Message(line::read(content, reply_to.is_some())?)
            }
            ("m.room.encrypted", None) if is_new_message => {
                let key_id = content["session_id"].as_str()?.chars().take(MAX_KEY_ID).collect();
                Kind::Encrypted { raw: event.raw().clone(), key_id }
            }
            ("m.room.member", Some(member)) => {
                let before = &json["unsigned"]["prev_content"]["membership"];
                match content["membership"].as_str()? {
                    "join" if member == me && before != "join" => Kind::BotJoined,
                    "leave" | "ban" if member != me => Kind::MemberLeft,
                    _ => return None,
                }
            }
            ("m.room.tombstone", Some("")) => Kind::RoomUpgraded,
            _ => return None,
        };
        Some(Self {
            id: event_id(&json["event_id"])?,
            sender,
            sent_at: json["origin_server_ts"].as_u64()?,
            bot_was_joined: json["unsigned"]["membership"].as_str().map(|state| state == "join"),
            thread: (relation["rel_type"] == "m.thread")
                .then(|| event_id(&relation["event_id"]))
                .flatten(),
            // In a thread, apps point at the latest message without being asked to.
            reply_to: if relation["is_falling_back"] == true { None } else { reply_to },
            kind,
        })
    }

    /// Returns the envelope for this event's one answer. Its transaction id comes from the event's
    /// id, so that the homeserver posts no second answer after a crash.
    pub fn answer_envelope(&self) -> Envelope {
        let thread = self.thread.clone().map(|root| Thread { root, latest: self.id.clone() });
        Envelope { thread, ..Envelope::new(format!("ttt-{}", self.id).into()) }
    }

    /// Returns the envelope for an answer that refuses this event. Among several people, only a
    /// reply shows whom a refusal is for.
    pub fn refusal_envelope(&self, has_company: bool) -> Envelope {
        Envelope { reply_to: has_company.then(|| self.id.clone()), ..self.answer_envelope() }
    }
}

pub fn json_of(event: &TimelineEvent) -> Option<Value> {
    serde_json::from_str(event.raw().json().get()).ok()
}

fn event_id(value: &Value) -> Option<OwnedEventId> {
    // The specification sets this limit, and the SDK lifts it.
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
        Event::parse(&TimelineEvent::from_plaintext(raw), user_id!("@bot:a"))
            .map(|event| event.kind)
    }

    #[test]
    fn only_a_new_text_from_somebody_else_is_a_command() {
        let text = json!({ "msgtype": "m.text", "body": "!ttt start" });
        assert!(matches!(kind(json!({ "content": text })), Some(Kind::Message(Line::Command(_)))));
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
        assert!(matches!(join("invite"), Some(Kind::BotJoined)));
        assert!(join("join").is_none());
    }
}
