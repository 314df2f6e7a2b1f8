//! Whether a Swiss can still pair all its rounds without a rematch.
//!
//! For one round, a maximum matching gives the answer. For several it is a hard problem, but in a field that
//! is small enough for it to matter, a few random tries find a schedule if there is one.

use petgraph::algo::maximum_matching;
use petgraph::graph::UnGraph;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

const TRIES: usize = 100;

/// Two seats that meet in a round.
pub type Meeting = (usize, usize);

/// An even number of seats, of which the last may stand for the bye, and the rounds that they have to play.
pub struct Schedule {
    /// Whether each two seats may meet.
    may_meet: Vec<Vec<bool>>,
    /// Whether the last seat is the bye, and may go to the same player again.
    repeats_byes: bool,
    /// The fewest opponents that any seat has left.
    least_choice: usize,
    /// The number of rounds to look at, the next included.
    rounds: usize,
    /// The meetings that are fixed for the next round.
    fixed: Vec<Meeting>,
    /// The rest of that round in a schedule that is known to work.
    known: Vec<Meeting>,
    rng: StdRng,
}

impl Schedule {
    /// Returns `None` if no schedule of so many rounds is found.
    pub fn find(may_meet: Vec<Vec<bool>>, repeats_byes: bool, rounds: usize) -> Option<Self> {
        let seats = may_meet.len();
        let least_choice = may_meet.iter().map(|row| row.iter().filter(|&&it| it).count()).min()?;
        // By Dirac's theorem, a round can be paired while each has yet to meet at least half of the others.
        let is_sure = 2 * (least_choice + 1) >= seats + 2 * rounds;
        let rounds = if is_sure { 1 } else { rounds };
        let rng = StdRng::seed_from_u64(0);
        let mut schedule = Self {
            may_meet,
            repeats_byes,
            least_choice,
            rounds,
            fixed: Vec::new(),
            known: Vec::new(),
            rng,
        };
        schedule.known = schedule.search()?;
        Some(schedule)
    }

    /// Fixes a meeting for the next round if that leaves a schedule, and returns whether it does.
    pub fn fix(&mut self, (one, other): Meeting) -> bool {
        if !self.may_meet[one][other] {
            return false;
        }
        self.fixed.push((one, other));
        if self.known.contains(&(one, other)) || self.known.contains(&(other, one)) {
            return true;
        }
        match self.search() {
            Some(rest) => self.known = rest,
            None => {
                self.fixed.pop();
                return false;
            }
        }
        true
    }

    /// Looks for a schedule with the fixed meetings, and returns as much of its next round as it has worked out.
    fn search(&mut self) -> Option<Vec<Meeting>> {
        let seats = self.may_meet.len();
        let is_free =
            |seat: &usize| self.fixed.iter().all(|&(one, other)| ![one, other].contains(seat));
        let waiting: Vec<usize> = (0..seats).filter(is_free).collect();
        if self.rounds == 1 && 2 * self.least_choice >= waiting.len() + 2 * (seats - waiting.len())
        {
            return Some(Vec::new());
        }
        for _ in 0..TRIES {
            let next = pair_at_random(&self.may_meet, waiting.clone(), &mut self.rng)?;
            if self.can_go_on_after(&next) {
                return Some(next);
            }
        }
        None
    }

    /// Tries once to pair the later rounds, after the fixed meetings and the `rest` of their round.
    fn can_go_on_after(&mut self, rest: &[Meeting]) -> bool {
        let mut may_meet = self.may_meet.clone();
        let bye = self.repeats_byes.then(|| may_meet.len() - 1);
        let mut round = [&self.fixed, rest].concat();
        for _ in 1..self.rounds {
            for &(one, other) in round.iter().filter(|(one, other)| Some(*one.max(other)) != bye) {
                (may_meet[one][other], may_meet[other][one]) = (false, false);
            }
            match pair_at_random(&may_meet, (0..may_meet.len()).collect(), &mut self.rng) {
                Some(next) => round = next,
                None => return false,
            }
        }
        true
    }
}

/// Pairs all of `seats`, or returns `None` if that cannot be done.
fn pair_at_random(
    may_meet: &[Vec<bool>],
    mut seats: Vec<usize>,
    rng: &mut StdRng,
) -> Option<Vec<Meeting>> {
    seats.shuffle(rng);
    let mut graph = UnGraph::<usize, ()>::default();
    for seat in seats {
        let node = graph.add_node(seat);
        for other in graph.node_indices() {
            if may_meet[seat][graph[other]] {
                graph.add_edge(node, other, ());
            }
        }
    }
    let matching = maximum_matching(&graph);
    matching
        .is_perfect()
        .then(|| matching.edges().map(|(one, other)| (graph[one], graph[other])).collect())
}
