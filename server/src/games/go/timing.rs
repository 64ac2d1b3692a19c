//! Keeping the clocks. Which one runs follows from the game, so an undo or a resumption cannot leave the wrong one on.

use parlor_protocol::ErrorCode::{Stale, WrongPhase};
use parlor_protocol::Millis;
use parlor_protocol::go::{ByColor, Clock, Color, Margin, Outcome, Phase, Time, TimeLeft};
use serde::{Deserialize, Serialize};

use super::{Go, Record};
use crate::games::{Decision, require};

#[derive(Serialize, Deserialize)]
pub struct Timing {
    /// As it was at `since`.
    left: ByColor<TimeLeft>,
    since: Millis,
    /// What was left as each of the game's own moves came to be thought about, the next one too.
    turns: Vec<ByColor<TimeLeft>>,
    pub paused: bool,
    pub pause_request: Option<Color>,
}

impl Timing {
    pub fn new(clock: Option<Clock>, at: Millis) -> Self {
        let left = ByColor::from_fn(|_| clock.map(Clock::full).unwrap_or_default());
        Self {
            left,
            since: at,
            turns: vec![left],
            paused: false,
            pause_request: None,
        }
    }

    /// `moves` of the game's own have been made.
    pub fn set(&mut self, left: ByColor<TimeLeft>, moves: usize, at: Millis) {
        (self.left, self.since) = (left, at);
        if self.turns.len() <= moves {
            self.turns.push(left);
        }
    }

    /// Gives both players what they had after `moves` of the game's own.
    pub fn rewind(&mut self, moves: usize, at: Millis) {
        self.turns.truncate(moves + 1);
        (self.left, self.since) = (self.turns.last().copied().unwrap_or(self.left), at);
    }

    /// Nobody is charged for the time before this moment.
    pub fn run_from(&mut self, at: Millis) {
        self.since = self.since.max(at);
    }
}

impl Go {
    /// The first move is free, since the creator may have sent the invitation long ago.
    fn running(&self) -> Option<(Clock, Color)> {
        let runs =
            self.phase == Phase::Playing && !self.timing.paused && !self.own_moves().is_empty();
        self.terms
            .clock
            .filter(|_| runs)
            .map(|clock| (clock, self.game.to_play()))
    }

    pub(super) fn time(&self) -> Option<Time> {
        let Timing {
            left: ByColor { black, white },
            since,
            ..
        } = self.timing;
        self.terms.clock.map(|_| Time {
            black,
            white,
            running: self.running().map(|(_, color)| color),
            since,
        })
    }

    pub(super) fn time_up_at(&self) -> Option<Millis> {
        self.running()
            .map(|(clock, color)| self.timing.since + clock.until_loss(self.timing.left[color]))
    }

    /// The record of what is left at `at`, when the running clock stops. `has_moved` if it stops for a move.
    pub(super) fn stop_clock(&self, at: Millis, has_moved: bool) -> Option<Record> {
        let mut left = self.timing.left;
        if let Some((clock, color)) = self.running() {
            let thought = clock.after_thinking(left[color], at.saturating_sub(self.timing.since));
            left[color] = if has_moved {
                clock.after_move(thought)
            } else {
                thought
            };
        }
        self.terms.clock.map(|_| Record::Timed(left))
    }

    /// Ends the game against the colour given.
    pub(super) fn lose(&self, loser: Color, by: Margin, at: Millis) -> Vec<Record> {
        self.stop_clock(at, false)
            .into_iter()
            .chain([Record::Ended {
                result: Outcome::Win(loser.other(), by),
            }])
            .collect()
    }

    pub(super) fn lose_on_time(&self, at: Millis) -> Vec<Record> {
        self.lose(self.game.to_play(), Margin::Time, at)
    }

    pub(super) fn request_pause(&self, color: Color, at: Millis) -> Decision<Self> {
        require(
            self.terms.clock.is_some(),
            WrongPhase,
            "This game has no clock to pause.",
        )?;
        require(
            !self.timing.paused,
            WrongPhase,
            "The game is already paused.",
        )?;
        let is_agreed =
            self.terms.shared_screen || self.timing.pause_request == Some(color.other());
        Ok(if is_agreed {
            self.pause(at)
        } else {
            vec![Record::PauseRequested { by: color }]
        })
    }

    pub(super) fn accept_pause(&self, color: Color, at: Millis) -> Decision<Self> {
        require(
            self.timing.pause_request == Some(color.other()),
            Stale,
            "Your opponent is not asking to pause.",
        )?;
        Ok(self.pause(at))
    }

    pub(super) fn cancel_pause(&self) -> Decision<Self> {
        require(
            self.timing.paused || self.timing.pause_request.is_some(),
            Stale,
            "Nobody is asking to pause.",
        )?;
        Ok(vec![Record::Paused { paused: false }])
    }

    fn pause(&self, at: Millis) -> Vec<Record> {
        self.stop_clock(at, false)
            .into_iter()
            .chain([Record::Paused { paused: true }])
            .collect()
    }
}
