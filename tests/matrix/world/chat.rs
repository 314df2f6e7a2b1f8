//! A room, as one person reads it and writes in it.

use std::collections::VecDeque;
use std::time::Instant;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::{Account, Keys};
use crate::support::discord::{PATIENCE, poll_until};

pub struct Chat {
    pub person: Account,
    pub room: String,
    bot: String,
    keys: Option<Keys>,
    since: String,
    unread: VecDeque<Value>,
}

/// A message of the bot's, decrypted.
#[derive(Debug)]
pub struct Posted {
    pub id: String,
    pub content: Value,
}

impl Chat {
    pub fn new(person: &Account, room: &str, bot: &str, keys: Option<&Keys>) -> Self {
        let person = person.clone();
        let keys = keys.cloned();
        let unread = VecDeque::new();
        Self { person, room: room.into(), bot: bot.into(), keys, since: String::new(), unread }
    }

    /// Invites `guest`, who joins. The result is for writing as the guest; the bot's answers are read from `self`.
    pub async fn admit(&self, guest: &Account) -> Self {
        self.act("invite", json!({ "user_id": guest.id })).await;
        let chat = Self::new(guest, &self.room, &self.bot, None);
        chat.act("join", json!({})).await;
        chat
    }

    pub async fn act(&self, action: &str, body: Value) -> Value {
        self.person.call("POST", &format!("rooms/{}/{action}", self.room), body).await
    }

    /// Returns the event's id.
    pub async fn send(&self, content: Value) -> String {
        if let Some(keys) = &self.keys {
            return keys.send(&self.room, content).await;
        }
        let path = format!("rooms/{}/send/m.room.message/{}", self.room, rand::random::<u64>());
        self.person.call("PUT", &path, content).await["event_id"].as_str().unwrap().into()
    }

    pub async fn say(&self, text: &str) -> String {
        self.send(json!({ "msgtype": "m.text", "body": text })).await
    }

    pub async fn say_related(&self, text: &str, relation: Value) -> String {
        self.send(json!({ "msgtype": "m.text", "body": text, "m.relates_to": relation })).await
    }

    pub async fn say_with_html(&self, text: &str, html: &str) -> String {
        let format = "org.matrix.custom.html";
        let content =
            json!({ "msgtype": "m.text", "body": text, "format": format, "formatted_body": html });
        self.send(content).await
    }

    pub async fn ask(&mut self, text: &str) -> Posted {
        self.say(text).await;
        self.next().await
    }

    /// A room is answered in order, so this shows that the bot had nothing else to say.
    pub async fn hears_no_more(&mut self) {
        self.ask("!ttt help").await.says("X moves first");
    }

    /// Starts a classic game and plays it out with bare moves. Returns their number.
    pub async fn play_a_game(&mut self) -> u32 {
        let mut board = self.ask("!ttt start").await;
        let mut moves = 0;
        while board.text().contains("Your move") {
            let cell = board.cells().find('.').unwrap();
            board = self.ask(&format!("{} {}", cell / 3, cell % 3)).await;
            assert_eq!(&board.cells()[cell..=cell], "X");
            moves += 1;
        }
        board.says("The bot (O) wins");
        moves
    }

    /// The next message that is no edit of an earlier one.
    pub async fn next(&mut self) -> Posted {
        loop {
            let message = self.next_or_edit().await;
            if !message.is_edit() {
                return message;
            }
        }
    }

    /// Skips messages up to the next one that has `text`.
    pub async fn next_with(&mut self, text: &str) -> Posted {
        loop {
            let message = self.next().await;
            if message.text().contains(text) {
                return message;
            }
        }
    }

    pub async fn next_or_edit(&mut self) -> Posted {
        let began = Instant::now();
        while self.unread.is_empty() {
            assert!(began.elapsed() < PATIENCE, "the bot does not answer");
            self.sync().await;
        }
        let mut event = self.unread.pop_front().unwrap();
        if let Some(keys) = &self.keys {
            assert_eq!(event["type"], "m.room.encrypted");
            event = keys.decrypt(&self.room, &event).await;
        }
        Posted { id: event["event_id"].as_str().unwrap().into(), content: event["content"].take() }
    }

    async fn sync(&mut self) {
        let timeline = json!({ "senders": [self.bot], "not_types": ["m.room.member", "m.room.redaction"], "limit": 100 });
        let filter = json!({ "room": { "rooms": [self.room], "timeline": timeline } }).to_string();
        let filter = utf8_percent_encode(&filter, NON_ALPHANUMERIC);
        let answer =
            self.person.get(&format!("sync?timeout=2000&filter={filter}{}", self.since)).await;
        self.since = format!("&since={}", answer["next_batch"].as_str().unwrap());
        let events = &answer["rooms"]["join"][&self.room]["timeline"]["events"];
        let events = events.as_array().into_iter().flatten();
        // A room that the bot has made begins with its state events.
        self.unread.extend(events.filter(|event| event["state_key"].is_null()).cloned());
    }

    /// The homeserver's count of the unread messages that mention this person.
    pub async fn highlights(&self) -> u64 {
        // A filter that is new each time keeps the homeserver from repeating an earlier answer.
        let timeline = json!({ "not_types": [rand::random::<u64>().to_string()] });
        let filter = json!({ "room": { "rooms": [self.room], "timeline": timeline } }).to_string();
        let filter = utf8_percent_encode(&filter, NON_ALPHANUMERIC);
        let answer = self.person.get(&format!("sync?filter={filter}")).await;
        answer["rooms"]["join"][&self.room]["unread_notifications"]["highlight_count"]
            .as_u64()
            .unwrap()
    }

    /// Has `other` accept this person's challenge, and reads the board and the notice of that.
    pub async fn accepted_by(&mut self, other: &Self) -> Posted {
        other.say("!ttt accept").await;
        let board = self.next().await;
        self.next().await.says("has accepted");
        board
    }

    pub async fn until_bot_is(&self, membership: &str) {
        let path = format!("rooms/{}/state/m.room.member/{}", self.room, self.bot);
        poll_until(membership, async || self.person.get(&path).await["membership"] == membership)
            .await;
    }
}

impl Posted {
    pub fn text(&self) -> &str {
        self.content["body"].as_str().unwrap()
    }

    pub fn is_edit(&self) -> bool {
        self.content["m.relates_to"]["rel_type"] == "m.replace"
    }

    pub fn html(&self) -> &str {
        self.content["formatted_body"].as_str().unwrap()
    }

    #[track_caller]
    pub fn says(&self, text: &str) -> &Self {
        assert!(self.text().contains(text), "no {text:?} in:\n{}", self.text());
        self
    }

    /// The marks of a small board in reading order, with a dot for an empty cell.
    pub fn cells(&self) -> String {
        let rows =
            self.text().lines().filter(|line| line.starts_with(|c: char| c.is_ascii_digit()));
        let cells = rows.flat_map(|row| row.trim_end_matches('|').split('|').skip(1));
        cells.map(|cell| cell.chars().find(char::is_ascii_uppercase).unwrap_or('.')).collect()
    }

    pub fn pings(&self) -> Vec<&str> {
        let users = self.content["m.mentions"]["user_ids"].as_array().unwrap();
        users.iter().map(|user| user.as_str().unwrap()).collect()
    }

    pub fn reply(&self) -> Value {
        json!({ "m.in_reply_to": { "event_id": self.id } })
    }
}
