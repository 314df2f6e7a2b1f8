//! The formats that have rounds.

use std::collections::{HashMap, HashSet};

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use crate::model::game::testing::{NOON, user};
use crate::model::tournament::testing::{advance, begun, play_games, start_games};
use crate::model::tournament::*;
use crate::model::{Leg, Named};
use crate::rules::{Mark, Variant};

fn of(format: Format, variant: Variant, players: usize) -> Tournament {
    begun(format, variant, (0..players).map(|seed| seed.to_string()))
}

/// A game that was played or not turned up to: its round, its players, and each one's half points.
type Played = (usize, [Seed; 2], [u32; 2]);

/// Plays a tournament to its end in a random order, with no-shows, leavers, bans and late entries.
fn simulate(tournament: &mut Tournament, trouble: f64, rng: &mut StdRng) -> Vec<Played> {
    let mut live: Vec<DueGame> = Vec::new();
    let mut played = Vec::new();
    for _ in 0..100_000 {
        let rounds = tournament.rounds.len();
        live.extend(start_games(tournament));
        if tournament.state == State::Finished {
            assert!(live.is_empty());
            return played;
        }
        if tournament.rounds.len() > rounds && tournament.plan.format == Format::Swiss {
            check_swiss_round(tournament);
        }
        let playing: HashSet<Seed> = live.iter().flat_map(|game| game.players).collect();
        assert_eq!(playing.len(), 2 * live.len(), "somebody is in two games");

        let DueGame { pairing, players, fixture, .. } =
            live.swap_remove(rng.random_range(0..live.len()));
        let winner = *[Some(Mark::X), Some(Mark::O), None].choose(rng).unwrap();
        let winner = winner.or((fixture.leg == Leg::Decider).then_some(Mark::O));
        let halves = Mark::BOTH.map(|side| winner.map_or(1, |it| 2 * u32::from(it == side)));
        played.push((tournament.rounds.len(), players, halves));
        tournament.record(
            pairing,
            Report {
                is_no_show: winner.is_some() && rng.random_bool(trouble),
                ..Report::played(winner, NOON)
            },
        );

        let somebody = user(&rng.random_range(0..tournament.entrants.len() + 2).to_string());
        match rng.random_range(0.0..1.0) / trouble {
            ..1.0 => drop(tournament.leave(&somebody)),
            ..2.0 => drop(tournament.join(Named { user: somebody, name: None }, NOON)),
            ..2.2 => tournament.disqualify(|it| *it == somebody),
            _ => {}
        }
    }
    panic!("it never ends");
}

/// Whether `players` can all be paired without a rematch, by trying every way.
fn can_pair(players: &[Seed], met: &HashSet<[Seed; 2]>) -> bool {
    let Some((&first, rest)) = players.split_first() else { return true };
    rest.iter().filter(|&&other| !met.contains(&[first, other])).any(|&other| {
        can_pair(&Vec::from_iter(rest.iter().copied().filter(|&it| it != other)), met)
    })
}

fn check_swiss_round(tournament: &Tournament) {
    let (round, earlier) = tournament.rounds.split_last().unwrap();
    let pairs = earlier.iter().flatten().filter_map(|it| Some([it.first, it.second?]));
    let met: HashSet<[Seed; 2]> =
        pairs.flat_map(|[one, other]| [[one, other], [other, one]]).collect();
    assert!(
        round.iter().all(|it| it.second.is_none_or(|second| !met.contains(&[it.first, second])))
    );
    let mut paired: Vec<Seed> = round.iter().flat_map(Pairing::players).collect();
    paired.sort();
    assert!(tournament.seeds().filter(|&it| tournament.is_active(it)).eq(paired.iter().copied()));

    if tournament.rounds.len() < tournament.round_count() {
        // The bye may have been placed so as to leave room for the later rounds.
        return;
    }
    let byes = |seed| earlier.len() - met.iter().filter(|[one, _]| *one == seed).count();
    for bye in round.iter().filter(|it| it.second.is_none() && byes(it.first) > 0) {
        for &other in paired.iter().filter(|&&it| byes(it) < byes(bye.first)) {
            let rest: Vec<Seed> = paired.iter().copied().filter(|&it| it != other).collect();
            assert!(!can_pair(&rest, &met), "{other:?} could have had the bye");
        }
    }
}

