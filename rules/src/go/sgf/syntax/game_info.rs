//! SGF's game-info properties. Editors put them in any node, so the whole main line is searched.

use std::collections::HashMap;

use super::tokens::{Property, Token, Tokens, Value};
use crate::go::sgf::terms::{Source, Terms, WrittenKomi};
use crate::go::sgf::values::{self, is_blank};
use crate::go::sgf::{APPLICATION, BadSgf, Place, Record, Summary};
use crate::go::{Board, ByColor, Color, SIZES};

const DEFAULT_SIZE: u8 = 19;

pub struct GameInfo<'a> {
    text: &'a str,
    /// The first value of each property that is not blank.
    values: HashMap<Property, Value<'a>>,
    moves: usize,
    source: Source,
}

impl<'a> GameInfo<'a> {
    /// Reads as far as a broken game allows.
    pub fn read(text: &'a str, start: usize) -> Self {
        let mut game_info = Self {
            text,
            values: HashMap::new(),
            moves: 0,
            source: Source::Sgf,
        };
        let mut tokens = Tokens::new(text, start);
        while let Ok(token @ (Token::Open | Token::Node | Token::Value(_))) = tokens.next() {
            let Token::Value(value) = token else { continue };
            match value.property {
                Property::Move(_) => game_info.moves += 1,
                Property::Application => game_info.saw_application(value.raw),
                Property::Setup(_) | Property::Comment | Property::Other => {}
                _ if value.raw.chars().all(is_blank) => {}
                property => _ = game_info.values.entry(property).or_insert(value),
            }
        }
        game_info
    }

    /// A file may name several programs. Fox's name GNU Go as well.
    fn saw_application(&mut self, name: &str) {
        if name.starts_with(APPLICATION) {
            self.source = Source::Parlor;
        } else if self.source == Source::Sgf && name.to_lowercase().contains("foxwq") {
            self.source = Source::Fox;
        }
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

    /// The record before anything is put on the board, and before its [`Self::terms`] are settled.
    pub fn record(&self) -> Result<Record, BadSgf> {
        if !self.is_go() {
            let (place, kind) = self.locate(Property::GameKind);
            return Err(BadSgf::Unsupported {
                place,
                cause: format!("GM[{kind}] is a game other than Go"),
            });
        }
        let board = self
            .size()
            .and_then(|size| Board::empty(size).ok())
            .ok_or_else(|| {
                let (place, size) = self.locate(Property::Size);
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
        Ok(Record {
            handicap: self.handicap()?,
            names,
            ranks: ByColor::from_fn(|color| self.label(Property::Rank(color))),
            date,
            event: self.label(Property::Event),
            result,
            ..Record::new(board, Color::Black)
        })
    }

    pub fn terms(&self) -> Result<Terms, BadSgf> {
        let rules = self.values.get(&Property::Rules);
        Ok(Terms {
            source: self.source,
            rules: rules.and_then(|value| values::prose(value.raw)),
            komi: self.komi()?,
        })
    }

    fn label(&self, property: Property) -> Option<String> {
        values::label(self.values.get(&property)?.raw)
    }

    fn locate(&self, property: Property) -> (Place, String) {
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
            return Some(DEFAULT_SIZE);
        };
        let (columns, rows) = size.split_once([':', 'x', '×']).unwrap_or((&size, &size));
        values::count(columns)
            .filter(|size| SIZES.contains(size) && values::count(rows) == Some(*size))
    }

    fn numeric_label(&self, property: Property) -> Option<String> {
        self.label(property)
            .filter(|label| values::has_number(label))
    }

    fn handicap(&self) -> Result<u8, BadSgf> {
        self.numeric_label(Property::Handicap)
            .map_or(Some(0), |stones| values::count(&stones))
            .ok_or_else(|| {
                let (place, stones) = self.locate(Property::Handicap);
                BadSgf::Value {
                    place,
                    cause: format!("the handicap HA[{stones}] is not a number of stones"),
                }
            })
    }

    fn komi(&self) -> Result<Option<WrittenKomi>, BadSgf> {
        let Some(written) = self.numeric_label(Property::Komi) else {
            return Ok(self
                .label(Property::Ko)
                .filter(|_| self.source != Source::Parlor)
                .and_then(WrittenKomi::parse));
        };
        WrittenKomi::parse(written).map(Some).ok_or_else(|| {
            let (place, komi) = self.locate(Property::Komi);
            BadSgf::Value {
                place,
                cause: format!("the komi KM[{komi}] is not a number such as 6.5"),
            }
        })
    }
}
