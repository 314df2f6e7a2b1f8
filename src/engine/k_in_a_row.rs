//! K in a row: the exact solver where it can finish, and the line engine for the rest.

use rand::RngCore;

use super::{
    Analysis, Budget, Calibration, Engine, Level, Method, Tables, Value, Variety, lines, mate,
    solver,
};
use crate::rules::{KInARow, LineRule, Move, Position};

/// The solver's share of the budget in an analysis, which is large because an analysis is asked for
/// a proof.
const ANALYSIS_PERCENT_FOR_PROOF: u32 = 85;
/// The solver's share of the budget for a move, which needs time left over in case there is no
/// proof.
const MOVE_PERCENT_FOR_PROOF: u32 = 65;
/// The node limit for choosing among moves that are proven to draw. A short search is enough to
/// pick a testing one.
const NODES_AMONG_DRAWS: u64 = 20_000;

impl Engine for KInARow {
    fn choose(
        &self,
        level: Level,
        variety: Variety,
        budget: &mut Budget,
        mut rng: &mut dyn RngCore,
    ) -> Option<Move> {
        let mut search = |only: Option<&[Move]>, budget: &mut Budget| {
            let mut engine = lines::Engine::for_shape(self.shape());
            engine.choose(self, only, level, variety, budget, &mut rng)
        };
        let proof = if level == Level::EXPERT { prove(self, budget) } else { None };
        match proof {
            None => search(None, budget),
            Some(Analysis { value: Some(Value::Draw), best, .. }) => {
                let safe = budget.part(50, u64::MAX, |part| solver::drawing_moves(self, part));
                let safe = if safe.is_empty() { best } else { safe };
                if variety == Variety::Off {
                    return safe.first().copied();
                }
                budget.part(100, NODES_AMONG_DRAWS, |part| search(Some(&safe), part))
            }
            Some(decided) => decided.best.first().copied(),
        }
    }

    fn analyze(&self, tables: &mut Tables, budget: &mut Budget) -> Analysis {
        let proof = budget.part(ANALYSIS_PERCENT_FOR_PROOF, u64::MAX, |it| solver::solve(self, it));
        let analysis =
            proof.unwrap_or_else(|| line_engine(self, tables).analyze(self, None, budget));
        Analysis { nodes: budget.nodes().max(1), ..analysis }
    }

    fn analyze_among(
        &self,
        moves: &[Move],
        tables: &mut Tables,
        budget: &mut Budget,
    ) -> Option<Analysis> {
        Some(line_engine(self, tables).analyze(self, Some(moves), budget))
    }

    fn hash_move(&self, tables: &Tables) -> Option<Move> {
        tables.lines.as_ref()?.hash_move(self)
    }

    fn can_win(&self, moves: u8) -> bool {
        lines::mate::can_win(self, moves)
    }

    fn must_lose(&self, moves: u8) -> bool {
        if self.outcome().is_some() {
            return mate::defence_fails(self, 0);
        }
        moves > 0 && lines::mate::must_lose(self, moves)
    }

    fn nodes_to_depth(&self, plies: u8, budget: &mut Budget) -> Option<u64> {
        let before = budget.nodes();
        if self.has_solver() {
            solver::look_ahead(self, plies, budget)?;
        } else {
            lines::Engine::for_shape(self.shape()).look_ahead(self, plies, budget);
        }
        (!budget.is_exhausted()).then(|| 1 + budget.nodes() - before)
    }

    fn method(&self, level: Level) -> Method {
        match lines::percent_searched(level) {
            _ if level == Level::EXPERT && self.has_solver() => Method::Solver,
            0 => Method::PatternsOnly,
            100 => Method::Lines,
            _ => Method::ShallowSearch,
        }
    }

    fn has_solver(&self) -> bool {
        solver::takes(self)
    }

    fn nodes_per_tenth(&self) -> u64 {
        if self.has_solver() && !self.size().is_small() { 15_000 } else { 60_000 }
    }

    fn calibration(&self) -> Calibration {
        if self.shape().rule() == LineRule::Renju {
            lines::RENJU_CALIBRATION
        } else {
            lines::CALIBRATION
        }
    }
}

/// Tries to solve a position for a move. On a small board `expert` is perfect, however little time it has.
fn prove(position: &KInARow, budget: &mut Budget) -> Option<Analysis> {
    let proof = budget.part(MOVE_PERCENT_FOR_PROOF, u64::MAX, |it| solver::solve(position, it));
    if proof.is_none() && position.size().is_small() {
        return solver::solve(position, &mut Budget::of_nodes(u64::MAX));
    }
    proof
}

fn line_engine<'t>(position: &KInARow, tables: &'t mut Tables) -> &'t mut lines::Engine<'static> {
    tables.lines.get_or_insert_with(|| lines::Engine::for_shape(position.shape()))
}
