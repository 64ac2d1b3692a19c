//! Komi in points, from the points, stones, tenths or hundredths that a file may have.

use super::Source;
use crate::go::sgf::values;
use crate::go::{Counting, Rules};

/// Usual komi in hundredths of a stone or a point. An editor that saves Fox's file again keeps
/// these, but drops Fox's name.
const USUAL_HUNDREDTHS: [f64; 9] = [
    275.0, 325.0, 375.0, 450.0, 550.0, 650.0, 700.0, 750.0, 800.0,
];
const USUAL_TENTHS: [f64; 3] = [55.0, 65.0, 75.0];
/// Chinese komi is given in stones, which are two points each.
const USUAL_STONES: [f64; 3] = [2.75, 3.25, 3.75];
/// From here up, a komi of Fox's is in hundredths.
const LEAST_HUNDREDTHS: f64 = 25.0;

pub struct WrittenKomi {
    pub text: String,
    number: f64,
    /// The format's own reader had to guess `number`.
    is_guess: bool,
}

pub struct Komi {
    pub points: f64,
    pub is_in_stones: bool,
    pub is_assumed: bool,
}

impl WrittenKomi {
    pub fn parse(mut text: String) -> Option<Self> {
        // A remark may repeat the komi in another unit, as in `3又3/4子(7.5目)`.
        if let Some(remark) = text.find(['(', '（'])
            && values::has_number(&text[..remark])
        {
            text.truncate(remark);
        }
        Some(Self {
            number: values::number(&text)?,
            text,
            is_guess: false,
        })
    }

    /// A komi that the format's own reader has worked out from `text`.
    pub fn in_points(text: String, points: f64, is_guess: bool) -> Self {
        Self {
            text,
            number: points,
            is_guess,
        }
    }

    pub fn number(&self) -> f64 {
        self.number
    }

    pub fn meaning(&self, source: Source, rules: Option<Rules>, handicap: u8) -> Komi {
        let stated = |points, is_in_stones| Komi {
            points,
            is_in_stones,
            is_assumed: self.is_guess,
        };
        if self.text.contains('子') || self.text.trim_end().ends_with("zi") {
            return stated(self.number * 2.0, true);
        }
        if source == Source::Parlor || self.text.contains(['目', '点', '點', '집']) {
            return stated(self.number, false);
        }
        let is_fox = source == Source::Fox;
        if is_fox && self.number == 0.0 {
            return Komi {
                points: fox_default(rules, handicap),
                is_in_stones: false,
                is_assumed: true,
            };
        }
        let is_scaled = is_fox && self.number.abs() >= LEAST_HUNDREDTHS;
        let number = match self.number {
            tenths if is_fox && USUAL_TENTHS.contains(&tenths) => tenths / 10.0,
            hundredths if is_scaled || USUAL_HUNDREDTHS.contains(&hundredths) => hundredths / 100.0,
            number => number,
        };
        let is_in_stones = if is_fox || number != self.number {
            // No komi has a quarter of a point.
            let is_quarter = [0.25, 0.75].contains(&number.abs().fract());
            is_quarter || number == 3.5 && rules == Some(Rules::Chinese)
        } else {
            USUAL_STONES.contains(&number)
                && rules.is_none_or(|rules| rules.counting() == Counting::Area)
        };
        let points = if is_in_stones { number * 2.0 } else { number };
        Komi {
            points,
            is_in_stones,
            is_assumed: self.is_guess || points != self.number,
        }
    }
}

/// Fox often writes 0, whatever the komi was. This is what its games are played with.
fn fox_default(rules: Option<Rules>, handicap: u8) -> f64 {
    match rules {
        _ if handicap > 0 => 0.5,
        Some(Rules::Chinese) => 7.5,
        _ => 6.5,
    }
}
