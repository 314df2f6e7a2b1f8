//! The frames that a room has serialized for one change, which its sockets share.

use std::sync::Mutex;

use axum::extract::ws::Utf8Bytes;

use crate::util::sync::lock;

/// The frames, by kind of reader. Sockets with an equal `R` get the same frame.
pub struct Frames<R>(Mutex<Vec<(R, Utf8Bytes)>>);

impl<R: PartialEq> Frames<R> {
    pub(super) fn new() -> Self {
        Self(Mutex::default())
    }

    /// The frame for `reader`, which is written only if no socket has needed it yet.
    pub fn get(&self, reader: R, write: impl FnOnce() -> Utf8Bytes) -> Utf8Bytes {
        let mut frames = lock(&self.0);
        if let Some((_, frame)) = frames.iter().find(|(known, _)| *known == reader) {
            return frame.clone();
        }
        frames.push_mut((reader, write())).1.clone()
    }
}
