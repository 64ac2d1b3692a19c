//! The chat of a whole game, with the move at which each line was said. The room keeps only the
//! latest lines.

use std::collections::{BTreeSet, VecDeque};

use parlor_protocol::PlayerId;
use parlor_protocol::room::ChatLine;
use parlor_rules::go::sgf::{MAX_TREE_CONTENT, Tree};
use serde::{Deserialize, Serialize};

/// Past this, the oldest lines go.
pub const MAX_CHAT_BYTES: usize = 200_000;

#[derive(Default, Serialize, Deserialize)]
pub struct ChatLog {
    lines: VecDeque<Line>,
    bytes: usize,
}

#[derive(Serialize, Deserialize)]
struct Line {
    node: u32,
    player: PlayerId,
    /// With the name, as servers write chat in a record.
    text: String,
}

impl Line {
    /// With the line breaks before it.
    fn bytes(&self) -> usize {
        self.text.len() + 2
    }
}

impl ChatLog {
    pub fn add(&mut self, node: u32, said: &ChatLine, is_watcher: bool) {
        // A watcher may go by a player's name.
        let role = if is_watcher { "(watcher) " } else { "" };
        let line = Line {
            node,
            player: said.player,
            text: format!("{role}{}: {}", said.name, said.text),
        };
        self.bytes += line.bytes();
        self.lines.push_back(line);
        while self.bytes > MAX_CHAT_BYTES
            && let Some(oldest) = self.lines.pop_front()
        {
            self.bytes -= oldest.bytes();
        }
    }

    pub fn remove_players(&mut self, players: &BTreeSet<PlayerId>) {
        self.lines.retain(|line| !players.contains(&line.player));
        self.bytes = self.lines.iter().map(Line::bytes).sum();
    }

    /// What was said at moves that have been taken back moves to the last that is left.
    pub fn limit_to(&mut self, moves: u32) {
        (self.lines.iter_mut()).for_each(|line| line.node = line.node.min(moves));
    }

    /// Adds each line to its node's comment. Those of a removed variation go to `last_move`.
    /// The oldest are left out if the file would otherwise be too large to open again.
    pub fn write_into(&self, tree: &mut Tree, last_move: u32) {
        let mut has_chat = BTreeSet::new();
        let mut excess = (tree.content_size() + self.bytes).saturating_sub(MAX_TREE_CONTENT);
        for line in &self.lines {
            if excess > 0 {
                excess = excess.saturating_sub(line.bytes());
                continue;
            }
            let id = tree.get(line.node).map_or(last_move, |node| node.id);
            let Some(node) = tree.get_mut(id) else {
                continue;
            };
            let gap = if has_chat.insert(id) { "\n\n" } else { "\n" };
            match &mut node.comment {
                Some(comment) => comment.extend([gap, &line.text]),
                none => *none = Some(line.text.clone()),
            }
        }
    }
}
