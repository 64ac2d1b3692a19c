//! The calls and winners of one round, and the timed caller.

mod winners;

use std::collections::BTreeSet;

use parlor_protocol::Millis;
use parlor_protocol::bingo::{Ball, Digest, HIDDEN, Intermission, Phase, Run, Winner};
use serde::{Deserialize, Serialize};

use self::winners::Winners;
use super::Config;
use super::draw::SealedRound;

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
    /// With the prize order `any`, this says which prizes are closed, and `given` stays 0.
    #[serde(default)]
    pub closed: BTreeSet<usize>,
    /// With clues, how many of the calls' answers the host has revealed.
    #[serde(default)]
    pub revealed: usize,
    pub paused: bool,
    pub held: bool,
    pub tie_until: Option<Millis>,
    /// The timed caller counts its interval from here.
    pub waiting_since: Millis,
    pub shows_win: bool,
    /// The paper cards that were handed out before the first ball.
    pub paper_at_first_ball: Vec<Run>,
    pub secret: Digest,
    /// `None` until the round is sealed, and always where the server draws no balls.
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
            closed: BTreeSet::new(),
            revealed: 0,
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

    /// With no caller, guests play from the outset. The round counts as started only from its
    /// first win, so that until then the host can still change the game.
    pub fn shown_phase(&self, config: &Config) -> Phase {
        let is_open = !config.has_caller() && self.intermission.is_none() && !self.shows_raffle;
        match self.phase {
            Phase::Waiting if is_open => Phase::Calling,
            phase => phase,
        }
    }

    /// The calls whose answers only the host may see. They are the last.
    pub fn hidden_calls(&self, config: &Config) -> &[Ball] {
        let hides = !config.settings.clues.is_empty() && self.phase != Phase::Finished;
        (self.calls.get(self.revealed..).filter(|_| hides)).unwrap_or_default()
    }

    pub fn shown_calls(&self, config: &Config) -> Vec<Ball> {
        let mut calls = self.calls.clone();
        calls[self.calls.len() - self.hidden_calls(config).len()..].fill(HIDDEN);
        calls
    }

    pub fn is_given(&self, prize: usize) -> bool {
        prize < self.given || self.closed.contains(&prize)
    }

    /// The prizes that are played for, or that were when the host ended the round.
    pub fn open_prizes(&self, config: &Config) -> impl Iterator<Item = usize> {
        let at_once = if config.is_any_order() { usize::MAX } else { 1 };
        ((0..config.masks.len()).filter(|&prize| !self.is_given(prize))).take(at_once)
    }

    pub fn has_all_winners(&self, prize: usize, config: &Config) -> bool {
        self.winners.people(prize) >= config.winners_wanted()
    }

    /// Closes the prizes that have been won, and returns whether any is left.
    pub fn give_prizes(&mut self, config: &Config) -> bool {
        if config.is_any_order() {
            let is_won = |&prize: &usize| self.has_all_winners(prize, config);
            let won: Vec<usize> = (0..config.masks.len()).filter(is_won).collect();
            self.closed.extend(won);
        } else {
            self.given = self.prize + 1;
            // A later prize has winners already if this one was disallowed.
            while self.has_all_winners(self.given, config) {
                self.given += 1;
            }
        }
        let next = self.open_prizes(config).next();
        self.prize = next.unwrap_or(config.masks.len() - 1);
        next.is_some()
    }

    /// Takes back some wins, and plays again for any prize that is then short of winners. Returns
    /// whether there were any such wins.
    pub fn take_back_wins(&mut self, config: &Config, is_void: impl Fn(&Winner) -> bool) -> bool {
        let mut short = self.winners.remove(is_void);
        if short.is_empty() {
            return false;
        }
        short.retain(|&prize| !self.has_all_winners(prize, config));
        if let Some(&first) = short.first() {
            self.closed.retain(|prize| !short.contains(prize));
            self.given = self.given.min(first);
            let next = self.open_prizes(config).next();
            self.prize = next.unwrap_or(first);
            self.phase = Phase::Calling;
            self.intermission = None;
            self.shows_raffle = false;
            let is_due = (self.open_prizes(config)).any(|it| self.has_all_winners(it, config));
            self.tie_until = self.tie_until.filter(|_| is_due);
        }
        true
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
