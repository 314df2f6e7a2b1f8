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
/// and the last page may be read again, so one page would not be enough.
const MAX_DONE: usize = 3 * PAGE_SIZE as usize;
/// A room that has caught up keeps its done events for this many syncs. One of them may have been
/// under way already, and the next brings whatever the history has shown.
const RECENT_SYNCS: u8 = 2;

/// The ledger holds a position for each room. It is stored as JSON, under these field names.
#[derive(Default, Serialize, Deserialize)]
pub struct Ledger {
    /// Every room without a backlog is dealt with up to this sync token. There is none before the
    /// first sync.
    synced: Option<String>,
    backlogs: BTreeMap<OwnedRoomId, Backlog>,
    #[serde(default)]
    recent: BTreeMap<OwnedRoomId, Recent>,
    /// A number that rises with each save, and tells the later of two copies.
    #[serde(default)]
    pub version: i64,
}

/// These are the done events of a room that has just caught up. Its history may have run ahead of
/// the syncs, which then bring some of them again.
#[derive(Serialize, Deserialize)]
struct Recent {
    done: VecDeque<OwnedEventId>,
    syncs_left: u8,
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
    /// This is what has come since the reader's segment, with the time at which it began to.
    #[serde(skip)]
    more: Option<(Update, Instant)>,
}

/// An update is what a sync says of a room.
pub enum Update {
    /// These are all the new events.
    Complete(Vec<Event>),
    /// Something may be missing, so the history must be read.
    Gap,
}

impl Update {
    /// Appends a `later` update. More events than fit on a page are left to the history.
    fn append(&mut self, later: Self) {
        match (&mut *self, later) {
            (Self::Complete(events), Self::Complete(more))
                if events.len() + more.len() <= PAGE_SIZE.into() =>
            {
                events.extend(more);
            }
            _ => *self = Self::Gap,
        }
    }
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
                done: self.recent.remove(&room).map(|recent| recent.done).unwrap_or_default(),
                has_reader: false,
                more: None,
            });
            if backlog.has_reader {
                let (more, _) =
                    backlog.more.get_or_insert((Update::Complete(Vec::new()), received));
                more.append(update);
            } else {
                backlog.has_reader = true;
                let from = backlog.from.clone();
                work.push((room, Segment { from, to: token.into(), update, received }));
            }
        }
        // Backlogs without a reader were saved for rooms that the bot has since left.
        self.backlogs.retain(|_, backlog| backlog.has_reader);
        for recent in self.recent.values_mut() {
            recent.syncs_left = recent.syncs_left.saturating_sub(1);
        }
        self.recent.retain(|_, recent| recent.syncs_left > 0);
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
        let Some((update, received)) = self.backlogs.get_mut(room)?.more.take() else {
            let done = self.backlogs.remove(room)?.done;
            if !done.is_empty() {
                self.recent.insert(room.into(), Recent { done, syncs_left: RECENT_SYNCS });
            }
            return None;
        };
        Some(Segment { from: token, to: self.synced.clone()?, update, received })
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
    fn what_was_read_ahead_of_the_syncs_is_known_until_they_have_caught_up() {
        for (quiet_syncs, is_known) in [(0, true), (1, true), (2, false)] {
            let mut ledger = Ledger::default();
            sync(&mut ledger, "1");
            sync(&mut ledger, "2");
            ledger.mark_done(room(), event_id!("$a").into());
            assert!(ledger.next_segment(room(), "2".into()).is_none());
            for _ in 0..quiet_syncs {
                ledger.record_sync("3", []);
            }
            sync(&mut ledger, "4");
            assert_eq!(ledger.is_done(room(), event_id!("$a")), is_known);
        }
    }

    #[test]
    fn a_ledger_without_recent_rooms_loads() {
        let saved = r#"{"synced":"2","backlogs":{"!opaque":{"from":"1","done":["$a"]}}}"#;
        let ledger: Ledger = serde_json::from_str(saved).unwrap();
        assert!(ledger.is_done(room(), event_id!("$a")));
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
