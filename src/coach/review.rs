//! The review of a game, which grades each move and finds the one that decided it.

use super::reason::reasons;
use super::search::{BestMoves, MISTAKE, evaluate, evaluate_by, for_tenths};
use super::{Evaluation, Reason, positions};
use crate::engine::{self, Budget, Chance, Searcher, Value};
use crate::rules::{AnyPosition, Mark, Move, Position, Variant};

/// The work that the grades of a whole review may take, in tenths of a second.
const TENTHS: u64 = 24;
/// The work that the grade of a move by itself may take.
const TENTHS_FOR_ONE_MOVE: u64 = 8;
/// The work that playing out one forced win may take, and that all of them may.
const TENTHS_FOR_A_WIN: u64 = 4;
const TENTHS_FOR_WINS: u64 = 8;
/// The divisor that limits one search's share of the budget, since a short game need not use all of
/// its time.
const LARGEST_SHARE: u64 = 20;
/// The factor by which a position is searched longer when the move made in it is proven to lose.
const SECOND_LOOK: u64 = 4;
/// The most moves of a forced win that are shown.
const LONGEST_WIN: usize = 41;
/// The limit for a board that is shown as text, where more numbers would be hard to read.
const LONGEST_WIN_IN_TEXT: usize = 17;
/// A move is [`Grade::Hasty`] if it loses within this many plies, and another lasts at least this many longer.
const HASTY_PLIES: u16 = 6;
/// The winning chance below which a side counts as losing, in percent.
const LOSING: u8 = 25;

#[derive(Clone, Debug)]
pub struct Review {
    /// The position after the last move.
    pub position: AnyPosition,
    pub moves: Vec<Reviewed>,
}

/// One move of a game, with the coach's judgement of it.
#[derive(Clone, Debug)]
pub struct Reviewed {
    pub cell: Move,
    /// The position after the move.
    pub position: AnyPosition,
    pub grade: Grade,
    /// The evaluation of the best move there was, which is never less than `evaluation`.
    pub best: Evaluation,
    /// The evaluation of the move to the side that made it.
    pub evaluation: Evaluation,
    /// A better move, and what it does.
    pub better: Option<(Move, Vec<Reason>)>,
    /// A way in which the opponent can now force a win, if this move allowed one.
    pub forced_win: Vec<Move>,
}

/// The coach's judgement of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// The move is proven to keep the best result there was.
    Sound,
    /// The move is proven to win, but later than another move.
    Slow,
    /// The move is proven to change the result.
    Mistake,
    /// Every move is proven to lose, but this one does so at once and another only much later. It counts as a
    /// mistake, since a human opponent might not have found the longer win.
    Hasty,
    /// Every move is proven to lose.
    AlreadyLost,
    /// Nothing is proven against the move, and its estimate is close to the best.
    Plausible,
    /// The move looks like a mistake, but at least one side of the comparison is an estimate.
    Doubtful,
    /// The budget ran out before the move could be judged.
    Unexamined,
    /// The move only set the game up.
    Opening,
}

impl Reviewed {
    pub fn mover(&self) -> Mark {
        self.position.to_move().other()
    }

    pub fn is_mistake(&self) -> bool {
        matches!(self.grade, Grade::Mistake | Grade::Hasty | Grade::Doubtful)
    }

    /// Whether the best move would have kept its maker in the game.
    fn had_a_chance(&self) -> bool {
        self.grade == Grade::Hasty || self.best.chance().is_some_and(|it| it.percent() >= LOSING)
    }

    /// The chance of X, given an evaluation to this move's maker.
    fn for_x(&self, evaluation: Evaluation) -> Option<Chance> {
        evaluation
            .chance()
            .map(|chance| if self.mover() == Mark::X { chance } else { chance.other() })
    }
}

impl Review {
    /// Takes the grades off the first `stones`, which nobody chose in order to win this game.
    pub fn after_opening(mut self, stones: usize) -> Self {
        for stone in self.moves.iter_mut().take(stones) {
            stone.grade = Grade::Opening;
            stone.better = None;
            stone.forced_win.clear();
        }
        self
    }

    /// The winning chance of X at the start, and after each move.
    pub fn chances(&self) -> Vec<Option<Chance>> {
        let start = self.moves.first().map(|first| first.for_x(first.best));
        start.into_iter().chain(self.moves.iter().map(|it| it.for_x(it.evaluation))).collect()
    }

