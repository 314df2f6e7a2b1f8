//! Swiss pairing. From the top down, each player gets the most fitting opponent who leaves a way to pair
//! this round and all later ones without a rematch.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::hash::Hash;

use super::schedule::Schedule;

/// The player who opens, and their opponent or `None` for a bye.
pub type Pair<P> = (P, Option<P>);

/// A player with their points, in any unit.
pub type Ranked<P> = (P, u32);

/// Pairs the players, who are ranked with their points, for the first of `rounds` that follow the `earlier`
/// ones. It returns `None` if even that one would take a rematch.
pub fn pair<P: Copy + Eq + Hash>(
    ranked: Vec<Ranked<P>>,
    earlier: &[Vec<Pair<P>>],
    rounds: usize,
) -> Option<Vec<Pair<P>>> {
    if ranked.len() < 2 {
        return None;
    }
    let history = History::of(earlier);
    let players: Vec<P> = ranked.iter().map(|&(player, _)| player).collect();
    let mut schedule = history.longest_schedule(&players, rounds)?;
    let mut waiting: Vec<usize> = (0..players.len()).collect();
    let mut bye = None;
    if players.len() % 2 == 1 {
        // The bye goes to the lowest of those who have sat out least, which a latecomer never has.
        let mut order = waiting.clone();
        order.sort_by_cached_key(|&rank| (history.rounds_sat_out(players[rank]), Reverse(rank)));
        let rank = order.into_iter().find(|&rank| schedule.fix((rank, players.len())))?;
        bye = Some((players[waiting.remove(rank)], None));
    }
    let mut pairings = Vec::new();
    while let Some(&first) = waiting.first() {
        let other = candidates(&ranked, &waiting).find(|&other| schedule.fix((first, other)))?;
        pairings.push(history.with_fair_sides(players[first], players[other]));
        waiting.retain(|&rank| rank != first && rank != other);
    }
    pairings.extend(bye);
    Some(pairings)
}

/// The opponents for the first of `waiting`, the most fitting first. That is the nearest in points, and
/// among equals the one half-way down their group, so that the best do not meet at once.
fn candidates<P>(ranked: &[Ranked<P>], waiting: &[usize]) -> impl Iterator<Item = usize> {
    let points = |index: usize| ranked[waiting[index]].1;
    let middle = (0..waiting.len()).filter(|&index| points(index) == points(0)).count() / 2;
    let mut indices: Vec<usize> = (1..waiting.len()).collect();
    indices.sort_by_key(|&index| (points(0).abs_diff(points(index)), index.abs_diff(middle)));
    indices.into_iter().map(|index| waiting[index])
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

    /// The number of rounds in which `player` had the bye, or was not in.
    fn rounds_sat_out(&self, player: P) -> usize {
        self.earlier.len() - self.met.iter().filter(|(one, _)| *one == player).count()
    }

    /// A schedule for as many of `rounds` as there can be. If it can, it gives the bye to nobody who has sat out.
    fn longest_schedule(&self, players: &[P], rounds: usize) -> Option<Schedule> {
        let seats = players.len().next_multiple_of(2);
        let may_meet = |one: usize, other: usize, repeats_byes: bool| match (
            players.get(one),
            players.get(other),
        ) {
            _ if one == other => false,
            (Some(&one), Some(&other)) => !self.met.contains(&(one, other)),
            (Some(&player), None) | (None, Some(&player)) => {
                repeats_byes || self.rounds_sat_out(player) == 0
            }
            (None, None) => false,
        };
        let find = |rounds: usize, repeats_byes: bool| {
            let row =
                |one: usize| (0..seats).map(|other| may_meet(one, other, repeats_byes)).collect();
            Schedule::find((0..seats).map(row).collect(), repeats_byes, rounds)
        };
        let has_bye = seats > players.len();
        (1..=rounds.min(seats - 1)).rev().find_map(|rounds| {
            find(rounds, false).or_else(|| has_bye.then(|| find(rounds, true))?)
        })
    }

    /// Lets the player open who has done so less often.
    fn with_fair_sides(&self, one: P, other: P) -> Pair<P> {
        let openings = |player| {
            self.earlier.iter().flatten().filter(|it| it.0 == player && it.1.is_some()).count()
        };
        if openings(other) < openings(one) { (other, Some(one)) } else { (one, Some(other)) }
    }
}
