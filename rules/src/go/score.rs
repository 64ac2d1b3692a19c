//! Counting a finished position.

use serde::{Deserialize, Serialize};

use super::{Board, ByColor, Color, Counting, Game, Margin, Outcome, Point, territory};

/// One colour's points. The parts add up to `total`, and a part that the rules do not count is 0.
#[doc(alias = "ScoreBreakdown")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema, ts_rs::TS))]
#[non_exhaustive]
pub struct Tally {
    /// The surrounded points that count.
    pub territory: u32,
    /// Living stones, under area counting.
    pub stones: u32,
    /// Stones captured in play and dead stones, under territory counting.
    pub prisoners: u32,
    /// White's komi. It is 0 for Black.
    pub komi: f64,
    /// What White gets for Black's handicap stones.
    pub compensation: u32,
    /// The sum of the other fields.
    pub total: f64,
}

/// The count of a finished position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema, ts_rs::TS))]
#[non_exhaustive]
pub struct Score {
    /// What Black's points are made of.
    pub black: Tally,
    /// What White's points are made of.
    pub white: Tally,
    /// Whose territory each point is, those under dead stones included.
    pub territory: Board,
    /// Who is ahead, and by how much.
    pub result: Outcome,
}

/// The players' corrections to the territory that was found for them. Only surrounded points
/// matter.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema, ts_rs::TS))]
#[non_exhaustive]
pub struct Corrections {
    /// Points that are nobody's.
    pub neutral: Vec<Point>,
    /// Points that count, though they look like false eyes or eyes in seki.
    pub counted: Vec<Point>,
}

impl Game {
    /// Counts the position with the `dead` stones taken off. Under territory rules, eyes in seki
    /// and false eyes that must be filled are no points.
    pub fn score(&self, dead: &[Point], komi: f64, handicap: u8) -> Score {
        self.corrected_score(dead, &Corrections::default(), komi, handicap)
    }

    /// The same as [`Self::score`], with the players' corrections.
    pub fn corrected_score(
        &self,
        dead: &[Point],
        corrections: &Corrections,
        komi: f64,
        handicap: u8,
    ) -> Score {
        let mut living = self.board().clone();
        let mut prisoners = self.captures();
        for &stone in dead {
            if let Some(color) = living.get(stone) {
                prisoners[color.other()] += 1;
                living.set(stone, None);
            }
        }
        let surrounded = territory::surrounded(&living);
        let mut territory = surrounded.clone();
        if self.rules().counting() == Counting::Territory {
            for color in Color::BOTH {
                for at in territory::uncounted(self.board(), &living, color) {
                    territory.set(at, None);
                }
            }
        }
        for &at in &corrections.counted {
            territory.set(at, surrounded.get(at));
        }
        for &at in &corrections.neutral {
            territory.set(at, None);
        }

        let count = |board: &Board, color| {
            board
                .points()
                .filter(|&at| board.get(at) == Some(color))
                .count() as u32
        };
        let ByColor { black, white } = ByColor::from_fn(|color| {
            let mut tally = Tally {
                territory: count(&territory, color),
                ..Tally::default()
            };
            match self.rules().counting() {
                Counting::Territory => tally.prisoners = prisoners[color],
                Counting::Area => tally.stones = count(&living, color),
            }
            if color == Color::White {
                tally.komi = komi;
                tally.compensation = self.rules().compensation(handicap).into();
            }
            tally.total =
                f64::from(tally.territory + tally.stones + tally.prisoners + tally.compensation)
                    + tally.komi;
            tally
        });
        let result = match black.total - white.total {
            lead if lead > 0.0 => Outcome::Win(Color::Black, Margin::Points(lead)),
            lead if lead < 0.0 => Outcome::Win(Color::White, Margin::Points(-lead)),
            _ => Outcome::Draw,
        };
        Score {
            black,
            white,
            territory,
            result,
        }
    }
}
