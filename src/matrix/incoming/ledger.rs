//! The record of how far each room has been dealt with. The homeserver's own history is the queue:
//! a room that falls behind costs a position here, however much is waiting in it.
//!
//! The SDK saves its sync token before the bot has seen the events, so that token cannot be trusted
//! after a crash. This ledger can: it is saved after each answer.

use std::collections::{BTreeMap, VecDeque};
use std::time::Instant;

use matrix_sdk::ruma::{EventId, OwnedEventId, OwnedRoomId, RoomId};
use serde::{Deserialize, Serialize};

use super::event::Event;

/// A sync, or a page of history, has at most this many events of one room.
pub const PAGE_SIZE: u16 = 50;
/// A backlog remembers this many events as done. History may order events differently from a sync,
/// so one page would not be enough.
const MAX_DONE: usize = 2 * PAGE_SIZE as usize;

/// The ledger holds a position for each room. It is stored as JSON, under these field names.
#[derive(Default, Serialize, Deserialize)]
pub struct Ledger {
    /// Every room without a backlog is dealt with up to this sync token. There is none before the
    /// first sync.
    synced: Option<String>,
    backlogs: BTreeMap<OwnedRoomId, Backlog>,
}

/// A backlog is the position of a room that has events waiting.
#[derive(Serialize, Deserialize)]
struct Backlog {
    /// Everything before this token is dealt with.
    from: String,
    /// These are the latest events that are dealt with, some of them after `from`.
    done: VecDeque<OwnedEventId>,
    #[serde(skip)]
    has_reader: bool,
    /// The first sync that the reader does not know of came at this time.
    #[serde(skip)]
    more_since: Option<Instant>,
}

/// An update is what a sync says of a room.
pub enum Update {
    /// These are all the new events.
    Complete(Vec<Event>),
    /// Something may be missing, so the history must be read.
    Gap,
}

/// A segment is the part of a room's timeline between two tokens, for the room's one reader.
pub struct Segment {
    pub from: String,
    pub to: String,
    pub update: Update,
    /// The bot first learnt of the segment at this time.
    pub received: Instant,
}

impl Ledger {
    /// Records the sync that ended at `token`, and returns work for each room that needs a reader.
    /// The first sync of all brings only history, which is never played.
    pub fn record_sync(
        &mut self,
        token: &str,
        rooms: impl IntoIterator<Item = (OwnedRoomId, Update)>,
    ) -> Vec<(OwnedRoomId, Segment)> {
        let previous = self.synced.replace(token.into());
        let Some(before) = previous else { return Vec::new() };
        let received = Instant::now();
        let mut work = Vec::new();
        for (room, update) in rooms {
            if matches!(&update, Update::Complete(events) if events.is_empty()) {
                continue;
            }
            let backlog = self.backlogs.entry(room.clone()).or_insert_with(|| Backlog {
                from: before.clone(),
                done: VecDeque::new(),
                has_reader: false,
                more_since: None,
            });
            if backlog.has_reader {
                backlog.more_since.get_or_insert(received);
            } else {
                backlog.has_reader = true;
                let from = backlog.from.clone();
                work.push((room, Segment { from, to: token.into(), update, received }));
            }
        }
        // Backlogs without a reader were saved for rooms that the bot has since left.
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

    /// Records that everything in `room` before `token` is dealt with.
    pub fn advance(&mut self, room: &RoomId, token: &str) {
        if let Some(backlog) = self.backlogs.get_mut(room) {
            backlog.from = token.into();
        }
    }

    /// Records that the reader has come to `token`, the end of its segment, and returns the next
    /// one. If there is none, the reader must stop.
    pub fn next_segment(&mut self, room: &RoomId, token: String) -> Option<Segment> {
        self.advance(room, &token);
        let Some(received) = self.backlogs.get_mut(room)?.more_since.take() else {
            self.backlogs.remove(room);
            return None;
        };
        Some(Segment { from: token, to: self.synced.clone()?, update: Update::Gap, received })
    }

    pub fn has_backlog(&self, room: &RoomId) -> bool {
        self.backlogs.contains_key(room)
    }

    /// Returns the rooms that have a backlog.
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

    fn sync(ledger: &mut Ledger, token: &str) -> Option<(String, String)> {
        let work = ledger.record_sync(token, [(room().to_owned(), Update::Gap)]).pop();
        work.map(|(_, segment)| (segment.from, segment.to))
    }

    #[test]
    fn a_busy_room_has_one_reader_whose_segments_leave_no_hole() {
        let mut ledger = Ledger::default();
        assert_eq!(sync(&mut ledger, "1"), None);
        assert_eq!(sync(&mut ledger, "2"), Some(("1".into(), "2".into())));
        assert_eq!(sync(&mut ledger, "3"), None);
        assert_eq!(sync(&mut ledger, "4"), None);
        let next = ledger.next_segment(room(), "2".into()).unwrap();
        assert_eq!((next.from.as_str(), next.to.as_str()), ("2", "4"));
        assert!(ledger.next_segment(room(), next.to).is_none());
        assert_eq!(sync(&mut ledger, "5"), Some(("4".into(), "5".into())));
    }

    #[test]
    fn a_saved_ledger_resumes_where_the_reader_was_and_knows_what_it_did() {
        let mut ledger = Ledger::default();
        for token in ["1", "2", "3"] {
            sync(&mut ledger, token);
        }
        ledger.mark_done(room(), event_id!("$a").into());
        let mut ledger: Ledger =
            serde_json::from_slice(&serde_json::to_vec(&ledger).unwrap()).unwrap();
        assert_eq!(sync(&mut ledger, "9"), Some(("1".into(), "9".into())));
        assert!(
            ledger.is_done(room(), event_id!("$a")) && !ledger.is_done(room(), event_id!("$b"))
        );
    }
}
