//! The date by which things expire.
//!
//! A date that jumps ahead may be wrong, and deleting cannot be undone. So time that passed while
//! the server was not running counts towards expiry only after a grace period of uptime. A wrong
//! date, months switched off and an old backup all look the same here.

use parlor_protocol::Millis;
use serde::{Deserialize, Serialize};

use super::TOLERANCE_MS;

/// The grace period is as long as the thing is kept, but no longer than this.
pub const MAX_GRACE_MS: Millis = 7 * 24 * 3_600_000;

/// Beyond this many, jumps that are close in age are merged.
const MAX_JUMPS: usize = 64;

/// Serialised, this is part of the stored format. The default trusts no date at all, which is right
/// for data whose history is unknown.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ExpiryClock {
    date: Millis,
    /// Those that are still within the longest grace period, the oldest first.
    jumps: Vec<Jump>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Jump {
    size: Millis,
    /// The uptime since.
    age: Millis,
}

impl ExpiryClock {
    /// Moves on to `date`, after `uptime` of running. Returns whether the date jumped.
    pub fn advance(&mut self, date: Millis, uptime: Millis) -> bool {
        self.jumps.iter_mut().for_each(|jump| jump.age += uptime);
        self.jumps.retain(|jump| jump.age < MAX_GRACE_MS);
        let expected = std::mem::replace(&mut self.date, date) + uptime;
        if date > expected + TOLERANCE_MS {
            self.add_jump(date - expected);
        } else if date + TOLERANCE_MS < expected {
            self.undo_jumps(expected - date);
        }
        date.abs_diff(expected) > TOLERANCE_MS
    }

    /// What is kept for `keep`, and dates from before this, may be deleted.
    pub fn cutoff(&self, keep: Millis) -> Millis {
        let doubted: Millis = self.in_grace(keep).map(|jump| jump.size).sum();
        // After a long break nothing at all goes, not even what was about to.
        let long_break = self.in_grace(keep).find(|jump| jump.size >= keep / 2);
        let paused = long_break.map_or(0, |jump| jump.age);
        self.date.saturating_sub(doubted + paused + keep)
    }

    /// The uptime after which the next jump counts, if any does not yet.
    pub fn grace_left(&self, keep: Millis) -> Option<Millis> {
        let oldest = self.in_grace(keep).next()?;
        Some(keep.min(MAX_GRACE_MS) - oldest.age)
    }

    fn in_grace(&self, keep: Millis) -> impl Iterator<Item = &Jump> {
        self.jumps.iter().filter(move |jump| jump.age < keep)
    }

    fn add_jump(&mut self, size: Millis) {
        self.jumps.push(Jump { size, age: 0 });
        if self.jumps.len() > MAX_JUMPS {
            let gap_without = |&at: &usize| self.jumps[at - 1].age - self.jumps[at + 1].age;
            let older = (1..MAX_JUMPS).min_by_key(gap_without).unwrap_or_default();
            // The two get the younger age, so that nothing counts early.
            let merged = self.jumps.remove(older);
            self.jumps[older].size += merged.size;
        }
    }

    /// A date that goes back is most likely a correction of the latest jumps.
    fn undo_jumps(&mut self, mut size: Millis) {
        for jump in self.jumps.iter_mut().rev() {
            let undone = jump.size.min(size);
            jump.size -= undone;
            size -= undone;
        }
        self.jumps.retain(|jump| jump.size > 0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const DAY: Millis = 24 * 3_600_000;
    const KEEP: Millis = 90 * DAY;
    const START: Millis = 20_000 * DAY;

    /// A server that has run for long enough to trust the date.
    fn settled() -> ExpiryClock {
        let mut clock = ExpiryClock::default();
        clock.advance(START - 7 * DAY, 0);
        assert_eq!(clock.cutoff(KEEP), 0);
        assert!(!clock.advance(START, 7 * DAY));
        assert_eq!(clock.cutoff(KEEP), START - KEEP);
        clock
    }

    #[test]
    fn a_year_ahead_for_a_moment_costs_nothing() {
        let mut clock = settled();
        assert!(clock.advance(START + 365 * DAY, 0));
        clock.advance(START + 365 * DAY + 2_000, 2_000);
        assert_eq!(clock.cutoff(KEEP), START - KEEP);
        assert!(clock.advance(START + 2_000, 0));
        assert_eq!(clock.cutoff(KEEP), START + 2_000 - KEEP);
        assert_eq!(clock.grace_left(KEEP), None);
    }

    #[test]
    fn months_switched_off_count_after_a_week_of_running() {
        let mut clock = settled();
        clock.advance(START + 200 * DAY, 0);
        clock.advance(START + 206 * DAY, 6 * DAY);
        assert_eq!(clock.cutoff(KEEP), START - KEEP);
        assert_eq!(clock.grace_left(KEEP), Some(DAY));
        clock.advance(START + 207 * DAY, DAY);
        assert_eq!(clock.cutoff(KEEP), START + 207 * DAY - KEEP);
    }

    #[test]
    fn what_is_kept_briefly_has_a_brief_grace() {
        let mut clock = ExpiryClock::default();
        clock.advance(START, 0);
        assert_eq!(clock.cutoff(1_000), 0);
        clock.advance(START + 1_000, 1_000);
        assert_eq!(clock.cutoff(1_000), START);
    }

    #[test]
    fn a_laptop_that_sleeps_often_still_expires_rooms_with_little_state() {
        let mut clock = settled();
        let hour = DAY / 24;
        for day in 1..=1_000 {
            clock.advance(START + day * DAY - hour, 0);
            clock.advance(START + day * DAY, hour);
            assert!(clock.jumps.len() <= MAX_JUMPS);
            // A week of running takes 168 days.
            let trusted_days = (clock.cutoff(KEEP) + KEEP - START) / DAY;
            assert!(day < 200 || (day - 175..=day - 160).contains(&trusted_days));
        }
    }
}
