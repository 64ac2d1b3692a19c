//! A game with its variations, comments and marks.

use serde::{Deserialize, Serialize};

use super::{Node, Record, Stone};
use crate::go::{Board, Color, Game, Played, Rules};

/// A game with all its variations, as nodes in the order of their ids. A parent comes before its
/// children, and the first child continues the line. The root is node 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Tree {
    nodes: Vec<Node>,
}

impl Tree {
    /// The main line of a record. With no set-up between its moves, a node's id is its move's
    /// number.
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

    /// Every node, in the order of their ids.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// The node with this id, if the tree has one.
    pub fn get(&self, id: u32) -> Option<&Node> {
        self.nodes.get(self.index(id)?)
    }

    /// The node with this id, to edit. Leave its `id` and `parent` as they are.
    pub fn get_mut(&mut self, id: u32) -> Option<&mut Node> {
        self.index(id).map(|index| &mut self.nodes[index])
    }

    pub(super) fn index(&self, id: u32) -> Option<usize> {
        self.nodes.binary_search_by_key(&id, |node| node.id).ok()
    }

    /// Adds a node. It does nothing unless the tree has the node's parent, and only lower ids.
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

    /// The nodes from the root to this one. It is empty if there is no such node.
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
            // A move on a stone replaces it, so that stone is lifted first.
            let target = node.r#move.and_then(|played| played.at);
            let occupied = target.filter(|&at| game.board().get(at).is_some());
            let lifted = occupied.map(|at| Stone { at, color: None });
            game.set_up(&[&node.setup, lifted.as_slice()].concat());
            if let Some(played) = node.r#move {
                game.record(Played::unchecked(game.board(), played));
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
