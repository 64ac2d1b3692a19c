//! Where the six rulesets differ.

use serde::{Deserialize, Serialize};

/// A ruleset, which decides ko, suicide, counting and the usual komi.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema, ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Rules {
    /// Territory counting and simple ko.
    #[default]
    Japanese,
    /// Played and counted here as Japanese rules are.
    Korean,
    /// Area counting and positional superko.
    Chinese,
    /// The American Go Association's: area counting and situational superko.
    Aga,
    /// Area counting and situational superko, with suicide allowed.
    NewZealand,
    /// Area counting and positional superko, with suicide allowed and no stones taken off as dead.
    TrompTaylor,
}

/// What a player's score is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Counting {
    /// Surrounded points and prisoners.
    Territory,
    /// Surrounded points and living stones.
    Area,
}

/// Which repetitions are forbidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Repetition {
    /// The position before the opponent's last move.
    SimpleKo,
    /// Any earlier position.
    PositionalSuperko,
    /// Any earlier position with the same player to move.
    SituationalSuperko,
}

impl Rules {
    /// The name in English, such as `New Zealand`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Japanese => "Japanese",
            Self::Korean => "Korean",
            Self::Chinese => "Chinese",
            Self::Aga => "AGA",
            Self::NewZealand => "New Zealand",
            Self::TrompTaylor => "Tromp-Taylor",
        }
    }

    /// Whether territory or area is counted.
    pub fn counting(self) -> Counting {
        match self {
            Self::Japanese | Self::Korean => Counting::Territory,
            Self::Chinese | Self::Aga | Self::NewZealand | Self::TrompTaylor => Counting::Area,
        }
    }

    /// Which form of the ko rule applies.
    pub fn repetition(self) -> Repetition {
        match self {
            Self::Japanese | Self::Korean => Repetition::SimpleKo,
            Self::Chinese | Self::TrompTaylor => Repetition::PositionalSuperko,
            Self::Aga | Self::NewZealand => Repetition::SituationalSuperko,
        }
    }

    /// Whether a chain of two stones or more may fill its own last liberty. A single stone never
    /// may.
    pub fn allows_suicide(self) -> bool {
        matches!(self, Self::NewZealand | Self::TrompTaylor)
    }

    /// Whether the players take dead stones off before counting.
    pub fn removes_dead_stones(self) -> bool {
        self != Self::TrompTaylor
    }

    /// Whether Black chooses where the handicap stones go.
    pub fn places_handicap_freely(self) -> bool {
        matches!(self, Self::Chinese | Self::NewZealand | Self::TrompTaylor)
    }

    /// The usual komi for an even game, or for one with a handicap.
    pub fn komi(self, handicap: u8) -> f64 {
        match (self, handicap) {
            (Self::NewZealand, 0) => 7.0,
            (Self::NewZealand, _) => 0.0,
            (Self::Japanese | Self::Korean, 0) => 6.5,
            (_, 0) => 7.5,
            _ => 0.5,
        }
    }

    /// The points that White gets for Black's handicap stones. A handicap of 1 is no stone.
    pub fn compensation(self, handicap: u8) -> u8 {
        match (self, handicap) {
            (Self::Chinese, 2..) => handicap,
            (Self::Aga, 2..) => handicap - 1,
            _ => 0,
        }
    }
}
