//! Decides which column of a table has the words and which their clues, or that all are words.

use super::cells::{Row, count, filled};
use super::table::Table;
use super::{ListOptions, headings};

/// Text with more columns than this is taken for a wrapped list, not a table.
pub const MAX_COLUMNS: usize = 26;

/// Fewer lines than this with a comma each are more likely to be words than pairs.
const MIN_COMMA_PAIRS: usize = 4;

pub struct Columns<'a> {
    rows: &'a [Row],
    /// Where in a row each column that holds something is. Empty unless there are several.
    places: Vec<usize>,
    /// Indices into `places`.
    pub word: Option<usize>,
    pub clue: Option<usize>,
}

impl<'a> Columns<'a> {
    pub fn choose(table: &'a Table, options: ListOptions) -> Self {
        let mut columns = Self {
            rows: &table.rows,
            places: Vec::new(),
            word: None,
            clue: None,
        };
        let is_one_line = table.rows.len() < 2 && table.header.is_none() && !options.pairs;
        if table.width() > MAX_COLUMNS || is_one_line {
            return columns;
        }
        let places: Vec<usize> = (0..table.width())
            .filter(|&at| columns.cells(at).next().is_some())
            .collect();
        if places.len() < 2 {
            return columns;
        }
        columns.places = places;
        let exists = |column: &usize| *column < columns.places.len();
        let chosen = options.column.filter(exists);
        let is_records = options.pairs || columns.is_records(table);
        if chosen.is_none() && (!is_records || options.all_columns && !options.pairs) {
            return columns;
        }
        // The first column has the words, unless the names of the columns say otherwise.
        let named = |test: fn(&str) -> bool| {
            let header = table.header.as_ref()?;
            (columns.places.iter()).position(|&at| header.get(at).is_some_and(|name| test(name)))
        };
        let is_clue_first = named(headings::names_clues) == Some(0);
        let word = chosen
            .or(named(headings::names_words))
            .unwrap_or(is_clue_first.into());
        let clues = [
            options.clue_column.filter(exists),
            named(headings::names_clues),
            Some(word + 1).filter(exists),
            Some(0),
        ];
        let clue = clues.into_iter().flatten().find(|&clue| clue != word);
        columns.clue = clue.filter(|_| is_records || options.clue_column.is_some());
        columns.word = Some(word);
        columns
    }

    fn cells(&self, place: usize) -> impl Iterator<Item = &'a String> + use<'a> {
        let cells = self.rows.iter().filter_map(move |row| row.get(place));
        cells.filter(|cell| !cell.is_empty())
    }

    /// Whether each row is about one word, as against a grid of words.
    fn is_records(&self, table: &Table) -> bool {
        let rows = self.rows.len();
        let divided = self.rows.iter().filter(|row| count(row) > 1).count();
        if table.header.is_some() {
            return true;
        }
        if divided < 2 || divided * 2 < rows || table.has_commas && rows < MIN_COMMA_PAIRS {
            return false;
        }
        let is_numbers = |place| self.cells(place).all(|cell| cell.parse::<f64>().is_ok());
        let length = |place| {
            self.cells(place).map(String::len).sum::<usize>() / self.cells(place).count().max(1)
        };
        let first = self.places[0];
        let is_unlike_first = |&place: &usize| {
            is_numbers(place) != is_numbers(first) || length(place) > 2 * length(first) + 2
        };
        self.places.len() == 2 || rows >= MIN_COMMA_PAIRS && self.places.iter().any(is_unlike_first)
    }

    pub fn tops(&self) -> Vec<String> {
        self.places
            .iter()
            .filter_map(|&place| self.cells(place).next().cloned())
            .collect()
    }

    /// Each word, with its clue if there is a column of them. Either may be empty.
    pub fn entries(&self) -> Vec<(&'a str, Option<&'a str>)> {
        let Some(word) = self.word else {
            return filled(self.rows)
                .map(|cell| (cell.as_str(), None))
                .collect();
        };
        let cell =
            |row: &'a Row, column: usize| row.get(self.places[column]).map_or("", String::as_str);
        let entry = |row| (cell(row, word), self.clue.map(|clue| cell(row, clue)));
        self.rows.iter().map(entry).collect()
    }
}
