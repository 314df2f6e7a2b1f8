//! The players that can enter a match, and the time that they take.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::{Duration, Instant};

use anyhow::{Context, Error, Result, bail, ensure};

use crate::gomocup::Brain;
use crate::ttt::{self, Cell, Question, THIS_BUILD};

const LEVELS: [&str; 4] = ["easy", "medium", "hard", "expert"];

#[derive(Clone)]
pub struct Player {
    name: String,
    program: PathBuf,
    protocol: Protocol,
}

#[derive(Clone)]
enum Protocol {
    Ttt { level: Option<String> },
    Gomocup,
}

impl FromStr for Player {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let at = |level: &str| Protocol::Ttt { level: Some(level.to_owned()) };
        let (program, protocol) = match name.split_once(':') {
            None if name == "analyze" => (THIS_BUILD, Protocol::Ttt { level: None }),
            None if LEVELS.contains(&name) => (THIS_BUILD, at(name)),
            Some(("ttt", build)) => match build.rsplit_once('@') {
                Some((path, level)) if LEVELS.contains(&level) => (path, at(level)),
                _ => (build, Protocol::Ttt { level: None }),
            },
            Some(("gomocup", path)) => (path, Protocol::Gomocup),
            _ => bail!("give a level, analyze, ttt:PATH, ttt:PATH@LEVEL or gomocup:PATH"),
        };
        let program = PathBuf::from(program);
        ensure!(program.is_file(), "there is no program at {}", program.display());
        Ok(Self { name: name.to_owned(), program: program.canonicalize()?, protocol })
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

/// A player in a match.
pub struct Entrant {
    pub player: Player,
    pub clock: Clock,
    time: Duration,
    brain: Option<Brain>,
}

impl Entrant {
    pub fn new(player: Player, time: Duration) -> Self {
        Self { player, clock: Clock::default(), time, brain: None }
    }

    pub fn play(&mut self, variant: &str, moves: &[Cell], seed: u64) -> Result<Cell> {
        let question = Question { variant, moves, time: self.time, seed };
        let Player { program, protocol, .. } = &self.player;
        match protocol {
            Protocol::Ttt { level } => {
                let answer = self.clock.time(|| ttt::ask(program, level.as_deref(), &question))?;
                answer.best.context("it gave no move")
            }
            Protocol::Gomocup => {
                let brain = match &mut self.brain {
                    Some(brain) => brain,
                    None => self.brain.insert(Brain::start(program, variant, self.time)?),
                };
                self.clock.time(|| brain.play(&question))
            }
        }
    }

    pub fn leave_game(&mut self) {
        self.brain = None;
    }
}

/// The wall-clock time of each of a player's moves. For `ttt` it includes starting the process.
#[derive(Default)]
pub struct Clock {
    moves: Vec<Duration>,
}

impl Clock {
    fn time<T>(&mut self, think: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let answer = think();
        self.moves.push(start.elapsed());
        answer
    }
}

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut millis: Vec<_> = self.moves.iter().map(|time| time.as_secs_f64() * 1e3).collect();
        millis.sort_by(f64::total_cmp);
        let Some(longest) = millis.last() else { return f.write_str("no moves") };
        let count = millis.len();
        // Forced moves take no time and pull the mean down, so the median is given too.
        let mean = millis.iter().sum::<f64>() / count as f64;
        let median = millis[count / 2];
        write!(
            f,
            "{count} moves, mean {mean:.0} ms, median {median:.0} ms, longest {longest:.0} ms"
        )
    }
}
