//! A game with its variations, comments and marks.

use serde::{Deserialize, Serialize};

use super::{Record, Stone};
use crate::go::{Board, Color, Game, Move, Played, Point, Rules};

/// What a mark or a set-up point counts for in [`Tree::content_size`]: about its bytes in a file.
const POINT_BYTES: usize = 4;

/// The nodes of a game, in the order of their ids. A parent comes before its children, and the
/// first child continues the line. The root is node 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Tree {
    nodes: Vec<Node>,
}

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
    pub id: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub parent: Option<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", ts(as = "Option<Vec<Stone>>"))]
    pub setup: Vec<Stone>,
    /// It replaces any stone on its point.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub r#move: Option<Move>,
    /// Whose turn it is, where the record says so.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to_play: Option<Color>,
    /// A short title, such as "Correct".
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub comment: Option<String>,
    /// A point has one shape and one label at most.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", ts(as = "Option<Vec<Mark>>"))]
    pub marks: Vec<Mark>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema, ts_rs::TS),
    ts(rename = "GoMark"),
    schemars(rename = "GoMark")
)]
pub struct Mark {
    pub at: Point,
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
    Triangle,
    Square,
    Circle,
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

impl Tree {
    /// The main line of a record. With no set-up between its moves, a node's id is its move's number.
    pub fn of_record(record: &Record) -> Self {
        let setup = Stone::all_on(&record.first_board);
        let mut to_play = record.first_to_play;
        let mut tree = Self::new(Node {
            to_play: (!setup.is_empty() || to_play != Color::Black).then_some(to_play),
            setup,
            comment: record.comment.clone(),
            ..Node::default()
        });
        for (index, step) in record.steps.iter().enumerate() {
            // The standard keeps set-up and moves in separate nodes.
            if !step.setup.is_empty() || step.r#move.is_none() {
                tree.extend_line().setup.clone_from(&step.setup);
            }
            if let Some(played) = step.r#move {
                tree.extend_line().r#move = Some(played);
                to_play = played.color.other();
            }
            if let Some(last) = tree.nodes.last_mut() {
                last.comment.clone_from(&step.comment);
            }
            let next = record.steps.get(index + 1);
            if to_play != step.to_play && next.is_none_or(|next| next.r#move.is_none()) {
                tree.extend_line().to_play = Some(step.to_play);
            }
            to_play = step.to_play;
        }
        tree
    }

    pub(super) fn new(root: Node) -> Self {
        Self { nodes: vec![root] }
    }

    fn extend_line(&mut self) -> &mut Node {
        let id = self.nodes.len();
        self.nodes.push(Node {
            id: id as u32,
            parent: Some(id as u32 - 1),
            ..Node::default()
        });
        &mut self.nodes[id]
    }

    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    pub fn get(&self, id: u32) -> Option<&Node> {
        self.nodes.get(self.index(id)?)
    }

    /// Leave the node's `id` and `parent` as they are.
    pub fn get_mut(&mut self, id: u32) -> Option<&mut Node> {
        self.index(id).map(|index| &mut self.nodes[index])
    }

    pub(super) fn index(&self, id: u32) -> Option<usize> {
        self.nodes.binary_search_by_key(&id, |node| node.id).ok()
    }

    /// Does nothing unless the tree has the node's parent, and only lower ids.
    pub fn add(&mut self, node: Node) {
        let has_parent = node
            .parent
            .is_some_and(|parent| self.index(parent).is_some());
        if has_parent && self.nodes.last().is_some_and(|last| last.id < node.id) {
            self.nodes.push(node);
        }
    }

    /// Removes a node with all that follows from it. The root stays.
    pub fn remove(&mut self, id: u32) {
        let mut removed = Vec::new();
        self.nodes.retain(|node| {
            let is_removed = (node.parent)
                .is_some_and(|parent| node.id == id || removed.binary_search(&parent).is_ok());
            removed.extend(is_removed.then_some(node.id));
            !is_removed
        });
    }

    /// Gives a node an empty first child, so that its other children are read as variations. The
    /// ids after the node's go up by one.
    pub fn end_line_at(&mut self, id: u32) {
        let Some(index) = self.index(id) else { return };
        for node in &mut self.nodes[index + 1..] {
            node.id += 1;
            node.parent = node.parent.map(|parent| parent + u32::from(parent > id));
        }
        let end = Node {
            id: id + 1,
            parent: Some(id),
            ..Node::default()
        };
        self.nodes.insert(index + 1, end);
    }

    /// From the root to a node. It is empty if there is no such node.
    pub fn path(&self, id: u32) -> Vec<&Node> {
        let parent = |node: &&Node| self.get(node.parent?);
        let mut path = Vec::from_iter(std::iter::successors(self.get(id), parent));
        path.reverse();
        path
    }

    /// The game at a node, from an `empty` board. Its moves are those since the last set-up.
    pub fn position(&self, id: u32, rules: Rules, empty: Board) -> Game {
        let mut game = Game::new(rules, empty, Color::Black);
        for node in self.path(id) {
            let replaced = node.r#move.and_then(|played| played.at);
            let replaced = replaced.filter(|&at| game.board().get(at).is_some());
            if !node.setup.is_empty() || replaced.is_some() {
                let mut board = game.board().clone();
                (node.setup.iter()).for_each(|stone| board.set(stone.at, stone.color));
                replaced.into_iter().for_each(|at| board.set(at, None));
                game = Game::new(rules, board, game.to_play()).with_captures(game.captures());
            }
            if let Some(Move { color, at }) = node.r#move {
                let captured = at.map(|at| game.board().captured_by(color, at));
                game.record(Played {
                    color,
                    at,
                    captured: captured.unwrap_or_default(),
                });
            }
            if let Some(color) = node.to_play {
                game.give_turn(color);
            }
        }
        // Before the first move, and after a set-up, only the next move shows whose turn it is.
        let is_open = self
            .get(id)
            .is_some_and(|it| it.r#move.is_none() && it.to_play.is_none());
        let mut children = self.nodes.iter().filter(|it| it.parent == Some(id));
        if is_open && let Some(next) = children.next().and_then(|it| it.r#move) {
            game.give_turn(next.color);
        }
        game
    }

    /// About the bytes that comments, names, marks and set-up take in a file.
    pub fn content_size(&self) -> usize {
        self.nodes.iter().map(Node::content_size).sum()
    }
}
