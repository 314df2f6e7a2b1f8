//! An outside engine that speaks the protocol of CodinGame's ultimate tic-tac-toe.
//!
//! Each turn gives the opponent's last move and the legal moves. The protocol has no way to set a
//! position, so during the opening the arena lists the opening's move as the only legal one. It has
//! no way to set a time either, so the engine must be built with the time that it is to use.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use bot::rules::{Move, Position};

use super::parse_pair;
use super::player::{Limit, Question, Session};
use super::process::Process;

pub struct Bot {
    process: Process,
    knows_the_opening: bool,
}

impl Bot {
    pub fn start(program: &Path) -> Result<Self> {
        Ok(Self { process: Process::start(&mut Command::new(program))?, knows_the_opening: false })
    }

    fn take_turn(&mut self, so_far: &[Move], legal: &[Move], limit: Limit) -> Result<Move> {
        let last = so_far.last().map_or("-1 -1".to_owned(), Move::to_string);
        let listed: Vec<String> = legal.iter().map(Move::to_string).collect();
        self.process.send(&format!("{last}\n{}\n{}", legal.len(), listed.join("\n")))?;
        let line = self.process.read_line(limit.deadline())?;
        let [row, col] = parse_pair(&line, ' ').with_context(|| format!("it answered {line:?}"))?;
        ensure!(legal.contains(&Move { row, col }), "{row} {col} was not among the listed moves");
        Ok(Move { row, col })
    }
}

impl Session for Bot {
    fn play(&mut self, question: &Question) -> Result<Move> {
        let Question { position, moves, limit, .. } = *question;
        if !self.knows_the_opening {
            for ply in (moves.len() % 2..moves.len()).step_by(2) {
                self.take_turn(&moves[..ply], &[moves[ply]], limit)?;
            }
            self.knows_the_opening = true;
        }
        self.take_turn(moves, &position.legal_moves().collect::<Vec<_>>(), limit)
    }
}
