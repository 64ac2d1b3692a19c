//! Reading a whole game: every variation, with its comments and marks.

use std::collections::BTreeMap;

use super::main_line::{MainLine, Strictness};
use super::tokens::{Property, Token, Tokens, Value};
use crate::go::sgf::{
    BadSgf, Limit, MAX_STEPS, MAX_TREE_CONTENT, MAX_TREE_NODES, Mark, Node, Record, Stone, Symbol,
    Tree, replay, values,
};
use crate::go::{Color, Move, Point};

/// A node of the file, which becomes several if it has more than a set-up or one move.
#[derive(Default)]
struct WrittenNode {
    play: replay::Node,
    name: Option<String>,
    /// By point, and whether it is a label.
    marks: BTreeMap<(Point, bool), Symbol>,
}

/// The end of the line that is being read.
#[derive(Clone, Copy, Default)]
struct Place {
    node: u32,
    depth: usize,
    moves: usize,
}

/// `record` is the main line of the game at `start`, with the handicap stones that it assumed.
pub fn read(
    text: &str,
    start: usize,
    record: &Record,
    strictness: Strictness,
) -> Result<Tree, BadSgf> {
    let mut builder = Builder {
        tree: Tree::new(Node::default()),
        place: Place::default(),
        is_root: true,
        content: 0,
    };
    let mut values = MainLine::new(text, start, record.size, strictness);
    let mut tokens = Tokens::new(text, start);
    let mut branches = Vec::new();
    let mut written: Option<WrittenNode> = None;
    loop {
        let token = tokens.next()?;
        if let Token::Value(value) = token {
            let node = written.get_or_insert_default();
            values.gather(&mut node.play, value)?;
            node.annotate(value, record.size);
            continue;
        }
        if let Some(node) = written.take() {
            builder.add(node)?;
        }
        match token {
            Token::Open => branches.push(builder.place),
            Token::Close => {
                let start = branches.pop().unwrap_or_default();
                // The first `)` ends the main line, so a variation with nothing in it needs a node.
                let is_empty = builder.tree.nodes().len() == start.node as usize + 1;
                if is_empty && !branches.is_empty() {
                    builder.add(WrittenNode::default())?;
                }
                builder.place = start;
            }
            _ => written = Some(WrittenNode::default()),
        }
        values.set_moves(builder.place.moves);
        if branches.is_empty() {
            return Ok(with_handicap(builder.tree, record));
        }
    }
}

/// Adds handicap stones that the file leaves out, and White's turn after a handicap.
fn with_handicap(mut tree: Tree, record: &Record) -> Tree {
    let mut opening = tree.nodes().iter().take_while(|node| node.r#move.is_none());
    let is_set_up = opening.any(|node| !node.setup.is_empty());
    if let Some(root) = tree.get_mut(0) {
        if !is_set_up {
            root.setup = Stone::all_on(&record.first_board);
        }
        if !root.setup.is_empty() && record.first_to_play == Color::White {
            root.to_play.get_or_insert(Color::White);
        }
    }
    tree
}

impl WrittenNode {
    /// A mark that is not on the board cannot be shown, and is passed over.
    fn annotate(&mut self, value: Value, size: u8) {
        let (place, symbol) = match value.property {
            Property::NodeName => return self.name = values::label(value.raw),
            Property::Triangle => (value.raw, Symbol::Triangle),
            Property::Square => (value.raw, Symbol::Square),
            Property::Circle => (value.raw, Symbol::Circle),
            Property::Cross => (value.raw, Symbol::Cross),
            Property::Letters => {
                let labels = self.marks.keys().filter(|(_, is_label)| *is_label).count();
                let letter = char::from(b'A' + (labels % 26) as u8);
                (value.raw, Symbol::Label(letter.into()))
            }
            Property::Label => {
                let (place, text) = value.raw.split_once(':').unwrap_or_default();
                let Some(text) = values::label(text) else {
                    return;
                };
                (place, Symbol::Label(text))
            }
            _ => return,
        };
        let is_label = matches!(symbol, Symbol::Label(_));
        for at in values::points(&values::compact(place), size).unwrap_or_default() {
            self.marks.insert((at, is_label), symbol.clone());
        }
    }
}

struct Builder {
    tree: Tree,
    place: Place,
    is_root: bool,
    content: usize,
}

impl Builder {
    fn add(&mut self, WrittenNode { play, name, marks }: WrittenNode) -> Result<(), Limit> {
        let setup = play
            .setup
            .into_iter()
            .map(|(at, color)| Stone { at, color });
        let setup = Vec::from_iter(setup);
        let is_root = std::mem::take(&mut self.is_root);
        let mut nodes = Vec::new();
        if is_root || !setup.is_empty() || play.moves.is_empty() {
            nodes.push(Node {
                setup,
                ..Node::default()
            });
        }
        nodes.extend(play.moves.iter().map(|written| Node {
            r#move: Some(Move {
                color: written.color,
                at: written.at,
            }),
            ..Node::default()
        }));
        if let Some(last) = nodes.last_mut() {
            last.to_play = play.to_play;
            last.name = name;
            last.comment = play.comment;
            last.marks = Vec::from_iter(
                marks
                    .into_iter()
                    .map(|((at, _), symbol)| Mark { at, symbol }),
            );
        }
        for (index, node) in nodes.into_iter().enumerate() {
            self.content += node.content_size();
            if self.content > MAX_TREE_CONTENT {
                return Err(Limit::TreeContent);
            }
            if is_root && index == 0 {
                self.tree = Tree::new(node);
            } else {
                self.push(node)?;
            }
        }
        Ok(())
    }

    fn push(&mut self, mut node: Node) -> Result<(), Limit> {
        let count = self.tree.nodes().len();
        if count == MAX_TREE_NODES || self.place.depth == MAX_STEPS {
            return Err(Limit::TreeNodes);
        }
        node.id = count as u32;
        node.parent = Some(self.place.node);
        self.place.node = node.id;
        self.place.depth += 1;
        self.place.moves += usize::from(node.r#move.is_some());
        self.tree.add(node);
        Ok(())
    }
}
