//! A game that is being read from lines, with the checks that all three formats need.

use super::lines::Line;
use crate::go::sgf::replay::{Node, WrittenMove, append, replay};
use crate::go::sgf::terms::{Source, Terms, WrittenKomi};
use crate::go::sgf::{BadSgf, Limit, MAX_STEPS, Note, Place, Record, values};
use crate::go::{Board, Color, Point};

const DEFAULT_SIZE: u8 = 19;

pub struct Game<'a> {
    text: &'a str,
    /// What the header says. Its board stays empty.
    pub record: Record,
    pub terms: Terms,
    pub is_cut_short: bool,
    /// The set-up, and then one for each move.
    nodes: Vec<Node>,
}

impl<'a> Game<'a> {
    pub fn new(text: &'a str) -> Result<Self, BadSgf> {
        let board = Board::empty(DEFAULT_SIZE).map_err(|_| BadSgf::UnknownFormat)?;
        Ok(Self {
            text,
            record: Record::new(board, Color::Black),
            terms: Terms {
                source: Source::Korean,
                rules: None,
                komi: None,
            },
            is_cut_short: false,
            nodes: vec![Node::default()],
        })
    }

    pub fn finish(mut self) -> Result<Record, BadSgf> {
        if self.is_cut_short {
            self.record.notes.push(Note::CutShort);
        }
        let nodes = self.nodes.iter().cloned().map(Ok);
        let mut record = replay(self.text, self.record, nodes, self.terms.source)?;
        self.terms.settle(&mut record);
        Ok(record)
    }

    pub fn set_size(&mut self, field: Line) -> Result<(), BadSgf> {
        let size = values::count(field.text);
        let board = size
            .and_then(|size| Board::empty(size).ok())
            .ok_or_else(|| {
                let size = values::excerpt(field.text);
                self.unsupported(
                    field,
                    format!("the board's size, {size}, is not 2 to 25 lines"),
                )
            })?;
        self.record.size = board.size();
        self.record.first_board = board;
        Ok(())
    }

    pub fn set_handicap(&mut self, field: Line) -> Result<(), BadSgf> {
        if values::has_number(field.text) {
            self.record.handicap = values::count(field.text)
                .ok_or_else(|| self.bad_value(field, "handicap", "a number of stones"))?;
        }
        Ok(())
    }

    /// The number in a field for komi, unless it has none.
    pub fn komi(&self, field: Line) -> Result<Option<WrittenKomi>, BadSgf> {
        let written = values::plain_label(field.text).filter(|text| values::has_number(text));
        let parse = |text| {
            WrittenKomi::parse(text).ok_or_else(|| self.bad_value(field, "komi", "a number"))
        };
        written.map(parse).transpose()
    }

    pub fn moves(&self) -> usize {
        self.nodes.len() - 1
    }

    /// Whose turn it is, for a pass that does not say.
    pub fn to_play(&self) -> Color {
        match self.nodes.last().and_then(|node| node.moves.last()) {
            Some(last) => last.color.other(),
            None if self.record.handicap > 1 => Color::White,
            None => Color::Black,
        }
    }

    /// The point in a column from the left and a row from the top, both counted from 0.
    pub fn point(&self, line: Line, column: i32, row: i32) -> Result<Point, BadSgf> {
        let size = self.record.size;
        let within = |index| u8::try_from(index).ok().filter(|&index| index < size);
        let at = within(column).zip(within(row));
        at.and_then(|(column, row)| Point::new(column, size - 1 - row))
            .ok_or_else(|| self.bad_move(line, &format!("is off the {size}x{size} board")))
    }

    /// Adds a move. One just beyond a corner of the board is a pass.
    pub fn play(&mut self, line: Line, color: Color, column: i32, row: i32) -> Result<(), BadSgf> {
        let is_beyond = |index| index == -1 || index == i32::from(self.record.size);
        if is_beyond(column) && is_beyond(row) {
            return self.pass(line, color);
        }
        let at = self.point(line, column, row)?;
        self.push(line, color, Some(at))
    }

    pub fn pass(&mut self, line: Line, color: Color) -> Result<(), BadSgf> {
        self.push(line, color, None)
    }

    fn push(&mut self, line: Line, color: Color, at: Option<Point>) -> Result<(), BadSgf> {
        if self.moves() == MAX_STEPS {
            return Err(Limit::Steps.into());
        }
        let offset = line.offset;
        self.nodes.push(Node {
            moves: vec![WrittenMove { color, at, offset }],
            ..Node::default()
        });
        Ok(())
    }

    /// Puts a stone on the first board.
    pub fn set_up(&mut self, color: Color, at: Point) {
        self.nodes[0].setup.insert(at, Some(color));
    }

    /// Comments on a move or, with 0, on the first board. One on no move is dropped.
    pub fn comment(&mut self, number: usize, text: &str) {
        if let Some(node) = self.nodes.get_mut(number) {
            append(
                &mut node.comment,
                values::prose(&text.replace('\\', "\\\\")),
            );
        }
    }

    /// Refuses a line that should be a move, unless the file was cut off within it.
    pub fn unreadable_move(&mut self, line: Line, example: &str) -> Result<(), BadSgf> {
        self.is_cut_short |= line.is_unended;
        if line.is_unended {
            Ok(())
        } else {
            Err(self.bad_move(line, &format!("is not a move such as \"{example}\"")))
        }
    }

    pub fn second_game(&self, line: Line) -> BadSgf {
        let cause = "a second game starts, and this format has one to a file";
        self.unsupported(line, cause.to_owned())
    }

    fn unsupported(&self, line: Line, cause: String) -> BadSgf {
        let place = Place::of(self.text, line.offset);
        BadSgf::Unsupported { place, cause }
    }

    fn bad_move(&self, line: Line, fault: &str) -> BadSgf {
        let cause = format!("\"{}\" {fault}", values::excerpt(line.text));
        BadSgf::bad_move(self.text, line.offset, self.moves() + 1, cause)
    }

    fn bad_value(&self, field: Line, name: &str, wanted: &str) -> BadSgf {
        BadSgf::Value {
            place: Place::of(self.text, field.offset),
            cause: format!(
                "the {name}, {}, is not {wanted}",
                values::excerpt(field.text)
            ),
        }
    }
}

/// The date at the start of `2016- 3-26-17-29`, `2012年11月22日` or `20170316 [09:37]`, as SGF has it.
pub fn date(text: &str) -> Option<String> {
    let mut numbers = text
        .split(|sign: char| !sign.is_ascii_digit())
        .filter(|digits| !digits.is_empty());
    let [year, month, day] = match numbers.next()? {
        whole if whole.len() >= 8 => [&whole[..4], &whole[4..6], &whole[6..8]],
        year => [year, numbers.next()?, numbers.next()?],
    };
    let (month, day): (u8, u8) = (month.parse().ok()?, day.parse().ok()?);
    (year.len() == 4 && (1..=12).contains(&month) && (1..=31).contains(&day))
        .then(|| format!("{year}-{month:02}-{day:02}"))
}
