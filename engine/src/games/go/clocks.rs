//! Keeping the clocks. Which one runs follows from the game, so an undo or a resumption cannot
//! leave the wrong one on.

use parlor_protocol::ErrorCode::{Stale, WrongPhase};
use parlor_protocol::Millis;
use parlor_protocol::go::{ByColor, Clock, Color, Margin, Outcome, Phase, Time, TimeLeft};
use serde::{Deserialize, Serialize};

use super::{Change, Go};
use crate::game::{Attention, Decision, Presence, require};

const HOUR: Millis = 3_600_000;

/// After downtime a clock goes on from what was last stored. Were that the start of the turn, a clock
/// of days would never run out on a laptop that sleeps every night.
const STORE_INTERVAL: Millis = HOUR;

/// A turn that may last this long gets a warning, when a quarter of it is left or `MAX_WARNING`.
const LONG_TURN: Millis = HOUR;
const MAX_WARNING: Millis = 24 * HOUR;

#[derive(Serialize, Deserialize)]
pub struct Clocks {
    /// The time that each player had left at `since`.
    left: ByColor<TimeLeft>,
    since: Millis,
    /// The time left at the start of each turn, including the current one. An undo restores it.
    turns: Vec<ByColor<TimeLeft>>,
    pub paused: bool,
    pub pause_request: Option<Color>,
    /// Who has not yet come to the board.
    pub not_arrived: ByColor<bool>,
    /// In this turn.
    pub has_warned: bool,
}

impl Clocks {
    pub fn new(clock: Option<Clock>, at: Millis) -> Self {
        let left = ByColor::from_fn(|_| clock.map(Clock::full).unwrap_or_default());
        Self {
            left,
            since: at,
            turns: vec![left],
            paused: false,
            pause_request: None,
            not_arrived: ByColor::default(),
            has_warned: false,
        }
    }

    /// Sets the time left. `moves` does not count those that came with the settings.
    pub fn set(&mut self, left: ByColor<TimeLeft>, moves: usize, at: Millis) {
        self.left = left;
        self.since = at;
        if self.turns.len() <= moves {
            self.turns.push(left);
        }
    }

    /// Gives both players what they had after `moves` of the game's own.
    pub fn rewind(&mut self, moves: usize, at: Millis) {
        self.turns.truncate(moves + 1);
        self.left = self.turns.last().copied().unwrap_or(self.left);
        self.has_warned = false;
        self.since = at;
    }

    /// Nobody is charged for the time before this moment.
    pub fn run_from(&mut self, at: Millis) {
        self.since = at;
    }
}

impl Go {
    /// The first move is free, since the creator may have sent the invitation long ago. The
    /// computer is not timed, since it may have to wait for an engine.
    fn running(&self) -> Option<(Clock, Color)> {
        let runs = self.phase == Phase::Playing
            && !self.clocks.paused
            && !self.clocks.not_arrived[self.game.to_play()]
            && !self.is_computer(self.game.to_play())
            && !self.own_moves().is_empty();
        self.config
            .clock
            .filter(|_| runs)
            .map(|clock| (clock, self.game.to_play()))
    }

    pub(super) fn time(&self) -> Option<Time> {
        let Clocks {
            left: ByColor { black, white },
            since,
            ..
        } = self.clocks;
        self.config.clock.map(|_| Time {
            black,
            white,
            running: self.running().map(|(_, color)| color),
            since,
        })
    }

    pub(super) fn time_up_at(&self) -> Option<Millis> {
        self.running()
            .map(|(clock, color)| self.clocks.since + clock.until_loss(self.clocks.left[color]))
    }

    /// When the running clock is next stored, gives its warning, or runs out.
    pub(super) fn clock_deadline(&self) -> Option<Millis> {
        let next = self.time_up_at()?.min(self.clocks.since + STORE_INTERVAL);
        Some(self.warning_at().map_or(next, |warning| warning.min(next)))
    }

