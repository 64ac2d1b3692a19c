//! The calls and winners of one round, and the timed caller.

use parlor_protocol::Millis;
use parlor_protocol::bingo::{Ball, Digest, Intermission, Phase, Run};
use serde::{Deserialize, Serialize};

use super::Config;
use super::draw::SealedRound;
use super::winners::Winners;

/// The timed caller holds at least this long while a win is shown.
const WIN_SHOWN_MS: Millis = 6_000;

#[derive(Serialize, Deserialize)]
pub struct Round {
    pub number: u32,
    pub phase: Phase,
    pub started_at: Millis,
    pub calls: Vec<Ball>,
    pub winners: Winners,
    pub prize: usize,
    /// How many prizes are closed. It is `prize`, or one more once the last is given.
    pub given: usize,
    pub paused: bool,
    pub held: bool,
    pub tie_until: Option<Millis>,
    /// The timed caller counts its interval from here.
    pub waiting_since: Millis,
    pub shows_win: bool,
    /// The paper cards that were handed out before the first ball.
    pub paper_at_first_ball: Vec<Run>,
    pub secret: Digest,
    /// `None` until the round is sealed, and always with a real cage.
    pub sealed: Option<SealedRound>,
    /// This and the next are only before the round starts, or after it ends.
    #[serde(default)]
    pub intermission: Option<Intermission>,
    #[serde(default)]
    pub shows_raffle: bool,
}

impl Round {
    pub fn new(number: u32, secret: Digest) -> Self {
        Self {
            number,
            phase: Phase::Waiting,
            started_at: 0,
            calls: Vec::new(),
            winners: Winners::default(),
            prize: 0,
            given: 0,
            paused: false,
            held: false,
            tie_until: None,
            waiting_since: 0,
            shows_win: false,
            paper_at_first_ball: Vec::new(),
            secret,
            sealed: None,
            intermission: None,
            shows_raffle: false,
        }
    }

    /// The number of the first round that is not over.
    pub fn next_to_play(&self) -> u32 {
        self.number + u32::from(self.phase == Phase::Finished)
    }

    /// How many people the current prize has gone to.
    pub fn people_winning(&self) -> usize {
        self.winners.people(self.prize)
    }

    pub fn deadline(&self, config: &Config) -> Option<Millis> {
        let has_balls = config.has_balls_after(&self.calls);
        let is_calling = self.phase == Phase::Calling && !self.paused && !self.held && has_balls;
        let interval = config.settings.interval_ms.filter(|_| is_calling);
        let hold = if self.shows_win { WIN_SHOWN_MS } else { 0 };
        self.tie_until
            .or(interval.map(|interval| self.waiting_since + interval.max(hold)))
    }
}