/// Each player's half points, from the log of the games. Whatever a pairing lacks was a bye or a forfeit.
fn recount(tournament: &Tournament, played: &[Played]) -> HashMap<Seed, u32> {
    let whole = 2 * tournament.plan.games_per_pairing() as u32;
    let mut halves: HashMap<Seed, u32> = tournament.seeds().map(|seed| (seed, 0)).collect();
    for (number, round) in (1..).zip(&tournament.rounds) {
        for pairing in round {
            let games: Vec<_> = played
                .iter()
                .filter(|it| it.0 == number && it.1.contains(&pairing.first))
                .collect();
            for (seed, points) in
                games.iter().flat_map(|(_, players, points)| players.iter().zip(points))
            {
                *halves.get_mut(seed).unwrap() += points;
            }
            for score in &pairing.scores[games.len()..] {
                let winner = match score {
                    pairing::GameScore::First => Some(pairing.first),
                    pairing::GameScore::Second => pairing.second,
                    other => {
                        assert_eq!(*other, pairing::GameScore::Neither);
                        None
                    }
                };
                winner.into_iter().for_each(|seed| *halves.get_mut(&seed).unwrap() += 2);
            }
            if pairing.second.is_none() && tournament.plan.format == Format::Swiss {
                *halves.get_mut(&pairing.first).unwrap() += whole;
            }
        }
    }
    halves
}

#[test]
fn every_format_ends_with_one_champion_whatever_happens() {
    for (format, players) in [Format::Knockout, Format::Swiss, Format::RoundRobin]
        .iter()
        .flat_map(|&it| (2..=40).map(move |n| (it, n)))
    {
        for (seed, trouble) in [1e-9, 0.03, 0.3].into_iter().enumerate() {
            let rng = &mut StdRng::seed_from_u64((players * 3 + seed) as u64);
            let variant =
                *[Variant::CLASSIC, Variant::VANISHING, Variant::SWAP2].choose(rng).unwrap();
            let mut tournament = of(format, variant, players);
            if format == Format::Swiss {
                tournament.fixed_rounds = Some(rng.random_range(SWISS_ROUNDS));
            }
            let played = simulate(&mut tournament, trouble, rng);
            let standings = tournament.standings();
            assert_eq!(standings.iter().filter(|it| it.place == 1).count(), 1);
            assert_eq!(standings.len(), tournament.entrants.len());

            let all_stayed = tournament.seeds().all(|seed| tournament.is_active(seed));
            if format != Format::RoundRobin || all_stayed {
                let counted: HashMap<_, _> =
                    standings.iter().map(|it| (it.seed, it.points.0 / 2)).collect();
                assert_eq!(counted, recount(&tournament, &played), "{tournament:?}");
            }
            let qualified: Vec<_> = standings
                .iter()
                .filter(|it| tournament.entrant(it.seed).status != Status::Disqualified)
                .collect();
            match format {
                Format::Knockout => {
                    assert_eq!(standings.iter().filter(|it| it.out_in.is_none()).count(), 1)
                }
                _ => assert!(qualified.is_sorted_by(|a, b| a.points >= b.points)),
            }
            if format == Format::Swiss && trouble < 0.001 {
                assert_eq!(tournament.rounds.len(), tournament.round_count());
            }
            if format == Format::RoundRobin && trouble < 0.001 {
                let openings: HashSet<_> =
                    played.iter().map(|(_, [x, o], _)| (x.min(o), x.max(o))).collect();
                assert_eq!(openings.len(), players * (players - 1) / 2);
            }
        }
    }
}

