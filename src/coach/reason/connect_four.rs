//! What a move does in Connect Four. A threat is an empty cell that would complete a side's four, whether or not a
//! disc can land there yet.

use super::Reason;
use crate::engine::connect_four::node::{Node, threats};
use crate::rules::connect_four::{COLUMNS, bit, cells, column};
use crate::rules::{ConnectFour, Move};

/// What the move stops, and then what it threatens. It is empty if the move does neither.
pub fn reasons(position: ConnectFour, cell: Move) -> Vec<Reason> {
    let before = Node::new(position);
    let after = before.after(bit(cell));
    defence(&before, &after, bit(cell)).into_iter().chain(attack(&before, &after)).collect()
}

fn defence(before: &Node, after: &Node, cell: u64) -> Option<Reason> {
    if before.opposing_threats & cell != 0 {
        return Some(Reason::Blocks);
    }
    let fork = forking_cells(before.position.opposing(), before.own_threats, before.position);
    // A threat that must be answered at once only puts the fork off.
    let later_threats = after.opposing_threats & !after.position.playable();
    let is_stopped = forking_cells(after.position.own(), later_threats, after.position) == 0;
    if is_stopped { cells(fork).next().map(Reason::StopsFork) } else { None }
}

fn attack(before: &Node, after: &Node) -> Option<Reason> {
    // A win that was there for the taking is no threat of this move's.
    let own = after.opposing_threats & !(before.own_threats & before.position.playable());
    let ready = own & after.position.playable();
    if ready.count_ones() >= 2 {
        return Some(Reason::Forks(cells(ready).collect()));
    }
    if let Some(cell) = cells(ready).next() {
        return Some(if own & ready << 1 != 0 {
            Reason::StacksThreats(cell)
        } else if before.own_threats & ready != 0 {
            Reason::GivesUpThreat(cell)
        } else {
            Reason::Threatens(cell)
        });
    }
    // Of several, the lowest comes into play first.
    let cell = cells(own & !before.own_threats).last()?;
    Some(Reason::LaterThreat { cell, is_on_own_row: before.own_rows() & bit(cell) != 0 })
}

/// The cells where one more of a side's `discs` would make two threats that can be played at once, without making
/// one of the `opposing_threats` playable.
fn forking_cells(discs: u64, opposing_threats: u64, position: ConnectFour) -> u64 {
    let forks = |&cell: &u64| {
        let playable = position.with_disc(cell).playable();
        (threats(discs | cell) & playable).count_ones() >= 2 && opposing_threats & playable == 0
    };
    (0..COLUMNS)
        .map(|index| position.playable() & column(index))
        .filter(|&cell| cell != 0)
        .filter(forks)
        .sum()
}
