//! From a message to its one answer.

use std::time::{Duration, Instant};

use matrix_sdk::Room;
use tokio::time::sleep;

use super::event::{Event, json_of};
use super::message::{Envelope, PLAYERS_FIELD};
use super::people::{has_company, is_moderator};
use super::place::place;
use super::session::Session;
use crate::command::{self, Command, Controls, Opponent};
use crate::game::{EventId, Game, MessageId, Refusal, UserId};
use crate::metrics::Fault;
use crate::retry::Backoff;
use crate::service::{Content, Notice, Reply, Request};
use crate::view::{self, Phrase, View};

const FIRST_RETRY: Duration = Duration::from_millis(250);
/// How long one command waits for a service that is too busy, or has no database.
const PATIENCE: Duration = Duration::from_mins(10);

impl Session {
    pub async fn answer(&self, room: &Room, event: &Event, line: &str, heard: Instant) {
        match self.understand(room, line).await {
            Ok(command) => {
                let reply = self.ask_service(room, event, command).await;
                self.show(room, event, reply).await;
            }
            Err(complaint) => self.refuse(room, event, self.localise(room, complaint).await).await,
        }
        self.service.metrics.matrix.answered(heard.elapsed());
    }

    /// Two numbers are a move in a direct chat, or in a reply to a board that their sender plays on.
    pub async fn is_meant_as_move(&self, room: &Room, event: &Event) -> bool {
        if !has_company(room) {
            return true;
        }
        let Some(board) = &event.reply_to else { return false };
        let board = self.persist(|| room.event(board, None)).await;
        board.ok().as_ref().and_then(json_of).is_some_and(|board| {
            let players = board["content"][PLAYERS_FIELD].as_array();
            board["sender"] == self.me.as_str()
                && players.is_some_and(|players| players.contains(&event.sender.as_str().into()))
        })
    }

    /// Says, once for each key, that a message could not be decrypted.
    pub async fn own_up(&self, room: &Room, event: &Event, key: &str) {
        self.service.metrics.failed(Fault::Undecryptable);
        if !self.manners.has_given_up_on(key)
            && self.manners.may_refuse(room.room_id(), &event.sender)
        {
            self.manners.give_up_on(key);
            let advice = Phrase::new("matrix-cannot-decrypt").text("discard", "/discardsession");
            self.reply(room, event, self.localise(room, advice).await).await;
        }
    }

    async fn understand(&self, room: &Room, line: &str) -> Result<Command, Phrase> {
        let mut command = command::parse(line).map_err(|misread| view::misread(&misread))?;
        if let Some(person) = command.person_mut()
            && let Opponent::Person(UserId(word)) = person
        {
            let unknown = Phrase::new("matrix-unknown-person").quote("given", word);
            *person = self.find_member(room, word).await.ok_or(unknown)?;
        }
        Ok(command)
    }

    async fn ask_service(&self, room: &Room, event: &Event, command: Command) -> Reply {
        let request = Request {
            has_company: has_company(room),
            event: Some(EventId(event.id.to_string())),
            is_manager: is_moderator(room, &event.sender).await,
            ..Request::new(UserId(event.sender.to_string()), place(room.room_id()), command)
        };
        let (began, mut backoff) = (Instant::now(), Backoff::new(FIRST_RETRY));
        let mut has_failed_before = false;
        loop {
            let reply = self.service.handle_once(&request).await;
            let may_pass = match reply.content {
                // A backlog comes faster than anybody types, so these mean a wait here, not a no.
                Content::Refused(Refusal::TooFast | Refusal::Overloaded) => true,
                // An outage must not use up the backlog. A second fault with a sound store is a bug.
                Content::Apology => {
                    self.service.store.check_writable().await.is_err()
                        || !std::mem::replace(&mut has_failed_before, true)
                }
                _ => false,
            };
            if !may_pass || began.elapsed() > PATIENCE {
                return reply;
            }
            sleep(backoff.next_wait()).await;
        }
    }

    async fn show(&self, room: &Room, event: &Event, reply: Reply) {
        let (view, envelope) = (reply.view(Controls::Typed), Envelope::answering(event));
        match reply.content {
            content if content.is_negative() => self.refuse(room, event, view).await,
            Content::Game(showing) => {
                self.remember_thread(&showing.game, event).await;
                let envelope = Envelope { ping: showing.ping, ..envelope.showing(&showing.game) };
                self.post(room, view, envelope).await;
            }
            Content::Note(_, notices) => {
                self.post(room, view, envelope).await;
                // A `Say` would tell the room of an answer that it has just seen.
                for notice in notices.into_iter().filter(|n| matches!(n, Notice::Refresh(_))) {
                    self.announce(notice).await;
                }
            }
            _ => self.post(room, view, envelope).await,
        }
    }

    async fn refuse(&self, room: &Room, event: &Event, view: View) {
        if self.manners.may_refuse(room.room_id(), &event.sender) {
            self.reply(room, event, view).await;
        }
    }

    /// Among several people, only a reply shows whom a refusal is for.
    async fn reply(&self, room: &Room, event: &Event, view: View) {
        let reply_to = has_company(room).then(|| event.id.clone());
        self.post(room, view, Envelope { reply_to, ..Envelope::answering(event) }).await;
    }

    /// No board is ever edited here, so a game's message is the thread in which to announce its end:
    /// the root's id, or nothing.
    async fn remember_thread(&self, game: &Game, event: &Event) {
        let thread = event.thread.as_ref().map_or("", |root| root.as_str());
        if game.message.as_ref().map_or("", |message| &message.0) != thread
            && let Err(error) = self.service.posted(game, MessageId(thread.into())).await
        {
            self.service.report(&error);
        }
    }
}
