//! Checks that every guest of a bingo room gets every call, once and in order.

use std::ops::Range;

use anyhow::{Result, ensure};

/// Which balls each player has. A host may hear them too, but nobody waits for that.
pub struct CallTracker {
    guests: Range<usize>,
    latest: Vec<u32>,
    deliveries: usize,
}

impl CallTracker {
    pub fn new(guests: Range<usize>) -> Self {
        Self {
            latest: vec![0; guests.end],
            guests,
            deliveries: 0,
        }
    }

    pub fn record(&mut self, who: usize, number: u32) -> Result<()> {
        ensure!(who < self.guests.end, "A call came to another room.");
        let latest = std::mem::replace(&mut self.latest[who], number);
        ensure!(
            number == latest + 1,
            "Call {number} came after call {latest}."
        );
        self.deliveries += usize::from(self.guests.contains(&who));
        Ok(())
    }

    pub fn all_have(&self, number: u32) -> bool {
        self.deliveries == self.guests.len() * number as usize
    }

    pub fn any_has(&self, number: u32) -> bool {
        self.deliveries > self.guests.len() * (number as usize - 1)
    }
}

#[cfg(test)]
mod tests {
    use super::CallTracker;

    #[test]
    fn a_call_is_complete_only_when_every_guest_has_it() {
        let mut tracker = CallTracker::new(1..3);
        for who in 0..3 {
            assert!(!tracker.all_have(1));
            tracker.record(who, 1).unwrap();
        }
        assert!(tracker.all_have(1));
    }

    #[test]
    fn a_skipped_or_repeated_call_fails_the_run() {
        let mut tracker = CallTracker::new(0..2);
        assert!(tracker.record(0, 2).is_err());
        tracker.record(1, 1).unwrap();
        assert!(tracker.record(1, 1).is_err());
    }
}
