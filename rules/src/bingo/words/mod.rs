//! Parses a list for word bingo from typed, pasted or exported text.
//!
//! The text becomes a table, the table loses its headings and numbering, and its columns become
//! words and clues. Each step that guesses says so in the result, and can be overruled.

mod cells;
mod columns;
mod file;
mod formats;
mod headings;
mod lines;
mod numbering;
mod options;
mod separators;
mod table;

use std::collections::HashSet;

use serde::Serialize;

use self::columns::Columns;
pub use self::file::{BadListFile, ListFile, ListFileOptions, MAX_LIST_FILE_BYTES};
pub use self::options::{ListChange, ListOptions, Numbering, OtherReading, Split};
use self::table::Table;

/// The most characters that fit a square.
pub const MAX_WORD: usize = 60;

/// The fewest words that fill the smallest card.
const MIN_WORDS: usize = 8;

/// Text with more entries than this is no list, and is not worth reading in other ways too.
const MAX_COMPARED: usize = 20_000;

/// How many words of another reading are shown.
const SAMPLE_WORDS: usize = 3;

/// A parsed list, and what was dropped from it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct WordList {
    /// The entries in the order of the text, without repeats.
    pub words: Vec<String>,
    /// A clue for each word, which is empty where the word has none. There are none at all unless
    /// the list has pairs.
    pub clues: Vec<String>,
    /// How many entries were dropped for having come before, in capitals or not.
    pub repeats: usize,
    /// The entries that were dropped for being longer than [`MAX_WORD`].
    pub too_long: Vec<String>,
    /// The clues that were dropped for having no word beside them.
    pub without_word: Vec<String>,
    /// What looks like a title or a heading. It is left out, unless the options keep it.
    pub headings: Vec<String>,
    /// How the list was split, if the other way gives another result.
    pub split: Option<Split>,
    /// What became of the numbers, if the entries start with any.
    pub numbering: Option<Numbering>,
    /// For a table, the top cell of each column that can be read alone.
    pub columns: Vec<String>,
    /// Which of `columns` has the words, unless all do.
    pub column: Option<usize>,
    /// Which of `columns` has the clues.
    pub clue_column: Option<usize>,
    /// The other ways to read the same text.
    pub other_readings: Vec<OtherReading>,
    /// For text that starts as JSON and is not, the line of the mistake. There are then no words.
    pub bad_json_line: Option<usize>,
}

impl WordList {
    /// Reads a list from text. Without `split`, the way that suits the text is taken. `column`
    /// counts from 0 into [`Self::columns`]; without it, a table of pairs gives its first column
    /// and a grid gives all.
    ///
    /// ```
    /// use parlor_rules::bingo::WordList;
    ///
    /// let list = WordList::read("cat, dog,\r\n\"fish, fried\", Cat", None, None);
    /// assert_eq!(list.words, ["cat", "dog", "fish, fried"]);
    /// assert_eq!(list.repeats, 1);
    /// ```
    pub fn read(text: &str, split: Option<Split>, column: Option<usize>) -> Self {
        let options = ListOptions {
            split,
            column,
            ..ListOptions::default()
        };
        Self::read_with(text, options)
    }

    /// Like [`Self::read`], with options that can overrule each of its guesses.
    ///
    /// ```
    /// use parlor_rules::bingo::{ListOptions, WordList};
    ///
    /// let mut options = ListOptions::default();
    /// options.pairs = true;
    /// let list = WordList::read_with("Paris, The capital of France", options);
    /// assert_eq!(list.words, ["Paris"]);
    /// assert_eq!(list.clues, ["The capital of France"]);
    /// ```
    pub fn read_with(text: &str, options: ListOptions) -> Self {
        let text = lines::normalize(text);
        let mut list = Self::read_one_way(&text, options);
        if list.words.len() + list.repeats > MAX_COMPARED {
            return list;
        }
        for change in list.possible_changes(options) {
            let other = Self::read_one_way(&text, options.with(change)).words;
            if other != list.words {
                let same = other
                    .iter()
                    .zip(&list.words)
                    .take_while(|(a, b)| a == b)
                    .count();
                let start = same.min(other.len().saturating_sub(SAMPLE_WORDS));
                list.other_readings.push(OtherReading {
                    change,
                    count: other.len(),
                    sample: other.into_iter().skip(start).take(SAMPLE_WORDS).collect(),
                });
            }
        }
        list
    }

    fn read_one_way(text: &str, options: ListOptions) -> Self {
        let table = match Table::read(text, options) {
            Ok(table) => table,
            Err(error) => {
                return Self {
                    bad_json_line: Some(error.line()),
                    ..Self::default()
                };
            }
        };
        let columns = Columns::choose(&table, options);
        let mut list = Self {
            headings: table.headings.clone(),
            split: table.split,
            numbering: table.numbering,
            columns: columns.tops(),
            column: columns.word,
            clue_column: columns.clue,
            ..Self::default()
        };
        let mut seen = HashSet::new();
        for (word, clue) in columns.entries() {
            let clue = clue.map(str::to_owned);
            if word.chars().all(is_invisible) {
                list.without_word
                    .extend(clue.filter(|clue| !clue.is_empty()));
            } else if !seen.insert(word.to_lowercase()) {
                list.repeats += 1;
            } else if word.chars().count() > MAX_WORD {
                list.too_long.push(word.to_owned());
            } else {
                list.words.push(word.to_owned());
                list.clues.extend(clue);
            }
        }
        list
    }

    /// The changes that would reverse each choice that was made.
    fn possible_changes(&self, options: ListOptions) -> Vec<ListChange> {
        let split = self.split.map(|split| match split {
            Split::Lines => ListChange::Cells,
            Split::Cells => ListChange::Lines,
        });
        let numbering = self.numbering.map(|numbering| match numbering {
            Numbering::Keep => ListChange::StripNumbers,
            Numbering::Strip => ListChange::KeepNumbers,
        });
        let columns = (!self.columns.is_empty() && !options.pairs).then_some(match self.column {
            Some(_) => ListChange::AllColumns,
            None => ListChange::FirstColumn,
        });
        [split, numbering, columns].into_iter().flatten().collect()
    }
}

/// Joiners and direction marks matter inside a word, but an entry made only of them is empty.
fn is_invisible(sign: char) -> bool {
    matches!(sign, '\u{200c}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2061}'..='\u{2069}')
        || matches!(sign, ' ' | '\u{2800}' | '\u{3164}' | '\u{fe0f}')
}
