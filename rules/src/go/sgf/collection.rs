//! Finding the games in a file, among whatever else it holds.

use super::game_info::GameInfo;
use super::tokens::{Property, Token, Tokens, is_blank, split_name};
use super::{
    BadSgf, Limit, MAX_BYTES, MAX_DEPTH, MAX_GAMES, MAX_NODES, Record, Summary, encoding, replay,
};
use crate::text::{Charset, Decoded, EncodingUsed};

/// A file with at least one game.
#[derive(Debug)]
pub struct Collection {
    text: String,
    encoding: Option<EncodingUsed>,
    /// The offset of each game's opening bracket.
    starts: Vec<usize>,
    /// Why the last game is not whole. Those before it can still be read.
    error: Option<BadSgf>,
}

impl Collection {
    /// `language` is a tag such as `ja`, which settles doubts about a file that does not name its
    /// encoding.
    pub fn read(bytes: &[u8], language: Option<&str>) -> Result<Self, BadSgf> {
        Self::read_as(bytes, language, None)
    }

    /// Like [`Self::read`], but `charset` overrules the file's `CA` and the guess.
    pub fn read_as(
        bytes: &[u8],
        language: Option<&str>,
        charset: Option<Charset>,
    ) -> Result<Self, BadSgf> {
        if bytes.len() > MAX_BYTES {
            return Err(Limit::Bytes.into());
        }
        let Decoded { text, encoding } = encoding::decode(bytes, language, charset)?;
        let mut starts = Vec::new();
        match find_games(&text, &mut starts) {
            Ok(()) if starts.is_empty() => Err(BadSgf::NoGame),
            Ok(()) => Ok(Self {
                text,
                encoding,
                starts,
                error: None,
            }),
            Err(error @ BadSgf::Syntax { .. }) if starts.len() > 1 => Ok(Self {
                text,
                encoding,
                starts,
                error: Some(error),
            }),
            Err(error) => Err(error),
        }
    }

    /// The encoding that the file was read in, if another might be the right one.
    pub fn encoding(&self) -> Option<EncodingUsed> {
        self.encoding
    }

    pub fn summaries(&self) -> Vec<Summary> {
        self.starts
            .iter()
            .map(|&start| GameInfo::read(&self.text, start).summary())
            .collect()
    }

    /// Plays through the main line of one game, counted from 1.
    pub fn game(&self, number: usize) -> Result<Record, BadSgf> {
        let games = self.starts.len();
        let start = number
            .checked_sub(1)
            .and_then(|index| self.starts.get(index));
        match (start, &self.error) {
            (None, _) => Err(BadSgf::NoSuchGame { number, games }),
            (Some(_), Some(error)) if number == games => Err(error.clone()),
            (Some(&start), _) => replay::read(&self.text, start),
        }
    }
}

fn find_games(text: &str, starts: &mut Vec<usize>) -> Result<(), BadSgf> {
    let mut offset = 0;
    let mut nodes = 0;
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
        let checked = check_tree(&mut tokens, &mut nodes);
        if checked != Ok(false) {
            starts.push(start);
        }
        checked?;
        if starts.len() > MAX_GAMES {
            return Err(Limit::Games.into());
        }
        offset = tokens.offset;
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

/// Goes to the end of a tree, and says whether anything in it belongs to a game.
fn check_tree(tokens: &mut Tokens, nodes: &mut usize) -> Result<bool, BadSgf> {
    let mut depth = 0;
    let mut is_game = false;
    loop {
        match tokens.next()? {
            Token::Open if depth == MAX_DEPTH => return Err(Limit::Depth.into()),
            Token::Open => depth += 1,
            Token::Close if depth <= 1 => return Ok(is_game),
            Token::Close => depth -= 1,
            Token::Node if *nodes == MAX_NODES => return Err(Limit::Nodes.into()),
            Token::Node => *nodes += 1,
            Token::Value(value) => is_game |= value.property != Property::Other,
        }
    }
}
