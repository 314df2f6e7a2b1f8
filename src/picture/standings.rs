//! A tournament's bracket and its table as pictures.

use anyhow::Result;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::canvas::{Canvas, Point};
use super::palette::{BAND, FAINT, HIGHLIGHT, INK, PAPER, RULE, X_COLOUR};
use super::{Picture, Png, lettering};
use crate::i18n::Phrase;

const MARGIN: f32 = 14.0;
const ROW_HEIGHT: f32 = 46.0;
const TEXT_HEIGHT: f32 = 18.0;
/// The widths of a row's seed and of its score.
const SEED_WIDTH: f32 = 50.0;
const SCORE_WIDTH: f32 = 54.0;
/// A table is about as wide as a board's picture.
const TABLE_WIDTH: f32 = 680.0;
/// The width of a pairing's box in a bracket, and the gap between two boxes.
const BOX_WIDTH: f32 = 310.0;
const BOX_GAP: f32 = 22.0;
/// From the third round on, a box fits between the two before it, and stands only this far to their right.
/// That keeps the bracket narrow enough for a phone.
const INDENT: f32 = 56.0;
/// The widths of a table's place and of its tie-break.
const PLACE_WIDTH: f32 = 64.0;
const TIE_BREAK_WIDTH: f32 = 110.0;

/// One player with their score.
#[derive(Clone, Debug, Default)]
pub struct Row {
    pub seed: usize,
    pub name: String,
    pub score: String,
    pub is_ahead: bool,
    pub is_out: bool,
}

#[derive(Debug)]
pub struct Table {
    /// Each player's place, row and tie-break.
    pub rows: Vec<(usize, Row, String)>,
}

#[derive(Debug)]
pub struct Bracket {
    /// The slots of each round, two for each pairing. A slot is empty for a bye, or until it is known.
    pub rounds: Vec<Vec<Option<Row>>>,
}

impl Picture for Table {
    fn draw(&self) -> Result<Png> {
        let height = 2.0 * MARGIN + ROW_HEIGHT * (self.rows.len() + 1) as f32;
        let mut canvas = Canvas::new(TABLE_WIDTH, height, PAPER)?;
        let left = MARGIN + PLACE_WIDTH;
        let width = TABLE_WIDTH - left - TIE_BREAK_WIDTH - MARGIN;
        let tie_break_x = left + width + TIE_BREAK_WIDTH / 2.0;
        let top_line = MARGIN + ROW_HEIGHT / 2.0;
        canvas.text("#", (left + SEED_WIDTH / 2.0, top_line), TEXT_HEIGHT, FAINT);
        canvas.text("★", (left + width - SCORE_WIDTH / 2.0, top_line), TEXT_HEIGHT, FAINT);
        canvas.text("SB", (tie_break_x, top_line), TEXT_HEIGHT, FAINT);
        for (line, (place, row, tie_break)) in (1_u8..).zip(&self.rows) {
            let top = MARGIN + ROW_HEIGHT * f32::from(line);
            let middle = top + ROW_HEIGHT / 2.0;
            let ground = if row.is_ahead {
                HIGHLIGHT
            } else if line % 2 == 1 {
                BAND
            } else {
                PAPER
            };
            canvas.fill((MARGIN, top), (TABLE_WIDTH - 2.0 * MARGIN, ROW_HEIGHT), ground);
            canvas.text(
                &format!("{place}."),
                (MARGIN + PLACE_WIDTH / 2.0, middle),
                TEXT_HEIGHT,
                INK,
            );
            draw_row(&mut canvas, row, (left, top), width);
            canvas.text(tie_break, (tie_break_x, middle), TEXT_HEIGHT, FAINT);
        }
        canvas.png()
    }

    fn description(&self) -> Phrase {
        Phrase::new("picture-table")
    }
}

impl Picture for Bracket {
    fn draw(&self) -> Result<Png> {
        let first_pairings = self.rounds.first().map_or(1, |slots| slots.len() / 2);
        let height = (2.0 * ROW_HEIGHT + BOX_GAP) * first_pairings as f32;
        let width = left_of(self.rounds.len().saturating_sub(1)) + BOX_WIDTH + MARGIN;
        let mut canvas = Canvas::new(width, height, PAPER)?;
        for (round, slots) in self.rounds.iter().enumerate() {
            let left = left_of(round);
            let share = height / (slots.len() / 2) as f32;
            for (index, pairing) in slots.chunks(2).enumerate() {
                let middle = share * (index as f32 + 0.5);
                if let Some(round_before) = round.checked_sub(1) {
                    // Two lines come from the pairings before, and end under this one.
                    let from = left_of(round_before) + BOX_WIDTH;
                    let bend = from + BOX_GAP / 2.0;
                    for before in [middle - share / 4.0, middle + share / 4.0] {
                        let path = [(from, before), (bend, before), (bend, middle), (left, middle)];
                        canvas.line(path, 3.0, RULE);
                    }
                }
                draw_pairing(&mut canvas, pairing, (left, middle - ROW_HEIGHT));
            }
        }
        canvas.png()
    }