    /// Each mistake with the number of its move, counted from 1.
    pub fn mistakes(&self) -> impl DoubleEndedIterator<Item = (usize, &Reviewed)> {
        let numbered = self.moves.iter().enumerate().map(|(index, it)| (index + 1, it));
        numbered.filter(|(_, it)| it.is_mistake())
    }

    /// The number of the move that decided the game: the loser's last mistake while they were not yet losing, or
    /// else their costliest. In a level game, it is the last such mistake of either side.
    pub fn turning_point(&self) -> Option<usize> {
        let loser = match self.chances().last()?.map(Chance::percent) {
            Some(for_x) if for_x < LOSING => Some(Mark::X),
            Some(for_x) if 100 - for_x < LOSING => Some(Mark::O),
            _ => None,
        };
        let is_losers = |(_, it): &(usize, &Reviewed)| loser.is_none_or(|side| side == it.mover());
        let decisive = self.mistakes().filter(is_losers).rfind(|(_, it)| it.had_a_chance());
        let costliest = || self.costliest_mistake(loser?);
        decisive.or_else(costliest).map(|(number, _)| number)
    }

    /// The mistake that cost `side` most of its winning chance, and the latest of equals.
    pub fn costliest_mistake(&self, side: Mark) -> Option<(usize, &Reviewed)> {
        let own = self.mistakes().filter(|(_, it)| it.mover() == side);
        own.max_by_key(|(_, it)| it.best.lead_over(it.evaluation))
    }
}

/// Grades `moves`, up to the first that is not legal.
pub fn review(variant: Variant, moves: &[Move], budget: &mut Budget) -> Review {
    let positions = positions(variant, moves);
    let position = positions.last().cloned().unwrap_or_else(|| variant.initial_position());
    let searcher = &mut Searcher::default();
    let mut moves = for_tenths(&position, TENTHS, budget, |budget| {
        let largest = budget.nodes_left() / LARGEST_SHARE;
        let mut following = evaluate(&position, largest, budget).evaluation;
        let mut reviewed = Vec::new();
        // The review goes backwards, so that proofs carry to earlier moves, and only the opening is
        // missed if time runs out.
        for (index, (pair, &cell)) in positions.windows(2).zip(moves).enumerate().rev() {
            let share = largest.min(budget.nodes_left() / (index as u64 + 3));
            let evaluation = following.for_last_mover();
            let before = evaluate_knowing(searcher, &pair[0], (cell, evaluation), share, budget);
            following = before.evaluation;
            reviewed.push(judge(&pair[0], cell, evaluation, &before));
        }
        reviewed.reverse();
        reviewed
    });
    for_tenths(&position, TENTHS_FOR_WINS, budget, |budget| {
        moves.iter_mut().rev().for_each(|it| add_forced_win(it, searcher, budget));
    });
    Review { position, moves }
}

/// Grades one legal move by itself, as a review would.
pub(super) fn review_move(position: &AnyPosition, cell: Move, budget: &mut Budget) -> Reviewed {
    let searcher = &mut Searcher::default();
    let mut reviewed = for_tenths(position, TENTHS_FOR_ONE_MOVE, budget, |budget| {
        let share = budget.nodes_left() / 3;
        let evaluation = evaluate(&position.after(cell), share, budget).evaluation.for_last_mover();
        let before = evaluate_knowing(searcher, position, (cell, evaluation), share, budget);
        judge(position, cell, evaluation, &before)
    });
    add_forced_win(&mut reviewed, searcher, budget);
    reviewed
}

/// Plays out the opponent's win, if the move is a mistake that allows one.
fn add_forced_win(reviewed: &mut Reviewed, searcher: &mut Searcher, budget: &mut Budget) {
    if !reviewed.is_mistake() || !reviewed.evaluation.is_loss() {
        return;
    }
    let after = &reviewed.position;
    let longest = if after.variant().fits_keypad() { LONGEST_WIN_IN_TEXT } else { LONGEST_WIN };
    let play_out = |part: &mut Budget| searcher.forced_win(after.clone(), longest, part);
    reviewed.forced_win = for_tenths(after, TENTHS_FOR_A_WIN, budget, play_out).unwrap_or_default();
}

