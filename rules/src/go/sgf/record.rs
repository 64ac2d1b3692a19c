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
    /// The players' names, as far as the file gives them.
    pub names: ByColor<Option<String>>,
    /// When the game was played, as the file writes it.
    pub date: Option<String>,
    /// How the game ended, as the file writes it.
    pub result: Option<String>,
    /// The lines along each side of the board. Null if the size is not supported; asking for that
    /// game says why.
    pub size: Option<u8>,
    /// How many moves the main line has, passes included.
    pub moves: usize,
}

/// One game of a file: what is said about it, and its main line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema, ts_rs::TS),
    ts(rename = "GoRecord")
)]
#[non_exhaustive]
pub struct Record {
    /// The lines along each side of the board.
    pub size: u8,
    /// The ruleset. Null if the file names none, or an unknown one.
    pub rules: Option<Rules>,
    /// White's komi in points, which need not be whole or half ones. Null if the file gives none.
    pub komi: Option<f64>,
    /// Black's handicap, or 0 in an even game.
    pub handicap: u8,
    /// The players' names, as far as the file gives them.
    pub names: ByColor<Option<String>>,
    /// The players' ranks, such as `3d`, as far as the file gives them.
    pub ranks: ByColor<Option<String>>,
    /// When the game was played, as the file writes it.
    pub date: Option<String>,
    /// The tournament or other occasion.
    pub event: Option<String>,
    /// How the game ended, as the file writes it: usually like `B+3.5` or `W+Resign`, but it may be
    /// any text.
    pub result: Option<String>,
    /// The board before the first step, with the handicap and all else that was set up.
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

/// One step of a main line. To make it, do `setup`, put down the stone of `move`, then lift
/// `captured`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema, ts_rs::TS),
    ts(rename = "GoRecordStep")
)]
#[non_exhaustive]
pub struct Step {
    /// The stones that are put down or lifted without being played.
    pub setup: Vec<Stone>,
    /// The move, which is a pass if its `at` is null. Null if the step only sets up or comments.
    pub r#move: Option<Move>,
    /// The stones that the move takes off. If its own point is among them it was a suicide, and
    /// they count for the opponent.
    pub captured: Vec<Point>,
    /// Whose turn it is after this step.
    pub to_play: Color,
    /// What the file says about the position after this step.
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
    /// The point that changes.
    pub at: Point,
    /// What stands there afterwards. Null leaves it empty.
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

impl Game {
    /// Puts down or lifts stones. No move leads to the new board, so the game starts again from it,
    /// with the same turn and captures. With no stones nothing changes.
    pub(super) fn set_up(&mut self, stones: &[Stone]) {
        if stones.is_empty() {
            return;
        }
        let mut board = self.board().clone();
        for stone in stones {
            board.set(stone.at, stone.color);
        }
        *self = Self::new(self.rules(), board, self.to_play()).with_captures(self.captures());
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

    /// How many moves the main line has, passes included.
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
            game.set_up(&step.setup);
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
