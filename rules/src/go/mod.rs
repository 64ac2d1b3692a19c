//! Go: the board, legal moves under six rulesets, and counting.
//!
//! A [`Game`] judges each move, makes it, and can take it back:
//!
//! ```
//! use parlor_rules::go::{Board, Color, Game, IllegalMove, Rules};
//!
//! let board = Board::from_rows(&[".XO.", "XO.O", ".XO.", "...."])?;
//! let mut game = Game::new(Rules::Japanese, board.clone(), Color::Black);
//! game.play(Some("C3".parse()?))?;
//! assert_eq!(game.captures().black, 1);
//!
//! let at = "B3".parse()?;
//! assert_eq!(game.play(Some(at)), Err(IllegalMove::Ko { at }));
//! game.undo();
//! assert_eq!(game.board(), &board);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! At the end it proposes the dead stones, and counts:
//!
//! ```
//! use parlor_rules::go::{Board, Color, Game, Rules};
//!
//! let board = Board::from_rows(&["..XO.", "..XO.", "O.XO.", "..XO.", "..XO."])?;
//! let game = Game::new(Rules::Japanese, board, Color::Black);
//! let dead = game.dead_stones();
//! assert_eq!(dead, ["A3".parse()?]);
//!
//! let score = game.score(&dead, 0.5, 0);
//! assert_eq!((score.black.territory, score.black.prisoners), (10, 1));
//! assert_eq!(score.result.to_string(), "B+5.5");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`sgf`] reads and writes records, and [`Clock`] does the arithmetic of time controls.

mod board;
mod clock;
mod components;
mod game;
mod handicap;
mod life;
mod moves;
mod outcome;
mod point;
mod ruleset;
mod score;
pub mod sgf;
mod territory;

pub use board::{BadBoard, Board, SIZES};
pub use clock::{Clock, TimeLeft};
pub use game::Game;
pub use moves::{IllegalMove, Move, Played};
pub use outcome::{BadOutcome, Margin, Outcome};
pub use point::{BadPoint, ByColor, Color, Point};
pub use ruleset::{Counting, Repetition, Rules};
pub use score::{Corrections, Score, Tally};
