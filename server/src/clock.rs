//! The one place that reads the time of day.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use parlor_protocol::Millis;

pub fn now() -> Millis {
    millis(
        SystemTime::now()
            .duration_since(UNIX_EPOCH)
            .unwrap_or_default(),
    )
}

pub fn millis(duration: Duration) -> Millis {
    duration.as_millis().try_into().unwrap_or(Millis::MAX)
}
