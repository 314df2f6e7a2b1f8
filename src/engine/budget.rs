use std::sync::Arc;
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
    give_way: Option<Arc<dyn Fn() + Send + Sync>>,
}

impl Budget {
    pub fn until(deadline: Instant) -> Self {
        Self { deadline: Some(deadline), ..Self::of_nodes(u64::MAX) }
    }

    pub fn of_nodes(most_nodes: u64) -> Self {
        Self { deadline: None, most_nodes, nodes: 0, exhausted: false, give_way: None }
    }

    /// Calls `pause` before each look at the clock, so that more urgent work can have the core.
    pub fn giving_way(self, pause: Arc<dyn Fn() + Send + Sync>) -> Self {
        Self { give_way: Some(pause), ..self }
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
        let give_way = self.give_way.clone();
        let mut part = Self { deadline, give_way, ..Self::of_nodes(share.min(most_nodes)) };
        let found = search(&mut part);
        self.nodes += part.nodes;
        found
    }

    #[cold]
    fn is_late(&self) -> bool {
        if let Some(pause) = &self.give_way {
            pause();
        }
        self.time_left().is_some_and(|left| left.is_zero())
    }

    fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

    use super::*;

    #[test]
    fn gives_way_at_each_clock_check_even_in_a_part() {
        let pauses = Arc::new(AtomicU64::new(0));
        let counter = pauses.clone();
        let mut budget = Budget::of_nodes(u64::MAX).giving_way(Arc::new(move || {
            counter.fetch_add(1, Relaxed);
        }));
        budget.part(100, 3 * NODES_PER_CLOCK_CHECK, |part| while part.spend() {});
        assert_eq!(pauses.load(Relaxed), 3);
    }
}
