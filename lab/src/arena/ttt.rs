//! A build of the bot as a player. Each move is one run of `ttt analyze`.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use bot::engine::Level;
use bot::rules::Move;
use serde::Deserialize;

use super::move_list;
use super::player::{Question, Session};
use super::process::Process;

pub struct Analyze<'a> {
    pub program: &'a Path,
    pub level: Option<Level>,
}

#[derive(Deserialize)]
struct Answer {
    best: [u8; 2],
}

impl Session for Analyze<'_> {
    fn play(&mut self, question: &Question) -> Result<Move> {
        let mut command = Command::new(self.program);
        command.args(["analyze", "--json", "--variant", &question.position.variant().to_string()]);
        command.args(["--moves", &move_list(question.moves)]);
        command.args(["--time", &humantime::format_duration(question.limit.time()?).to_string()]);
        if let Some(level) = self.level {
            command.args(["--level", level.key(), "--seed", &question.seed.to_string()]);
        }
        let line = Process::start(&mut command)?.read_line(question.limit.deadline())?;
        let answer = serde_json::from_str(&line).with_context(|| format!("it answered {line:?}"));
        answer.map(|Answer { best: [row, col] }| Move { row, col })
    }
}