/// Evaluates a position in which the move `played` is known to have this `evaluation`. Only the other
/// moves are searched, so a chance falls only where a better move can be named.
fn evaluate_knowing(
    searcher: &mut Searcher,
    position: &AnyPosition,
    (played, evaluation): (Move, Evaluation),
    share: u64,
    budget: &mut Budget,
) -> BestMoves {
    if engine::of(position).has_solver()
        && let solved = evaluate(position, share, budget)
        && solved.evaluation.value().is_some()
    {
        return solved;
    }
    let as_played = |evaluation| BestMoves { evaluation, best: vec![played] };
    let nodes = match evaluation.value() {
        Some(Value::Win) => return as_played(Evaluation::Proven(Value::Win, None)),
        Some(Value::Loss) => (SECOND_LOOK * share).min(budget.nodes_left() / 3),
        Some(Value::Draw) | None => share,
    };
    let mut is_forced = false;
    let search = |part: &mut Budget| {
        let analysis = searcher.analyze_without(position, &[played], part);
        is_forced = analysis.is_none() && !matches!(position, AnyPosition::Vanishing(_));
        analysis
    };
    let rival = evaluate_by(search, position, nodes, budget);
    match (evaluation, rival.evaluation) {
        (Evaluation::Proven(value, _), _) if is_forced => {
            as_played(Evaluation::Proven(value, None))
        }
        _ if is_forced => as_played(evaluation),
        (_, Evaluation::Proven(Value::Win, _)) => rival,
        (Evaluation::Unknown, _) | (_, Evaluation::Unknown) => as_played(Evaluation::Unknown),
        (Evaluation::Proven(..), _) if rival.evaluation.lead_over(evaluation) > 0 => rival,
        (Evaluation::Proven(value, _), Evaluation::Proven(..)) => {
            as_played(Evaluation::Proven(value, None))
        }
        // One of the two is not proven, and may yet be better than the other's draw.
        (Evaluation::Proven(..), Evaluation::Estimate(_)) => {
            as_played(Evaluation::Estimate(Chance::EVEN))
        }
        (Evaluation::Estimate(own), _) => {
            match rival.evaluation.chance().filter(|&chance| chance > own) {
                Some(chance) => BestMoves { evaluation: Evaluation::Estimate(chance), ..rival },
                None => as_played(evaluation),
            }
        }
    }
}

/// Grades a move whose own search gave `evaluation`, against the best moves `before` it.
pub(super) fn judge(
    position: &AnyPosition,
    cell: Move,
    evaluation: Evaluation,
    before: &BestMoves,
) -> Reviewed {
    let evaluation = before.settle(cell, evaluation);
    let better = if before.best.contains(&cell) { None } else { before.best.first().copied() };
    let grade = grade(before.evaluation, evaluation, better.is_some());
    let is_faulted = matches!(grade, Grade::Slow | Grade::Mistake | Grade::Hasty | Grade::Doubtful);
    let better = if is_faulted { better } else { None };
    Reviewed {
        cell,
        position: position.after(cell),
        grade,
        best: before.evaluation,
        evaluation,
        better: better.map(|it| (it, reasons(position, it))),
        forced_win: Vec::new(),
    }
}

fn grade(best: Evaluation, evaluation: Evaluation, has_better: bool) -> Grade {
    match (best, evaluation) {
        (Evaluation::Proven(Value::Loss, Some(longest)), Evaluation::Proven(_, Some(plies)))
            if plies <= HASTY_PLIES && longest >= plies + HASTY_PLIES =>
        {
            Grade::Hasty
        }
        (Evaluation::Proven(Value::Loss, _), _) => Grade::AlreadyLost,
        (_, Evaluation::Proven(Value::Win, _)) if has_better && best.beats(evaluation) => {
            Grade::Slow
        }
        (_, Evaluation::Proven(Value::Win, _)) => Grade::Sound,
        (Evaluation::Proven(..), Evaluation::Proven(..)) if best.sign() > evaluation.sign() => {
            Grade::Mistake
        }
        (Evaluation::Proven(..), Evaluation::Proven(..)) => Grade::Sound,
        (Evaluation::Unknown, _) | (_, Evaluation::Unknown) => Grade::Unexamined,
        (_, Evaluation::Proven(Value::Loss, _)) => Grade::Doubtful,
        _ if best.lead_over(evaluation) >= MISTAKE => Grade::Doubtful,
        _ => Grade::Plausible,
    }
}
