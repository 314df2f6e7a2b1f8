//! Arenas, second by second, with players who come and go.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use crate::model::game::testing::{NOON, user};
use crate::model::tournament::testing::{begun, start_games_at};
use crate::model::tournament::{Format, Report, Seed, State, Status, Tournament};
use crate::model::{Named, Period, Timestamp};
use crate::rules::{Mark, Variant};

const LENGTH: u64 = 300;
/// The longest that the manual lets two players wait who are both free, and the same if they have just met.
const LONGEST_WAIT: u64 = 8;
const LONGEST_WAIT_TO_MEET_AGAIN: u64 = 33;
/// The time before the end in which nobody is paired.
const LAST_CALL: u64 = 10;

fn at(second: u64) -> Timestamp {
    NOON + Duration::from_secs(second)
}

fn arena(players: usize) -> Tournament {
    let mut arena = begun(Format::Arena, Variant::GOMOKU, (0..players).map(|it| it.to_string()));
    arena.plan.duration = Some(Duration::from_secs(LENGTH));
    arena
}

fn record(arena: &mut Tournament, x: Seed, report: Report) {
    arena.record(arena.pairings().iter().position(|it| it.first == x).unwrap(), report);
}

/// What an onlooker has seen of an arena.
#[derive(Default)]
struct Log {
    /// The players of each live game, and the second in which it will end.
    live: Vec<([Seed; 2], u64)>,
    results: Vec<([Seed; 2], Report)>,
    free_since: HashMap<Seed, u64>,
    last_opponent: HashMap<Seed, Seed>,
}

impl Log {
    fn have_just_met(&self, one: Seed, other: Seed) -> bool {
        self.last_opponent.get(&one) == Some(&other) || self.last_opponent.get(&other) == Some(&one)
    }

    /// Ends the games whose time has come, and returns whether there were any.
    fn end_games(&mut self, arena: &mut Tournament, now: u64, rng: &mut StdRng) -> bool {
        let ended = Vec::from_iter(self.live.extract_if(.., |(_, end)| *end <= now));
        for &(players @ [x, o], _) in &ended {
            let winner = *[Some(Mark::X), Some(Mark::O), None].choose(rng).unwrap();
            let report = Report {
                is_no_show: winner.is_some() && rng.random_bool(0.05),
                is_quick_draw: winner.is_none() && rng.random_bool(0.5),
                ..Report::played(winner, at(now))
            };
            record(arena, x, report);
            if report.is_no_show
                && let Some(winner) = winner
            {
                assert!(!arena.is_active(players[winner.other().index()]));
            }
            self.results.push((players, report));
            self.last_opponent.extend([(x, o), (o, x)]);
        }
        !ended.is_empty()
    }

    fn start_games(&mut self, arena: &mut Tournament, now: u64, rng: &mut StdRng) {
        for due in start_games_at(arena, at(now)) {
            let [x, o] = due.players;
            assert!(arena.is_active(x) && arena.is_active(o));
            let has_waited =
                |seed| self.free_since.get(&seed).is_some_and(|since| now >= since + 30);
            let are_alone = arena.seeds().filter(|&it| arena.is_active(it)).count() == 2;
            assert!(!self.have_just_met(x, o) || are_alone || has_waited(x) && has_waited(o));
            self.live.push((due.players, now + rng.random_range(1..60)));
        }
    }

    fn check(&mut self, arena: &Tournament, now: u64) {
        let playing: HashSet<Seed> = self.live.iter().flat_map(|(players, _)| *players).collect();
        assert_eq!(playing.len(), 2 * self.live.len(), "somebody is in two games");
        for seed in arena.seeds() {
            if arena.is_active(seed) && !playing.contains(&seed) {
                self.free_since.entry(seed).or_insert(now);
            } else {
                self.free_since.remove(&seed);
            }
        }
        if arena.is_closing(at(now)) {
            return;
        }
        for (&one, &since) in
            self.free_since.iter().filter(|(_, since)| now - **since > LONGEST_WAIT)
        {
            for (&other, &other_since) in self.free_since.iter().filter(|(other, _)| **other != one)
            {
                let longest = if self.have_just_met(one, other) {
                    LONGEST_WAIT_TO_MEET_AGAIN
                } else {
                    LONGEST_WAIT
                };
                assert!(
                    now - since.max(other_since) <= longest,
                    "{one:?} and {other:?} wait at {now}"
                );
            }
        }
    }

    /// Each player's points and wins, by the rules of the manual.
    fn recount(&self, seed: Seed) -> (u32, u32) {
        let own = self.results.iter().filter_map(|(players, report)| {
            let side = Mark::BOTH[players.iter().position(|&it| it == seed)?];
            Some(match report.winner {
                Some(winner) => 2 * u32::from(winner == side),
                None => u32::from(!report.is_quick_draw),
            })
        });
        let plain = Vec::from_iter(own);
        let doubled = |index: usize| plain[index] << u32::from(plain[..index].ends_with(&[2, 2]));
        ((0..plain.len()).map(doubled).sum(), plain.iter().filter(|&&it| it == 2).count() as u32)
    }
}

