//! A gateway session, which can outlive its connection.

use serde_json::json;
use serenity::all::{Event, GatewayEvent, Shard};

use crate::frontend::discord::fields::Fields;

/// What it takes to resume a session.
#[derive(Debug)]
pub struct Session {
    id: String,
    pub resume_address: String,
    /// The sequence number of the last event.
    pub sequence: u64,
    /// The attempts to resume since the session was last connected.
    pub resume_attempts: u32,
    /// Whether the last connection was dead for a while before it ended.
    pub was_silent: bool,
}

impl Session {
    /// Reads the session that READY begins. Without its id and address, it cannot be resumed.
    pub fn read(ready: Fields<'_>) -> Option<Self> {
        Some(Self {
            id: ready.optional("session_id")?,
            resume_address: ready.optional("resume_gateway_url")?,
            sequence: 0,
            resume_attempts: 0,
            was_silent: false,
        })
    }

    /// Makes a new shard resume this session, where it would have identified.
    ///
    /// A shard learns of a session only from a READY, so it is given one with the fields that
    /// serenity demands. It takes the gateway's greeting as its cue to reconnect and resume.
    pub fn hand_to(&self, shard: &mut Shard) -> serenity::Result<()> {
        let ready = serde_json::from_value(json!({
            "v": serenity::constants::GATEWAY_VERSION,
            "session_id": self.id,
            "resume_gateway_url": self.resume_address,
            "user": { "id": "1", "username": "" },
            "application": { "id": "1", "flags": 0 },
            "guilds": [],
        }))?;
        let event = GatewayEvent::Dispatch(self.sequence, Event::Ready(ready));
        shard.handle_event(&Ok(event)).map(drop)
    }
}
