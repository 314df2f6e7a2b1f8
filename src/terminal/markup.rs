//! Plain text, with colour.

use anstyle::{AnsiColor, Effects, Style};

use crate::player::UserId;
use crate::rules::Mark;
use crate::view::{Cell, Grid, Markup, Plain};

/// Markup with colour, for a stream that drops colour where it is not wanted.
pub struct Coloured<'a>(pub Plain<'a>);

impl Markup for Coloured<'_> {
    fn person(&self, user: &UserId) -> String {
        self.0.person(user)
    }

    fn command(&self, words: &str) -> String {
        paint(Style::new().bold(), &self.0.command(words))
    }

    fn quote(&self, typed: &str) -> String {
        self.0.quote(typed)
    }

    fn grid(&self, grid: &Grid) -> Option<String> {
        Some(grid.painted(&|cell, text| paint(style(cell), &text)))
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
