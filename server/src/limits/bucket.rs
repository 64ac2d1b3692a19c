//! A token bucket, kept as one moment in time (the generic cell rate algorithm). Unlike the usual
//! limiter it can be checked without being charged, and charged later: only the outcome of a guess
//! tells whether it counts.

use std::num::NonZeroU32;
use std::time::{Duration, Instant};

use parlor_protocol::{ErrorCode, Refusal};

use crate::clock;

#[derive(Clone, Copy)]
pub struct Rate {
    /// The time in which one token is refilled.
    pub cost: Duration,
    /// The time in which an empty bucket is refilled.
    capacity: Duration,
}

impl Rate {
    /// `count` in each `period`, and `periods` times as many at once.
    pub fn new(count: NonZeroU32, period: Duration, periods: u32) -> Self {
        Self {
            cost: period / count.get(),
            capacity: period * periods,
        }
    }

    pub fn times(self, factor: u32) -> Self {
        let cost = self.cost / factor;
        Self { cost, ..self }
    }

    pub fn divided_by(self, factor: u32) -> Self {
        let cost = self.cost * factor;
        Self { cost, ..self }
    }
}

/// Holds the moment at which the bucket is full again.
#[derive(Clone, Copy)]
pub struct RateBucket(Instant);

impl Default for RateBucket {
    fn default() -> Self {
        Self(Instant::now())
    }
}

impl RateBucket {
    /// How long until one more use is allowed, if it is not now.
    pub fn wait(self, rate: Rate, now: Instant) -> Option<Duration> {
        let owed = self.0.saturating_duration_since(now) + rate.cost;
        owed.checked_sub(rate.capacity)
            .filter(|wait| !wait.is_zero())
    }

    pub fn charge(&mut self, cost: Duration, now: Instant) {
        self.0 = self.0.max(now) + cost;
    }

    pub fn take(&mut self, rate: Rate, why: &str) -> Result<(), Refusal> {
        let now = Instant::now();
        if let Some(wait) = self.wait(rate, now) {
            return Err(rate_limited(wait, why));
        }
        self.charge(rate.cost, now);
        Ok(())
    }

    pub fn is_full(self) -> bool {
        self.0 <= Instant::now()
    }
}

pub fn rate_limited(wait: Duration, why: &str) -> Refusal {
    let mut refusal = ErrorCode::RateLimited.because(format!("{why} Try again in a moment."));
    refusal.retry_after_ms = Some(clock::millis(wait) + 1);
    refusal
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_allowed_and_then_only_the_rate() {
        let second = Duration::from_secs(1);
        let rate = Rate::new(NonZeroU32::new(2).unwrap(), second, 3);
        let mut bucket = RateBucket::default();
        let now = Instant::now() + 100 * second;
        for _ in 0..6 {
            assert_eq!(bucket.wait(rate, now), None);
            bucket.charge(rate.cost, now);
        }
        assert_eq!(bucket.wait(rate, now), Some(second / 2));
        assert_eq!(bucket.wait(rate, now + second / 2), None);
    }
}
