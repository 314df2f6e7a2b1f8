//! Another build of the lab as a player, which settles a change to the code. Each question is a
//! line of JSON, and each answer a line `row,col`.

use std::io;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use bot::rules::Move;
use serde::{Deserialize, Serialize};

use super::player::{BuiltIn, Limit, Question, Session};
use super::process::Process;
use super::{move_list, parse_pair};
use crate::openings::replay;

#[derive(Serialize, Deserialize)]
struct Request {
    variant: String,
    moves: Vec<[u8; 2]>,
    limit: Limit,
}

pub struct Client(Process);

impl Client {
    pub fn start(program: &Path) -> Result<Self> {
        Ok(Self(Process::start(Command::new(program).arg("serve"))?))
    }
}

impl Session for Client {
    fn play(&mut self, question: &Question) -> Result<Move> {
        let request = Request {
            variant: question.position.variant().to_string(),
            moves: question.moves.iter().map(|cell| [cell.row, cell.col]).collect(),
            limit: question.limit,
        };
        self.0.send(&serde_json::to_string(&request)?)?;
        let line = self.0.read_line(question.limit.deadline())?;
        let [row, col] = parse_pair(&line, ',').with_context(|| format!("it answered {line:?}"))?;
        Ok(Move { row, col })
    }
}

/// Answers the questions on standard input with this build's analysis.
pub fn serve() -> Result<()> {
    for line in io::stdin().lines() {
        let Request { variant, moves, limit } = serde_json::from_str(&line?)?;
        let moves: Vec<Move> = moves.into_iter().map(|[row, col]| Move { row, col }).collect();
        let position = &replay(crate::variant(&variant)?, &moves)?;
        let cell = BuiltIn(None).play(&Question { position, moves: &moves, limit, seed: 0 })?;
        println!("{}", move_list(&[cell]));
    }
    Ok(())
}
