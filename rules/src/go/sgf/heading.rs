//! What a file says about a game as a whole. Editors put it in any node, so the whole main line is searched.

use std::collections::HashMap;

use super::tokens::{Property, Token, Tokens, Value, is_blank};
use super::{APPLICATION, BadSgf, Place, Record, Summary, values};
use crate::go::{Board, ByColor, Color, Rules, SIZES};

const USUAL_SIZE: u8 = 19;

pub struct Heading<'a> {
    text: &'a str,
    /// The first value of each property that is not blank.
    values: HashMap<Property, Value<'a>>,
    moves: usize,
    is_from_fox: bool,
    pub is_ours: bool,
}

impl<'a> Heading<'a> {
    /// Reads as far as a broken game allows.
    pub fn read(text: &'a str, start: usize) -> Self {
        let mut heading = Self {
            text,
            values: HashMap::new(),
            moves: 0,
            is_from_fox: false,
            is_ours: false,
        };
        let mut tokens = Tokens::new(text, start);
        while let Ok(token @ (Token::Open | Token::Node | Token::Value(_))) = tokens.next() {
            let Token::Value(value) = token else { continue };
            match value.property {
                Property::Move(_) => heading.moves += 1,
                Property::Application => {
                    heading.is_from_fox |= value.raw.starts_with("foxwq");
                    heading.is_ours |= value.raw.starts_with(APPLICATION);
                }
                Property::Setup(_) | Property::Comment | Property::Other => {}
                _ if value.raw.chars().all(is_blank) => {}
                property => _ = heading.values.entry(property).or_insert(value),
            }
        }
        heading
    }

    pub fn summary(&self) -> Summary {
        Summary {
            names: ByColor::from_fn(|color| self.label(Property::Name(color))),
            date: self.label(Property::Date),
            result: self.label(Property::Result),
            size: self.size().filter(|_| self.is_go()),
            moves: self.moves,
        }
    }

    /// The record before anything is put on the board.
    pub fn record(&self) -> Result<Record, BadSgf> {
        if !self.is_go() {
            let (place, kind) = self.cite(Property::GameKind);
            return Err(BadSgf::Unsupported {
                place,
                cause: format!("GM[{kind}] is a game other than Go"),
            });
        }
        let board = self
            .size()
            .and_then(|size| Board::empty(size).ok())
            .ok_or_else(|| {
                let (place, size) = self.cite(Property::Size);
                BadSgf::Unsupported {
                    place,
                    cause: format!("the board's size SZ[{size}] is not a square of 2 to 25 lines"),
                }
            })?;
        let Summary {
            names,
            date,
            result,
            ..
        } = self.summary();
        let rules = self
            .label(Property::Rules)
            .and_then(|name| values::rules(&name));
        Ok(Record {
            rules,
            komi: self.komi(rules)?,
            handicap: self.handicap()?,
            names,
            ranks: ByColor::from_fn(|color| self.label(Property::Rank(color))),
            date,
            event: self.label(Property::Event),
            result,
            ..Record::new(board, Color::Black)
        })
    }

    fn label(&self, property: Property) -> Option<String> {
        values::label(self.values.get(&property)?.raw)
    }

    fn cite(&self, property: Property) -> (Place, String) {
        let (offset, raw) = self
            .values
            .get(&property)
            .map_or((0, ""), |value| (value.offset, value.raw));
        (Place::of(self.text, offset), values::excerpt(raw))
    }

    fn is_go(&self) -> bool {
        self.label(Property::GameKind).is_none_or(|kind| {
            values::number(&kind) == Some(1.0) || kind.eq_ignore_ascii_case("go")
        })
    }

    fn size(&self) -> Option<u8> {
        let Some(size) = self.label(Property::Size) else {
            return Some(USUAL_SIZE);
        };
        let (columns, rows) = size.split_once([':', 'x', '×']).unwrap_or((&size, &size));
        values::count(columns)
            .filter(|size| SIZES.contains(size) && values::count(rows) == Some(*size))
    }

    /// A value with no digit, such as `?` or `none`, is as good as no value.
    fn figure(&self, property: Property) -> Option<String> {
        self.label(property)
            .filter(|label| label.chars().any(char::is_numeric))
    }

    fn handicap(&self) -> Result<u8, BadSgf> {
        self.figure(Property::Handicap)
            .map_or(Some(0), |stones| values::count(&stones))
            .ok_or_else(|| {
                let (place, stones) = self.cite(Property::Handicap);
                BadSgf::Value {
                    place,
                    cause: format!("the handicap HA[{stones}] is not a number of stones"),
                }
            })
    }

    fn komi(&self, rules: Option<Rules>) -> Result<Option<f64>, BadSgf> {
        let Some(written) = self.figure(Property::Komi) else {
            return Ok(self
                .label(Property::Ko)
                .filter(|_| !self.is_ours)
                .and_then(|komi| values::number(&komi)));
        };
        let komi = values::number(&written).ok_or_else(|| {
            let (place, komi) = self.cite(Property::Komi);
            BadSgf::Value {
                place,
                cause: format!("the komi KM[{komi}] is not a number such as 6.5"),
            }
        })?;
        if self.is_ours {
            return Ok(Some(komi));
        }
        // Fox writes hundredths, and an editor that saves its file again keeps them but drops its name.
        let is_fox = self.is_from_fox || [275.0, 325.0, 375.0, 550.0, 650.0, 750.0].contains(&komi);
        let komi = if is_fox && komi.abs() >= 25.0 {
            komi / 100.0
        } else {
            komi
        };
        // Chinese komi is often given in stones, which are two points each.
        let is_in_stones = match rules {
            Some(Rules::Chinese) => [2.75, 3.25, 3.75].contains(&komi) || is_fox && komi == 3.5,
            _ => is_fox && [2.75, 3.25, 3.75].contains(&komi),
        };
        Ok(Some(if is_in_stones { komi * 2.0 } else { komi }))
    }
}
