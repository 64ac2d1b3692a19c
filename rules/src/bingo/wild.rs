//! Wild numbers: balls that count as called without being drawn.

use serde::{Deserialize, Serialize};

use super::Ball;

/// Which numbers are wild in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema, ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Wild {
    /// All odd numbers, from the start of the round.
    Odd,
    /// All even numbers, from the start of the round.
    Even,
    /// The odd numbers if the first ball is odd, and otherwise the even ones.
    OddOrEven,
    /// Those with the same last digit as the first ball.
    LastDigit,
}

impl Wild {
    /// Whether a ball is wild after these calls. The first ball is a call, and never wild itself.
    ///
    /// ```
    /// # use parlor_rules::bingo::Wild;
    /// assert!(Wild::LastDigit.covers(47, &[7, 12]));
    /// assert!(!Wild::LastDigit.covers(47, &[]));
    /// assert!(Wild::Odd.covers(47, &[]));
    /// ```
    pub fn covers(self, ball: Ball, calls: &[Ball]) -> bool {
        let first = calls.first().filter(|&&first| first != ball);
        match self {
            Self::Odd => ball % 2 == 1,
            Self::Even => ball.is_multiple_of(2),
            Self::OddOrEven => first.is_some_and(|first| first % 2 == ball % 2),
            Self::LastDigit => first.is_some_and(|first| first % 10 == ball % 10),
        }
    }

    /// The calls of a round whose draw has this order: a ball that is wild when its turn comes is
    /// left out. Published proofs depend on this, so it can never change.
    pub fn calls_from(self, order: &[Ball]) -> Vec<Ball> {
        let mut calls = Vec::new();
        for &ball in order {
            if !self.covers(ball, &calls) {
                calls.push(ball);
            }
        }
        calls
    }
}
