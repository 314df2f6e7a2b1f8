use std::time::Duration;

const LONGEST: Duration = Duration::from_secs(50);

/// Waits that double, each with up to a fifth added at random so that processes drift apart.
pub struct Backoff {
    first: Duration,
    next: Duration,
}

impl Backoff {
    pub fn new(first: Duration) -> Self {
        Self { first, next: first }
    }

    pub fn next_wait(&mut self) -> Duration {
        let wait = self.next.mul_f64(rand::random_range(1.0..1.2));
        self.next = (self.next * 2).min(LONGEST);
        wait
    }

    pub fn reset(&mut self) {
        self.next = self.first;
    }
}
