//! Noticing that the server was frozen or asleep, or that the date was changed.

use parlor_protocol::Millis;

use super::TOLERANCE_MS;

/// One reading of an [`UptimeClock`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Now {
    /// Since 1970, by the machine's own clock.
    pub date: Millis,
    pub uptime: Millis,
    /// The uptime at which the latest interruption ended, or 0 for the start.
    pub resumed_at: Millis,
    /// The same, for the latest in which the date moved by itself.
    pub date_changed_at: Millis,
}

impl Now {
    /// The date of a moment that is given as uptime, by today's setting of the clock.
    pub fn date_at(self, uptime: Millis) -> Millis {
        (self.date + uptime).saturating_sub(self.uptime)
    }

    /// The opposite of [`Self::date_at`].
    pub fn uptime_at(self, date: Millis) -> Millis {
        self.uptime.saturating_add(date).saturating_sub(self.date)
    }
}

/// It must be read more often than every [`TOLERANCE_MS`], since it takes a longer gap for a freeze.
pub struct UptimeClock {
    monotonic: Millis,
    now: Now,
}

impl UptimeClock {
    pub fn new(date: Millis, monotonic: Millis) -> Self {
        let now = Now {
            date,
            uptime: 0,
            resumed_at: 0,
            date_changed_at: 0,
        };
        Self { monotonic, now }
    }

    /// Takes the machine's two clocks. On some systems the monotonic one stops during sleep, which
    /// then looks like a change of the date. On others it runs on, which looks like a freeze.
    pub fn read(&mut self, date: Millis, monotonic: Millis) -> Now {
        let elapsed = monotonic.saturating_sub(self.monotonic);
        let has_date_changed = date.abs_diff(self.now.date + elapsed) > TOLERANCE_MS;
        self.monotonic = monotonic;
        self.now.date = date;
        if has_date_changed || elapsed > TOLERANCE_MS {
            // Never the same uptime twice, so that a reader can tell one interruption from the next.
            self.now.uptime += 1;
            self.now.resumed_at = self.now.uptime;
        } else {
            self.now.uptime += elapsed;
        }
        if has_date_changed {
            self.now.date_changed_at = self.now.uptime;
        }
        self.now
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const DATE: Millis = 1_800_000_000_000;

    /// Whether a reading counts as an interruption, after these steps of the two clocks.
    fn interrupts(date_step: i64, monotonic_step: Millis) -> bool {
        let mut clock = UptimeClock::new(DATE, 7);
        let date = DATE.saturating_add_signed(date_step);
        clock.read(date, 7 + monotonic_step).resumed_at > 0
    }

    #[test]
    fn a_freeze_a_sleep_and_a_changed_date_are_interruptions() {
        assert!(interrupts(60_000, 60_000));
        assert!(interrupts(60_000, 250));
        assert!(interrupts(-3_600_000, 250));
        assert!(!interrupts(900, 900));
        assert!(!interrupts(-500, 250));
    }

    #[test]
    fn uptime_leaves_interruptions_out() {
        let mut clock = UptimeClock::new(DATE, 0);
        clock.read(DATE + 500, 500);
        clock.read(DATE + 60_500, 60_500);
        let now = clock.read(DATE + 60_700, 60_700);
        assert_eq!(now.uptime, 701);
        assert_eq!(now.date_at(now.resumed_at), DATE + 60_500);
        assert_eq!(now.uptime_at(DATE + 61_000), 1_001);
    }
}
