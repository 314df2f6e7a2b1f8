//! The order of a tournament's players.

use std::cmp::Reverse;

use super::pairing::Points;
use super::{Format, Pairing, Seed, Status, Tournament};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// The place, from 1. Only those who go out of a knockout in the same round share one.
    pub place: usize,
    pub seed: Seed,
    pub points: Points,
    /// The points that the player won from those with the same score, less the points lost to them.
    direct: i64,
    /// The Sonneborn-Berger score: each point, multiplied by the points of the opponent who gave it. In an
    /// arena it is the number of wins.
    pub tie_break: Points,
    /// The round of a knockout, from 1, in which the player went out.
    pub out_in: Option<usize>,
}

pub fn of(tournament: &Tournament) -> Vec<Standing> {
    let unsorted =
        if tournament.is_arena() { of_sheets(tournament) } else { of_rounds(tournament) };
    in_order(tournament, unsorted)
}

fn of_sheets(tournament: &Tournament) -> Vec<Standing> {
    let standing = |seed: Seed| {
        let sheet = &tournament.entrant(seed).sheet;
        let [points, tie_break] = [sheet.points, sheet.wins].map(Points::whole);
        Standing { place: 0, seed, points, direct: 0, tie_break, out_in: None }
    };
    tournament.seeds().map(standing).collect()
}

fn of_rounds(tournament: &Tournament) -> Vec<Standing> {
    let met = pairings_by_player(tournament);
    let is_void: Vec<bool> =
        tournament.seeds().map(|it| is_void(tournament, it, &met[it.0])).collect();
    let whole = Points(Points::WIN.0 * tournament.plan.games_per_pairing() as u32);
    let scored = |player: Seed, pairing: &Pairing| match pairing.opponent_of(player) {
        None if tournament.plan.format == Format::Swiss => whole,
        _ if is_void[player.0] => Points::default(),
        Some(opponent) if is_void[opponent.0] => whole,
        _ => pairing.points_of(player),
    };
    let points_of = |player: Seed| met[player.0].iter().map(|it| scored(player, it)).sum();
    let points: Vec<Points> = tournament.seeds().map(points_of).collect();
    let standing = |seed: Seed| {
        let weighed = |it: &&Pairing| Some(scored(seed, it).times(points[it.opponent_of(seed)?.0]));
        let margin = |it: &&Pairing| {
            let opponent =
                it.opponent_of(seed).filter(|other| points[other.0] == points[seed.0])?;
            Some(i64::from(scored(seed, it).0) - i64::from(scored(opponent, it).0))
        };
        Standing {
            place: 0,
            seed,
            points: points[seed.0],
            direct: met[seed.0].iter().filter_map(margin).sum(),
            tie_break: met[seed.0].iter().filter_map(weighed).sum(),
            out_in: out_in(tournament, seed, &met[seed.0]),
        }
    };
    tournament.seeds().map(standing).collect()
}

fn pairings_by_player(tournament: &Tournament) -> Vec<Vec<&Pairing>> {
    let mut met = vec![Vec::new(); tournament.entrants.len()];
    for pairing in tournament.rounds.iter().flatten() {
        pairing.players().for_each(|player| met[player.0].push(pairing));
    }
    met
}

/// Whether a player has gone from a round robin. They then lose all their pairings, the earlier ones
/// too, since it would be unfair that only some had to play them. That is not so if they have played
/// at least half of the others.
fn is_void(tournament: &Tournament, player: Seed, met: &[&Pairing]) -> bool {
    let entrant = tournament.entrant(player);
    tournament.plan.format == Format::RoundRobin
        && entrant.status != Status::Active
        && 2 * met.iter().filter(|it| it.played > 0).count() < tournament.entrants.len() - 1
}

fn out_in(tournament: &Tournament, player: Seed, met: &[&Pairing]) -> Option<usize> {
    let last = met.last()?;
    let is_knockout = tournament.plan.format == Format::Knockout;
    (is_knockout && last.is_over(&tournament.plan) && last.leader() != player).then_some(met.len())
}

/// Sorts the players, and gives them their places.
fn in_order(tournament: &Tournament, mut standings: Vec<Standing>) -> Vec<Standing> {
    let is_knockout = tournament.plan.format == Format::Knockout;
    let merit = |it: &Standing| {
        let is_qualified = tournament.entrant(it.seed).status != Status::Disqualified;
        let score = (!is_knockout).then_some((it.points, it.direct, it.tie_break));
        // Points from no-shows alone put nobody in an arena above somebody who has played.
        let has_played = tournament.entrant(it.seed).sheet.has_moved;
        (is_qualified, has_played, it.out_in.unwrap_or(usize::MAX), score)
    };
    standings.sort_by_key(|it| (Reverse(merit(it)), it.seed));
    for index in 0..standings.len() {
        let is_shared =
            is_knockout && index > 2 && merit(&standings[index]) == merit(&standings[index - 1]);
        standings[index].place = if is_shared { standings[index - 1].place } else { index + 1 };
    }
    standings
}
