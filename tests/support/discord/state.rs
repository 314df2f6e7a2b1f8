use std::collections::{BTreeMap, HashMap};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use serde_json::{Value, json};
use tokio::sync::{mpsc, oneshot};

use super::rate_limits::RateLimits;
use super::{APPLICATION, Answer, Effect, Handshake, Order, limits, people};

pub const VIEW_CHANNEL: u64 = 1 << 10;
pub const SEND_MESSAGES: u64 = 1 << 11 | 1 << 38;
pub const USE_EXTERNAL_APPS: u64 = 1 << 50;
/// The id of a server's emoji that Discord no longer knows.
pub const DELETED_EMOJI: u64 = 404;
const ATTACH_FILES: u64 = 1 << 15;

pub struct State {
    pub gateway_url: String,
    pub messages: BTreeMap<u64, Value>,
    pub interactions: HashMap<u64, Interaction>,
    pub commands: Vec<Value>,
    pub application: Value,
    /// The servers that the bot is in.
    pub guilds: Vec<u64>,
    /// The bot has these permissions in every channel.
    pub permissions: u64,
    /// The category of each channel that has one.
    pub categories: HashMap<u64, u64>,
    /// The channels that are more than plain text channels, as Discord describes them.
    pub channels: HashMap<u64, Value>,
    /// The members of the server who can be looked up, with their nicknames.
    pub nicknames: HashMap<u64, String>,
    /// The server's roles, and who holds which.
    pub roles: Vec<Value>,
    pub held_roles: Vec<(u64, u64)>,
    /// AutoMod refuses a message with this word.
    pub banned_word: Option<&'static str>,
    /// What every upload is refused with, whatever the bot's permissions say.
    pub upload_refusal: Option<Refused>,
    /// These fields are laid over READY.
    pub ready_extras: Value,
    /// Each REST call, as `METHOD /path`.
    pub calls: Vec<String>,
    /// The users who were notified, in order.
    pub pings: Vec<u64>,
    /// Rules that the bot broke.
    pub violations: Vec<String>,
    pub injected: Vec<(String, usize, Effect)>,
    /// These are enforced only once they are set.
    pub rate_limits: Option<RateLimits>,
    pub shards: HashMap<u64, Shard>,
    pub recommended_shards: u64,
    pub max_concurrency: u64,
    pub heartbeat_ms: u64,
    pub on_identify: Handshake,
    pub on_resume: Handshake,
    pub identifies: Vec<Instant>,
    /// Identifies that count against today's budget, but were made before the test.
    pub earlier_identifies: usize,
    pub budget_resets_in_ms: u64,
    /// The time and the URL path of each resume.
    pub resumes: Vec<(Instant, String)>,
    /// Events that found no connection, kept for a resume.
    pub missed: Vec<Value>,
}

pub struct Shard {
    pub count: u64,
    pub orders: mpsc::UnboundedSender<Order>,
}

pub struct Interaction {
    pub sent: Instant,
    pub channel: u64,
    pub pressed: Option<u64>,
    /// The type of the callback; 0 before it.
    pub callback: u64,
    pub original: Option<u64>,
    pub answer: Option<oneshot::Sender<Answer>>,
}

/// An HTTP status and Discord's error code.
pub type Refused = (u16, u64);
pub const UNKNOWN_MESSAGE: Refused = (404, 10008);

