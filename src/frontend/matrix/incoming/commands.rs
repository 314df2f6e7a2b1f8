//! Typed commands, from a line to its one answer.

use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use matrix_sdk::Room;
use matrix_sdk::ruma::events::room::member::MembershipState;
use tokio::time::sleep;

use super::addressee::Context;
use super::event::Event;
use super::line::Line;
use crate::chat::command::{self, Command, Controls, Invocation, Mention};
use crate::chat::view::{self, View};
use crate::chat::{Audience, BoardContent, Chat, Content, Outcome, Reply, Request};
use crate::frontend::matrix::MatrixMetrics;
use crate::frontend::matrix::connection::Connection;
use crate::frontend::matrix::names::{display_name, place};
use crate::frontend::matrix::outgoing::{Envelope, Poster, RefusalLimit};
use crate::frontend::matrix::rooms::Membership;
use crate::frontend::matrix::rooms::members::{
    access, direct_chat, find_member, has_company, is_moderator,
};
use crate::i18n::Phrase;
use crate::model::{DisplayName, EventId, MessageId, Notify, Platform, Player, Refusal, UserId};
use crate::service::Access;
use crate::store::delivery::Receipt;
use crate::util::retry::{Attempts, retry};

const FIRST_RETRY: Duration = Duration::from_millis(250);
/// One command waits this long for a service that is too busy, or has no database.
const MAX_SERVICE_WAIT: Duration = Duration::from_mins(10);

/// Turns a line into a request, and posts the service's reply.
pub struct Commands {
    connection: Rc<Connection>,
    chat: Arc<Chat>,
    metrics: MatrixMetrics,
    poster: Rc<Poster>,
    refusal_limit: Rc<RefusalLimit>,
    membership: Rc<Membership>,
}

impl Commands {
    pub fn new(
        connection: Rc<Connection>,
        chat: Arc<Chat>,
        metrics: MatrixMetrics,
        poster: Rc<Poster>,
        refusal_limit: Rc<RefusalLimit>,
        membership: Rc<Membership>,
    ) -> Self {
        Self { connection, chat, metrics, poster, refusal_limit, membership }
    }

    /// Answers the `line` of an event that came at `received`, unless it is only talk.
    pub async fn answer(&self, room: &Room, event: &Event, line: &Line, received: Instant) {
        let context = Context { connection: &self.connection, chat: &self.chat, room, event };
        let Some(text) = context.command_in(line).await else { return };
        self.wait_for_admission(event).await;
        match self.parse(room, text).await {
            Ok(command) => {
                let received_at = Some(self.chat.service.now() - received.elapsed());
                let mut request = Request { received_at, ..request(room, event, command).await };
                request.other_communities = self.rooms_played_for(room, event, &request).await;
                let reply = self.ask_service(&request).await;
                let needs_direct_chat = match reply.content {
                    Content::Refused(Refusal::PuzzleInDirectChat { .. }) => true,
                    Content::Secret(..) => has_company(room),
                    Content::Page(_) => request.command == Command::Notify(Notify::DirectMessage),
                    _ => false,
                };
                if needs_direct_chat {
                    self.membership.open_direct_chat(&event.sender).await;
                }
                self.post_reply(room, event, reply).await;
            }
            Err(complaint) => {
                let view = self.poster.localise(room, complaint).await;
                self.post_refusal(room, event, view).await;
            }
        }
        self.metrics.answered(received.elapsed());
    }

    /// A backlog comes faster than anybody types, so a sender over their rate limit is delayed, not refused.
    async fn wait_for_admission(&self, event: &Event) {
        let sender = Player::new(Platform::Matrix, event.sender.as_str());
        while self.chat.service.admission.admit(&sender).is_err() {
            sleep(FIRST_RETRY).await;
        }
    }

    /// Parses a command, and finds the member whom it names. An error is what to tell the sender.
    async fn parse(&self, room: &Room, text: &str) -> Result<Invocation, Phrase> {
        let mut invocation = match command::parse_invocation(text) {
            Ok(invocation) => invocation,
            Err(parse_error) => {
                let notation = self.chat.settings_of(&place(room.room_id())).await.notation;
                return Err(view::parse_error(&parse_error, notation));
            }
        };
        if let Some(person) = invocation.command.person_mut()
            && let Mention::Person(UserId(word)) = person
        {
            let unknown = Phrase::new("matrix-unknown-person").quote("given", word);
            *person = find_member(&self.connection, room, word).await.ok_or(unknown)?;
        }
        Ok(invocation)
    }

