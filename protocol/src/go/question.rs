//! The questions that a room of Go answers.

use super::{Evaluation, Node};

wire! {
    /// What can be asked of a room of Go.
    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "GoQuestion")]
    #[schemars(rename = "GoQuestion")]
    pub enum Question {
        /// Asks for the game so far as a record, with its chat and its study.
        Sgf,
    }

    /// What can be asked of a room of Go about its study.
    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "GoStudyQuestion")]
    #[schemars(rename = "GoStudyQuestion")]
    pub enum StudyQuestion {
        /// After the game: asks for the study's tree. A large one comes in parts.
        Study {
            /// The id of the first node that is wanted: 0, or the `next` of the last answer.
            #[serde(default)]
            from: u32,
        },
        /// After the game: asks for KataGo's results, in the order in which they came.
        Evaluations {
            /// How many results to skip.
            from: u32,
        },
    }

    /// The answer of a room of Go, which has the same `kind` as its question.
    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "GoAnswer")]
    #[schemars(rename = "GoAnswer")]
    pub enum Answer {
        /// The game as a file.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Sgf {
            /// A name to save it under, made from the date and the players.
            file_name: String,
            /// The file's text.
            sgf: String,
        },
        /// A part of the study's tree.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Study {
            /// How many changes the tree has had.
            edits: u32,
            /// The nodes with an id below this are the game itself.
            fixed: u32,
            /// The nodes in the order of their ids. A parent comes before its children, and the
            /// first child continues the line.
            nodes: Vec<Node>,
            /// The `from` with which to ask for the rest. Null if this is the end.
            next: Option<u32>,
        },
        /// Some of KataGo's results.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Evaluations {
            /// At most 50, in the order in which they came.
            evaluations: Vec<Evaluation>,
        },
    }
}
