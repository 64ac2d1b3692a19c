//! Studying a finished game or a record: a stored tree of variations, with comments and marks.

pub use parlor_rules::go::sgf::{Mark, Node, Symbol};

use super::{ByColor, Point};
use crate::Person;

wire! {
    /// The state of a room's tree. The tree itself is the answer to the question `study`.
    #[derive(Default)]
    #[ts(rename = "GoStudy")]
    #[schemars(rename = "GoStudy")]
    pub struct Study {
        /// How many changes the tree has had. A copy with another count is out of date.
        pub edits: u32,
        /// The watchers who may edit the tree and move the shared board, as the players may.
        pub leaders: Vec<Person>,
        /// The watchers who ask to.
        pub asking: Vec<Person>,
    }

    /// One change to the tree.
    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "GoEdit")]
    #[schemars(rename = "GoEdit")]
    pub enum Edit {
        Added { node: Node },
        /// With all that follows from it.
        Removed { node: u32 },
        Commented { node: u32, comment: Option<String> },
        /// It replaces every mark on that point.
        Marked { node: u32, at: Point, symbol: Option<Symbol> },
    }

    /// What a record that was opened for study says of its game. Any of it may be any text.
    #[ts(rename = "GoRecordInfo")]
    #[schemars(rename = "GoRecordInfo")]
    pub struct RecordInfo {
        pub names: ByColor<Option<String>>,
        pub ranks: ByColor<Option<String>>,
        pub date: Option<String>,
        pub event: Option<String>,
        pub result: Option<String>,
    }
}
