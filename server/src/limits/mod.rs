//! Who is let in, and how often: limits on connections, requests and guesses.

mod bucket;
mod connections;
mod guesses;
mod rates;
mod source;

pub use self::connections::{ConnectionLimits, ConnectionSlot};
pub use self::guesses::GuessLimits;
pub use self::rates::MINUTE;
pub use self::rates::{RateLimits, SocketBuckets};
pub use self::source::{Proxies, Source};
