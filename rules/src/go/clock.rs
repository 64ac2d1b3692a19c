//! Time controls. This is arithmetic only: the caller says how long a player has thought.

use serde::{Deserialize, Serialize};

/// How much time each player has. Every duration is in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema, ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Clock {
    /// One allowance for the whole game.
    Absolute {
        /// The time for all of a player's moves.
        main_ms: u64,
    },
    /// Each move adds the increment.
    Fischer {
        /// The time that a player starts with.
        main_ms: u64,
        /// What is added after each move.
        increment_ms: u64,
    },
    /// After the main time, a move within a period keeps that period, and overrunning one uses it
    /// up.
    ByoYomi {
        /// The time before the periods begin.
        main_ms: u64,
        /// The length of each period.
        period_ms: u64,
        /// How many periods a player has.
        periods: u32,
    },
    /// After the main time, so many stones must be played within each period.
    Canadian {
        /// The time before the periods begin.
        main_ms: u64,
        /// The length of each period.
        period_ms: u64,
        /// How many moves must be made in one period.
        stones: u32,
    },
}

/// What one player has left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema, ts_rs::TS))]
#[non_exhaustive]
pub struct TimeLeft {
    /// What is left of the main time.
    pub main_ms: u64,
    /// What is left of the current period.
    pub period_ms: u64,
    /// In byo-yomi, how many periods are left, the current one included.
    pub periods: u32,
    /// In Canadian overtime, how many moves are still to be made in the current period.
    pub stones: u32,
}

impl Clock {
    /// What each player starts with.
    pub fn full(self) -> TimeLeft {
        let none = TimeLeft::default();
        match self {
            Self::Absolute { main_ms } | Self::Fischer { main_ms, .. } => {
                TimeLeft { main_ms, ..none }
            }
            Self::ByoYomi {
                main_ms,
                period_ms,
                periods,
            } => TimeLeft {
                main_ms,
                period_ms,
                periods,
                ..none
            },
            Self::Canadian {
                main_ms,
                period_ms,
                stones,
            } => TimeLeft {
                main_ms,
                period_ms,
                stones,
                ..none
            },
        }
    }

    /// How long the player can think before losing.
    pub fn until_loss(self, left: TimeLeft) -> u64 {
        let later_periods = self
            .full()
            .period_ms
            .saturating_mul(left.periods.saturating_sub(1).into());
        left.main_ms
            .saturating_add(left.period_ms)
            .saturating_add(later_periods)
    }

    /// What is left after thinking for so long without moving. It is all zeros once the player has
    /// lost.
    pub fn after_thinking(self, left: TimeLeft, thought_ms: u64) -> TimeLeft {
        if thought_ms >= self.until_loss(left) {
            return TimeLeft::default();
        }
        let overtime = thought_ms.saturating_sub(left.main_ms);
        let main_ms = left.main_ms.saturating_sub(thought_ms);
        match (overtime.checked_sub(left.period_ms), self.full().period_ms) {
            (Some(beyond), period @ 1..) => {
                let periods = left.periods.saturating_sub(1 + (beyond / period) as u32);
                TimeLeft {
                    main_ms,
                    period_ms: period - beyond % period,
                    periods,
                    ..left
                }
            }
            _ => TimeLeft {
                main_ms,
                period_ms: left.period_ms.saturating_sub(overtime),
                ..left
            },
        }
    }

    /// What is left once the move is made. A pass counts as a move.
    pub fn after_move(self, left: TimeLeft) -> TimeLeft {
        match self {
            Self::Fischer { increment_ms, .. } => TimeLeft {
                main_ms: left.main_ms.saturating_add(increment_ms),
                ..left
            },
            Self::ByoYomi { period_ms, .. } => TimeLeft { period_ms, ..left },
            Self::Canadian {
                period_ms, stones, ..
            } if left.main_ms == 0 => match left.stones {
                0 | 1 => TimeLeft {
                    period_ms,
                    stones,
                    ..left
                },
                more => TimeLeft {
                    stones: more - 1,
                    ..left
                },
            },
            Self::Absolute { .. } | Self::Canadian { .. } => left,
        }
    }
}
