//! Lines from a keyboard, with editing and a history. The history is kept in memory only.

use std::io::ErrorKind;

use anyhow::Result;
use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};
use tokio::task::spawn_blocking;

pub const PROMPT: &str = "> ";

pub struct LineEditor {
    /// The editor, which is away on another thread while a line is being typed.
    editor: Option<DefaultEditor>,
    /// The terminal's mode from before the first line.
    #[cfg(unix)]
    mode: rustix::termios::Termios,
}

impl LineEditor {
    pub fn new() -> Result<Self> {
        // Without bracketed paste, each line of a pasted game is a command of its own.
        let config = Config::builder().auto_add_history(true).bracketed_paste(false).build();
        Ok(Self {
            editor: Some(DefaultEditor::with_config(config)?),
            #[cfg(unix)]
            mode: rustix::termios::tcgetattr(std::io::stdin())?,
        })
    }

    /// Prompts for a line. The result is `None` after Ctrl-C or Ctrl-D.
    pub async fn read(&mut self) -> Result<Option<String>> {
        let Some(mut editor) = self.editor.take() else { return Ok(None) };
        let (line, editor) = spawn_blocking(move || (editor.readline(PROMPT), editor)).await?;
        self.editor = Some(editor);
        match line {
            Ok(line) => Ok(Some(line)),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            // Bytes that are not UTF-8 spoil only their own line.
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                Ok(Some(char::REPLACEMENT_CHARACTER.into()))
            }
            Err(error) => Err(error.into()),
        }
    }
}

/// A signal may end the program in the middle of a line, which would leave the terminal in raw mode.
#[cfg(unix)]
impl Drop for LineEditor {
    fn drop(&mut self) {
        use rustix::termios::{OptionalActions, tcsetattr};

        // If this fails, the terminal is gone.
        let _ = tcsetattr(std::io::stdin(), OptionalActions::Now, &self.mode);
    }
}
