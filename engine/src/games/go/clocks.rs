//! Keeping the clocks. Which one runs follows from the game, so an undo or a resumption cannot
//! leave the wrong one on.

use parlor_protocol::ErrorCode::{Stale, WrongPhase};
use parlor_protocol::Millis;
use parlor_protocol::go::{ByColor, Clock, Color, Margin, Outcome, Phase, Time, TimeLeft};
use serde::{Deserialize, Serialize};

use super::{Change, Go};
use crate::game::{Attention, Decision, Presence, require};

const HOUR: Millis = 3_600_000;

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
    pub awaited: ByColor<bool>,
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
            awaited: ByColor::default(),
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
    /// The first move is free, since the creator may have sent the invitation long ago.
    fn running(&self) -> Option<(Clock, Color)> {
        let runs = self.phase == Phase::Playing
            && !self.clocks.paused
            && !self.clocks.awaited[self.game.to_play()]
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

    pub(super) fn warning_at(&self) -> Option<Millis> {
        let time_up_at = self.time_up_at().filter(|_| !self.clocks.has_warned)?;
        let turn = time_up_at - self.clocks.since;
        (turn >= LONG_TURN).then(|| time_up_at - (turn / 4).min(MAX_WARNING))
    }

    /// A guest who finds nobody there will not wait for ever. So they count as having come only
    /// once the creator has, or by their move.
    pub(super) fn arrivals(&self, presence: Presence) -> impl Iterator<Item = Change> {
        let arrives = |color| {
            self.phase == Phase::Playing
                && self.clocks.awaited[color]
                && self.attention(color, presence) == Attention::Looking
        };
        let creator = self.config.creator_color;
        let has_creator_come = !self.clocks.awaited[creator] || arrives(creator);
        let colors = Color::BOTH.into_iter();
        let arrived = colors.filter(move |&color| has_creator_come && arrives(color));
        arrived.map(|color| Change::Arrived { color })
    }

    /// The change that stores the time left at `at`, when the running clock stops. `has_moved` if
    /// it stops for a move.
    pub(super) fn stop_clock(&self, at: Millis, has_moved: bool) -> Option<Change> {
        let mut left = self.clocks.left;
        if let Some((clock, color)) = self.running() {
            let thought = clock.after_thinking(left[color], at.saturating_sub(self.clocks.since));
            left[color] = if has_moved {
                clock.after_move(thought)
            } else {
                thought
            };
        }
        self.config.clock.map(|_| Change::Timed(left))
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

    pub(super) fn lose_on_time(&self, at: Millis) -> Vec<Change> {
        self.lose(self.game.to_play(), Margin::Time, at)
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
        let is_agreed =
            self.config.shared_screen || self.clocks.pause_request == Some(color.other());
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
