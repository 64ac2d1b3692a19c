//! The one place that reads the time of day.

use std::sync::{LazyLock, Mutex, PoisonError};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use parlor_engine::time::{Now, TOLERANCE_MS, UptimeClock};
use parlor_protocol::Millis;

static CLOCK: LazyLock<(Instant, Mutex<UptimeClock>)> = LazyLock::new(|| {
    // A thread of its own, so that busy workers are not taken for a frozen process.
    std::thread::spawn(|| {
        loop {
            std::thread::sleep(Duration::from_millis(TOLERANCE_MS / 5));
            read();
        }
    });
    (Instant::now(), Mutex::new(UptimeClock::new(now(), 0)))
});

/// The date.
pub fn now() -> Millis {
    millis(
        SystemTime::now()
            .duration_since(UNIX_EPOCH)
            .unwrap_or_default(),
    )
}

/// The date and the uptime. The first reading after an interruption already shows it.
pub fn read() -> Now {
    let (start, clock) = &*CLOCK;
    let mut clock = clock.lock().unwrap_or_else(PoisonError::into_inner);
    clock.read(now(), millis(start.elapsed()))
}

pub fn uptime() -> Millis {
    read().uptime
}

/// In UTC, to the second.
pub fn format(date: Millis) -> String {
    // The last second of the year 9999, beyond which formatting fails.
    const LATEST: Millis = 253_402_300_799_000;
    let time = UNIX_EPOCH + Duration::from_millis(date.min(LATEST));
    humantime::format_rfc3339_seconds(time).to_string()
}

pub fn millis(duration: Duration) -> Millis {
    duration.as_millis().try_into().unwrap_or(Millis::MAX)
}
