//! Writes what `ttt analyze` has found: in words, or as a picture file.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::Options;
use crate::app::cli::stdout::say;
use crate::app::cli::values::is_stdio;
use crate::chat::view::{self, Plain, View};
use crate::engine::Analysis;
use crate::i18n::Words;
use crate::model::Language;
use crate::picture::{Diagram, Picture};
use crate::rules::{AnyPosition, Move};

pub fn say_in_words(
    position: &AnyPosition,
    last: Option<Move>,
    analysis: &Analysis,
    options: &Options,
) -> Result<()> {
    say_view(&view::analysis(position, last, analysis, options.level))
}

pub fn say_view(view: &View) -> Result<()> {
    let words = Words::built_in(Language::of_system());
    say(&view.text(&words, &Plain(&words)))
}

pub fn save(diagram: &Diagram, file: &Path) -> Result<()> {
    let is_png = file.extension().is_none_or(|kind| kind.eq_ignore_ascii_case("png"));
    ensure!(is_png, "--picture: the picture is a PNG, so give it a name that ends in .png.");
    let png = diagram.draw()?;
    if is_stdio(file) {
        ensure!(
            !io::stdout().is_terminal(),
            "--picture: name a file, or send the picture on with > FILE."
        );
        return Ok(io::stdout().write_all(&png.bytes)?);
    }
    fs::write(file, png.bytes)
        .with_context(|| format!("--picture: cannot write {}", file.display()))
}
