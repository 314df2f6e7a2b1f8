//! The decision whether a line without the prefix is meant for the bot, or is talk between people.

use matrix_sdk::Room;
use matrix_sdk::ruma::EventId;

use super::event::{Event, json_of};
use super::line::{self, Line};
use crate::chat::Chat;
use crate::chat::command::{self, Command};
use crate::frontend::matrix::connection::Connection;
use crate::frontend::matrix::names::{display_name, place};
use crate::frontend::matrix::outgoing::envelope::PLAYERS_FIELD;
use crate::frontend::matrix::rooms::members::has_company;
use crate::model::{Action, Platform, Player, UserId};

const QUESTION_MARKS: [char; 2] = ['?', '؟'];

/// The context of a line is where it was said, and in answer to what.
pub struct Context<'a> {
    pub connection: &'a Connection,
    pub chat: &'a Chat,
    pub room: &'a Room,
    pub event: &'a Event,
}

impl Context<'_> {
    /// Returns the part of `line` that is a command for the bot, or `None` if it is talk.
    ///
    /// People also quote commands and ask about them, so a drastic one must be plainly meant.
    pub async fn command_in<'l>(&self, line: &'l Line) -> Option<&'l str> {
        let (text, is_certain) = match line {
            Line::Command(text) => (text.as_str(), true),
            Line::Quoted(text) => (text.as_str(), !has_company(self.room)),
            Line::Unprefixed(text) => match self.after_name_of_bot(text).await {
                Some(rest) => (rest, true),
                None if !has_company(self.room) && line::is_attempt(text) => (text.as_str(), true),
                None if has_company(self.room) && self.belongs_to_game(text).await => {
                    (text.as_str(), false)
                }
                None => return None,
            },
        };
        let is_doubtful = !is_certain || text.ends_with(QUESTION_MARKS);
        let is_risky =
            is_doubtful && command::parse_invocation(text).is_ok_and(|it| it.properties.is_drastic);
        (!is_risky).then_some(text)
    }

    /// Returns what follows the bot's name, if `text` begins with that.
    async fn after_name_of_bot<'l>(&self, text: &'l str) -> Option<&'l str> {
        for (name, rest) in line::addressed(text) {
            if self.is_name_of_bot(name).await {
                return Some(rest);
            }
        }
        None
    }

    /// Returns whether `name` is the bot's user id, the name in that id, or its display name.
    async fn is_name_of_bot(&self, name: &str) -> bool {
        let me = self.connection.user_id();
        let shown = display_name(self.room, &UserId(me.to_string())).await;
        let fold = |name: &str| command::plain(name).trim_start_matches('@').to_lowercase();
        let own = [Some(me.as_str()), Some(me.localpart()), shown.as_deref()];
        own.into_iter().flatten().any(|own| fold(own) == fold(name))
    }

    /// Returns whether a line among several people is part of a game. A move is, in the thread of
    /// its sender's game. So is any command in reply to a board that its sender plays on, and
    /// `accept` in reply to any board, since a challenge may be open to all.
    async fn belongs_to_game(&self, text: &str) -> bool {
        let Ok(command) = command::parse(text) else { return false };
        let is_move = matches!(command, Command::Move(_));
        if is_move && self.is_in_own_thread().await {
            return true;
        }
        let Some(board) = &self.event.reply_to else { return false };
        match command {
            Command::Answer { action: Action::Accept, .. } => {
                self.players_at(board).await.is_some()
            }
            _ => self.is_own_board(board).await,
        }
    }

    /// Returns whether the line is in a thread that shows its sender's game, or that was begun on
    /// one of their boards.
    async fn is_in_own_thread(&self) -> bool {
        let Some(root) = &self.event.thread else { return false };
        let user = UserId(self.event.sender.to_string());
        let player = Player { platform: Platform::Matrix, user };
        match self.chat.thread_of(&player, &place(self.room.room_id())).await {
            Ok(Some(thread)) if thread.0 == root.as_str() => return true,
            Ok(_) => {}
            Err(error) => self.chat.service.report(error),
        }
        self.is_own_board(root).await
    }

    async fn is_own_board(&self, id: &EventId) -> bool {
        let players = self.players_at(id).await.unwrap_or_default();
        players.iter().any(|player| player == self.event.sender.as_str())
    }

    /// Returns the players of the event with this id, if it is one of the bot's boards.
    async fn players_at(&self, id: &EventId) -> Option<Vec<String>> {
        let event = self.connection.retry(|| self.room.event(id, None)).await.ok()?;
        let mut event = json_of(&event)?;
        if event["sender"] != self.connection.user_id().as_str() {
            return None;
        }
        serde_json::from_value(event.get_mut("content")?.get_mut(PLAYERS_FIELD)?.take()).ok()
    }
}