    /// Lists each round's pairings by their seeds, with their scores.
    fn description(&self) -> Phrase {
        let slot = |slot: &Option<Row>| match slot {
            Some(row) if row.score.is_empty() => format!("#{}", row.seed),
            Some(row) => format!("#{} ({})", row.seed, row.score),
            None => "?".into(),
        };
        let pairing =
            |slots: &[Option<Row>]| slots.iter().map(slot).collect::<Vec<_>>().join(" – ");
        let round =
            |slots: &Vec<Option<Row>>| slots.chunks(2).map(pairing).collect::<Vec<_>>().join(", ");
        Phrase::new("picture-bracket")
            .text("rounds", self.rounds.iter().map(round).collect::<Vec<_>>().join("; "))
    }
}

/// The left edge of the boxes of a round, counted from 0.
fn left_of(round: usize) -> f32 {
    match round {
        0 => MARGIN,
        _ => MARGIN + BOX_WIDTH + BOX_GAP + INDENT * (round - 1) as f32,
    }
}

fn draw_pairing(canvas: &mut Canvas, slots: &[Option<Row>], (left, top): Point) {
    for (index, slot) in slots.iter().enumerate() {
        let corner = (left, top + ROW_HEIGHT * index as f32);
        let is_ahead = slot.as_ref().is_some_and(|row| row.is_ahead);
        canvas.fill(corner, (BOX_WIDTH, ROW_HEIGHT), if is_ahead { HIGHLIGHT } else { BAND });
        if let Some(row) = slot {
            draw_row(canvas, row, corner, BOX_WIDTH);
        }
    }
    canvas.fill((left, top + ROW_HEIGHT - 1.0), (BOX_WIDTH, 2.0), RULE);
    canvas.frame((left, top), (BOX_WIDTH, 2.0 * ROW_HEIGHT), 2.0, INK);
}

fn draw_row(canvas: &mut Canvas, row: &Row, (left, top): Point, width: f32) {
    let middle = top + ROW_HEIGHT / 2.0;
    let colour = if row.is_out { FAINT } else { INK };
    let badge = (left + SEED_WIDTH / 2.0, middle);
    canvas.pill(
        badge,
        (SEED_WIDTH - 12.0, ROW_HEIGHT - 16.0),
        if row.is_out { FAINT } else { X_COLOUR },
    );
    canvas.text(&row.seed.to_string(), badge, TEXT_HEIGHT - 4.0, PAPER);
    let score_width = lettering::width(&row.score, TEXT_HEIGHT);
    let score_x = left + width - (SCORE_WIDTH / 2.0).max(score_width / 2.0 + 6.0);
    canvas.text(&row.score, (score_x, middle), TEXT_HEIGHT, colour);
    let name = fitted(&drawable(&row.name), score_x - score_width / 2.0 - left - SEED_WIDTH - 6.0);
    canvas.text(
        &name,
        (left + SEED_WIDTH + lettering::width(&name, TEXT_HEIGHT) / 2.0, middle),
        TEXT_HEIGHT,
        colour,
    );
}

/// A name without its accents and emoji, as far as the font has its letters. A name in another script is
/// left out, and the text beside the picture gives it by the seed.
fn drawable(name: &str) -> String {
    let plain: Vec<char> = name.nfkd().filter(|&c| !is_combining_mark(c)).collect();
    let kept: String = plain
        .iter()
        .filter(|c| c.is_ascii() || c.is_alphabetic())
        .map(|&c| if c.is_ascii() { c } else { '?' })
        .collect();
    let is_readable =
        kept.chars().filter(char::is_ascii_alphanumeric).count() > kept.matches('?').count();
    if is_readable { kept.trim().into() } else { String::new() }
}

/// As much of `text` as fits in `width`.
fn fitted(text: &str, width: f32) -> String {
    let shortened =
        (1..text.len()).rev().filter_map(|end| Some(format!("{}…", text.get(..end)?.trim_end())));
    let mut forms = [text.to_owned()].into_iter().chain(shortened);
    forms.find(|form| lettering::width(form, TEXT_HEIGHT) <= width).unwrap_or_default()
}
