//! Limits on guessing room codes, passcodes and keys.
//!
//! Only wrong guesses count. Past the limit a guess is not checked, so a right one and a wrong one
//! get the same answer. A whole hall may share its address with whoever is guessing, so three
//! things still work then: going back to one's own room, joining a room that the address has
//! already found, and joining without a passcode.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use dashmap::DashMap;
use parlor_protocol::ErrorCode::{
    NoSuchRoom, ServerKeyNeeded, Unavailable, WrongKey, WrongPasscode,
};
use parlor_protocol::{Answer, ErrorCode, Refusal, RoomCode};
use serde_json::Value;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::bucket::{Rate, RateBucket, rate_limited};
use super::rates::{BURST, MINUTE};
use super::source::Source;
use crate::config::Limits;
use crate::config::ServerKey;
use crate::rooms::{self, Caller, RoomHandle, Rooms};
use parlor_engine::{Intent, JoinOptions};

/// How many guesses at one secret may be in flight. Many sockets at once overshoot the limit by no
/// more than this.
const MAX_IN_FLIGHT: usize = 16;

/// How long an address is known to have found a room: an evening.
const FOUND_FOR: Duration = Duration::from_secs(6 * 3600);

/// Past this many, further finds are not remembered.
const MOST_FOUND: usize = 200_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Secret {
    Code,
    Passcode(RoomCode),
    RoomKey(RoomCode),
    ServerKey,
}

pub struct GuessLimits {
    /// For codes and for the rest, or `None` when rate limits are lifted.
    rates: Option<(Rate, Rate)>,
    counters: DashMap<(Source, Secret), Counter>,
    found: DashMap<(Source, RoomCode), Instant>,
}

#[derive(Clone)]
struct Counter {
    bucket: Arc<Mutex<RateBucket>>,
    in_flight: Arc<Semaphore>,
}

/// A permit for one attempt at a room code, passcode or key.
struct Attempt {
    counter: Counter,
    rate: Rate,
    _permit: Option<OwnedSemaphorePermit>,
}

impl GuessLimits {
    pub fn new(limits: &Limits) -> Self {
        let rate = |count| Rate::new(count, MINUTE, BURST);
        let rates = (!limits.no_rate_limits)
            .then(|| (rate(limits.wrong_code_rate), rate(limits.wrong_secret_rate)));
        Self {
            rates,
            counters: DashMap::new(),
            found: DashMap::new(),
        }
    }

    pub async fn join(
        &self,
        rooms: &Rooms,
        from: Source,
        caller: Caller<'_>,
        code: RoomCode,
        mut options: JoinOptions,
    ) -> Result<RoomHandle, Refusal> {
        let code_attempt = match self.found.contains_key(&(from, code)) {
            true => None,
            false => match self.begin_attempt(from, Secret::Code).await {
                Ok(attempt) => attempt,
                Err(_) if rooms.is_member(caller.player, code).await? => None,
                Err(limited) => return Err(limited),
            },
        };
        let (secret, secret_attempt) = match (&options.intent, &options.passcode) {
            (Intent::Key { .. }, _) => (
                Some(Secret::RoomKey(code)),
                Ok(self.begin_attempt(from, Secret::RoomKey(code)).await?),
            ),
            (_, Some(_)) => (
                Some(Secret::Passcode(code)),
                self.begin_attempt(from, Secret::Passcode(code)).await,
            ),
            _ => (None, Ok(None)),
        };
        if secret_attempt.is_err() {
            options.passcode = None;
        }
        let outcome = rooms.join(caller, code, options).await;
        let refused = outcome.as_ref().err().map(|refusal| refusal.code);
        self.finish_code_attempt(from, code, code_attempt, refused);
        match (secret_attempt, refused) {
            (Err(limited), Some(WrongPasscode)) => return Err(limited),
            (Ok(Some(attempt)), Some(WrongPasscode | WrongKey)) => attempt.count_as_wrong(),
            (attempt, _) => drop(attempt),
        }
        // Otherwise every made-up code would leave a counter behind.
        secret.and_then(|secret| {
            self.counters
                .remove_if(&(from, secret), |_, counter| counter.is_idle())
        });
        outcome
    }

