//! The command-line options of `ttt analyze`.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, anyhow};
use clap::{ArgGroup, ValueEnum, value_parser};

use crate::app::cli::values::{is_stdio, level, variant};
use crate::app::config;
use crate::engine::Level;
use crate::engine::textbook::{Algorithm, Side, Style};
use crate::rules::Variant;

const LEARNING: &str = "Watching a search";

#[derive(clap::Args)]
#[command(group = ArgGroup::new("shown").args(["trace", "picture"]).multiple(true))]
pub struct Options {
    /// The moves so far, as for --moves
    #[arg(value_name = "MOVES", conflicts_with_all = ["moves", "tree"])]
    words: Vec<String>,
    /// classic, vanishing, 5x5, connect-four, ultimate, gomoku, exact-five, swap2, renju, or ROWSxCOLS:K [default: whichever the moves fit]
    #[arg(long, value_name = "NAME", value_parser = variant)]
    pub variant: Option<Variant>,
    /// Start from the game or the problem in this SGF or psq file, which also gives the variant; - is standard input
    #[arg(long, value_name = "FILE")]
    pub game: Option<PathBuf>,
    /// The moves so far, X first, as row,col from 0, as a position string or as columns: "1,1 0,1", h8i9, 4453; - is standard input
    #[arg(long, default_value = "", hide_default_value = true, allow_hyphen_values = true)]
    moves: String,
    /// The longest to think
    #[arg(long, default_value = "300ms", value_parser = config::think_time)]
    pub time: Duration,
    /// Give as the best move the one that the bot plays at this level, from 1 to 10, and prove nothing
    #[arg(long, value_parser = level)]
    pub level: Option<Level>,
    /// With --level, makes the bot's random choices repeat
    #[arg(long, requires = "level")]
    pub seed: Option<u64>,
    /// Print one line of JSON instead of the board
    #[arg(long)]
    pub json: bool,
    /// The search to run [default: full, or alpha-beta with --depth, --with or --tree]
    #[arg(long, conflicts_with = "level", help_heading = LEARNING)]
    search: Option<Search>,
    /// Stop after N moves, and estimate by the lines that are still open
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=225))]
    #[arg(conflicts_with = "level", help_heading = LEARNING)]
    depth: Option<u8>,
    /// Refinements to add to the search, separated by commas
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    #[arg(conflicts_with = "level", help_heading = LEARNING)]
    with: Vec<Refinement>,
    /// Print the search as an indented tree, with alpha, beta and each cut-off
    #[arg(long, conflicts_with_all = ["level", "json"], help_heading = LEARNING)]
    pub trace: bool,
    /// Draw the search as a PNG; - is standard output, which then gets nothing else
    #[arg(long, value_name = "FILE", conflicts_with = "level", help_heading = LEARNING)]
    pub picture: Option<PathBuf>,
    /// Show only N levels of a game's trace or picture; the search stays the same
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..))]
    #[arg(requires = "shown", help_heading = LEARNING)]
    pub levels: Option<u8>,
    /// Search this tree instead of a game: "((3 2 1) (0 -1 -2))"
    #[arg(long, allow_hyphen_values = true, help_heading = LEARNING)]
    #[arg(conflicts_with_all = ["variant", "game", "moves", "level", "depth", "with", "levels"])]
    pub tree: Option<String>,
    /// Who chooses at the root of a tree [default: max]
    #[arg(long, ignore_case = true, requires = "tree", help_heading = LEARNING)]
    root: Option<Root>,
    /// Check your own answer: the value of a tree, or a best move in a game
    #[arg(long, allow_hyphen_values = true, help_heading = LEARNING)]
    #[arg(conflicts_with_all = ["level", "json", "shown", "depth"])]
    pub answer: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Root {
    Max,
    Min,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Search {
    /// The bot's engine; with the options below, alpha-beta with every refinement
    Full,
    /// The textbook algorithm, with moves in reading order
    AlphaBeta,
    /// The textbook algorithm, which visits every position
    Minimax,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Refinement {
    /// Prefer the quickest win and the slowest loss
    DepthScoring,
    /// Try the most promising moves first
    Ordering,
    /// Remember positions in a transposition table; not for minimax
    Table,
}

impl Options {
    pub fn moves(&self) -> String {
        if self.words.is_empty() { self.moves.clone() } else { self.words.join(" ") }
    }

    pub fn prints_picture(&self) -> bool {
        self.picture.as_deref().is_some_and(is_stdio)
    }

    /// Whether these options need a textbook search, because they ask for more than the bot's own
    /// engine can tell.
    pub fn is_for_textbook(&self) -> bool {
        self.search() != Search::Full || self.depth.is_some() || self.is_shown()
    }

    pub fn root(&self) -> Option<Side> {
        self.root.map(|root| match root {
            Root::Max => Side::Max,
            Root::Min => Side::Min,
        })
    }

    pub fn is_shown(&self) -> bool {
        self.trace || self.picture.is_some()
    }

    pub fn algorithm(&self) -> Result<Algorithm> {
        match (self.search(), self.with.contains(&Refinement::Table)) {
            (Search::Full, _) => Ok(Algorithm::Full),
            (Search::AlphaBeta, true) => Ok(Algorithm::WithTable),
            (Search::AlphaBeta, false) => Ok(Algorithm::AlphaBeta),
            (Search::Minimax, false) => Ok(Algorithm::Minimax),
            (Search::Minimax, true) => Err(anyhow!("--with table needs --search alpha-beta.")),
        }
    }

    pub fn style(&self) -> Style {
        let has = |refinement| self.search() == Search::Full || self.with.contains(&refinement);
        Style {
            depth: self.depth,
            depth_scoring: has(Refinement::DepthScoring),
            ordering: has(Refinement::Ordering),
        }
    }

    fn search(&self) -> Search {
        let is_plain = self.depth.is_none() && self.with.is_empty() && self.tree.is_none();
        self.search.unwrap_or(if is_plain { Search::Full } else { Search::AlphaBeta })
    }
}
