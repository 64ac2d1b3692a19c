//! Playing through a main line, whichever format it came from.
//!
//! Moves are made as recorded, whatever the turn, the ko or the rule on suicide. Only what no board
//! can show is refused.

use std::collections::BTreeMap;

use super::terms::{Source, handicap};
use super::{BadSgf, Limit, MAX_STEPS, Note, Record, Step, Stone};
use crate::go::{Board, Color, Move, Played, Point};

/// What a file says at one place in a game.
#[derive(Clone, Default)]
pub struct Node {
    pub setup: BTreeMap<Point, Option<Color>>,
    /// More than one where a semicolon was left out.
    pub moves: Vec<WrittenMove>,
    pub to_play: Option<Color>,
    pub comment: Option<String>,
}

#[derive(Clone, Copy)]
pub struct WrittenMove {
    pub color: Color,
    pub at: Option<Point>,
    /// Where it is in the file's text.
    pub offset: usize,
}

/// Adds `nodes` to a record that has an empty board and no steps. Handicap stones that the file
/// leaves out are placed in the first of the known ways under which it can be played to its end.
pub fn replay(
    text: &str,
    empty: Record,
    nodes: impl Iterator<Item = Result<Node, BadSgf>> + Clone,
    source: Source,
) -> Result<Record, BadSgf> {
    if !omits_handicap(&empty, nodes.clone().flatten(), source) {
        return Replay::run(text, empty, nodes);
    }
    let mut errors = Vec::new();
    for board in handicap::placements(empty.size, empty.handicap, source) {
        let mut placed = empty.clone();
        if handicap::is_guess(empty.handicap, source) {
            let points = board.points().filter(|&at| board.get(at).is_some());
            placed.notes.push(Note::HandicapPlaced {
                points: points.collect(),
            });
        }
        placed.first_board = board;
        placed.first_to_play = Color::White;
        match Replay::run(text, placed, nodes.clone()) {
            Ok(record) => return Ok(record),
            Err(error) => errors.push(error),
        }
    }
    // The placement that lasted longest is the likeliest, so its fault is the file's real one.
    let furthest = errors.into_iter().max_by_key(|error| match error {
        BadSgf::Move { number, .. } => *number,
        _ => usize::MAX,
    });
    furthest.map_or_else(|| Replay::run(text, empty, nodes), Err)
}

/// Whether the file states a handicap whose stones are neither set up nor played.
fn omits_handicap(record: &Record, nodes: impl Iterator<Item = Node>, source: Source) -> bool {
    if record.handicap < 2 || source == Source::Parlor {
        return false;
    }
    let mut nodes = nodes.skip_while(|node| node.setup.is_empty() && node.moves.is_empty());
    let Some(first) = nodes.next() else {
        return source == Source::Korean;
    };
    if !first.setup.is_empty() || first.moves[0].color == Color::Black {
        return false;
    }
    let written = first
        .moves
        .into_iter()
        .chain(nodes.flat_map(|node| node.moves));
    let moves = written.map(|WrittenMove { color, at, .. }| Move { color, at });
    handicap::opening_run(moves.take(MAX_STEPS)) != Some(record.handicap)
}

struct Replay<'a> {
    text: &'a str,
    record: Record,
    board: Board,
    is_turn_given: bool,
    is_root: bool,
    moves: usize,
}

impl<'a> Replay<'a> {
    fn run(
        text: &'a str,
        record: Record,
        nodes: impl Iterator<Item = Result<Node, BadSgf>>,
    ) -> Result<Record, BadSgf> {
        let mut replay = Self {
            text,
            board: record.first_board.clone(),
            record,
            is_turn_given: false,
            is_root: true,
            moves: 0,
        };
        for node in nodes {
            replay.enter(node?)?;
        }
        replay.record.settle_turns();
        Ok(replay.record)
    }

    fn enter(
        &mut self,
        Node {
            setup,
            moves,
            to_play,
            mut comment,
        }: Node,
    ) -> Result<(), BadSgf> {
        let is_root = std::mem::take(&mut self.is_root);
        let changes = setup
            .into_iter()
            .filter(|&(at, color)| self.board.get(at) != color);
        let setup: Vec<Stone> = changes.map(|(at, color)| Stone { at, color }).collect();
        let own_comment = comment.take_if(|_| moves.is_empty());
        // Handicap stones often come one node late, and then belong to the first board. A later
        // position with its own comment stays a separate step.
        let is_opening = self.record.steps.is_empty()
            && (is_root || own_comment.is_none() || !setup.is_empty() && self.is_board_empty());
        setup
            .iter()
            .for_each(|stone| self.board.set(stone.at, stone.color));
        if is_opening {
            if !setup.is_empty() {
                self.set_first_board();
            }
            append(&mut self.record.comment, own_comment);
        } else if !setup.is_empty() || own_comment.is_some() {
            let to_play = self.record.to_play();
            self.push(Step {
                setup,
                r#move: None,
                captured: Vec::new(),
                to_play,
                comment: own_comment,
            })?;
        }
        for written in moves {
            let played = self.play(written)?;
            self.push(Step {
                comment: comment.take(),
                ..played.into()
            })?;
        }
        if let Some(color) = to_play {
            self.is_turn_given = true;
            self.record.give_turn(color);
        }
        Ok(())
    }

    fn is_board_empty(&self) -> bool {
        self.board.points().all(|at| self.board.get(at).is_none())
    }

    fn set_first_board(&mut self) {
        self.record.first_board = self.board.clone();
        if self.record.handicap > 1 && !self.is_turn_given {
            self.record.first_to_play = Color::White;
        }
    }

    fn play(&mut self, WrittenMove { color, at, offset }: WrittenMove) -> Result<Played, BadSgf> {
        self.moves += 1;
        if let Some(at) = at.filter(|&at| self.board.get(at).is_some()) {
            let cause = format!("{color:?} plays at {at}, which is already occupied");
            return Err(BadSgf::bad_move(self.text, offset, self.moves, cause));
        }
        let played = Played::unchecked(&self.board, Move { color, at });
        played.apply_to(&mut self.board);
        Ok(played)
    }

    fn push(&mut self, step: Step) -> Result<(), Limit> {
        self.record.steps.push(step);
        if self.record.steps.len() > MAX_STEPS {
            Err(Limit::Steps)
        } else {
            Ok(())
        }
    }
}

/// Adds a paragraph to a comment.
pub fn append(comment: &mut Option<String>, more: Option<String>) {
    match (comment, more) {
        (Some(comment), Some(more)) => comment.extend(["\n\n", &more]),
        (comment, more @ Some(_)) => *comment = more,
        (_, None) => {}
    }
}
