//! Makes messages, and keeps the drawing of pictures off the thread that reads the gateway.

use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::anyhow;

use super::Discord;
use super::message::{LargeBoards, Message};
use crate::view::View;

/// Each takes about 2 MiB while it is drawn.
pub const MAX_DRAWING: usize = 2;
/// With more answers than this under way, boards go as text, which bounds the memory in pictures.
const MAX_PICTURES: usize = 128;

impl Discord {
    /// `None` after a panic, which is reported here.
    pub(super) async fn compose(&self, view: View, wanted: LargeBoards) -> Option<Message> {
        let has_picture = view.picture().is_some();
        let message =
            if has_picture && wanted == LargeBoards::Picture && self.tasks.len() <= MAX_PICTURES {
                let (_turn, discord) = (self.drawing.acquire().await, self.clone());
                tokio::task::spawn_blocking(move || discord.message(&view, wanted)).await.ok()
            } else {
                catch_unwind(AssertUnwindSafe(|| self.compose_text(&view))).ok()
            };
        if message.is_none() {
            self.service.report(&anyhow!("making a message panicked"));
        }
        message
    }

    pub(super) fn compose_text(&self, view: &View) -> Message {
        self.message(view, LargeBoards::Text)
    }

    fn message(&self, view: &View, large: LargeBoards) -> Message {
        Message::new(view, self.service.phrasebook.words(view.language), large)
    }
}
