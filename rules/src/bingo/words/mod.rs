//! Parses a list for word bingo from typed, pasted or exported text.

mod cells;

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use self::cells::{Row, SEPARATORS, filled, rows};

/// The most characters that fit a square.
pub const MAX_WORD: usize = 60;

/// The fewest words that fill the smallest card.
const MIN_WORDS: usize = 8;

/// Text with more columns than this is taken for a wrapped list, not a table.
const MAX_COLUMNS: usize = 26;

/// Where one entry ends and the next begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Split {
    /// At line ends only, so a comma is part of a phrase.
    Lines,
    /// At commas, or whatever else the list is separated by, too.
    Cells,
}

/// A parsed list, and what was dropped from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct WordList {
    pub words: Vec<String>,
    /// How many entries were dropped for having come before, in either case.
    pub repeats: usize,
    /// The entries that were dropped for being longer than [`MAX_WORD`].
    pub too_long: Vec<String>,
    /// How the list was split, if the other way gives another result.
    pub split: Option<Split>,
    /// For a table, the top cell of each column that can be read alone.
    pub columns: Vec<String>,
}

impl WordList {
    /// Without `split`, the way that suits the text is taken. `column` counts from 0 into
    /// [`Self::columns`]; without it, every column is read but one that numbers the rows.
    ///
    /// ```
    /// use parlor_rules::bingo::WordList;
    ///
    /// let list = WordList::read("cat, dog,\r\n\"fish, fried\", Cat", None, None);
    /// assert_eq!(list.words, ["cat", "dog", "fish, fried"]);
    /// assert_eq!(list.repeats, 1);
    /// ```
    pub fn read(text: &str, split: Option<Split>, column: Option<usize>) -> Self {
        let text = normalize(text);
        let (declared, text) = declared_separator(&text);
        let text = without_bullets(text);
        let lines = rows(&text, &[]);
        let (cells, likely) = match declared {
            Some(separator) => (rows(&text, &[separator]), Split::Cells),
            None => separate(&text, &lines),
        };
        let split = (!filled(&cells).eq(filled(&lines))).then_some(split.unwrap_or(likely));
        let table = if split == Some(Split::Cells) {
            without_numbering(cells)
        } else {
            lines
        };
        let columns = columns(&table);

        let tops = columns
            .iter()
            .filter_map(|column| column.first())
            .map(|top| top.to_string())
            .collect();
        let mut list = Self {
            words: Vec::new(),
            repeats: 0,
            too_long: Vec::new(),
            split,
            columns: tops,
        };
        let mut seen = HashSet::new();
        let entries = column
            .and_then(|at| columns.get(at).cloned())
            .unwrap_or_else(|| filled(&table).collect());
        for entry in entries
            .into_iter()
            .filter(|entry| !entry.chars().all(is_invisible))
        {
            if !seen.insert(entry.to_lowercase()) {
                list.repeats += 1;
            } else if entry.chars().count() > MAX_WORD {
                list.too_long.push(entry.clone());
            } else {
                list.words.push(entry.clone());
            }
        }
        list
    }
}

/// One kind of line end, one spelling of each accent, and no control characters.
fn normalize(text: &str) -> String {
    let sign = |sign: char| match sign {
        '\n' | '\r' | '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\t' => Some(sign),
        '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{feff}' => None,
        _ => (!sign.is_control()).then_some(sign),
    };
    text.replace("\r\n", "\n").nfc().filter_map(sign).collect()
}

/// Joiners and direction marks matter inside a word, but an entry made only of them is empty.
fn is_invisible(sign: char) -> bool {
    matches!(sign, '\u{200c}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2061}'..='\u{2069}')
        || matches!(sign, ' ' | '\u{2800}' | '\u{3164}' | '\u{fe0f}')
}

/// Takes off a first line such as `sep=;`, which spreadsheets write.
fn declared_separator(text: &str) -> (Option<char>, &str) {
    let declared = text.split_once('\n').and_then(|(first, rest)| {
        let (key, value) = first.trim_matches('"').split_once('=')?;
        let separator = value
            .chars()
            .next()
            .filter(|sign| !sign.is_alphanumeric())?;
        key.eq_ignore_ascii_case("sep")
            .then_some((Some(separator), rest))
    });
    declared.unwrap_or((None, text))
}

/// Keeps the lines that are entries, less their bullets or numbers.
fn without_bullets(text: &str) -> String {
    let is_aside = |line: &str| line.is_empty() || line.starts_with("```") || is_heading(line);
    let lines: Vec<&str> = text.lines().filter(|line| !is_aside(line.trim())).collect();
    // A single line such as "1. Mai" is an entry. If most lines start with a number, it is
    // numbering.
    let numbered = lines.iter().filter_map(|line| after_number(line)).count();
    let is_numbered = numbered > 1 && numbered * 2 > lines.len();
    let bare = lines.iter().map(|&line| {
        after_number(line)
            .filter(|_| is_numbered)
            .or(after_bullet(line))
            .unwrap_or(line)
    });
    bare.collect::<Vec<_>>().join("\n")
}

