//! Rate limits.

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::time::{Duration, Instant};

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, NotUntil, Quota, RateLimiter};
use parlor_protocol::{ErrorCode, Refusal};

use crate::clock;
use crate::limits::Limits;

/// How many periods' worth may come at once.
const BURST: NonZeroU32 = NonZeroU32::new(10).unwrap();

/// The limits shared by all sockets. Each is `None` when rate limits are lifted.
pub struct Rates {
    requests: Option<Quota>,
    creates: Option<DefaultKeyedRateLimiter<IpAddr>>,
}

/// The limits of one socket.
pub struct SocketRates(Option<DefaultDirectRateLimiter>);

impl Rates {
    pub fn new(limits: &Limits) -> Self {
        let quota = |per: fn(NonZeroU32) -> Quota, rate| {
            (!limits.no_rate_limits).then(|| per(rate).allow_burst(BURST.saturating_mul(rate)))
        };
        Self {
            requests: quota(Quota::per_second, limits.request_rate),
            creates: quota(Quota::per_minute, limits.create_rate).map(RateLimiter::keyed),
        }
    }

    pub fn for_socket(&self) -> SocketRates {
        SocketRates(self.requests.map(RateLimiter::direct))
    }

    pub fn create(&self, from: IpAddr) -> Result<(), Refusal> {
        let outcome = self.creates.as_ref().map_or(Ok(()), |limiter| limiter.check_key(&from));
        outcome.map_err(|wait| refuse(&wait, "Too many rooms have been made from your address."))
    }

    /// Forgets the addresses that have gone quiet. Never returns.
    pub async fn tidy(&self) {
        loop {
            tokio::time::sleep(Duration::from_secs(60)).await;
            self.creates.iter().for_each(|limiter| limiter.retain_recent());
        }
    }
}

impl SocketRates {
    pub fn request(&self) -> Result<(), Refusal> {
        self.0.as_ref().map_or(Ok(()), RateLimiter::check).map_err(|wait| refuse(&wait, "That was too fast."))
    }
}

fn refuse(wait: &NotUntil<Instant>, why: &str) -> Refusal {
    let mut refusal = ErrorCode::RateLimited.because(format!("{why} Try again in a moment."));
    refusal.retry_after_ms = Some(clock::millis(wait.wait_time_from(Instant::now())) + 1);
    refusal
}
