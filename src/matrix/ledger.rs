//! How far each room has been dealt with. The homeserver's own history is the queue: a room that
//! falls behind costs a position here, however much is waiting in it.
//!
//! The SDK saves its sync token before the bot has seen the events, so that token cannot be trusted
//! after a crash. This ledger can: it is saved after each answer.

use std::collections::{BTreeMap, VecDeque};
use std::time::Instant;

use matrix_sdk::ruma::{EventId, OwnedEventId, OwnedRoomId, RoomId};
use serde::{Deserialize, Serialize};

use super::event::Event;

/// The most events of one room in a sync, or in a page of history.
pub const PAGE: u16 = 50;
/// History may order events differently from a sync, so one page would not be enough.
const MAX_DONE: usize = 2 * PAGE as usize;

#[derive(Default, Serialize, Deserialize)]
pub struct Ledger {
    /// Every room without a backlog is dealt with up to this sync token. `None` before the first.
    synced: Option<String>,
    backlogs: BTreeMap<OwnedRoomId, Backlog>,
}

#[derive(Serialize, Deserialize)]
struct Backlog {
    from: String,
    /// The latest events that are dealt with, some of them after `from`.
    done: VecDeque<OwnedEventId>,
    #[serde(skip)]
    has_reader: bool,
    /// When the first sync came that the reader does not know of.
    #[serde(skip)]
    more_since: Option<Instant>,
}

/// What a sync says of a room.
pub enum News {
    All(Vec<Event>),
    /// Something may be missing, so the history must be read.
    Gap,
}

/// A part of a room's timeline, for its one reader.
pub struct Stretch {
    pub from: String,
    pub to: String,
    pub news: News,
    pub heard: Instant,
}

impl Ledger {
    /// Takes in the sync that ended at `token`, and returns work for each room that needs a reader.
    /// The first sync of all brings only history, which is never played.
    pub fn note(
        &mut self,
        token: &str,
        rooms: impl IntoIterator<Item = (OwnedRoomId, News)>,
    ) -> Vec<(OwnedRoomId, Stretch)> {
        let Some(before) = self.synced.replace(token.into()) else { return Vec::new() };
        let (heard, mut work) = (Instant::now(), Vec::new());
        for (room, news) in rooms {
            if matches!(&news, News::All(events) if events.is_empty()) {
                continue;
            }
            let backlog = self.backlogs.entry(room.clone()).or_insert_with(|| Backlog {
                from: before.clone(),
                done: VecDeque::new(),
                has_reader: false,
                more_since: None,
            });
            if std::mem::replace(&mut backlog.has_reader, true) {
                backlog.more_since.get_or_insert(heard);
            } else {
                let (from, to) = (backlog.from.clone(), token.into());
                work.push((room, Stretch { from, to, news, heard }));
            }
        }
        // These were saved for rooms that the bot has since left.
        self.backlogs.retain(|_, backlog| backlog.has_reader);
        work
    }

    pub fn is_done(&self, room: &RoomId, event: &EventId) -> bool {
        self.backlogs.get(room).is_some_and(|backlog| backlog.done.iter().any(|id| id == event))
    }

    pub fn mark_done(&mut self, room: &RoomId, event: OwnedEventId) {
        if let Some(Backlog { done, .. }) = self.backlogs.get_mut(room) {
            done.truncate(MAX_DONE - 1);
            done.push_front(event);
        }
    }

    /// Everything in `room` before `token` is dealt with.
    pub fn advance(&mut self, room: &RoomId, token: &str) {
        if let Some(backlog) = self.backlogs.get_mut(room) {
            backlog.from = token.into();
        }
    }

    /// The reader has come to `token`, the end of its stretch. With no next one, it must stop.
    pub fn next_stretch(&mut self, room: &RoomId, token: String) -> Option<Stretch> {
        self.advance(room, &token);
        let Some(heard) = self.backlogs.get_mut(room)?.more_since.take() else {
            self.backlogs.remove(room);
            return None;
        };
        Some(Stretch { from: token, to: self.synced.clone()?, news: News::Gap, heard })
    }

    pub fn waiting_rooms(&self) -> impl ExactSizeIterator<Item = &OwnedRoomId> {
        self.backlogs.keys()
    }
}

#[cfg(test)]
mod tests {
    use matrix_sdk::ruma::{event_id, room_id};

    use super::*;

    fn room() -> &'static RoomId {
        room_id!("!opaque")
    }

    fn note(ledger: &mut Ledger, token: &str) -> Option<(String, String)> {
        let work = ledger.note(token, [(room().to_owned(), News::Gap)]).pop();
        work.map(|(_, stretch)| (stretch.from, stretch.to))
    }

    #[test]
    fn a_busy_room_has_one_reader_whose_stretches_leave_no_hole() {
        let mut ledger = Ledger::default();
        assert_eq!(note(&mut ledger, "1"), None);
        assert_eq!(note(&mut ledger, "2"), Some(("1".into(), "2".into())));
        assert_eq!((note(&mut ledger, "3"), note(&mut ledger, "4")), (None, None));
        let next = ledger.next_stretch(room(), "2".into()).unwrap();
        assert_eq!((next.from.as_str(), next.to.as_str()), ("2", "4"));
        assert!(ledger.next_stretch(room(), next.to).is_none());
        assert_eq!(note(&mut ledger, "5"), Some(("4".into(), "5".into())));
    }

    #[test]
    fn a_saved_ledger_resumes_where_the_reader_was_and_knows_what_it_did() {
        let mut ledger = Ledger::default();
        for token in ["1", "2", "3"] {
            note(&mut ledger, token);
        }
        ledger.mark_done(room(), event_id!("$a").into());
        let mut ledger: Ledger =
            serde_json::from_slice(&serde_json::to_vec(&ledger).unwrap()).unwrap();
        assert_eq!(note(&mut ledger, "9"), Some(("1".into(), "9".into())));
        assert!(
            ledger.is_done(room(), event_id!("$a")) && !ledger.is_done(room(), event_id!("$b"))
        );
    }
}
