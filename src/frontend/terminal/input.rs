//! Lines from standard input.

use std::io::{self, IsTerminal, Write};
use std::thread;

use anyhow::Result;
use tokio::sync::mpsc;

use super::editor::{LineEditor, PROMPT};
use crate::chat::command::MAX_LINE;
use crate::util::text::read_line;

/// Enough for one character too many, so that a line which is cut here is refused as too long.
const MAX_BYTES: u64 = 4 * (MAX_LINE as u64 + 1);

/// The source of the lines that the player enters, which is a line editor or plain standard input.
pub enum Input {
    /// Both the keyboard and the screen are a terminal, so a line can be edited.
    Edited(Box<LineEditor>),
    /// Lines are taken as they come, and are prompted for if somebody is typing them.
    Unedited { lines: mpsc::Receiver<String>, prompts: bool },
}

impl Input {
    /// At a keyboard, a first Ctrl-C is answered with `warning`.
    pub fn open(warning: String) -> Result<Self> {
        let prompts = io::stdin().is_terminal();
        if prompts && io::stdout().is_terminal() {
            return Ok(Self::Edited(Box::new(LineEditor::new(warning)?)));
        }
        Ok(Self::Unedited { lines: lines(), prompts })
    }

    /// Returns the next line, or `None` at the end of input.
    pub async fn next_line(&mut self) -> Result<Option<String>> {
        match self {
            Self::Edited(editor) => editor.read().await,
            Self::Unedited { lines, prompts } => {
                if *prompts {
                    write!(io::stdout(), "{PROMPT}")?;
                    io::stdout().flush()?;
                }
                Ok(lines.recv().await)
            }
        }
    }
}

/// Reads on a thread of its own, since a read from a terminal cannot be interrupted. The channel
/// closes at the end of input.
fn lines() -> mpsc::Receiver<String> {
    let (sender, receiver) = mpsc::channel(1);
    thread::spawn(move || {
        let mut stdin = io::stdin().lock();
        while let Ok(Some(line)) = read_line(&mut stdin, MAX_BYTES)
            && sender.blocking_send(line).is_ok()
        {}
    });
    receiver
}
