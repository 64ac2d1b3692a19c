//! The tokenizer: brackets, nodes and values. Nothing is copied and no tree is built.

use crate::go::Color;
use crate::go::sgf::BadSgf;
use crate::go::sgf::values::is_blank;

/// The properties that mean something here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Property {
    Move(Color),
    /// With no colour it clears points.
    Setup(Option<Color>),
    ToPlay,
    Comment,
    NodeName,
    Triangle,
    Square,
    Circle,
    Cross,
    Label,
    /// Old files list points that are to be lettered in turn.
    Letters,
    Format,
    GameKind,
    Application,
    Size,
    Rules,
    Komi,
    /// By the standard this forces a move, but the Nihon Ki-in's files have their komi in it.
    Ko,
    Handicap,
    Name(Color),
    Rank(Color),
    Date,
    Event,
    Result,
    /// Prose that is not shown.
    Remark,
    Other,
}

impl Property {
    /// Old files spell names out, as in `SiZe`, and only the capitals count.
    fn named(name: &str) -> Self {
        use Color::{Black, White};
        let is_small = name.len() <= 2 && !name.bytes().any(|letter| letter.is_ascii_uppercase());
        let letters = name
            .bytes()
            .filter(|letter| is_small || !letter.is_ascii_lowercase());
        let mut short = *b"   ";
        short
            .iter_mut()
            .zip(letters)
            .for_each(|(slot, letter)| *slot = letter.to_ascii_uppercase());
        match short.trim_ascii_end() {
            b"B" => Self::Move(Black),
            b"W" => Self::Move(White),
            b"AB" => Self::Setup(Some(Black)),
            b"AW" => Self::Setup(Some(White)),
            b"AE" => Self::Setup(None),
            b"PL" => Self::ToPlay,
            b"C" => Self::Comment,
            b"N" => Self::NodeName,
            b"TR" => Self::Triangle,
            b"SQ" => Self::Square,
            b"CR" => Self::Circle,
            b"MA" | b"M" => Self::Cross,
            b"LB" => Self::Label,
            b"L" => Self::Letters,
            b"FF" => Self::Format,
            b"GM" => Self::GameKind,
            b"AP" => Self::Application,
            b"SZ" => Self::Size,
            b"RU" => Self::Rules,
            b"KM" => Self::Komi,
            b"KO" => Self::Ko,
            b"HA" => Self::Handicap,
            b"PB" => Self::Name(Black),
            b"PW" => Self::Name(White),
            b"BR" => Self::Rank(Black),
            b"WR" => Self::Rank(White),
            b"DT" | b"RD" => Self::Date,
            b"EV" => Self::Event,
            b"RE" => Self::Result,
            b"GC" | b"GN" | b"PC" | b"SO" => Self::Remark,
            _ => Self::Other,
        }
    }

    /// Whether a bracket that holds this is a game, and not just a remark that looks like one.
    pub fn shows_game(self) -> bool {
        use Property::{Circle, Cross, Label, Letters, NodeName, Other, Square, Triangle};
        !matches!(
            self,
            NodeName | Triangle | Square | Circle | Cross | Label | Letters | Other
        )
    }

    fn is_prose(self) -> bool {
        matches!(
            self,
            Self::Comment | Self::Name(_) | Self::Event | Self::Remark
        )
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Value<'a> {
    pub property: Property,
    /// What is between the brackets, still escaped.
    pub raw: &'a str,
    /// The offset of the opening bracket in the file's text.
    pub offset: usize,
}

#[derive(Clone, Copy, Debug)]
pub enum Token<'a> {
    Open,
    Close,
    Node,
    Value(Value<'a>),
}

#[derive(Clone)]
pub struct Tokens<'a> {
    text: &'a str,
    pub offset: usize,
    /// The property that a further value would belong to.
    property: Option<Property>,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str, offset: usize) -> Self {
        Self {
            text,
            offset,
            property: None,
        }
    }

    /// Whether nothing but blanks is left.
    pub fn is_at_end(&self) -> bool {
        self.rest().is_empty()
    }

    fn rest(&self) -> &'a str {
        self.text[self.offset..].trim_start_matches(|sign| is_blank(sign) || sign == ',')
    }

    /// The next token. The game is still open, so the end of the text is an error.
    pub fn next(&mut self) -> Result<Token<'a>, BadSgf> {
        let rest = self.rest();
        self.offset = self.text.len() - rest.len();
        let mark = match rest.chars().next() {
            Some('(') => Token::Open,
            Some(')') => Token::Close,
            Some(';') => Token::Node,
            Some(sign) => return self.value(rest, sign).map(Token::Value),
            None => {
                return Err(self.syntax_error(
                    "the file ends before the ) that closes the game, so it may be cut short",
                ));
            }
        };
        self.offset += 1;
        self.property = None;
        Ok(mark)
    }

    fn value(&mut self, mut rest: &'a str, first: char) -> Result<Value<'a>, BadSgf> {
        if let Some((name, values)) = split_name(rest) {
            self.property = Some(Property::named(name));
            rest = values;
        }
        let Some((property, inside)) = self.property.zip(rest.strip_prefix('[')) else {
            return Err(self.syntax_error(match first {
                '[' => "a value has no property's name before it".to_owned(),
                _ if first.is_ascii_alphabetic() => "a word has no [value] after it".to_owned(),
                _ => format!("{first:?} stands outside any [value]"),
            }));
        };
        let offset = self.text.len() - rest.len();
        let length = closing_bracket(inside)
            .ok_or_else(|| self.syntax_error("a value is never closed with ]"))?;
        let length = if property.is_prose() {
            end_of_prose(inside, length).unwrap_or(length)
        } else {
            length
        };
        self.offset = offset + length + 2;
        Ok(Value {
            property,
            raw: &inside[..length],
            offset,
        })
    }

    fn syntax_error(&self, cause: impl Into<String>) -> BadSgf {
        BadSgf::syntax(self.text, self.offset, cause)
    }
}

/// If the text starts with a property: its name, and the rest from its first `[`.
pub fn split_name(text: &str) -> Option<(&str, &str)> {
    let (name, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_alphanumeric).count());
    let rest = rest.trim_start_matches(is_blank);
    (name.starts_with(|sign: char| sign.is_ascii_alphabetic()) && rest.starts_with('['))
        .then_some((name, rest))
}

fn closing_bracket(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    text.bytes().position(|byte| {
        let closes = byte == b']' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        closes
    })
}

/// Some programs do not escape the bracket in `C[Bo [3k]: hi]`. So free text continues past a `]`
/// that no SGF follows, but never over something that looks like a property, which might be a move.
fn end_of_prose(text: &str, mut end: usize) -> Option<usize> {
    loop {
        let after = &text[end + 1..];
        let next = after.trim_start_matches(|sign| is_blank(sign) || sign == ',');
        if next.is_empty() || next.starts_with(['(', ')', ';', '[']) || split_name(next).is_some() {
            return Some(end);
        }
        let more = &after[..closing_bracket(after)?];
        if more.contains(';') && more.contains('[')
            || more
                .as_bytes()
                .windows(2)
                .any(|pair| matches!(pair, [b'A'..=b'Z', b'[']))
        {
            return None;
        }
        end += more.len() + 1;
    }
}
