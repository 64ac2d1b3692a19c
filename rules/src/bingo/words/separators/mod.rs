//! Finds what divides a list's lines into cells, if anything does.

mod numbers;
mod own;

use unicode_segmentation::UnicodeSegmentation;

use super::cells::{COMMAS, Row, SEPARATORS, TABS, count, filled, is_separator, rows, rows_up_to};
use super::table::Table;
use super::{ListOptions, MIN_WORDS, Split, headings};

/// One way to cut the lines.
#[derive(Clone)]
struct Cut {
    separators: &'static [char],
    rows: Vec<Row>,
}

impl Cut {
    fn cells(&self) -> usize {
        filled(&self.rows).count()
    }

    fn divided_rows(&self) -> usize {
        self.rows.iter().filter(|row| count(row) > 1).count()
    }

    /// Even if nothing below it is divided, as when the second column is still empty.
    fn has_header(&self) -> bool {
        self.rows.len() > 2 && headings::names_columns(&self.rows[0])
    }

    fn is_regular(&self) -> bool {
        self.divided_rows() > 2 && self.divided_rows() * 4 >= self.rows.len() * 3
    }
}

/// Takes off a first line such as `sep=;`, which spreadsheets write.
pub fn declared(text: &str) -> (Option<char>, &str) {
    let declared = text.split_once('\n').and_then(|(first, rest)| {
        let (key, value) = first.trim_matches('"').split_once('=')?;
        let separator = value
            .chars()
            .next()
            .filter(|&sign| !sign.is_alphanumeric() && sign != '"')
            .filter(|&sign| {
                value
                    .chars()
                    .all(|other| other == sign || other == ' ' || is_separator(other))
            })?;
        key.eq_ignore_ascii_case("sep")
            .then_some((Some(separator), rest))
    });
    declared.unwrap_or((None, text))
}

pub fn split(text: &str, declared: Option<char>, options: ListOptions) -> Table {
    let mut lines = rows(text, &[]);
    // Flash-card programs can put a semicolon between pairs, in place of a line end.
    let pairs_on_lines;
    let mut text = text;
    if options.pairs && lines.len() == 1 && text.matches(';').count() > 2 && !text.contains('"') {
        pairs_on_lines = text.replace(';', "\n");
        text = &pairs_on_lines;
        lines = rows(text, &[]);
    }
    let (cut, likely) = match declared {
        Some(separator) => (
            Cut {
                separators: &[],
                rows: rows(text, &[separator]),
            },
            Split::Cells,
        ),
        None => best_cut(text, &lines, options),
    };
    let differs = !filled(&cut.rows).eq(filled(&lines));
    let split = differs.then_some(options.split.unwrap_or(likely));
    Table {
        has_commas: cut.separators == COMMAS,
        rows: if split == Some(Split::Cells) {
            cut.rows
        } else {
            lines
        },
        split,
        ..Table::default()
    }
}

/// The best way to cut the lines further, and whether that is likely to be what was meant.
fn best_cut(text: &str, lines: &[Row], options: ListOptions) -> (Cut, Split) {
    let masked = numbers::mask_commas(text, options.pairs);
    let cut_at = |separators| Cut {
        separators,
        rows: numbers::unmask(rows(&masked, separators)),
    };
    let mut cuts = Vec::from(SEPARATORS.map(cut_at));
    if let Some(own) = own::find(text) {
        let cut = Cut {
            separators: &[],
            rows: own.rows,
        };
        cuts.insert(if own.comes_first { 1 } else { cuts.len() }, cut);
    }
    let most = cuts.iter().map(Cut::cells).max().unwrap_or(0);
    // A few phrases with a comma do not make a list of commas, nor does one stray semicolon in such
    // a list.
    let is_likely = |cut: &&Cut| {
        let is_dense = cut.cells() * 2 >= cut.rows.len() * 3 && cut.cells() * 3 > most;
        cut.is_regular()
            || cut.has_header()
            || is_dense && !cut.separators.is_empty()
            || options.pairs && cut.divided_rows() > 0
    };
    // Reversed, so that of equals the first wins.
    let likely = cuts
        .iter()
        .filter(is_likely)
        .rev()
        .max_by_key(|cut| cut.divided_rows());
    let tabbed = cuts.first().filter(|cut| cut.divided_rows() > 0);
    if let Some(cut) = likely {
        return (
            as_pairs(&masked, cut, options).unwrap_or_else(|| cut.clone()),
            Split::Cells,
        );
    }
    let row = own::one_line(text.trim()).or_else(|| split_unseparated(lines));
    if let Some(row) = row.filter(|_| !options.pairs) {
        return (
            Cut {
                separators: &[],
                rows: vec![row],
            },
            Split::Cells,
        );
    }
    if let Some(cut) = tabbed {
        return (cut.clone(), Split::Cells);
    }
    let at_every_comma = || Cut {
        separators: COMMAS,
        rows: rows(text, COMMAS),
    };
    let best = cuts
        .into_iter()
        .filter(|cut| cut.divided_rows() > 0)
        .max_by_key(Cut::cells);
    let likely = if options.pairs {
        Split::Cells
    } else {
        Split::Lines
    };
    (best.unwrap_or_else(at_every_comma), likely)
}

/// Typed pairs have no quotes around a clue with a comma, and may change their separator midway.
fn as_pairs(masked: &str, cut: &Cut, options: ListOptions) -> Option<Cut> {
    let &separator = cut.separators.first()?;
    let mut widths = cut.rows.iter().map(count).filter(|&width| width > 1);
    let top = cut.rows.iter().find(|row| count(row) > 1)?;
    let has_header = headings::names_columns(top);
    if !(options.pairs || has_header && top.len() == 2) {
        return None;
    }
    let is_ragged = widths.any(|width| width != count(top));
    let is_wide = cut.separators == TABS || has_header && top.len() > 2 || top[0].is_empty();
    let max_cells = if is_ragged && !is_wide { 2 } else { usize::MAX };
    let mut is_under_titles = false;
    let unify = |line: &str| {
        let is_divided = line.contains(cut.separators);
        is_under_titles |= is_divided;
        if options.pairs && is_under_titles && !is_divided && !line.contains('"') {
            line.replacen(is_separator, &separator.to_string(), 1)
        } else {
            line.to_owned()
        }
    };
    let text = masked.lines().map(unify).collect::<Vec<_>>().join("\n");
    let rows = numbers::unmask(rows_up_to(&text, cut.separators, max_cells));
    Some(Cut {
        separators: cut.separators,
        rows,
    })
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
