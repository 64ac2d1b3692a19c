//! Go: the board, legal moves under six rulesets, and counting.

mod board;
mod clock;
mod components;
mod game;
mod handicap;
mod life;
mod outcome;
mod point;
mod ruleset;
mod score;
pub mod sgf;
mod territory;

pub use board::{BadBoard, Board, SIZES};
pub use clock::{Clock, TimeLeft};
pub use game::{Game, IllegalMove, Move, Played};
pub use outcome::{BadOutcome, Margin, Outcome};
pub use point::{BadPoint, ByColor, Color, Point};
pub use ruleset::{Counting, Repetition, Rules};
pub use score::{Corrections, Score, Tally};
