//! Limits on guessing room codes, passcodes and keys.
//!
//! Only wrong guesses are charged. Past the limit a guess is not looked at, so right and wrong get the same answer.
//! A hall shares one address with whoever is guessing, so three things need no guess: going back to a room of one's
//! own, entering a room that the address has already found, and entering a room that has no passcode.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use dashmap::DashMap;
use parlor_protocol::ErrorCode::{
    NoSuchRoom, ServerKeyNeeded, Unavailable, WrongKey, WrongPasscode,
};
use parlor_protocol::{Answer, ErrorCode, Refusal, RoomCode};
use serde_json::Value;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::access::ServerKey;
use super::pace::{Rate, Tab, too_soon};
use super::rates::{BURST, MINUTE};
use super::source::Source;
use crate::limits::Limits;
use crate::room::{self, Caller, Entrance, Purpose, Rooms, Visit};

/// Guesses at one thing that may await their outcome. Many sockets at once overshoot the limit by no more than this.
const AT_ONCE: usize = 16;

/// How long an address is known to have found a room: an evening.
const FOUND_FOR: Duration = Duration::from_secs(6 * 3600);

/// Past this many, further finds are not remembered.
const MOST_FOUND: usize = 200_000;

/// How many of a player's latest rooms are searched for the one that they ask for.
const OWN_ROOMS: u32 = 1000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Secret {
    Code,
    Passcode(RoomCode),
    RoomKey(RoomCode),
    ServerKey,
}

pub struct Guesses {
    /// For codes and for the rest, or `None` when rate limits are lifted.
    rates: Option<(Rate, Rate)>,
    accounts: DashMap<(Source, Secret), Account>,
    found: DashMap<(Source, RoomCode), Instant>,
}

#[derive(Clone)]
struct Account {
    tab: Arc<Mutex<Tab>>,
    turns: Arc<Semaphore>,
}

/// Leave to make one guess.
struct Turn {
    account: Account,
    rate: Rate,
    _permit: Option<OwnedSemaphorePermit>,
}

impl Guesses {
    pub fn new(limits: &Limits) -> Self {
        let rate = |count| Rate::new(count, MINUTE, BURST);
        let rates = (!limits.no_rate_limits)
            .then(|| (rate(limits.wrong_code_rate), rate(limits.wrong_secret_rate)));
        Self {
            rates,
            accounts: DashMap::new(),
            found: DashMap::new(),
        }
    }

    pub async fn join(
        &self,
        rooms: &Arc<Rooms>,
        from: Source,
        caller: Caller<'_>,
        code: RoomCode,
        mut how: Entrance,
    ) -> Result<Visit, Refusal> {
        let code_turn = match self.found.contains_key(&(from, code)) {
            true => None,
            false => match self.turn(from, Secret::Code).await {
                Ok(turn) => turn,
                // The player's own list is read and not the room, so not even the time tells whether it exists.
                Err(limited) => match rooms.store.games_of(caller.player, OWN_ROOMS).await {
                    Ok(own) if own.iter().any(|game| game.room == code) => None,
                    Ok(_) => return Err(limited),
                    Err(_) => return Err(room::unavailable()),
                },
            },
        };
        let (secret, secret_turn) = match (&how.purpose, &how.passcode) {
            (Purpose::Host { .. }, _) => (
                Some(Secret::RoomKey(code)),
                Ok(self.turn(from, Secret::RoomKey(code)).await?),
            ),
            (_, Some(_)) => (
                Some(Secret::Passcode(code)),
                self.turn(from, Secret::Passcode(code)).await,
            ),
            _ => (None, Ok(None)),
        };
        if secret_turn.is_err() {
            how.passcode = None;
        }
        let outcome = rooms.join(caller, code, how).await;
        let refused = outcome.as_ref().err().map(|refusal| refusal.code);
        self.settle_code(from, code, code_turn, refused);
        match (secret_turn, refused) {
            (Err(limited), Some(WrongPasscode)) => return Err(limited),
            (Ok(Some(turn)), Some(WrongPasscode | WrongKey)) => turn.was_wrong(),
            (turn, _) => drop(turn),
        }
        // Or every made-up code would leave an account behind.
        secret.and_then(|secret| {
            self.accounts
                .remove_if(&(from, secret), |_, account| account.is_idle())
        });
        outcome
    }

    /// Asks as a stranger, which is all that anyone is over HTTP.
    pub async fn ask(
        &self,
        rooms: &Arc<Rooms>,
        from: Source,
        code: RoomCode,
        question: Value,
    ) -> Result<Answer, Refusal> {
        let (turn, rooms) = (self.turn(from, Secret::Code).await?, rooms.clone());
        // A task of its own, so that hanging up before the answer does not escape the charge.
        let asking = tokio::spawn(async move {
            let outcome = rooms.ask(code, &question).await;
            if let (
                Some(turn),
                Err(Refusal {
                    code: NoSuchRoom, ..
                }),
            ) = (turn, &outcome)
            {
                turn.was_wrong();
            }
            outcome
        });
        asking.await.unwrap_or_else(|_| Err(room::unavailable()))
    }

    pub async fn server_key(
        &self,
        from: Source,
        wanted: &ServerKey,
        given: Option<&str>,
    ) -> Result<(), Refusal> {
        let needed = || {
            ServerKeyNeeded.because("This server needs its server key to open a bingo or Go room.")
        };
        let given = given.ok_or_else(needed)?;
        let turn = self.turn(from, Secret::ServerKey).await?;
        if wanted.is(given) {
            return Ok(());
        }
        turn.into_iter().for_each(Turn::was_wrong);
        Err(ServerKeyNeeded.because("That is not this server's server key."))
    }

    fn note_found(&self, from: Source, code: RoomCode) {
        if self.rates.is_some() && self.found.len() < MOST_FOUND {
            self.found.insert((from, code), Instant::now());
        }
    }

    pub fn tidy(&self) {
        self.accounts.retain(|_, account| !account.is_idle());
        self.accounts.shrink_to_fit();
        self.found.retain(|_, at| at.elapsed() < FOUND_FOR);
    }

    fn settle_code(
        &self,
        from: Source,
        code: RoomCode,
        turn: Option<Turn>,
        refused: Option<ErrorCode>,
    ) {
        match refused {
            Some(NoSuchRoom) => turn.into_iter().for_each(Turn::was_wrong),
            Some(Unavailable) => {}
            _ => self.note_found(from, code),
        }
    }

    async fn turn(&self, from: Source, secret: Secret) -> Result<Option<Turn>, Refusal> {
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
        let open = || Account {
            tab: Arc::default(),
            turns: Arc::new(Semaphore::new(AT_ONCE)),
        };
        let account = self
            .accounts
            .entry((from, secret))
            .or_insert_with(open)
            .clone();
        let permit = account.turns.clone().acquire_owned().await.ok();
        let wait = account.tab().wait(rate, Instant::now());
        wait.map_or(
            Ok(Some(Turn {
                account,
                rate,
                _permit: permit,
            })),
            |wait| Err(too_soon(wait, why)),
        )
    }
}

impl Account {
    fn tab(&self) -> MutexGuard<'_, Tab> {
        self.tab.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn is_idle(&self) -> bool {
        Arc::strong_count(&self.tab) == 1 && self.tab().is_settled()
    }
}

impl Turn {
    fn was_wrong(self) {
        self.account.tab().charge(self.rate.cost, Instant::now());
    }
}
