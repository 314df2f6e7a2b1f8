//! Where a message goes, and whom it notifies.

use matrix_sdk::ruma::{OwnedEventId, OwnedTransactionId};
use serde_json::{Value, json};

use crate::model::UserId;

/// This field lists a board's players, so that a reply to it can be judged with nothing remembered.
pub const PLAYERS_FIELD: &str = "ttt_bot.players";
/// This begins a message that is no notice. Other bots read those, and one that began with a name
/// such as `!ban` would be a command from this bot's account.
const BELL: char = '🔔';

/// An envelope holds all about a message but what it says.
#[derive(Clone)]
pub struct Envelope {
    /// The homeserver posts one event for each transaction id, however often it is sent.
    pub transaction: OwnedTransactionId,
    pub thread: Option<Thread>,
    pub reply_to: Option<OwnedEventId>,
    /// The message of which this one is an edit.
    pub replaces: Option<OwnedEventId>,
    pub pings: Vec<UserId>,
    /// These people may move by replying to the message.
    pub players: Vec<UserId>,
}

/// A thread is where in a room a message goes.
#[derive(Clone)]
pub struct Thread {
    pub root: OwnedEventId,
    /// Apps without threads show the message under this event of the thread.
    pub latest: OwnedEventId,
}

impl Envelope {
    /// Makes the envelope of a message that is in no thread, and replies to and pings nobody.
    pub fn new(transaction: OwnedTransactionId) -> Self {
        let (thread, reply_to, replaces, pings, players) = Default::default();
        Self { transaction, thread, reply_to, replaces, pings, players }
    }

    /// Adds the envelope's fields to the `content` of an event.
    pub fn wrap(&self, mut content: Value) -> Value {
        // This field is always sent, or apps would ping everybody whose name is in the text.
        let pinged: Vec<&str> = self.pings.iter().map(|user| user.0.as_str()).collect();
        content["m.mentions"] = json!({ "user_ids": pinged });
        // The default push rules silence a notice, whomever it mentions.
        if !self.pings.is_empty() && content["msgtype"] == "m.notice" {
            content["msgtype"] = "m.text".into();
            for field in ["body", "formatted_body"] {
                let text = content[field].as_str().unwrap_or_default();
                content[field] = format!("{BELL} {text}").into();
            }
        }
        if let Some(event) = &self.replaces {
            content["m.new_content"] = content.clone();
            content["m.relates_to"] = json!({ "rel_type": "m.replace", "event_id": event });
        } else if let Some(Thread { root, latest }) = &self.thread {
            content["m.relates_to"] = json!({
                "rel_type": "m.thread",
                "event_id": root,
                "is_falling_back": self.reply_to.is_none(),
                "m.in_reply_to": { "event_id": latest },
            });
        } else if let Some(event) = &self.reply_to {
            content["m.relates_to"] = json!({ "m.in_reply_to": { "event_id": event } });
        }
        if !self.players.is_empty() {
            content[PLAYERS_FIELD] = self.players.iter().map(|user| user.0.as_str()).collect();
        }
        content
    }
}