    pub(super) fn reach_clock_deadline(&self, now: Millis) -> Vec<Change> {
        if self.time_up_at() <= Some(now) {
            return self.lose(self.game.to_play(), Margin::Time, now);
        }
        let is_warning_due = self.warning_at().is_some_and(|at| at <= now);
        let changes = [Change::TimePassed(self.left_at(now, false))].into_iter();
        (changes.chain(is_warning_due.then_some(Change::Warned))).collect()
    }

    fn warning_at(&self) -> Option<Millis> {
        let (clock, color) = self.running().filter(|_| !self.clocks.has_warned)?;
        let turn = clock.until_loss(self.clocks.turns.last()?[color]);
        let lead = (turn >= LONG_TURN).then_some((turn / 4).min(MAX_WARNING))?;
        Some(self.time_up_at()?.saturating_sub(lead))
    }

    /// A player has come to the board once they look at it while the opponent is there, or after the
    /// first move. Whoever finds nothing happening may well go away again.
    pub(super) fn arrivals(&self, presence: Presence) -> impl Iterator<Item = Change> {
        let arrives = move |&color: &Color| {
            let is_under_way = !self.own_moves().is_empty()
                || self.attention(color.other(), presence) != Attention::Away;
            self.phase == Phase::Playing
                && self.clocks.not_arrived[color]
                && self.attention(color, presence) == Attention::Looking
                && is_under_way
        };
        let arrived = Color::BOTH.into_iter().filter(arrives);
        arrived.map(|color| Change::Arrived { color })
    }

    /// The change that stores the time left at `at`, when the running clock stops. `has_moved` if
    /// it stops for a move.
    pub(super) fn stop_clock(&self, at: Millis, has_moved: bool) -> Option<Change> {
        (self.config.clock).map(|_| Change::Timed(self.left_at(at, has_moved)))
    }

    fn left_at(&self, at: Millis, has_moved: bool) -> ByColor<TimeLeft> {
        let mut left = self.clocks.left;
        if let Some((clock, color)) = self.running() {
            let thought = clock.after_thinking(left[color], at.saturating_sub(self.clocks.since));
            left[color] = if has_moved {
                clock.after_move(thought)
            } else {
                thought
            };
        }
        left
    }

    /// Ends the game against the colour given.
    pub(super) fn lose(&self, loser: Color, by: Margin, at: Millis) -> Vec<Change> {
        self.stop_clock(at, false)
            .into_iter()
            .chain([Change::Ended {
                result: Outcome::Win(loser.other(), by),
            }])
            .collect()
    }

    pub(super) fn request_pause(&self, color: Color, at: Millis) -> Decision<Self> {
        require(
            self.config.clock.is_some(),
            WrongPhase,
            "This game has no clock to pause.",
        )?;
        require(
            !self.clocks.paused,
            WrongPhase,
            "The game is already paused.",
        )?;
        let is_agreed = self.needs_no_consent() || self.clocks.pause_request == Some(color.other());
        Ok(if is_agreed {
            self.pause(at)
        } else {
            vec![Change::PauseRequested { by: color }]
        })
    }

    pub(super) fn accept_pause(&self, color: Color, at: Millis) -> Decision<Self> {
        require(
            self.clocks.pause_request == Some(color.other()),
            Stale,
            "Your opponent is not asking to pause.",
        )?;
        Ok(self.pause(at))
    }

    pub(super) fn cancel_pause(&self) -> Decision<Self> {
        require(
            self.clocks.paused || self.clocks.pause_request.is_some(),
            Stale,
            "Nobody is asking to pause.",
        )?;
        Ok(vec![Change::Paused { paused: false }])
    }

    fn pause(&self, at: Millis) -> Vec<Change> {
        self.stop_clock(at, false)
            .into_iter()
            .chain([Change::Paused { paused: true }])
            .collect()
    }
}
