//! The decryption of events whose keys come late, or never.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use matrix_sdk::Room;

use super::event::{Event, Kind};
use crate::frontend::matrix::outgoing::{Poster, RefusalLimit};
use crate::frontend::matrix::rooms::members::has_company;
use crate::i18n::Phrase;
use crate::service::Service;
use crate::service::metrics::Fault;
use crate::util::retry::retry;

/// A batch of events waits this long for its keys, which travel apart from their messages and may
/// come a little later.
pub const MAX_KEY_WAIT: Duration = Duration::from_secs(8);
const KEY_POLL: Duration = Duration::from_millis(250);
const MAX_MISSING_KEYS: usize = 1024;

/// The decryptor waits for a missing key, and tells the sender if it does not come.
pub struct Decryptor {
    service: Arc<Service>,
    poster: Rc<Poster>,
    refusal_limit: Rc<RefusalLimit>,
    /// The bot has given up on the keys with these ids, the latest first. It remembers them because
    /// an app uses one key for many messages, most of them not meant for the bot.
    missing_keys: RefCell<VecDeque<String>>,
}

impl Decryptor {
    pub fn new(service: Arc<Service>, poster: Rc<Poster>, refusal_limit: Rc<RefusalLimit>) -> Self {
        Self { service, poster, refusal_limit, missing_keys: RefCell::default() }
    }

    /// Returns the event decrypted, or as it was if no key comes by `keys_due`. The result is
    /// `None` if the event turns out not to concern the bot.
    pub async fn decrypt(&self, room: &Room, event: Event, keys_due: Instant) -> Option<Event> {
        let Kind::Encrypted { raw, key_id } = &event.kind else { return Some(event) };
        let attempt = async || match room.decrypt_event(raw.cast_ref_unchecked(), None).await {
            Ok(decrypted) if !decrypted.kind.is_utd() => Ok(decrypted),
            _ => Err(()),
        };
        let policy = |_: &(), _| {
            let may_come = Instant::now() <= keys_due && !self.has_given_up_on(key_id);
            may_come.then_some(KEY_POLL)
        };
        match retry(KEY_POLL, attempt, policy).await {
            Ok(decrypted) => Event::parse(&decrypted, room.own_user_id()),
            Err(()) => Some(event),
        }
    }

    /// Counts a message that could not be decrypted, and tells its sender, once for each key.
    pub async fn report_missing_key(&self, room: &Room, event: &Event, key_id: &str) {
        self.service.metrics.failed(Fault::Undecryptable);
        if self.has_given_up_on(key_id) {
            return;
        }
        if self.refusal_limit.try_acquire(room.room_id(), &event.sender) {
            self.give_up_on(key_id);
            let advice = Phrase::new("matrix-cannot-decrypt").text("discard", "/discardsession");
            let view = self.poster.localise(room, advice).await;
            self.poster.post_or_log(room, view, event.refusal_envelope(has_company(room))).await;
        }
    }

    fn has_given_up_on(&self, key_id: &str) -> bool {
        self.missing_keys.borrow().iter().any(|missing| missing == key_id)
    }

    fn give_up_on(&self, key_id: &str) {
        let mut keys = self.missing_keys.borrow_mut();
        keys.truncate(MAX_MISSING_KEYS - 1);
        keys.push_front(key_id.into());
    }
}
