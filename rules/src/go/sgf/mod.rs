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
pub use note::Note;
pub use record::{Record, Step, Stone, Summary};
pub use tree::{Mark, Node, Symbol, Tree};

/// A long commented game is under 100 KB, and a whole joseki dictionary a few megabytes.
pub const MAX_BYTES: usize = 8 << 20;
/// Some servers open a variation at every move, so this is no less than a main line's length.
pub const MAX_DEPTH: usize = 10_000;
pub const MAX_NODES: usize = 1_000_000;
pub const MAX_GAMES: usize = 10_000;
/// In one game's main line.
pub const MAX_STEPS: usize = 10_000;
/// In one game's main line. A few bytes can name a whole board, so the file's size is no bound on
/// these.
pub const MAX_SETUP_POINTS: usize = 100_000;
/// In a GIB, NGF or UGF file. A commented UGF file lists every stone of every diagram on a line.
pub const MAX_LINES: usize = 200_000;
/// In a [`Tree`]. One line of it may have [`MAX_STEPS`].
pub const MAX_TREE_NODES: usize = 50_000;
/// As [`Tree::content_size`] counts it.
pub const MAX_TREE_CONTENT: usize = 1_250_000;
/// Names, dates and the like are cut to so many characters.
const MAX_LABEL: usize = 200;

/// The `AP` value of files that Parlor writes. Workarounds for other programs do not apply to them.
const APPLICATION: &str = "Parlor";
