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
        /// The watchers who ask to be leaders.
        pub asking: Vec<Person>,
    }

    /// One change to the tree.
    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "GoEdit")]
    #[schemars(rename = "GoEdit")]
    pub enum Edit {
        /// A move was added.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Added {
            /// The new node, which names its parent.
            node: Node,
        },
        /// A node was removed, with all that follows from it.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Removed {
            /// The node's id.
            node: u32,
        },
        /// A node's comment was replaced.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Commented {
            /// The node's id.
            node: u32,
            /// The whole comment, or null if it was removed.
            comment: Option<String>,
        },
        /// Every mark on one point of a node was replaced.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Marked {
            /// The node's id.
            node: u32,
            /// The point that was marked.
            at: Point,
            /// What is there now, or null for nothing.
            symbol: Option<Symbol>,
        },
    }

    /// What a record that was opened for study says of its game. Any of it may be any text.
    #[ts(rename = "GoRecordInfo")]
    #[schemars(rename = "GoRecordInfo")]
    pub struct RecordInfo {
        /// What the players are called.
        pub names: ByColor<Option<String>>,
        /// How strong they are, such as `3d`.
        pub ranks: ByColor<Option<String>>,
        /// When the game was played.
        pub date: Option<String>,
        /// The tournament or other occasion.
        pub event: Option<String>,
        /// How it ended, usually like `B+3.5`.
        pub result: Option<String>,
    }
}
