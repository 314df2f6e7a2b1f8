use std::time::{Duration, Instant};

/// Reading the clock costs about as much as visiting a position.
const NODES_PER_CLOCK_CHECK: u64 = 64;

/// How much a search may still do. Limited by nodes alone, a search repeats exactly.
#[derive(Clone, Debug)]
pub struct Budget {
    deadline: Option<Instant>,
    most_nodes: u64,
    nodes: u64,
    exhausted: bool,
}

impl Budget {
    pub fn until(deadline: Instant) -> Self {
        Self { deadline: Some(deadline), ..Self::of_nodes(u64::MAX) }
    }

    pub fn of_nodes(most_nodes: u64) -> Self {
        Self { deadline: None, most_nodes, nodes: 0, exhausted: false }
    }

    /// Counts one position. Once this has returned `false`, it always does.
    pub fn spend(&mut self) -> bool {
        self.nodes += 1;
        let check_clock = self.nodes.is_multiple_of(NODES_PER_CLOCK_CHECK);
        self.exhausted |= self.nodes > self.most_nodes
            || check_clock && self.time_left().is_some_and(|t| t.is_zero());
        !self.exhausted
    }

    pub fn is_exhausted(&self) -> bool {
        self.exhausted
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Runs `search` on `percent` of what is left, and on no more than `most_nodes`.
    pub fn part<T>(
        &mut self,
        percent: u32,
        most_nodes: u64,
        search: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let nodes_left = u128::from(self.most_nodes.saturating_sub(self.nodes));
        let share = u64::try_from(nodes_left * u128::from(percent) / 100).unwrap_or(u64::MAX);
        let deadline = self.time_left().map(|left| Instant::now() + left * percent / 100);
        let mut part = Self { deadline, ..Self::of_nodes(share.min(most_nodes)) };
        let found = search(&mut part);
        self.nodes += part.nodes;
        found
    }

    fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }
}
