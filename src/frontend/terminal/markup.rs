//! Plain text, with colour, and wrapped to fit a screen.

use anstyle::{AnsiColor, Effects, Style};
use textwrap::{Options, WordSplitter};

use crate::chat::view::{Layout, Plain};
use crate::i18n::Markup;
use crate::model::UserId;
use crate::picture::{Cell, Grid};
use crate::rules::Mark;

/// Markup with colour, for a stream that drops colour where it is not wanted.
pub struct Coloured<'a> {
    pub plain: Plain<'a>,
    /// The number of columns at which prose is wrapped. A pipe has none, and gets whole lines.
    pub width: Option<usize>,
}

impl Markup for Coloured<'_> {
    fn person(&self, user: &UserId) -> String {
        self.plain.person(user)
    }

    fn command(&self, words: &str) -> String {
        paint(Style::new().bold(), &self.plain.command(words))
    }

    fn quote(&self, typed: &str) -> String {
        self.plain.quote(typed)
    }
}

impl Layout for Coloured<'_> {
    fn grid(&self, grid: &Grid) -> Option<String> {
        Some(grid.painted(&|cell, text| paint(style(cell), &text)))
    }

    fn paragraph(&self, text: String) -> String {
        let Some(width) = self.width else { return text };
        // A position string is one long word, which must stay whole to be copied.
        let options =
            Options::new(width).word_splitter(WordSplitter::NoHyphenation).break_words(false);
        textwrap::fill(&text, options)
    }
}

fn style(cell: Cell) -> Style {
    let style = match cell.mark {
        Some(Mark::X) => AnsiColor::Cyan.on_default().bold(),
        Some(Mark::O) => AnsiColor::Yellow.on_default().bold(),
        None => Style::new(),
    };
    match cell {
        Cell { winning: true, .. } => style.invert(),
        Cell { fading: true, .. } => style.effects(Effects::DIMMED),
        _ => style,
    }
}

fn paint(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}

#[cfg(test)]
mod tests {
    use anstream::adapter::strip_str;

    use super::*;
    use crate::chat::view::tests::view_of;
    use crate::i18n::Words;
    use crate::model::Game;
    use crate::model::game::testing::{NOON, duel};
    use crate::rules::Variant;

    #[test]
    fn prose_is_wrapped_at_words_and_a_board_never() {
        let words = Words::english();
        let classic = duel("");
        let game = Game::new(classic.id, Variant::named("gomoku").unwrap(), classic.seats, NOON);
        let view = view_of(&game, None);
        let shown = |width| {
            strip_str(&view.text(&words, &Coloured { plain: Plain(&words), width })).to_string()
        };
        let narrow = shown(Some(20));
        let board = view.grid.as_ref().unwrap().plain();
        let (above, below) = narrow.split_once(&board).unwrap();
        assert!(above.lines().chain(below.lines()).all(|line| line.chars().count() <= 20));
        assert!(narrow.split_whitespace().eq(shown(None).split_whitespace()));
    }
}
