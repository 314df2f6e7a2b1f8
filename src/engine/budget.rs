//! The limits of one search.

use std::time::{Duration, Instant};

/// Reading the clock costs about as much as visiting a position.
const NODES_PER_CLOCK_CHECK: u64 = 64;

/// How much a search may still do. Limited by nodes alone, a search repeats exactly.
#[derive(Clone)]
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
        self.exhausted |= self.nodes > self.most_nodes || check_clock && self.is_late();
        !self.exhausted
    }

    pub fn is_exhausted(&self) -> bool {
        self.exhausted
    }

    /// Unlike [`Self::is_exhausted`], this looks at the clock, and counts what parts have spent.
    pub fn has_run_out(&self) -> bool {
        self.nodes_left() == 0 || self.is_late()
    }

    pub fn nodes_left(&self) -> u64 {
        self.most_nodes.saturating_sub(self.nodes)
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
        let nodes_left = u128::from(self.nodes_left());
        let share = u64::try_from(nodes_left * u128::from(percent) / 100).unwrap_or(u64::MAX);
        let deadline = self.time_left().map(|left| Instant::now() + left * percent / 100);
        let mut part = Self { deadline, ..Self::of_nodes(share.min(most_nodes)) };
        let found = search(&mut part);
        self.nodes += part.nodes;
        found
    }

    #[cold]
    fn is_late(&self) -> bool {
        self.time_left().is_some_and(|left| left.is_zero())
    }

    fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }
}