/// Somebody joins, pauses, comes back or is removed. It returns whether that changed anything.
fn come_or_go(arena: &mut Tournament, crowd: usize, now: u64, rng: &mut StdRng) -> bool {
    let somebody = user(&rng.random_range(0..crowd).to_string());
    match rng.random_range(0..40) {
        0 => arena.disqualify(|it| *it == somebody),
        1..15 => return arena.leave(&somebody).is_ok(),
        _ => return arena.join(Named { user: somebody, name: None }, at(now)).is_ok(),
    }
    true
}

#[test]
fn an_arena_is_fair_prompt_and_on_time_whoever_comes_and_goes() {
    for crowd in (2..=24).chain([33, 64, 101, 150, 199, 200]) {
        let rng = &mut StdRng::seed_from_u64(crowd as u64);
        let mut arena = arena(rng.random_range(0..=crowd));
        let (outage_at, outage) = (rng.random_range(1..LENGTH), rng.random_range(0..2) * 77);
        let mut log = Log::default();
        let (mut now, mut due) = (0, Some(NOON));
        while arena.state == State::Running {
            let mut uptime = vec![Period { start: NOON, end: at(now.min(outage_at)) }];
            if now == outage_at {
                now += outage;
            }
            if now >= outage_at {
                uptime.push(Period { start: at(outage_at + outage), end: at(now) });
            }
            arena.give_back_outages(&uptime);
            // The job runs only when the arena has asked for it, or something has happened.
            let mut has_news = log.end_games(&mut arena, now, rng);
            for _ in 0..crowd.div_ceil(20) {
                has_news |= rng.random_bool(0.2) && come_or_go(&mut arena, crowd, now, rng);
                log.free_since.retain(|&seed, _| arena.is_active(seed));
            }
            if has_news || due <= Some(at(now)) {
                let games = log.live.len();
                log.start_games(&mut arena, now, rng);
                assert!(log.live.len() == games || now + LAST_CALL <= LENGTH + outage);
                due = arena.next_due(at(now));
            }
            log.check(&arena, now);
            now += 1;
        }
        assert_eq!(now - 1, LENGTH + outage, "{crowd}");

        let standings = arena.standings();
        assert_eq!(standings.len(), arena.entrants.len());
        for standing in &standings {
            let (points, wins) = log.recount(standing.seed);
            assert_eq!(
                [standing.points, standing.tie_break].map(|it| it.to_string()),
                [points, wins].map(|it| it.to_string())
            );
        }
        let qualified =
            standings.iter().filter(|it| arena.entrant(it.seed).status != Status::Disqualified);
        let merits = qualified.map(|it| (arena.keeps_place(it), it.points, it.tie_break));
        assert!(merits.rev().is_sorted());
    }
}

/// Plays a wave in every ten seconds, whose games the better seed wins at once, and returns each wave's games.
fn waves(arena: &mut Tournament, count: u64) -> Vec<Vec<[usize; 2]>> {
    let mut wave = |number: u64| {
        let games =
            Vec::from_iter(start_games_at(arena, at(10 * number)).iter().map(|it| it.players));
        for &[x, o] in &games {
            record(
                arena,
                x,
                Report::played(Some(if x < o { Mark::X } else { Mark::O }), at(10 * number)),
            );
        }
        games.iter().map(|players| players.map(Seed::number)).collect()
    };
    (0..count).map(&mut wave).collect()
}

#[test]
fn winners_meet_winners_and_sides_take_turns() {
    let mut four = arena(4);
    assert_eq!(waves(&mut four, 2), [[[1, 2], [3, 4]], [[1, 3], [2, 4]]]);
    for players in [2, 5, 6, 16] {
        let mut arena = arena(players);
        let waves = waves(&mut arena, 25);
        assert!(waves.iter().all(|games| games.len() == players / 2), "{waves:?}");
        for number in 1..=players {
            let count =
                |side: usize| waves.iter().flatten().filter(|game| game[side] == number).count();
            assert!(
                count(0).abs_diff(count(1)) <= 3 && count(0) + count(1) >= 12,
                "{number} of {players}: {waves:?}"
            );
        }
    }
}

#[test]
fn a_game_that_ends_after_the_time_is_up_does_not_count() {
    let mut arena = arena(2);
    arena.give_back_outages(&[]);
    let [x, _] = start_games_at(&mut arena, NOON)[0].players;
    record(&mut arena, x, Report::played(Some(Mark::X), at(LENGTH + 1)));
    arena.advance(at(LENGTH + 1));
    assert_eq!((arena.state, arena.champion()), (State::Finished, None));
}
