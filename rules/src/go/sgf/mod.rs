//! Game records: SGF is read as servers and editors really save it, and written as `FF[4]` asks.
//! [`Collection::open`] also reads Tygem's GIB, WBaduk's NGF and Pandanet's UGF.
//!
//! ```
//! use parlor_rules::go::sgf::Collection;
//!
//! let record = Collection::read(b"(;SZ[9]PB[Aki];B[ee];W[tt])", None)?.game(1)?;
//! assert_eq!((record.size, record.moves(), record.names.black.as_deref()), (9, 2, Some("Aki")));
//! # Ok::<(), parlor_rules::go::sgf::BadSgf>(())
//! ```

mod collection;
mod encoding;
mod error;
mod formats;
mod node;
mod note;
mod record;
mod replay;
mod syntax;
mod terms;
mod tree;
mod values;
mod write;

pub use collection::{Collection, OpenOptions};
pub use error::{BadSgf, Limit, Place};
pub use node::{Mark, Node, Symbol};
pub use note::Note;
pub use record::{Record, Step, Stone, Summary};
pub use tree::Tree;

/// The largest file. A long commented game is under 100 KB, and a whole joseki dictionary a few
/// megabytes.
pub const MAX_BYTES: usize = 8 << 20;
/// How deep variations may be nested. Some servers open one at every move, so this is no less than
/// a main line's length.
pub const MAX_DEPTH: usize = 10_000;
/// The most nodes in all of a file's games together.
pub const MAX_NODES: usize = 1_000_000;
/// The most games in one file.
pub const MAX_GAMES: usize = 10_000;
/// The most moves and other steps in one line of a game.
pub const MAX_STEPS: usize = 10_000;
/// The most points that a main line may set up. A few bytes can name a whole board, so the file's
/// size is no bound on these.
pub const MAX_SETUP_POINTS: usize = 100_000;
/// The most lines in a GIB, NGF or UGF file. A commented UGF file has one for every stone of every
/// diagram.
const MAX_LINES: usize = 200_000;
/// The most nodes in a [`Tree`] that is read from a file.
pub const MAX_TREE_NODES: usize = 50_000;
/// The largest [`Tree::content_size`] of a tree that is read from a file.
pub const MAX_TREE_CONTENT: usize = 1_250_000;
/// Names, dates and the like are cut to so many characters.
const MAX_LABEL: usize = 200;

/// The `AP` value of files that Parlor writes. Workarounds for other programs do not apply to them.
const APPLICATION: &str = "Parlor";