fn pairs(tournament: &Tournament) -> String {
    let pair = |it: &Pairing| {
        it.players().map(|seed| seed.number().to_string()).collect::<Vec<_>>().join("-")
    };
    tournament.pairings().iter().map(pair).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_knockout_gives_its_best_seeds_the_byes_and_keeps_them_apart() {
    let mut tournament = of(Format::Knockout, Variant::SWAP2, 6);
    advance(&mut tournament);
    assert_eq!(pairs(&tournament), "1 4-5 2 3-6");
    for expected in ["1-4 2-3", "1-2"] {
        play_games(&mut tournament);
        assert_eq!(pairs(&tournament), expected);
    }
    play_games(&mut tournament);
    assert_eq!(
        Vec::from_iter(tournament.standings().iter().map(|it| it.place)),
        [1, 2, 3, 3, 5, 5]
    );
    assert_eq!(tournament.champion(), Some(&user("0")));
}

#[test]
fn a_decider_gives_the_better_seed_the_better_side() {
    for (variant, expected) in [(Variant::CLASSIC, [1, 0]), (Variant::VANISHING, [0, 1])] {
        let mut tournament = of(Format::Knockout, variant, 2);
        for _ in 0..2 {
            start_games(&mut tournament);
            tournament.record(0, Report::played(None, NOON));
        }
        let decider = start_games(&mut tournament)[0];
        assert_eq!((decider.fixture.leg, decider.players), (Leg::Decider, expected.map(Seed)));
    }
}

#[test]
fn a_swiss_folds_each_score_group_and_breaks_ties_by_the_opponents() {
    let mut tournament = of(Format::Swiss, Variant::SWAP2, 7);
    advance(&mut tournament);
    assert_eq!(pairs(&tournament), "1-4 2-5 3-6 7");
    play_games(&mut tournament);
    assert_eq!(pairs(&tournament), "1-3 7-2 4-5 6");
    play_games(&mut tournament);
    // The third round has begun, so its bye counts already.
    assert!(pairs(&tournament).ends_with(" 5"));
    let line = |it: &Standing| format!("{}:{}/{}", it.seed.number(), it.points, it.tie_break);
    assert_eq!(
        tournament.standings().iter().map(line).collect::<Vec<_>>().join(" "),
        "1:2/2 2:2/2 3:1/1 4:1/1 7:1/0 5:1/0 6:1/0"
    );
}

#[test]
fn a_small_swiss_plays_all_its_rounds_whatever_the_results() {
    for (players, seed) in (3..=10).flat_map(|players| (0..25).map(move |seed| (players, seed))) {
        let mut tournament = of(Format::Swiss, Variant::SWAP2, players);
        let rounds = players.next_multiple_of(2) - 1;
        tournament.fixed_rounds = Some(rounds as _);
        simulate(&mut tournament, 1e-9, &mut StdRng::seed_from_u64(seed));
        assert_eq!(tournament.rounds.len(), rounds, "{players} players, seed {seed}");
    }
}

#[test]
fn a_latecomer_does_not_get_the_bye() {
    let mut tournament = of(Format::Swiss, Variant::SWAP2, 8);
    advance(&mut tournament);
    tournament.join(Named { user: user("late"), name: None }, NOON).unwrap();
    play_games(&mut tournament);
    let bye = tournament.pairings().iter().find(|it| it.second.is_none()).unwrap();
    assert_eq!(bye.first.number(), 8);
}

#[test]
fn the_direct_result_breaks_a_tie_before_the_opponents_scores() {
    let mut tournament = of(Format::Swiss, Variant::SWAP2, 8);
    let won = |winner: usize, loser: usize| Pairing {
        scores: vec![pairing::GameScore::First],
        ..Pairing::new(Seed(winner), Some(Seed(loser)))
    };
    tournament.rounds = vec![
        vec![won(1, 0), won(2, 4), won(3, 5), won(6, 7)],
        vec![won(0, 2), won(1, 7), won(3, 4), won(6, 5)],
        vec![won(0, 3), won(1, 4), won(2, 6), won(5, 7)],
        vec![won(0, 6), won(5, 1), won(4, 7), won(2, 3)],
    ];
    tournament.rounds[3][3].scores = vec![pairing::GameScore::Draw];
    let standings = tournament.standings();
    let [first, second] = [&standings[0], &standings[1]];
    assert!(
        first.seed == Seed(1)
            && first.points == second.points
            && first.tie_break < second.tie_break
    );
}

#[test]
fn whoever_leaves_a_round_robin_early_loses_to_everybody_alike() {
    for (rounds_played, expected) in [(1, "5 4 3 2 1 0"), (3, "5 3 3 3 1 0")] {
        let mut tournament = of(Format::RoundRobin, Variant::SWAP2, 6);
        (0..rounds_played).for_each(|_| play_games(&mut tournament));
        tournament.leave(&user("0")).unwrap();
        (0..5).for_each(|_| play_games(&mut tournament));
        let points: Vec<String> =
            tournament.standings().iter().map(|it| it.points.to_string()).collect();
        assert_eq!(points.join(" "), expected);
    }
}
