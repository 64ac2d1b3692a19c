//! The rules of bingo, Go and Nim. Nothing here opens a socket, reads a clock or has a generator of
//! its own. [`bingo`], [`go`] and [`nim`] each begin with examples.
//!
//! ```
//! use parlor_rules::go::{Board, Color, Game, IllegalMove, Rules};
//!
//! let mut game = Game::new(Rules::Japanese, Board::empty(9).unwrap(), Color::Black);
//! let at = "E5".parse().unwrap();
//! game.play(Some(at)).unwrap();
//! assert_eq!(game.play(Some(at)), Err(IllegalMove::Occupied { at }));
//! ```

#![warn(missing_docs)]

pub mod bingo;
pub mod go;
pub mod nim;
pub mod text;
