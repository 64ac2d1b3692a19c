//! Changing the tree of variations.

use parlor_protocol::ErrorCode::{BadRequest, LogFull, NotAllowed, OffBoard, Stale};
use parlor_protocol::Refusal;
use parlor_protocol::go::{Color, Edit, Mark, Move, Node, Point, Symbol};
use parlor_rules::go::sgf::{MAX_STEPS, MAX_TREE_CONTENT, MAX_TREE_NODES, Tree};

use super::{Shown, Study};
use crate::game::require;
use crate::games::go::Go;
use crate::games::go::decide::refuse_move;
use crate::games::go::record::MAX_CHAT_BYTES;
use crate::text::check_text;

/// In characters. At four bytes each, a comment still fits in a message.
const MAX_COMMENT: usize = 10_000;
const MAX_LABEL: usize = 8;

/// A saved file also holds the chat, and must open again.
const MAX_CONTENT: usize = MAX_TREE_CONTENT - MAX_CHAT_BYTES;

/// `None` if the tree is already as asked.
type Outcome = Result<Option<Edit>, Refusal>;

pub(super) fn find(tree: &Tree, node: u32) -> Result<&Node, Refusal> {
    let why = "That variation has been removed.";
    tree.get(node).ok_or_else(|| Stale.because(why))
}

fn require_room(tree: &Tree, bytes: usize) -> Result<(), Refusal> {
    let why = "This study has as many comments and marks as it can hold. Remove some first.";
    require(
        bytes == 0 || tree.content_size() + bytes <= MAX_CONTENT,
        LogFull,
        why,
    )
}

impl Go {
    pub(super) fn add_node(&self, parent: u32, color: Color, at: Option<Point>) -> Outcome {
        let tree = self.tree();
        find(&tree, parent)?;
        let played = Move { color, at };
        let nodes = tree.nodes();
        if (nodes.iter()).any(|it| it.parent == Some(parent) && it.r#move == Some(played)) {
            return Ok(None);
        }
        // Saving may add a node.
        let fits = nodes.len() + 1 < MAX_TREE_NODES && tree.path(parent).len() <= MAX_STEPS;
        let why = "This study has as many moves as it can hold. Remove a variation first.";
        require(fits, LogFull, why)?;
        let mut game = self.position_at(&tree, parent);
        game.give_turn(color);
        game.judge(at).map_err(refuse_move)?;
        let highest = (nodes.last()).map_or(0, |last| last.id.max(self.study.highest_id));
        let node = Node::of_move(highest + 1, parent, played);
        Ok(Some(Edit::Added { node }))
    }

    pub(super) fn remove_node(&self, node: u32) -> Outcome {
        let why = "The game's own moves stay.";
        require(node >= self.fixed_nodes(), NotAllowed, why)?;
        Ok(self.tree().get(node).map(|_| Edit::Removed { node }))
    }

    pub(super) fn set_comment(&self, node: u32, text: &str, edits: u32) -> Outcome {
        let tree = self.tree();
        let old = &find(&tree, node)?.comment;
        let text = text.replace("\r\n", "\n").replace('\t', " ");
        let text = text.trim();
        let why = "A comment can have at most 10,000 characters.";
        require(text.chars().count() <= MAX_COMMENT, BadRequest, why)?;
        let is_plain = text.chars().all(|it| it == '\n' || !it.is_control());
        require(
            is_plain,
            BadRequest,
            "A comment cannot hold control characters.",
        )?;
        let comment = (!text.is_empty()).then(|| text.to_owned());
        if comment == *old {
            return Ok(None);
        }
        let is_current = self
            .study
            .commented
            .get(&node)
            .is_none_or(|&at| at <= edits);
        require(is_current, Stale, "This comment has changed meanwhile.")?;
        require_room(
            &tree,
            text.len()
                .saturating_sub(old.as_ref().map_or(0, String::len)),
        )?;
        Ok(Some(Edit::Commented { node, comment }))
    }

    pub(super) fn set_mark(&self, node: u32, at: Point, symbol: &Option<Symbol>) -> Outcome {
        let tree = self.tree();
        let marks = find(&tree, node)?.marks.iter();
        let is_on_board = self.game.board().contains(at);
        require(is_on_board, OffBoard, "That point is off the board.")?;
        let symbol = match symbol {
            Some(Symbol::Label(text)) => {
                Some(Symbol::Label(check_text("A label", text, MAX_LABEL)?))
            }
            shape => shape.clone(),
        };
        if marks
            .filter(|it| it.at == at)
            .map(|it| &it.symbol)
            .eq(&symbol)
        {
            return Ok(None);
        }
        // No mark takes more.
        require_room(&tree, if symbol.is_some() { 5 * MAX_LABEL } else { 0 })?;
        Ok(Some(Edit::Marked { node, at, symbol }))
    }
}

impl Study {
    pub(super) fn apply_edit(&mut self, edit: Edit) {
        let Some(tree) = &mut self.tree else { return };
        self.view.edits += 1;
        match edit {
            Edit::Added { node } => tree.add(node),
            Edit::Removed { node } => {
                let highest = tree.nodes().last().map_or(0, |last| last.id);
                self.highest_id = self.highest_id.max(highest);
                let parent = tree.get(node).and_then(|it| it.parent).unwrap_or(0);
                tree.remove(node);
                self.commented.retain(|&id, _| tree.get(id).is_some());
                if let Some(Shown::Node { node, .. }) = &mut self.shown
                    && tree.get(*node).is_none()
                {
                    *node = parent;
                    self.review.take();
                }
            }
            Edit::Commented { node, comment } => {
                self.commented.insert(node, self.view.edits);
                if let Some(node) = tree.get_mut(node) {
                    node.comment = comment;
                }
            }
            Edit::Marked { node, at, symbol } => {
                if let Some(node) = tree.get_mut(node) {
                    node.marks.retain(|mark| mark.at != at);
                    node.marks.extend(symbol.map(|symbol| Mark { at, symbol }));
                }
            }
        }
    }
}
