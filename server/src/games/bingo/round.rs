//! The calls and winners of one round, and the timed caller.

use parlor_protocol::Millis;
use parlor_protocol::bingo::{Ball, Phase, Winner};
use parlor_rules::bingo::Calls;
use serde::{Deserialize, Serialize};

use super::Terms;

/// The timed caller holds at least this long while a win is shown.
const WIN_SHOWN_MS: Millis = 6_000;

#[derive(Serialize, Deserialize)]
pub struct Round {
    pub number: u32,
    pub phase: Phase,
    pub calls: Vec<Ball>,
    pub winners: Vec<Winner>,
    pub prize: usize,
    pub paused: bool,
    pub tie_until: Option<Millis>,
    /// The timed caller counts its interval from here.
    pub waiting_since: Millis,
    pub shows_win: bool,
}

impl Round {
    pub fn new(number: u32) -> Self {
        Self {
            number,
            phase: Phase::Waiting,
            calls: Vec::new(),
            winners: Vec::new(),
            prize: 0,
            paused: false,
            tie_until: None,
            waiting_since: 0,
            shows_win: false,
        }
    }

    pub fn called(&self) -> Calls {
        self.calls.iter().collect()
    }

    pub fn deadline(&self, terms: &Terms) -> Option<Millis> {
        let is_calling = self.phase == Phase::Calling && !self.paused && self.calls.len() < terms.layout.balls().into();
        let interval = terms.settings.interval_ms.filter(|_| is_calling);
        let hold = if self.shows_win { WIN_SHOWN_MS } else { 0 };
        self.tie_until.or(interval.map(|interval| self.waiting_since + interval.max(hold)))
    }
}
