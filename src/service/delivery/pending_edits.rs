//! Buffers the edits of messages, one of which follows nearly every press, so that they are stored in batches.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Mutex;

use crate::model::{DeliveryRevision, GameId, StoredGame};
use crate::store::delivery::Edit;
use crate::util::sync::lock;

/// The most edits that are kept. One that is dropped holds its clock until the board has been shown again.
const MAX_PENDING: usize = 16_384;

/// The latest edit of each delivery, and whether it has been stored.
#[derive(Default)]
pub struct PendingEdits(Mutex<HashMap<(GameId, u8), (Edit, bool)>>);

impl PendingEdits {
    pub fn add(&self, edit: Edit) {
        let mut edits = lock(&self.0);
        let key = (edit.shown.game, edit.shown.number);
        let is_news =
            edits.get(&key).is_none_or(|(known, _)| known.shown.revision < edit.shown.revision);
        if is_news && edits.len() < MAX_PENDING {
            edits.insert(key, (edit, false));
        }
    }

    /// Returns the edits to store. Those that were stored last time are dropped only now, since a game
    /// that was read just before that still needed them.
    pub fn unstored(&self) -> Vec<Edit> {
        let mut edits = lock(&self.0);
        edits.retain(|_, (_, is_stored)| !*is_stored);
        edits.values().map(|(edit, _)| edit.clone()).collect()
    }

    pub fn mark_stored(&self, stored: &[Edit]) {
        let mut edits = lock(&self.0);
        for Edit { shown, .. } in stored {
            if let Some((known, is_stored)) = edits.get_mut(&(shown.game, shown.number)) {
                *is_stored |= known.shown == *shown;
            }
        }
    }

    /// Drops an edit that has been stored, because a late reply may have overwritten its message.
    pub fn forget(&self, shown: DeliveryRevision) {
        let mut edits = lock(&self.0);
        if let Entry::Occupied(known) = edits.entry((shown.game, shown.number))
            && known.get().1
        {
            known.remove();
        }
    }

    /// Brings a game that was just read up to date. A clock runs from its board's edit,
    /// so without this a quick move would cost nothing.
    pub fn apply(&self, stored: &mut StoredGame) {
        let edits = lock(&self.0);
        let StoredGame { game, deliveries, .. } = stored;
        for delivery in deliveries {
            if let Some((edit, _)) = edits.get(&(game.id, delivery.number))
                && edit.message == delivery.message
            {
                delivery.shown = delivery.shown.max(Some(edit.shown.revision));
                if edit.shown.revision == game.revision {
                    game.turn_started_at = game.turn_started_at.or(edit.turn_started_at);
                }
            }
        }
    }
}
