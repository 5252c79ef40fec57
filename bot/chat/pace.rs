//! Ways to slow down: a token bucket, and exponential back-off.

use std::time::Duration;

use tokio::time::Instant;

/// A pace allows a burst of actions at once, and then one in each interval.
#[derive(Debug, Clone, Copy)]
pub struct Pace {
    pub burst: u32,
    pub interval: Duration,
}

#[derive(Debug, Clone, Copy)]
pub struct TokenBucket {
    /// The time at which the bucket will be full again.
    full_at: Instant,
}

impl TokenBucket {
    pub fn full() -> Self {
        Self { full_at: Instant::now() }
    }

    pub fn is_full(&self) -> bool {
        self.full_at <= Instant::now()
    }

    /// How long it is until the bucket has a token.
    pub fn wait(&self, pace: Pace) -> Duration {
        self.full_at
            .saturating_duration_since(Instant::now())
            .saturating_sub(pace.interval * pace.burst.saturating_sub(1))
    }

    pub fn take(&mut self, pace: Pace) {
        self.full_at = self.full_at.max(Instant::now()) + pace.interval;
    }
}

/// Waits that double after each failure, for connections that must not hammer a server.
pub struct Backoff {
    first: Duration,
    longest: Duration,
    /// The share by which a wait may be longer.
    jitter: f64,
    next: Duration,
    last_try: Instant,
}

impl Default for Backoff {
    fn default() -> Self {
        Self::between(Duration::from_secs(1), Duration::from_secs(120))
    }
}

impl Backoff {
    pub fn between(first: Duration, longest: Duration) -> Self {
        Self { first, longest, jitter: 0.0, next: first, last_try: Instant::now() }
    }

    /// Adds up to a quarter to each wait, so that those who failed together do not return together.
    pub fn jittered(self) -> Self {
        Self { jitter: 0.25, ..self }
    }

    /// Returns the wait before the next try. A try that lasted long counts as a success, and resets
    /// the waits.
    pub fn after_failure(&mut self) -> Duration {
        let least = if self.last_try.elapsed() > self.longest { self.first } else { self.next };
        let wait = least + least.mul_f64(self.jitter * rand::random::<f64>());
        self.next = (least * 2).min(self.longest);
        self.last_try = Instant::now() + wait;
        wait
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_burst_passes_and_then_the_pace_holds() {
        let pace = Pace { burst: 2, interval: Duration::from_secs(3) };
        let mut bucket = TokenBucket::full();
        let waits = [(); 4].map(|()| {
            let wait = bucket.wait(pace).as_secs();
            bucket.take(pace);
            wait
        });
        assert_eq!(waits, [0, 0, 3, 6]);
    }

    #[tokio::test(start_paused = true)]
    async fn waits_double_up_to_a_ceiling_and_start_over_after_a_success() {
        let mut backoff = Backoff::default();
        assert_eq!(
            [(); 9].map(|()| backoff.after_failure().as_secs()),
            [1, 2, 4, 8, 16, 32, 64, 120, 120]
        );
        tokio::time::advance(Duration::from_secs(600)).await;
        assert_eq!(backoff.after_failure().as_secs(), 1);
    }

    #[test]
    fn jitter_spreads_the_waits() {
        let waits = [(); 20].map(|()| Backoff::default().jittered().after_failure());
        assert!(waits.iter().all(|wait| (1_000..=1_250).contains(&wait.as_millis())));
        assert!(waits.iter().any(|wait| *wait != waits[0]));
    }
}
