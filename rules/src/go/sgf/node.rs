//! One position in a tree of variations, and the marks on it.

use serde::{Deserialize, Serialize};

use super::Stone;
use crate::go::{Color, Move, Point};

/// What a mark or a set-up point counts for in [`Node::content_size`]: about its bytes in a file.
const POINT_BYTES: usize = 4;

/// One position: that of its parent, after `setup` or `move`. What is empty is left out of JSON.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema, ts_rs::TS),
    ts(rename = "GoNode", optional_fields),
    schemars(rename = "GoNode")
)]
#[non_exhaustive]
pub struct Node {
    /// Names the node in its tree. It is higher than its parent's, and 0 for the root.
    pub id: u32,
    /// The id of the node before it. The root has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub parent: Option<u32>,
    /// The stones that are put down or lifted without being played.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", ts(as = "Option<Vec<Stone>>"))]
    pub setup: Vec<Stone>,
    /// The move that leads here. It replaces any stone on its point.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub r#move: Option<Move>,
    /// Whose turn it is, where the record says so.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to_play: Option<Color>,
    /// A short title, such as "Correct".
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// What is said about this position.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub comment: Option<String>,
    /// What is drawn on the board. A point has one shape and one label at most.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", ts(as = "Option<Vec<Mark>>"))]
    pub marks: Vec<Mark>,
}

/// A shape or a label that is drawn on a point.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema, ts_rs::TS),
    ts(rename = "GoMark"),
    schemars(rename = "GoMark")
)]
pub struct Mark {
    /// The point that is marked.
    pub at: Point,
    /// What is drawn there.
    pub symbol: Symbol,
}

/// What a mark shows: `"triangle"`, or `{"label":"A"}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema, ts_rs::TS),
    ts(rename = "GoSymbol"),
    schemars(rename = "GoSymbol")
)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Symbol {
    /// SGF's `TR`.
    Triangle,
    /// SGF's `SQ`.
    Square,
    /// SGF's `CR`.
    Circle,
    /// SGF's `MA`.
    Cross,
    /// A letter, a number or a short word.
    Label(String),
}

impl Node {
    /// A node with this move and nothing else.
    pub fn of_move(id: u32, parent: u32, played: Move) -> Self {
        Self {
            id,
            parent: Some(parent),
            r#move: Some(played),
            ..Self::default()
        }
    }

    pub(super) fn content_size(&self) -> usize {
        let length = |text: &Option<String>| text.as_ref().map_or(0, String::len);
        let labels = self.marks.iter().map(|mark| match &mark.symbol {
            Symbol::Label(text) => text.len(),
            _ => 0,
        });
        let points = self.setup.len() + self.marks.len();
        length(&self.name) + length(&self.comment) + labels.sum::<usize>() + POINT_BYTES * points
    }
}
