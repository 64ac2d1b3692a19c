//! Separators of the writer's own choosing between a word and its clue, such as "/////" or " - ".

use std::collections::BTreeMap;

use crate::bingo::words::cells::{Row, is_separator, tidy};

/// Those that phrases have too, so that they only count if most lines have the same.
const COMMON: [&str; 11] = [
    " - ", " – ", " — ", "—", "=", ": ", "：", " / ", "→", "\u{3000}", "  ",
];

/// What a separator of several signs is made of.
const SIGNS: &str = "/\\:=-<>~#*_+@%^&$";

pub struct OwnSeparator {
    pub rows: Vec<Row>,
    /// It is a better guess than a comma or a semicolon that divides as many lines.
    pub comes_first: bool,
}

pub fn find(text: &str) -> Option<OwnSeparator> {
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let mut runs = BTreeMap::new();
    for run in lines.iter().filter_map(|line| run_of_signs(line)) {
        *runs.entry(run).or_insert(0) += 1;
    }
    let run = runs
        .into_iter()
        .max_by_key(|&(_, lines)| lines)
        .map(|(run, _)| run);
    let divided = |separator: &str| {
        lines
            .iter()
            .filter_map(|line| divide(line, separator))
            .count()
    };
    // Reversed, so that of equals the first wins.
    let separator = run
        .into_iter()
        .chain(COMMON)
        .rev()
        .max_by_key(|separator| divided(separator))?;
    if divided(separator) * 2 <= lines.len() {
        return None;
    }
    let words = lines.iter().filter_map(|line| divide(line, separator));
    let with_others = words
        .filter(|(word, _)| word.contains(is_separator))
        .count();
    let row = |line: &&str| match divide(line, separator) {
        Some((word, clue)) => vec![tidy(word), tidy(clue)],
        None => vec![tidy(line)],
    };
    Some(OwnSeparator {
        rows: lines.iter().map(row).collect(),
        comes_first: with_others * 2 < divided(separator),
    })
}

/// A whole list on one line, as in "cat / dog / owl / elk".
pub fn one_line(text: &str) -> Option<Row> {
    let mut separators = run_of_signs(text)
        .into_iter()
        .chain([" - ", " – ", " — ", "・", " • ", " · ", "/"]);
    let separator = separators.find(|separator| text.matches(separator).count() > 2)?;
    (!text.contains(['\n', '"'])).then(|| text.split(separator).map(tidy).collect())
}

fn run_of_signs(line: &str) -> Option<&str> {
    line.split(|sign| !SIGNS.contains(sign))
        .find(|run| run.len() > 1 && *run != "://")
}

fn divide<'a>(line: &'a str, separator: &str) -> Option<(&'a str, &'a str)> {
    let (word, clue) = line.split_once(separator)?;
    let word = word.trim();
    let clue = clue.trim();
    let is_sum = matches!(separator.trim(), "-" | "–" | "/" | ":" | "**")
        && word.ends_with(char::is_numeric)
        && clue.starts_with(char::is_numeric);
    let is_quoted = line.starts_with('"');
    (!word.is_empty() && !clue.is_empty() && !is_sum && !is_quoted).then_some((word, clue))
}
