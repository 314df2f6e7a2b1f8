//! Lines from a keyboard, with editing, completion and a history. The history is kept in memory only.

use std::io::{self, ErrorKind, Write};

use anyhow::Result;
use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::history::DefaultHistory;
use rustyline::validate::Validator;
use rustyline::{CompletionType, Config, Context, Editor, Helper};
use tokio::task::spawn_blocking;

use crate::chat::command::{Controls, OptionSpec, PLAY, Spec};

pub const PROMPT: &str = "> ";

pub struct LineEditor {
    /// The editor, which is away on another thread while a line is being typed.
    editor: Option<Editor<Vocabulary, DefaultHistory>>,
    /// What a first Ctrl-C is answered with.
    warning: String,
    /// The terminal's mode from before the first line.
    #[cfg(unix)]
    mode: rustix::termios::Termios,
}

impl LineEditor {
    pub fn new(warning: String) -> Result<Self> {
        // Without bracketed paste, each line of a pasted game is a command of its own.
        let config = Config::builder().auto_add_history(true).bracketed_paste(false);
        let mut editor = Editor::with_config(config.completion_type(CompletionType::List).build())?;
        editor.set_helper(Some(Vocabulary));
        Ok(Self {
            editor: Some(editor),
            warning,
            #[cfg(unix)]
            mode: rustix::termios::tcgetattr(io::stdin())?,
        })
    }

    /// Prompts for a line. The result is `None` after Ctrl-D, or a second Ctrl-C in a row.
    pub async fn read(&mut self) -> Result<Option<String>> {
        let Some(mut editor) = self.editor.take() else { return Ok(None) };
        let warning = self.warning.clone();
        let read = move || {
            let mut line = editor.readline(PROMPT);
            if let Err(ReadlineError::Interrupted) = line {
                line = writeln!(io::stdout(), "{warning}")
                    .map_err(Into::into)
                    .and_then(|()| editor.readline(PROMPT));
            }
            (line, editor)
        };
        let (line, editor) = spawn_blocking(read).await?;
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

/// Completes a line's first word as a command, and any later one as a value of that command.
struct Vocabulary;

impl Completer for Vocabulary {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let typed = &line[..cursor];
        let start = typed.rfind(' ').map_or(0, |space| space + 1);
        let known = match typed[..start].split_whitespace().next() {
            None => {
                PLAY.commands(Controls::Terminal).map(|spec| spec.name).chain(["quit"]).collect()
            }
            Some(name) => PLAY.find(name, Controls::Terminal).map(values_of).unwrap_or_default(),
        };
        let word = typed[start..].to_lowercase();
        Ok((
            start,
            known.into_iter().filter(|it| it.starts_with(&word)).map(String::from).collect(),
        ))
    }
}

fn values_of(command: &Spec) -> Vec<&'static str> {
    command.options().flat_map(OptionSpec::choices).collect()
}

impl Hinter for Vocabulary {
    type Hint = String;
}
impl Highlighter for Vocabulary {}
impl Validator for Vocabulary {}
impl Helper for Vocabulary {}

/// A signal may end the program in the middle of a line, which would leave the terminal in raw mode.
#[cfg(unix)]
impl Drop for LineEditor {
    fn drop(&mut self) {
        use rustix::termios::{OptionalActions, tcsetattr};

        // If this fails, the terminal is gone.
        let _ = tcsetattr(io::stdin(), OptionalActions::Now, &self.mode);
    }
}
