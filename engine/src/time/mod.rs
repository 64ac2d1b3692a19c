//! Time on a machine that sleeps, and whose date may be wrong.
//!
//! Two kinds of time are kept apart. The *date* is what the machine says, and is what logs and
//! messages hold. *Uptime* counts only the time in which the server ran, and never goes back.

mod expiry;
mod uptime;

use parlor_protocol::Millis;

pub use self::expiry::{ExpiryClock, MAX_GRACE_MS};
pub use self::uptime::{Now, UptimeClock};

/// A shorter stall, or a smaller correction of the date, is not treated as an interruption.
pub const TOLERANCE_MS: Millis = 1_000;
