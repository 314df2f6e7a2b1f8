//! The terminal front end.

mod editor;
mod input;
mod keyboard;
mod markup;

use std::io::{self, IsTerminal, Write};

use anyhow::{Result, ensure};
use tokio_util::sync::CancellationToken;

use crate::chat::view::{Plain, View};
use crate::chat::{Chat, command};
use crate::i18n::{Phrase, Words};
use crate::model::{Difficulty, Language};
use crate::rules::Variant;
use input::Input;
use keyboard::Keyboard;
use markup::Coloured;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Greeting {
    Plain,
    /// Also says how to connect a chat account.
    NoAccount,
}

/// Plays until the input ends. It begins with the `chosen` variant and level, if either is given.
pub async fn run(
    chat: &Chat,
    greeting: Greeting,
    chosen: (Option<Variant>, Option<Difficulty>),
    stop: &CancellationToken,
) -> Result<()> {
    let words = chat.phrasebook.words(Language::of_system());
    let show = |view: View| writeln!(anstream::stdout(), "{}\n", view.text(words, &markup(words)));

    if greeting == Greeting::NoAccount {
        show(Phrase::new("terminal-no-account").into())?;
    }
    let welcome = Phrase::new("terminal-greeting")
        .command("move", "1 1")
        .command("easy", "start easy")
        .command("gomoku", "start gomoku");
    show(welcome.commands(&["help", "quit"]).into())?;
    let mut keyboard = Keyboard::new(chat);
    show(keyboard.open(chosen).await)?;

    let mut input = Input::open(words.say(&Phrase::new("terminal-interrupted"), &Plain(words)))?;
    loop {
        let read = stop.run_until_cancelled(input.next_line()).await.transpose()?;
        let Some(line) = read.flatten() else {
            if io::stdin().is_terminal() {
                writeln!(io::stdout())?;
            }
            break;
        };
        match command::normalize(&line).join(" ").to_lowercase().as_str() {
            "" if line.trim().is_empty() => {}
            "quit" | "exit" | "q" => break,
            _ => show(keyboard.enter(&line).await)?,
        }
    }
    writeln!(io::stdout(), "{}", words.say(&Phrase::new("terminal-goodbye"), &Plain(words)))?;
    // A person has seen each refusal, but a script has only the exit status.
    let refused = keyboard.refused_lines();
    ensure!(refused == 0 || io::stdin().is_terminal(), "Lines that were turned down: {refused}.");
    Ok(())
}

/// The markup for the screen as it is now, since its window may have been resized.
fn markup(words: &Words) -> Coloured<'_> {
    Coloured { plain: Plain(words), width: io::stdout().is_terminal().then(textwrap::termwidth) }
}
