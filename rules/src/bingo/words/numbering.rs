//! Tells the numbers that count a list's entries from those that belong to them.

use std::collections::HashSet;

use unicode_normalization::UnicodeNormalization;

use super::cells::Row;
use super::table::Table;
use super::{ListOptions, Numbering};

/// The names of a column that only identifies the rows.
const ID_NAMES: [&str; 7] = ["#", "id", "no", "no.", "nr.", "番号", "序号"];

/// A line that starts like an item of a numbered list.
struct Item<'a> {
    number: u32,
    /// False if only a space follows the number, as in "2 turtle doves".
    is_punctuated: bool,
    rest: &'a str,
}

fn item(line: &str) -> Option<Item<'_>> {
    let line = line.trim_start().trim_start_matches(['(', '（']);
    let after = line.trim_start_matches(char::is_numeric);
    if after.len() == line.len() {
        // "a) cat". With a full stop it could be an initial.
        let letter = line.chars().next().filter(char::is_ascii_alphabetic)?;
        let rest = line[1..].strip_prefix(") ")?.trim_start();
        return Some(Item {
            number: letter.to_digit(36)? - 9,
            is_punctuated: true,
            rest,
        });
    }
    // Wide and circled digits become plain ones.
    let digits: String = line[..line.len() - after.len()].nfkc().collect();
    let marked = (after.strip_prefix(['.', ')', ':', '．', '）', '、']))
        // "1.5" is a number, "1:30" a time and "9 - 4" a sum.
        .or_else(|| after.strip_prefix(" - "))
        .filter(|rest| !rest.starts_with(char::is_numeric))
        .or(line
            .starts_with(|sign| ('①'..='⑳').contains(&sign))
            .then_some(after));
    let rest = marked.or(after.strip_prefix(' '))?.trim_start();
    (!rest.is_empty()).then_some(Item {
        number: digits.parse().ok()?,
        is_punctuated: marked.is_some(),
        rest,
    })
}

pub fn after_number(line: &str) -> Option<&str> {
    item(line).map(|item| item.rest)
}

/// What to do with the numbers if most lines start with one. Dates such as "1. Mai" do not count up
/// by one or, if they do, repeat their month.
pub fn of_lines(lines: &[&str]) -> Option<Numbering> {
    let items: Vec<Item> = lines.iter().filter_map(|line| item(line)).collect();
    if items.len() < 2 || items.len() * 2 <= lines.len() {
        return None;
    }
    let numbers: Vec<u32> = items.iter().map(|item| item.number).collect();
    let different: HashSet<&str> = items.iter().map(|item| item.rest).collect();
    let is_numbering = counts_up(&numbers) && is_most(different.len(), items.len());
    let punctuated = items.iter().filter(|item| item.is_punctuated).count();
    match (is_numbering, is_most(punctuated, items.len())) {
        (true, true) => Some(Numbering::Strip),
        (false, false) => None,
        _ => Some(Numbering::Keep),
    }
}

fn is_most(part: usize, whole: usize) -> bool {
    part * 4 >= whole * 3
}

/// An edited list may skip a number here and there, and each section may start again.
fn counts_up(numbers: &[u32]) -> bool {
    let is_step =
        |pair: &&[u32]| pair[0].checked_add(1) == Some(pair[1]) || pair[0] > 2 && pair[1] == 1;
    is_most(
        numbers.windows(2).filter(is_step).count(),
        numbers.len().saturating_sub(1),
    )
}

/// Empties a first column that only numbers the rows.
pub fn strip_column(table: &mut Table, options: ListOptions) {
    let is_filled = |at: &usize| {
        (table.rows.iter()).any(|row| row.get(*at).is_some_and(|cell| !cell.is_empty()))
    };
    let filled: Vec<usize> = (0..table.width().min(super::columns::MAX_COLUMNS))
        .filter(is_filled)
        .collect();
    let [first, _, ..] = filled[..] else { return };
    let number = |row: &Row| row.get(first)?.trim_end_matches('.').parse::<u32>().ok();
    let numbers: Option<Vec<u32>> = table.rows.iter().map(number).collect();
    let is_word = |cell: &String| !cell.is_empty() && cell.parse::<u32>().is_err();
    let has_words = table
        .rows
        .iter()
        .flat_map(|row| row.iter().skip(first + 1))
        .any(is_word);
    let name = table.header.as_ref().and_then(|header| header.get(first));
    let is_named = name.is_some_and(|name| ID_NAMES.contains(&name.to_lowercase().as_str()));
    let counts = numbers.is_some_and(|numbers| numbers.len() > 2 && counts_up(&numbers));
    if table.numbering.is_some() || !(is_named || counts && has_words) {
        return;
    }
    // A pair needs both of two columns, so there the numbers are the answers.
    let is_needed = options.pairs && filled.len() == 2;
    let likely = if is_needed {
        Numbering::Keep
    } else {
        Numbering::Strip
    };
    table.numbering = Some(options.numbering.unwrap_or(likely));
    if table.numbering == Some(Numbering::Strip) {
        let cells = table.rows.iter_mut().filter_map(|row| row.get_mut(first));
        cells.for_each(String::clear);
    }
}