/// A heading in Markdown, or a comment in an export. A hashtag has no space.
fn is_heading(line: &str) -> bool {
    line.starts_with('#') && line.trim_start_matches('#').starts_with(' ')
}

fn after_bullet(line: &str) -> Option<&str> {
    let line = line.trim_start();
    // Microsoft Word's bullet is a private-use character. A dash counts only with a space after it,
    // or "-5" would lose its sign.
    let dotted = line.strip_prefix(['•', '◦', '‣', '▪', '·', '・', '☐', '\u{f0b7}']);
    let dashed = || {
        line.strip_prefix(['-', '*', '–', '—', '●', '○'])?
            .strip_prefix(char::is_whitespace)
    };
    dotted
        .or_else(dashed)
        .map(str::trim_start)
        .filter(|rest| !rest.is_empty())
}

fn after_number(line: &str) -> Option<&str> {
    let digits = line
        .trim_start()
        .trim_start_matches(['(', '（'])
        .strip_prefix(char::is_numeric)?;
    let rest = digits
        .trim_start_matches(char::is_numeric)
        .strip_prefix(['.', ')', '．', '）', '、'])?;
    // "1.5" is a number.
    (!rest.starts_with(char::is_numeric))
        .then(|| rest.trim_start())
        .filter(|rest| !rest.is_empty())
}

/// The best way to cut the lines further, and whether that is likely to be what was meant.
fn separate(text: &str, lines: &[Row]) -> (Vec<Row>, Split) {
    let tables = SEPARATORS.map(|separators| rows(text, separators));
    let count = |table: &[Row]| filled(table).count();
    let most = tables.iter().map(|table| count(table)).max().unwrap_or(0);
    // A few phrases with a comma do not make a list of commas, nor does one stray semicolon in such
    // a list.
    let is_likely =
        |table: &&Vec<Row>| count(table) * 2 >= table.len() * 3 && count(table) * 3 > most;
    if let Some(table) = tables.iter().find(is_likely) {
        return (table.clone(), Split::Cells);
    }
    if let Some(row) = split_unseparated(lines) {
        return (vec![row], Split::Cells);
    }
    let [tabbed, ..] = &tables;
    if count(tabbed) > tabbed.len() {
        return (tabbed.clone(), Split::Cells);
    }
    (
        tables
            .into_iter()
            .max_by_key(|table| count(table))
            .unwrap_or_default(),
        Split::Lines,
    )
}

/// A few lines of emoji, or one line of words with only spaces between.
fn split_unseparated(lines: &[Row]) -> Option<Row> {
    let is_emoji = |line: &String| {
        !line
            .chars()
            .any(|sign| sign.is_alphabetic() || sign.is_ascii_punctuation())
    };
    let words = filled(lines).flat_map(|line| line.split(' '));
    let row: Row = if lines.len() < MIN_WORDS && filled(lines).all(is_emoji) {
        let signs = |word| {
            if str::is_ascii(word) {
                vec![word]
            } else {
                word.graphemes(true).collect()
            }
        };
        words.flat_map(signs).map(str::to_owned).collect()
    } else if lines.len() == 1 {
        words.map(str::to_owned).collect()
    } else {
        return None;
    };
    (row.len() >= MIN_WORDS).then_some(row)
}

/// Drops a first column that counts up beside words, with its heading.
fn without_numbering(mut table: Vec<Row>) -> Vec<Row> {
    let number = |row: &Row| {
        row.iter()
            .find(|cell| !cell.is_empty())?
            .parse::<u32>()
            .ok()
    };
    let heading = table.iter().take_while(|row| number(row).is_none()).count();
    let body = &table[heading..];
    let counts_up = body.len() > heading + 2
        && body
            .iter()
            .zip(0..)
            .all(|(row, at)| number(row).and_then(|n| n.checked_sub(at)) == number(&body[0]));
    if counts_up && filled(body).any(|cell| cell.parse::<u32>().is_err()) {
        table.drain(..heading);
        table
            .iter_mut()
            .filter_map(|row| row.iter_mut().find(|cell| !cell.is_empty()))
            .for_each(String::clear);
    }
    table
}

/// The columns that hold something, if there are several and enough rows to fill a card from one.
fn columns(table: &[Row]) -> Vec<Vec<&String>> {
    let width = table.iter().map(Vec::len).max().unwrap_or(0);
    if table.len() < MIN_WORDS || width > MAX_COLUMNS {
        return Vec::new();
    }
    let column = |at| {
        table
            .iter()
            .filter_map(|row| row.get(at))
            .filter(|cell: &&String| !cell.is_empty())
            .collect()
    };
    let columns: Vec<Vec<_>> = (0..width)
        .map(column)
        .filter(|cells: &Vec<_>| !cells.is_empty())
        .collect();
    if columns.len() > 1 {
        columns
    } else {
        Vec::new()
    }
}