    /// For HTTP routes, where a client has no identity.
    pub async fn ask_anonymously(
        &self,
        rooms: &Rooms,
        from: Source,
        code: RoomCode,
        question: Value,
    ) -> Result<Answer, Refusal> {
        let attempt = self.begin_attempt(from, Secret::Code).await?;
        let rooms = rooms.clone();
        // A task of its own, so that hanging up before the answer does not escape the charge.
        let asking = tokio::spawn(async move {
            let outcome = rooms.ask_anonymously(code, &question).await;
            if let (
                Some(attempt),
                Err(Refusal {
                    code: NoSuchRoom, ..
                }),
            ) = (attempt, &outcome)
            {
                attempt.count_as_wrong();
            }
            outcome
        });
        asking.await.unwrap_or_else(|_| Err(rooms::unavailable()))
    }

    pub async fn check_server_key(
        &self,
        from: Source,
        wanted: &ServerKey,
        given: Option<&str>,
    ) -> Result<(), Refusal> {
        let needed = || {
            ServerKeyNeeded
                .because("This server needs its server key to open a room for anything but Nim.")
        };
        let given = given.ok_or_else(needed)?;
        let attempt = self.begin_attempt(from, Secret::ServerKey).await?;
        if wanted.is(given) {
            return Ok(());
        }
        attempt.into_iter().for_each(Attempt::count_as_wrong);
        Err(ServerKeyNeeded.because("That is not this server's server key."))
    }

    fn note_found(&self, from: Source, code: RoomCode) {
        if self.rates.is_some() && self.found.len() < MOST_FOUND {
            self.found.insert((from, code), Instant::now());
        }
    }

    pub fn forget_idle(&self) {
        self.counters.retain(|_, counter| !counter.is_idle());
        self.counters.shrink_to_fit();
        self.found.retain(|_, at| at.elapsed() < FOUND_FOR);
    }

    fn finish_code_attempt(
        &self,
        from: Source,
        code: RoomCode,
        attempt: Option<Attempt>,
        refused: Option<ErrorCode>,
    ) {
        match refused {
            Some(NoSuchRoom) => attempt.into_iter().for_each(Attempt::count_as_wrong),
            Some(Unavailable) => {}
            _ => self.note_found(from, code),
        }
    }

    async fn begin_attempt(
        &self,
        from: Source,
        secret: Secret,
    ) -> Result<Option<Attempt>, Refusal> {
        let (rate, why) = match (self.rates, secret) {
            (None, _) => return Ok(None),
            (Some((rate, _)), Secret::Code) => (
                rate,
                "Too many wrong room codes have come from your address.",
            ),
            (Some((_, rate)), _) => (
                rate,
                "Too many wrong passcodes or keys have come from your address.",
            ),
        };
        let open = || Counter {
            bucket: Arc::default(),
            in_flight: Arc::new(Semaphore::new(MAX_IN_FLIGHT)),
        };
        let counter = self
            .counters
            .entry((from, secret))
            .or_insert_with(open)
            .clone();
        let permit = counter.in_flight.clone().acquire_owned().await.ok();
        let wait = counter.bucket().wait(rate, Instant::now());
        wait.map_or(
            Ok(Some(Attempt {
                counter,
                rate,
                _permit: permit,
            })),
            |wait| Err(rate_limited(wait, why)),
        )
    }
}

impl Counter {
    fn bucket(&self) -> MutexGuard<'_, RateBucket> {
        self.bucket.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn is_idle(&self) -> bool {
        Arc::strong_count(&self.bucket) == 1 && self.bucket().is_full()
    }
}

impl Attempt {
    fn count_as_wrong(self) {
        self.counter.bucket().charge(self.rate.cost, Instant::now());
    }
}
