//! Connection options: the token, timeouts and retries.

use std::time::Duration;

use parlor_protocol::Token;

/// Who a client connects as, and how long it waits. Start from [`Default`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The token of an earlier visit. Without one the server makes a new player.
    pub token: Option<Token>,
    /// How long a connection may be silent before it is pinged.
    pub ping_after: Duration,
    /// The timeout for connecting, for a write and for the answer to a ping. After it the
    /// connection counts as dead.
    #[doc(alias = "timeout")]
    pub patience: Duration,
    /// The wait before the first retry. It doubles with each failure.
    pub first_retry: Duration,
    /// The most that the wait between retries grows to.
    pub longest_retry: Duration,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            token: None,
            ping_after: Duration::from_secs(15),
            patience: Duration::from_secs(10),
            first_retry: Duration::from_millis(200),
            longest_retry: Duration::from_secs(10),
        }
    }
}

impl Options {
    /// The defaults, for a player who has been here before.
    pub fn with_token(token: Token) -> Self {
        Self {
            token: Some(token),
            ..Self::default()
        }
    }

    /// Exponential backoff. Half of it is jitter, so that many clients do not reconnect at the same
    /// moment.
    pub(crate) fn back_off(&self, failures: u32) -> Duration {
        let longest = self
            .first_retry
            .saturating_mul(2u32.saturating_pow(failures))
            .min(self.longest_retry);
        longest.mul_f64(rand::random_range(0.5..1.0))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn retries_are_spread_out_and_slow_down_to_a_limit() {
        for (failures, longest_ms) in [
            (0, 200),
            (1, 400),
            (3, 1600),
            (6, 10_000),
            (u32::MAX, 10_000),
        ] {
            let waits: HashSet<u128> = (0..200)
                .map(|_| Options::default().back_off(failures).as_millis())
                .collect();
            assert!(
                waits.len() > 20
                    && waits
                        .iter()
                        .all(|wait| (longest_ms / 2..=longest_ms).contains(wait))
            );
        }
    }
}
