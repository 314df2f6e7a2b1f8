//! The players that can enter a match.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use bot::engine::{self, Budget, Level, Variety};
use bot::rules::{AnyPosition, Move, Variant};
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde::{Deserialize, Serialize};

use super::{codingame, gomocup, lab, ttt};
use crate::setup::Setup;

/// How long past its time an engine may take before it counts as hung.
const GRACE: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub enum Player {
    /// A level of this build, or its analysis.
    BuiltIn(Option<Level>),
    /// This build's analysis, with other weights or parameters.
    Changed(Setup),
    Lab(PathBuf),
    Ttt(PathBuf, Option<Level>),
    Gomocup(PathBuf),
    CodinGame(PathBuf),
}

/// What a player may spend on each move.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Limit {
    Time(Duration),
    Nodes(u64),
}

pub struct Entrant {
    pub player: Player,
    pub limit: Limit,
}

pub struct Question<'a> {
    pub position: &'a AnyPosition,
    pub moves: &'a [Move],
    pub limit: Limit,
    pub seed: u64,
}

/// A player during one game.
pub trait Session {
    fn play(&mut self, question: &Question) -> Result<Move>;
}

impl Player {
    pub fn named(name: &str, variant: Variant) -> Result<Self> {
        if let Some(changes) = name.strip_prefix("analyze,") {
            return Ok(Self::Changed(Setup::changed(variant, changes)?));
        }
        Ok(match name.split_once(':') {
            None if name == "analyze" => Self::BuiltIn(None),
            None if Level::named(name).is_some() => Self::BuiltIn(Level::named(name)),
            Some(("ttt", build)) => match build.rsplit_once('@') {
                Some((path, level)) if Level::named(level).is_some() => {
                    Self::Ttt(program(path)?, Level::named(level))
                }
                _ => Self::Ttt(program(build)?, None),
            },
            Some(("lab", path)) => Self::Lab(program(path)?),
            Some(("gomocup", path)) => Self::Gomocup(program(path)?),
            Some(("codingame", path)) => Self::CodinGame(program(path)?),
            _ => bail!("{name:?} is no player; --help lists them"),
        })
    }
}

fn program(path: &str) -> Result<PathBuf> {
    ensure!(Path::new(path).is_file(), "there is no program at {path}");
    Ok(Path::new(path).canonicalize()?)
}

impl Entrant {
    /// Gets ready for a game. A program gets a new process for each game, as in a tournament.
    pub fn start(&self, position: &AnyPosition) -> Result<Box<dyn Session + '_>> {
        Ok(match &self.player {
            Player::BuiltIn(level) => Box::new(BuiltIn(*level)),
            Player::Changed(setup) => Box::new(setup),
            Player::Lab(program) => Box::new(lab::Client::start(program)?),
            Player::Ttt(program, level) => Box::new(ttt::Analyze { program, level: *level }),
            Player::Gomocup(program) => {
                Box::new(gomocup::Brain::start(program, position, self.limit.time()?)?)
            }
            Player::CodinGame(program) => Box::new(codingame::Bot::start(program)?),
        })
    }
}

impl Limit {
    pub fn time(self) -> Result<Duration> {
        match self {
            Self::Time(time) => Ok(time),
            Self::Nodes(_) => bail!("this program takes a time, and no --nodes"),
        }
    }

    /// The moment from which a program that was asked just now counts as hung.
    pub fn deadline(self) -> Instant {
        Instant::now() + self.time().unwrap_or_default() + GRACE
    }

    fn budget(self) -> Budget {
        match self {
            Self::Time(time) => Budget::until(Instant::now() + time),
            Self::Nodes(nodes) => Budget::of_nodes(nodes),
        }
    }
}

/// A level or the analysis of this build. Like the bot, it starts each search afresh.
pub struct BuiltIn(pub Option<Level>);

impl Session for BuiltIn {
    fn play(&mut self, question: &Question) -> Result<Move> {
        let budget = &mut question.limit.budget();
        let rng = &mut StdRng::seed_from_u64(question.seed);
        let best = match self.0 {
            Some(level) => engine::of(question.position).choose(level, Variety::On, budget, rng),
            None => engine::analyze(question.position, budget).best.first().copied(),
        };
        best.context("it gave no move")
    }
}

impl Session for &Setup {
    fn play(&mut self, question: &Question) -> Result<Move> {
        let analysis = self.engine().analyze(question.position, None, &mut question.limit.budget());
        analysis.best.first().copied().context("it gave no move")
    }
}
