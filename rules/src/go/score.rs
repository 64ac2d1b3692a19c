//! Counting a finished position.

use serde::{Deserialize, Serialize};

use super::life::FinalPosition;
use super::{Board, ByColor, Color, Counting, Game, Margin, Outcome, Point};

/// One colour's points. The parts add up to `total`, and a part that the rules do not count is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema, ts_rs::TS))]
#[non_exhaustive]
pub struct Tally {
    pub territory: u32,
    /// Living stones, under area counting.
    pub stones: u32,
    /// Stones captured in play and dead stones, under territory counting.
    pub prisoners: u32,
    pub komi: f64,
    /// What White gets for Black's handicap stones.
    pub compensation: u32,
    pub total: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema, ts_rs::TS))]
#[non_exhaustive]
pub struct Score {
    pub black: Tally,
    pub white: Tally,
    /// Whose territory each point is, those under dead stones included.
    pub territory: Board,
    pub result: Outcome,
}

impl Game {
    /// Counts the position with the `dead` stones taken off.
    pub fn score(&self, dead: &[Point], komi: f64, handicap: u8) -> Score {
        let mut living = self.board().clone();
        let mut prisoners = self.captures();
        for &stone in dead {
            if let Some(color) = living.get(stone) {
                prisoners[color.other()] += 1;
                living.set(stone, None);
            }
        }
        let mut territory = surrounded(&living);
        if self.rules().counting() == Counting::Territory {
            for eye in (FinalPosition {
                played: self.board(),
                living: &living,
                territory: &territory,
            })
            .eyes_in_seki()
            {
                territory.set(eye, None);
            }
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

/// Marks each empty region that touches one colour only with that colour.
fn surrounded(board: &Board) -> Board {
    let mut owners = board.cleared();
    for region in board.components(|at| board.get(at).is_none()) {
        let mut border = region
            .iter()
            .flat_map(|&at| board.neighbors(at))
            .filter_map(|at| board.get(at));
        let owner = border
            .next()
            .filter(|&color| border.all(|other| other == color));
        region.iter().for_each(|&at| owners.set(at, owner));
    }
    owners
}
