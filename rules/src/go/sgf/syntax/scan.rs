//! Finding the games in a file, among whatever else it holds.

use super::tokens::{Token, Tokens, split_name};
use crate::go::sgf::values::is_blank;
use crate::go::sgf::{BadSgf, Limit, MAX_DEPTH, MAX_GAMES, MAX_NODES};

#[derive(Debug, Default)]
pub struct Scan {
    /// The offset of each game's opening bracket.
    pub starts: Vec<usize>,
    /// Why the last game is not whole.
    pub error: Option<BadSgf>,
    /// How many `)` the last game lacks, if that is all that is wrong with it.
    pub unclosed: usize,
    /// In all the games so far.
    nodes: usize,
}

impl Scan {
    pub fn of(text: &str) -> Self {
        let mut scan = Self::default();
        scan.error = scan.find_games(text).err();
        scan
    }

    fn find_games(&mut self, text: &str) -> Result<(), BadSgf> {
        let mut offset = 0;
        loop {
            let start = next_start(text, offset)?;
            // An unbalanced bracket would otherwise drop moves silently.
            if let Some(stray) = find_move(&text[offset..start.unwrap_or(text.len())]) {
                return Err(BadSgf::syntax(
                    text,
                    offset + stray,
                    "a move stands outside any game, so a ( is missing or a ) comes too early",
                ));
            }
            let Some(start) = start else { return Ok(()) };
            let mut tokens = Tokens::new(text, start);
            let checked = self.check_tree(&mut tokens);
            if checked != Ok(false) {
                self.starts.push(start);
            }
            if self.starts.len() > MAX_GAMES {
                return Err(Limit::Games.into());
            }
            checked?;
            offset = tokens.offset;
        }
    }

    /// Goes to the end of a tree, and says whether anything in it belongs to a game.
    fn check_tree(&mut self, tokens: &mut Tokens) -> Result<bool, BadSgf> {
        let mut depth = 0;
        let mut is_game = false;
        loop {
            if is_game && tokens.is_at_end() {
                self.unclosed = depth;
            }
            match tokens.next()? {
                Token::Open if depth == MAX_DEPTH => return Err(Limit::Depth.into()),
                Token::Open => depth += 1,
                Token::Close if depth <= 1 => return Ok(is_game),
                Token::Close => depth -= 1,
                Token::Node if self.nodes == MAX_NODES => return Err(Limit::Nodes.into()),
                Token::Node => self.nodes += 1,
                Token::Value(value) => is_game |= value.property.shows_game(),
            }
        }
    }
}

/// The next `(` that leads to a property, with nothing but empty nodes between.
fn next_start(text: &str, mut offset: usize) -> Result<Option<usize>, Limit> {
    while let Some(found) = text[offset..].find('(') {
        let from = &text[offset + found..];
        let rest = from.trim_start_matches(|sign| is_blank(sign) || matches!(sign, '(' | ';'));
        let marks = &from[..from.len() - rest.len()];
        if marks.matches('(').count() > MAX_DEPTH {
            return Err(Limit::Depth);
        }
        let first_node = marks.find(';');
        // With no semicolon, only capitals tell a record from a remark in brackets.
        let is_name = |(name, _): (&str, _)| {
            first_node.is_some() || name.bytes().all(|letter| letter.is_ascii_uppercase())
        };
        if split_name(rest).is_some_and(is_name) {
            return Ok(marks[..first_node.unwrap_or(marks.len())]
                .rfind('(')
                .map(|last| offset + found + last));
        }
        offset = text.len() - rest.len();
    }
    Ok(None)
}

fn find_move(text: &str) -> Option<usize> {
    let is_move = |part: &[u8]| {
        matches!(
            part,
            [b';', b'B' | b'W', b'[', b'a'..=b'y', b'a'..=b'y', b']']
        )
    };
    text.as_bytes().windows(6).position(is_move)
}
