//! The arithmetic of a rate. Unlike the usual limiter it can be read without being charged, and charged after the
//! fact, since only the outcome tells whether a guess was wrong.

use std::num::NonZeroU32;
use std::time::{Duration, Instant};

use parlor_protocol::{ErrorCode, Refusal};

use crate::clock;

#[derive(Clone, Copy)]
pub struct Rate {
    /// The time that it takes to earn one use.
    pub cost: Duration,
    /// How much time may be spent in advance.
    credit: Duration,
}

impl Rate {
    /// `count` in each `period`, and `periods` times as many at once.
    pub fn new(count: NonZeroU32, period: Duration, periods: u32) -> Self {
        Self {
            cost: period / count.get(),
            credit: period * periods,
        }
    }
}

/// The moment by which all that has been used is earned back.
#[derive(Clone, Copy)]
pub struct Tab(Instant);

impl Default for Tab {
    fn default() -> Self {
        Self(Instant::now())
    }
}

impl Tab {
    /// How long until one more use is allowed, if it is not now.
    pub fn wait(self, rate: Rate, now: Instant) -> Option<Duration> {
        let owed = self.0.saturating_duration_since(now) + rate.cost;
        owed.checked_sub(rate.credit).filter(|wait| !wait.is_zero())
    }

    pub fn charge(&mut self, cost: Duration, now: Instant) {
        self.0 = self.0.max(now) + cost;
    }

    pub fn take(&mut self, rate: Rate, why: &str) -> Result<(), Refusal> {
        let now = Instant::now();
        if let Some(wait) = self.wait(rate, now) {
            return Err(too_soon(wait, why));
        }
        self.charge(rate.cost, now);
        Ok(())
    }

    pub fn is_settled(self) -> bool {
        self.0 <= Instant::now()
    }
}

pub fn too_soon(wait: Duration, why: &str) -> Refusal {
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
        let (rate, mut tab) = (
            Rate::new(NonZeroU32::new(2).unwrap(), second, 3),
            Tab::default(),
        );
        let now = Instant::now() + 100 * second;
        for _ in 0..6 {
            assert_eq!(tab.wait(rate, now), None);
            tab.charge(rate.cost, now);
        }
        assert_eq!(tab.wait(rate, now), Some(second / 2));
        assert_eq!(tab.wait(rate, now + second / 2), None);
    }
}
