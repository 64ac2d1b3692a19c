//! One game of a file: what is said about it, and its main line.

use serde::{Deserialize, Serialize};

use super::Note;
use crate::go::{Board, ByColor, Color, Game, Move, Played, Point, Rules};

/// A game's summary, for picking it from a collection.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema, ts_rs::TS),
    ts(rename = "GoRecordSummary")
)]
#[non_exhaustive]
pub struct Summary {
    pub names: ByColor<Option<String>>,
    pub date: Option<String>,
    pub result: Option<String>,
    /// Null if the size is not supported. Asking for that game says why.
    pub size: Option<u8>,
    pub moves: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema, ts_rs::TS),
    ts(rename = "GoRecord")
)]
#[non_exhaustive]
pub struct Record {
    pub size: u8,
    /// Null if the file names no rules, or unknown ones.
    pub rules: Option<Rules>,
    /// Null if the file gives none. It need not be whole or half points.
    pub komi: Option<f64>,
    pub handicap: u8,
    pub names: ByColor<Option<String>>,
    pub ranks: ByColor<Option<String>>,
    pub date: Option<String>,
    pub event: Option<String>,
    /// As the file has it: usually like `B+3.5` or `W+Resign`, but it may be any text.
    pub result: Option<String>,
    /// With the handicap, and all else that was set up before the first step.
    pub first_board: Board,
    /// Whose turn it is on `first_board`.
    pub first_to_play: Color,
    /// What the file says about `first_board`.
    pub comment: Option<String>,
    /// The main line.
    pub steps: Vec<Step>,
    /// What was assumed in reading the file. It is left out if nothing was.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", ts(as = "Option<Vec<Note>>", optional))]
    pub notes: Vec<Note>,
}

/// To make a step: do `setup`, put down the stone of `move`, then lift `captured`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema, ts_rs::TS),
    ts(rename = "GoRecordStep")
)]
#[non_exhaustive]
pub struct Step {
    pub setup: Vec<Stone>,
    /// Null if the step only sets up or comments. A pass is a move whose `at` is null.
    pub r#move: Option<Move>,
    /// If the move's own point is among them it was a suicide, and they count for the opponent.
    pub captured: Vec<Point>,
    /// Whose turn it is after this step.
    pub to_play: Color,
    pub comment: Option<String>,
}

/// A stone put down or, with a null `color`, lifted.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema, ts_rs::TS),
    ts(rename = "GoRecordStone")
)]
pub struct Stone {
    pub at: Point,
    pub color: Option<Color>,
}

impl Stone {
    pub(super) fn all_on(board: &Board) -> Vec<Self> {
        let stone = |at| Self {
            at,
            color: board.get(at),
        };
        (board.points().map(stone).filter(|it| it.color.is_some())).collect()
    }
}

impl From<Played> for Step {
    fn from(
        Played {
            color,
            at,
            captured,
        }: Played,
    ) -> Self {
        Self {
            setup: Vec::new(),
            r#move: Some(Move { color, at }),
            captured,
            to_play: color.other(),
            comment: None,
        }
    }
}

impl Record {
    /// A position, with nothing said about it and no steps.
    pub fn new(first_board: Board, first_to_play: Color) -> Self {
        Self {
            size: first_board.size(),
            rules: None,
            komi: None,
            handicap: 0,
            names: ByColor::default(),
            ranks: ByColor::default(),
            date: None,
            event: None,
            result: None,
            first_board,
            first_to_play,
            comment: None,
            steps: Vec::new(),
            notes: Vec::new(),
        }
    }

    /// The moves of a game, without its names and terms.
    pub fn of_game(game: &Game) -> Self {
        let steps = game.played().iter().cloned().map(Step::from).collect();
        let mut record = Self {
            rules: Some(game.rules()),
            steps,
            ..Self::new(game.start().clone(), game.to_play())
        };
        record.give_turn(game.to_play());
        record.settle_turns();
        record
    }

    /// How many there are in the main line, with passes.
    pub fn moves(&self) -> usize {
        self.steps
            .iter()
            .filter(|step| step.r#move.is_some())
            .count()
    }

    /// The game at the end of the main line, with all its captures. Its moves are those since the
    /// last set-up, and its rules are the default ones unless the record has its own.
    pub fn last_position(&self) -> Game {
        let rules = self.rules.unwrap_or_default();
        let mut game = Game::new(rules, self.first_board.clone(), self.first_to_play);
        for step in &self.steps {
            if !step.setup.is_empty() {
                let mut board = game.board().clone();
                step.setup
                    .iter()
                    .for_each(|stone| board.set(stone.at, stone.color));
                game = Game::new(rules, board, game.to_play()).with_captures(game.captures());
            }
            if let Some(Move { color, at }) = step.r#move {
                game.record(Played {
                    color,
                    at,
                    captured: step.captured.clone(),
                });
            }
            game.give_turn(step.to_play);
        }
        game
    }

    pub(super) fn summary(&self) -> Summary {
        Summary {
            names: self.names.clone(),
            date: self.date.clone(),
            result: self.result.clone(),
            size: Some(self.size),
            moves: self.moves(),
        }
    }

    /// Whose turn it is after the last step.
    pub(super) fn to_play(&self) -> Color {
        self.steps
            .last()
            .map_or(self.first_to_play, |step| step.to_play)
    }

    pub(super) fn give_turn(&mut self, to: Color) {
        *self
            .steps
            .last_mut()
            .map_or(&mut self.first_to_play, |step| &mut step.to_play) = to;
    }

    /// Just before a move it is the mover's turn, whatever else was said or supposed.
    pub(super) fn settle_turns(&mut self) {
        let mut turn = &mut self.first_to_play;
        for step in &mut self.steps {
            if let Some(next) = step.r#move {
                *turn = next.color;
            }
            turn = &mut step.to_play;
        }
    }
}
