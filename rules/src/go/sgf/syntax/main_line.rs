//! The nodes of a main line: all that comes before a game's first `)`.

use super::tokens::{Property, Token, Tokens, Value};
use crate::go::sgf::replay::{Node, WrittenMove, append};
use crate::go::sgf::{BadSgf, Limit, MAX_SETUP_POINTS, MAX_STEPS, Place, values};
use crate::go::{Color, Point};

/// On a larger board `tt` is a point.
const LARGEST_WITH_TT_PASS: u8 = 19;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strictness {
    Strict,
    /// A move just beyond the board's corner is a pass, as `tt` is on 19x19.
    Lenient,
}

/// Yields each node that has a value. It ends after an error.
#[derive(Clone)]
pub struct MainLine<'a> {
    text: &'a str,
    tokens: Tokens<'a>,
    size: u8,
    strictness: Strictness,
    moves: usize,
    setup_points: usize,
    has_ended: bool,
}

impl Iterator for MainLine<'_> {
    type Item = Result<Node, BadSgf>;

    fn next(&mut self) -> Option<Self::Item> {
        let node = self.next_node();
        self.has_ended |= node.is_err();
        node.transpose()
    }
}

impl<'a> MainLine<'a> {
    pub fn new(text: &'a str, start: usize, size: u8, strictness: Strictness) -> Self {
        Self {
            text,
            tokens: Tokens::new(text, start),
            size,
            strictness,
            moves: 0,
            setup_points: 0,
            has_ended: false,
        }
    }

    /// Goes to a place in another line, so that an error names the right move.
    pub fn set_moves(&mut self, moves: usize) {
        self.moves = moves;
    }

    fn next_node(&mut self) -> Result<Option<Node>, BadSgf> {
        let mut node = None;
        while !self.has_ended {
            match self.tokens.next()? {
                Token::Value(value) => self.gather(node.get_or_insert_default(), value)?,
                Token::Close => self.has_ended = true,
                Token::Open | Token::Node if node.is_some() => break,
                Token::Open | Token::Node => {}
            }
        }
        Ok(node)
    }

    /// Adds what a value says of the moves, the set-up and the comment.
    pub fn gather(&mut self, node: &mut Node, value: Value) -> Result<(), BadSgf> {
        match value.property {
            Property::Move(_) if node.moves.len() == MAX_STEPS => return Err(Limit::Steps.into()),
            Property::Move(color) => node.moves.push(self.written_move(color, value)?),
            Property::Setup(color) => node
                .setup
                .extend(self.points(value)?.into_iter().map(|at| (at, color))),
            Property::ToPlay => node.to_play = values::color(value.raw),
            Property::Comment => append(&mut node.comment, values::prose(value.raw)),
            _ => {}
        }
        Ok(())
    }

    fn written_move(&mut self, color: Color, value: Value) -> Result<WrittenMove, BadSgf> {
        self.moves += 1;
        let letters = values::compact(value.raw);
        let at = values::point(&letters, self.size);
        if at.is_none() && !self.is_pass(&letters) {
            let cause = values::no_point(&letters, self.size);
            return Err(BadSgf::bad_move(self.text, value.offset, self.moves, cause));
        }
        Ok(WrittenMove {
            color,
            at,
            offset: value.offset,
        })
    }

    fn points(&mut self, value: Value) -> Result<Vec<Point>, BadSgf> {
        let letters = values::compact(value.raw);
        if self.is_no_point(&letters) {
            return Ok(Vec::new());
        }
        let points = values::points(&letters, self.size).ok_or_else(|| BadSgf::Value {
            place: Place::of(self.text, value.offset),
            cause: format!("the set-up {}", values::no_point(&letters, self.size)),
        })?;
        self.setup_points += points.len();
        if self.setup_points > MAX_SETUP_POINTS {
            Err(Limit::SetupPoints.into())
        } else {
            Ok(points)
        }
    }

    fn is_no_point(&self, letters: &str) -> bool {
        letters.is_empty() || letters == "tt" && self.size <= LARGEST_WITH_TT_PASS
    }

    fn is_pass(&self, letters: &str) -> bool {
        let is_beyond_corner = letters.as_bytes() == [b'a' + self.size; 2];
        self.is_no_point(letters)
            || letters.eq_ignore_ascii_case("pass")
            || is_beyond_corner && self.strictness == Strictness::Lenient
    }
}
