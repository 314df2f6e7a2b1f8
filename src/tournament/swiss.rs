//! Swiss pairing. From the top down, each player gets the most fitting opponent who leaves a way to pair
//! all the rest without a rematch. A maximum matching tells whether there is such a way.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::hash::Hash;

use petgraph::algo::maximum_matching;
use petgraph::graph::{NodeIndex, UnGraph};

/// The player who opens, and their opponent or `None` for a bye.
pub type Pair<P> = (P, Option<P>);

/// A player with their points, in any unit.
pub type Ranked<P> = (P, u32);

/// Pairs the players, who are ranked with their points, after the `earlier` rounds. It returns `None` if
/// that would take a rematch.
pub fn pair<P: Copy + Eq + Hash>(
    ranked: Vec<Ranked<P>>,
    earlier: &[Vec<Pair<P>>],
) -> Option<Vec<Pair<P>>> {
    if ranked.len() < 2 {
        return None;
    }
    let history = History::of(earlier);
    let (mut waiting, bye) = without_bye(ranked, &history)?;
    let mut pairings = Vec::new();
    while !waiting.is_empty() {
        let (player, _) = waiting[0];
        let fits = |&index: &usize| {
            !history.have_met(player, waiting[index].0)
                && history.can_pair(&without(&waiting, &[0, index]))
        };
        let index = candidates(&waiting).into_iter().find(fits)?;
        pairings.push(history.with_fair_sides(player, waiting[index].0));
        waiting = without(&waiting, &[0, index]);
    }
    pairings.extend(bye.map(|player| (player, None)));
    Some(pairings)
}

/// Gives an odd field's bye to the lowest of those who have had fewest, if the rest can then be paired.
fn without_bye<P: Copy + Eq + Hash>(
    ranked: Vec<Ranked<P>>,
    history: &History<P>,
) -> Option<(Vec<Ranked<P>>, Option<P>)> {
    if ranked.len().is_multiple_of(2) {
        return Some((ranked, None));
    }
    let mut order: Vec<usize> = (0..ranked.len()).collect();
    order.sort_by_cached_key(|&index| (history.byes(ranked[index].0), Reverse(index)));
    let index = order.into_iter().find(|&index| history.can_pair(&without(&ranked, &[index])))?;
    Some((without(&ranked, &[index]), Some(ranked[index].0)))
}

/// The opponents for the first of `waiting`, the most fitting first. That is the nearest in points, and
/// among equals the one half-way down their group, so that the best do not meet at once.
fn candidates<P: Copy>(waiting: &[Ranked<P>]) -> Vec<usize> {
    let (_, points) = waiting[0];
    let middle = waiting.iter().filter(|&&(_, it)| it == points).count() / 2;
    let mut indices: Vec<usize> = (1..waiting.len()).collect();
    indices.sort_by_key(|&index| (points.abs_diff(waiting[index].1), index.abs_diff(middle)));
    indices
}

fn without<P: Copy>(players: &[Ranked<P>], taken: &[usize]) -> Vec<Ranked<P>> {
    let kept = players.iter().enumerate().filter(|(index, _)| !taken.contains(index));
    kept.map(|(_, &player)| player).collect()
}

/// What the earlier rounds mean for the next.
struct History<'a, P> {
    earlier: &'a [Vec<Pair<P>>],
    met: HashSet<(P, P)>,
}

impl<'a, P: Copy + Eq + Hash> History<'a, P> {
    fn of(earlier: &'a [Vec<Pair<P>>]) -> Self {
        let pairs = earlier.iter().flatten().filter_map(|it| Some((it.0, it.1?)));
        Self { earlier, met: pairs.flat_map(|(one, other)| [(one, other), (other, one)]).collect() }
    }

    fn have_met(&self, one: P, other: P) -> bool {
        self.met.contains(&(one, other))
    }

    fn byes(&self, player: P) -> usize {
        self.earlier.iter().flatten().filter(|it| it.0 == player && it.1.is_none()).count()
    }

    /// Whether an even number of players can all be paired without a rematch.
    fn can_pair(&self, players: &[Ranked<P>]) -> bool {
        // By Dirac's theorem they can, as long as each has yet to meet at least half of them.
        if players.len() > 2 * self.earlier.len() + 1 {
            return true;
        }
        let mut graph = UnGraph::<P, ()>::default();
        for &(player, _) in players {
            let node = graph.add_node(player);
            for other in (0..node.index()).map(NodeIndex::new) {
                if !self.have_met(player, graph[other]) {
                    graph.add_edge(node, other, ());
                }
            }
        }
        maximum_matching(&graph).is_perfect()
    }

    /// Lets the player open who has done so less often.
    fn with_fair_sides(&self, one: P, other: P) -> Pair<P> {
        let openings = |player| {
            self.earlier.iter().flatten().filter(|it| it.0 == player && it.1.is_some()).count()
        };
        if openings(other) < openings(one) { (other, Some(one)) } else { (one, Some(other)) }
    }
}
