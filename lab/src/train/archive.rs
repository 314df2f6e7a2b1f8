//! Keeps the games of self-play, which take most of a run's time, for later runs to learn from.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use bot::rules::{Move, Variant};

use super::self_play::{Game, Label};

/// A row and a column.
type Cell = (u8, u8);
/// A game's variant, and each move with the label of the position before it.
type Saved = (String, Vec<(Cell, Option<(f32, Cell, bool)>)>);

/// The games of every file in the folder, in the order of the files' names. A missing folder is made.
pub fn read(folder: &Path) -> Result<Vec<Game>> {
    fs::create_dir_all(folder)?;
    let mut files: Vec<_> = fs::read_dir(folder)?.collect::<Result<_, _>>()?;
    files.sort_by_key(fs::DirEntry::file_name);
    let mut games = Vec::new();
    for file in files.iter().map(fs::DirEntry::path) {
        let saved: Vec<Saved> = serde_json::from_slice(&fs::read(&file)?)
            .with_context(|| format!("{} holds no games", file.display()))?;
        games.extend(saved.into_iter().map(restore).collect::<Result<Vec<_>>>()?);
    }
    Ok(games)
}

pub fn write(file: &Path, games: &[Game]) -> Result<()> {
    fs::write(file, serde_json::to_vec(&Vec::from_iter(games.iter().map(save)))?)
        .with_context(|| format!("cannot write {}", file.display()))
}

fn save(game: &Game) -> Saved {
    let cell = |Move { row, col }| (row, col);
    let label = |label: Label| (label.value, cell(label.best), label.is_proven);
    let moves =
        game.moves.iter().zip(&game.labels).map(|(&played, it)| (cell(played), it.map(label)));
    (game.variant.to_string(), moves.collect())
}

fn restore((variant, moves): Saved) -> Result<Game> {
    let cell = |(row, col)| Move { row, col };
    let label = |(value, best, is_proven)| Label { value, best: cell(best), is_proven };
    let (moves, labels) =
        moves.into_iter().map(|(played, it)| (cell(played), it.map(label))).unzip();
    Ok(Game {
        variant: Variant::from_key(&variant).context("a game has no variant")?,
        moves,
        labels,
    })
}
