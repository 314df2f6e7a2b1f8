//! Alpha-beta to a fixed depth, over an estimate. It sees every win and loss within that depth.

use std::cmp::Reverse;

use super::CENTRE_FIRST;
use super::node::Node;
use crate::engine::search::Window;
use crate::engine::{Analysis, Budget, Score};
use crate::rules::Position;
use crate::rules::connect_four::{ConnectFour, SIDEWAYS, column};

/// The most nodes of an analysis, which gains little from more.
const MAX_NODES: u64 = 50_000;
/// The points for a line of four cells that holds one or two discs of a side, and none of the other.
const ONE_DISC: i32 = 4;
const TWO_DISCS: i32 = 14;
/// The points for a threat, and what it is worth beyond that on a row that its side can claim by following up.
const THREAT: i32 = 40;
const ON_OWN_ROW: i32 = 70;

/// The score of a position for the side to move, after a search of so many plies. It means nothing once the budget
/// is exhausted.
pub fn to_depth(position: ConnectFour, plies: u8, budget: &mut Budget) -> Score {
    match position.outcome() {
        Some(outcome) => Score::of_ending(outcome, position.to_move(), 0),
        None => negamax(&Node::new(position), plies, 0, Window::above(-Score::INFINITE), budget),
    }
}

/// The score of a disc in an open column, after a search of so many plies, that move included.
pub fn of_move(position: ConnectFour, column: u8, plies: u8, budget: &mut Budget) -> Option<Score> {
    Some(-to_depth(position.dropped(column)?, plies - 1, budget).delayed(1))
}

pub fn best_column(position: ConnectFour, budget: &mut Budget) -> Option<u8> {
    Some(analyze(position, &CENTRE_FIRST, budget).best.first()?.col)
}

/// Searches ever deeper for the best of `columns`.
pub fn analyze(position: ConnectFour, columns: &[u8], budget: &mut Budget) -> Analysis {
    budget.part(100, MAX_NODES, |part| deepen(position, columns, part))
}

fn deepen(position: ConnectFour, columns: &[u8], budget: &mut Budget) -> Analysis {
    let best_at = |plies: u8, budget: &mut Budget| {
        let listed = CENTRE_FIRST.into_iter().filter(|column| columns.contains(column));
        let scored =
            listed.filter_map(|column| Some((column, of_move(position, column, plies, budget)?)));
        scored.min_by_key(|&(_, score)| Reverse(score))
    };
    // Even with no budget, it takes a win and blocks a line.
    let mut best = best_at(2, &mut Budget::of_nodes(u64::MAX));
    for plies in (4..=position.empty().count_ones() as u8 + 1).step_by(2) {
        if best.is_some_and(|(_, score)| score.is_decisive()) {
            break;
        }
        let deeper = best_at(plies, budget);
        if budget.is_exhausted() {
            break;
        }
        best = deeper;
    }
    let Some((column, score)) = best else { return Analysis::default() };
    Analysis {
        value: score.is_decisive().then(|| score.value()),
        plies: score.plies(),
        estimate: (!score.is_decisive()).then(|| score.points()),
        best: position.landing(column).into_iter().collect(),
        nodes: budget.nodes(),
    }
}

fn negamax(node: &Node, plies: u8, ply: u8, mut window: Window, budget: &mut Budget) -> Score {
    if !budget.spend() || node.empty_count == 0 {
        return Score::DRAW;
    }
    match plies {
        0 => return evaluate(node),
        _ if node.wins_at_once() => return Score::win_at(ply + 1),
        _ => {}
    }
    let moves = if plies == 1 { node.position.playable() } else { node.safe_moves };
    let mut best = Score::loss_at(ply + 2);
    for cell in CENTRE_FIRST.map(|index| moves & column(index)).into_iter().filter(|&it| it != 0) {
        best = best.max(-negamax(&node.after(cell), plies - 1, ply + 1, -window, budget));
        window.alpha = window.alpha.max(best);
        if best >= window.beta {
            break;
        }
    }
    best
}

fn evaluate(node: &Node) -> Score {
    let Node { position, own_threats, opposing_threats, .. } = *node;
    let own = prospects(position.own(), position.empty(), own_threats, node.own_rows());
    let opposing =
        prospects(position.opposing(), position.empty(), opposing_threats, !node.own_rows());
    Score::estimate(own - opposing)
}

/// The points of one side, which has these `discs` and `threats`, and can claim these `rows`.
fn prospects(discs: u64, empty: u64, threats: u64, rows: u64) -> i32 {
    let count = |cells: u64| cells.count_ones() as i32;
    let along = |step: u32| {
        let (mut open, mut one, mut two) = (u64::MAX, 0, 0);
        for shift in (0..4).map(|index| index * step) {
            open &= (discs | empty) >> shift;
            two |= one & discs >> shift;
            one |= discs >> shift;
        }
        ONE_DISC * count(open & one & !two) + TWO_DISCS * count(open & two)
    };
    SIDEWAYS.into_iter().chain([1]).map(along).sum::<i32>()
        + THREAT * count(threats)
        + ON_OWN_ROW * count(threats & rows)
}
