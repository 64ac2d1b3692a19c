//! What a reader had to assume.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::go::{Point, Rules};

/// Something that the file does not plainly say, and that was assumed in reading it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema, ts_rs::TS),
    ts(rename = "GoRecordNote"),
    schemars(rename = "GoRecordNote")
)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Note {
    /// The file stops before the end of the game, so moves may be missing.
    CutShort,
    /// The file's rules are none of the six, and these are the nearest.
    #[non_exhaustive]
    NearestRules {
        /// What the file says, cut short if it is long.
        written: String,
        /// The rules that are assumed.
        rules: Rules,
    },
    /// The file names rules that are not known, so the record has none.
    #[non_exhaustive]
    UnknownRules {
        /// What the file says, cut short if it is long.
        written: String,
    },
    /// The file names no rules, and gives its komi in stones, as only these do.
    #[non_exhaustive]
    RulesFromKomi {
        /// The rules that are assumed.
        rules: Rules,
    },
    /// The komi in points is not the number that the file has.
    #[non_exhaustive]
    AssumedKomi {
        /// What the file says, cut short if it is long.
        written: String,
        /// The komi that is assumed, in points.
        komi: f64,
    },
    /// The file states no handicap, but opens with so many Black moves in a row.
    #[non_exhaustive]
    HandicapFromMoves {
        /// The handicap that is assumed.
        stones: u8,
    },
    /// The file states a handicap, but not where its stones stood.
    #[non_exhaustive]
    HandicapPlaced {
        /// Where the stones are assumed to be.
        points: Vec<Point>,
    },
    /// A kind of note from a later version.
    #[serde(other)]
    Other,
}

/// The note in English.
impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::CutShort => f.write_str("The file may be cut short, so moves may be missing."),
            Self::NearestRules { written, rules } => write!(
                f,
                "{} rules are assumed, as the nearest to the file's \"{written}\".",
                rules.name()
            ),
            Self::UnknownRules { written } => {
                write!(f, "The file's rules, \"{written}\", are not known.")
            }
            Self::RulesFromKomi { rules } => write!(
                f,
                "The file names no rules. {} rules are assumed from its komi.",
                rules.name()
            ),
            Self::AssumedKomi { written, komi } => {
                write!(
                    f,
                    "Komi {komi} is assumed, where the file has \"{written}\"."
                )
            }
            Self::HandicapFromMoves { stones } => write!(
                f,
                "A handicap of {stones} is assumed, since Black plays the first {stones} stones."
            ),
            Self::HandicapPlaced { points } => {
                let points: Vec<String> = points.iter().map(Point::to_string).collect();
                write!(
                    f,
                    "The file does not place its handicap stones. They are assumed to be on {}.",
                    points.join(", ")
                )
            }
            Self::Other => f.write_str("Something else about this file was assumed."),
        }
    }
}
