//! The frames that a room has worded for one change, which its sockets share.

use std::sync::Mutex;

use axum::extract::ws::Utf8Bytes;

use crate::util::sync::lock;

/// A reader `R` is all that one socket's frame can differ in from another's.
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