    /// Returns the rooms for which a puzzle in a direct chat counts: those with a daily post that the
    /// sender has joined.
    async fn rooms_played_for(&self, room: &Room, event: &Event, request: &Request) -> Vec<String> {
        let is_about_puzzles = async || match request.command {
            Command::Puzzle(_) | Command::Stats(_) => true,
            Command::Move(_) => self.chat.has_open_puzzle(request).await,
            _ => false,
        };
        if has_company(room) || !is_about_puzzles().await {
            return Vec::new();
        }
        let posting = self.chat.service.with_daily_post(Platform::Matrix).await;
        let mut joined = Vec::new();
        for id in posting.map_err(|error| self.chat.service.report(error)).unwrap_or_default() {
            if id != room.room_id().as_str()
                && access(self.connection.client(), &id, &event.sender).await >= Some(Access::Read)
            {
                joined.push(id);
            }
        }
        joined
    }

    /// Returns the service's reply, and asks again for as long as a better one may come.
    async fn ask_service(&self, request: &Request) -> Reply {
        let began = Instant::now();
        let mut faults = 0;
        let attempt = async || {
            let reply = self.chat.handle_once(request).await;
            let is_transient = match reply.content {
                // A backlog comes faster than anybody types, so these refusals are retried.
                Content::Refused(Refusal::TooFast | Refusal::Overloaded) => true,
                // An outage must not use up the backlog.
                Content::Apology if !self.chat.service.is_store_writable().await => true,
                // A second fault with a sound store is a bug.
                Content::Apology => {
                    faults += 1;
                    faults < 2
                }
                _ => false,
            };
            if is_transient { Err(reply) } else { Ok(reply) }
        };
        let policy = |_: &Reply, attempts: Attempts| {
            (began.elapsed() <= MAX_SERVICE_WAIT).then_some(attempts.backoff)
        };
        retry(FIRST_RETRY, attempt, policy).await.unwrap_or_else(|last_reply| last_reply)
    }

    async fn post_reply(&self, room: &Room, event: &Event, reply: Reply) {
        let view = reply.view(Controls::Typed);
        match reply.content {
            content if content.is_negative() => self.post_refusal(room, event, view).await,
            Content::Board(board) => self.post_board(room, event, view, &board).await,
            Content::Secret(_, again) if has_company(room) => {
                self.post_secret(room, event, view, again).await
            }
            // Its solver may then move by replying to it, as to a board.
            Content::Puzzle(_) => {
                let players = vec![UserId(event.sender.to_string())];
                self.poster
                    .post_or_log(room, view, Envelope { players, ..event.answer_envelope() })
                    .await;
            }
            Content::Tournament(page) => {
                let posted = self.poster.post_or_log(room, view, event.answer_envelope()).await;
                if let Some(posted) = posted {
                    self.chat.record_tournament_reply(&page, MessageId(posted.into())).await;
                }
            }
            _ => {
                self.poster.post_or_log(room, view, event.answer_envelope()).await;
            }
        }
    }

    /// Posts `view` in the sender's direct chat, where it waits for them if they have yet to join, and says so.
    async fn post_secret(&self, room: &Room, event: &Event, view: View, again: &str) {
        let memberships = [MembershipState::Join, MembershipState::Invite];
        let envelope =
            Envelope::new(format!("{}-secret", event.answer_envelope().transaction).into());
        let is_sent = match direct_chat(self.connection.client(), &event.sender, &memberships).await
        {
            Some(chat) => self.poster.post_or_log(&chat, view, envelope).await.is_some(),
            None => false,
        };
        let key = if is_sent { "matrix-sent-directly" } else { "matrix-needs-direct-chat" };
        let note = self.poster.localise(room, Phrase::new(key).command("command", again)).await;
        self.poster.post_or_log(room, note, event.answer_envelope()).await;
    }

    /// Posts a board, and records whether and in which thread it was shown.
    async fn post_board(&self, room: &Room, event: &Event, view: View, board: &BoardContent) {
        let envelope =
            Envelope { pings: board.pinged(), players: board.players(), ..event.answer_envelope() };
        let is_posted = self.poster.post_or_log(room, view, envelope).await.is_some();
        let thread = event.thread.as_ref().map(|root| MessageId(root.to_string()));
        let receipt = Receipt { message: None, thread };
        self.chat
            .record(board, if is_posted { Outcome::Shown(receipt) } else { Outcome::Failed })
            .await;
    }

    /// Posts a refusal, unless there have been too many.
    async fn post_refusal(&self, room: &Room, event: &Event, view: View) {
        if self.refusal_limit.try_acquire(room.room_id(), &event.sender) {
            self.poster.post_or_log(room, view, event.refusal_envelope(has_company(room))).await;
        }
    }
}

/// Returns the request that the sender of `event` makes with `command`.
async fn request(room: &Room, event: &Event, command: Invocation) -> Request {
    let user = UserId(event.sender.to_string());
    let name = display_name(room, &user).await.as_deref().and_then(DisplayName::new);
    Request {
        name: name.or_else(|| DisplayName::new(event.sender.localpart())),
        audience: if has_company(room) { Audience::Company } else { Audience::Alone },
        event: Some(EventId(event.id.to_string())),
        is_manager: is_moderator(room, &event.sender).await,
        ..Request::new(user, place(room.room_id()), command)
    }
}
