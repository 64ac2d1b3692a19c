//! An SGF file as `POST /sgf` reads it.

use super::{Board, ByColor, Color, Move, Point, Rules};

wire! {
    #[ts(rename = "GoRecordFile")]
    #[schemars(rename = "GoRecordFile")]
    pub struct RecordFile {
        /// Every game in the file, in order. `?game=1` is the first.
        pub games: Vec<RecordSummary>,
        /// Which of them `game` is, counted from 1: the one asked for, or else the first that can be read.
        pub number: usize,
        pub game: Record,
    }

    /// Enough to pick a game from a collection.
    #[ts(rename = "GoRecordSummary")]
    #[schemars(rename = "GoRecordSummary")]
    pub struct RecordSummary {
        pub names: ByColor<Option<String>>,
        pub date: Option<String>,
        pub result: Option<String>,
        /// Null if it is no board of ours. Asking for that game says why.
        pub size: Option<u8>,
        pub moves: usize,
    }

    #[ts(rename = "GoRecord")]
    #[schemars(rename = "GoRecord")]
    pub struct Record {
        pub size: u8,
        /// Null if the file names none, or none of ours.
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
        /// With the handicap, and all else that was set up before the first move.
        pub first_board: Board,
        /// Whose turn it is on `first_board`.
        pub first_to_play: Color,
        /// What the file says about `first_board`.
        pub comment: Option<String>,
        /// The main line.
        pub steps: Vec<RecordStep>,
    }

    /// To make a step: do `setup`, put down the stone of `move`, then lift `captured`.
    #[ts(rename = "GoRecordStep")]
    #[schemars(rename = "GoRecordStep")]
    pub struct RecordStep {
        pub setup: Vec<RecordStone>,
        /// Null if the step only sets up or comments. A pass is a move whose `at` is null.
        pub r#move: Option<Move>,
        /// If the move's own point is among them it was a suicide, and they count for the opponent.
        pub captured: Vec<Point>,
        /// Whose turn it is after this step.
        pub to_play: Color,
        pub comment: Option<String>,
    }

    /// A stone put down or, with a null `color`, lifted.
    #[derive(Copy)]
    #[ts(rename = "GoRecordStone")]
    #[schemars(rename = "GoRecordStone")]
    pub struct RecordStone {
        pub at: Point,
        pub color: Option<Color>,
    }

    /// Why a file was not read.
    #[ts(rename = "GoRecordError")]
    #[schemars(rename = "GoRecordError")]
    pub struct RecordError {
        /// `not_sgf`, `bad_syntax`, `bad_value`, `bad_move`, `unsupported`, `no_such_game`, `too_large`,
        /// `bad_request`, `interrupted` or `busy`.
        pub code: String,
        /// In English. It names the move or the place, and the cause.
        pub message: String,
        /// The file's games, if it got that far, so that another can be picked.
        pub games: Vec<RecordSummary>,
    }
}