impl State {
    pub fn new(gateway_url: String) -> Self {
        Self {
            gateway_url,
            messages: BTreeMap::new(),
            interactions: HashMap::new(),
            commands: Vec::new(),
            application: json!({ "id": APPLICATION.to_string(), "name": "ttt", "bot_public": true }),
            guilds: vec![people::GUILD],
            permissions: VIEW_CHANNEL | SEND_MESSAGES | ATTACH_FILES,
            categories: HashMap::new(),
            channels: HashMap::new(),
            nicknames: HashMap::new(),
            roles: Vec::new(),
            held_roles: Vec::new(),
            banned_word: None,
            upload_refusal: None,
            ready_extras: json!({}),
            calls: Vec::new(),
            pings: Vec::new(),
            violations: Vec::new(),
            injected: Vec::new(),
            rate_limits: None,
            shards: HashMap::new(),
            recommended_shards: 1,
            max_concurrency: 16,
            heartbeat_ms: 41_250,
            on_identify: Handshake::Accept,
            on_resume: Handshake::Accept,
            identifies: Vec::new(),
            earlier_identifies: 0,
            budget_resets_in_ms: 3_600_000,
            resumes: Vec::new(),
            missed: Vec::new(),
        }
    }

    /// A new id. As on Discord, it is greater than all before it, also those of other servers.
    pub fn new_id(&self) -> u64 {
        static NEXT_ID: AtomicU64 = AtomicU64::new(1 << 60);
        NEXT_ID.fetch_add(1, Ordering::Relaxed)
    }

    /// Sends an interaction to the shard that has its server.
    pub fn deliver(&mut self, event: &Value) {
        let key = event["guild_id"].as_str().map_or(0, |id| id.parse::<u64>().unwrap() >> 22);
        let shard = self.shards.iter().find(|(index, shard)| key % shard.count == **index);
        if shard.is_none_or(|(_, shard)| shard.orders.send(Order::Interact(event.clone())).is_err())
        {
            self.missed.push(event.clone());
        }
    }

    pub fn require(&mut self, broken: Vec<String>) -> Result<(), Refused> {
        let fine = broken.is_empty();
        self.violations.extend(broken);
        if fine { Ok(()) } else { Err((400, 50035)) }
    }

    pub fn create(&mut self, channel: u64, body: &Value) -> Result<Value, Refused> {
        let blank = json!({
            "id": self.new_id().to_string(), "channel_id": channel.to_string(), "type": 0,
            "author": people::user(APPLICATION), "content": "", "components": [],
            "timestamp": "2025-01-02T03:04:05Z", "edited_timestamp": null, "tts": false,
            "mention_everyone": false, "mentions": [], "mention_roles": [], "embeds": [],
            "attachments": [], "pinned": false, "flags": body["flags"].as_u64().unwrap_or(0),
        });
        let message = self.store(blank, body)?;
        self.pings.extend(limits::pinged(body));
        Ok(message)
    }

    pub fn edit(&mut self, id: u64, body: &Value) -> Result<Value, Refused> {
        let message = self.messages.get(&id).ok_or(UNKNOWN_MESSAGE)?.clone();
        self.store(message, body)
    }

    fn store(&mut self, mut message: Value, body: &Value) -> Result<Value, Refused> {
        for field in ["content", "components"].into_iter().filter(|field| !body[field].is_null()) {
            message[field] = body[field].clone();
        }
        if let Some(files) = body["attachments"].as_array() {
            if !files.is_empty() && self.permissions & ATTACH_FILES == 0 {
                return Err((403, 50013));
            }
            if let Some(refusal) = self.upload_refusal.filter(|_| !files.is_empty()) {
                return Err(refusal);
            }
            let stored = |file: &Value| {
                json!({
                    "id": "1", "url": "", "proxy_url": "",
                    "filename": file["filename"], "size": file["size"], "description": file["description"],
                    "text": file["text"],
                })
            };
            message["attachments"] = files.iter().map(stored).collect();
        }
        if body["components"].to_string().contains(&format!(r#""id":"{DELETED_EMOJI}""#)) {
            return Err((400, 50035));
        }
        if self.banned_word.is_some_and(|word| body["content"].to_string().contains(word)) {
            return Err((400, 200_000));
        }
        self.require(limits::message(&message, body))?;
        message["mentions"] = limits::mentioned(body).into_iter().map(people::user).collect();
        self.messages.insert(message["id"].as_str().unwrap().parse().unwrap(), message.clone());
        Ok(message)
    }
}
