//! How a game ended.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Color;

/// A result, written as in SGF: `B+3.5`, `W+R`, `B+T`, `0` or `Void`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema, ts_rs::TS),
    schemars(with = "String"),
    ts(type = "string")
)]
#[serde(try_from = "String", into = "String")]
#[non_exhaustive]
pub enum Outcome {
    /// This colour has won, in this way.
    Win(Color, Margin),
    /// The count is level.
    Draw,
    /// The game has no result, as after a triple ko.
    Void,
}

/// How a game was won.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Margin {
    /// By so many points in the count.
    Points(f64),
    /// The opponent gave up.
    Resignation,
    /// The opponent's clock ran out.
    Time,
}

impl Outcome {
    /// Who has won, unless it is a draw or void.
    pub fn winner(self) -> Option<Color> {
        match self {
            Self::Win(color, _) => Some(color),
            Self::Draw | Self::Void => None,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (color, margin) = match *self {
            Self::Draw => return f.write_str("0"),
            Self::Void => return f.write_str("Void"),
            Self::Win(Color::Black, margin) => ('B', margin),
            Self::Win(Color::White, margin) => ('W', margin),
        };
        match margin {
            Margin::Points(points) => write!(f, "{color}+{points}"),
            Margin::Resignation => write!(f, "{color}+R"),
            Margin::Time => write!(f, "{color}+T"),
        }
    }
}

/// The text is not a result as [`Outcome`] writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a result is written as B+3.5, W+R, B+T, 0 or Void")]
pub struct BadOutcome;

impl FromStr for Outcome {
    type Err = BadOutcome;

    fn from_str(text: &str) -> Result<Self, BadOutcome> {
        let (color, margin) = match (text, text.split_once('+')) {
            ("0", _) => return Ok(Self::Draw),
            ("Void", _) => return Ok(Self::Void),
            (_, Some(("B", margin))) => (Color::Black, margin),
            (_, Some(("W", margin))) => (Color::White, margin),
            _ => return Err(BadOutcome),
        };
        let margin = match margin {
            "R" => Margin::Resignation,
            "T" => Margin::Time,
            points => Margin::Points(
                points
                    .parse()
                    .ok()
                    .filter(|points: &f64| points.is_normal() && *points > 0.0)
                    .ok_or(BadOutcome)?,
            ),
        };
        Ok(Self::Win(color, margin))
    }
}

impl TryFrom<String> for Outcome {
    type Error = BadOutcome;

    fn try_from(text: String) -> Result<Self, BadOutcome> {
        text.parse()
    }
}

impl From<Outcome> for String {
    fn from(outcome: Outcome) -> Self {
        outcome.to_string()
    }
}
