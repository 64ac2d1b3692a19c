//! Cuts text into rows of cells. A CSV reader would not do: typed lists have stray quotes and wide
//! commas.

pub const TABS: &[char] = &['\t'];
const SEMICOLONS: &[char] = &[';', '；', '؛'];
pub const COMMAS: &[char] = &[',', '，', '、', '､', '،'];
const BARS: &[char] = &['|'];

/// Those that are less likely to be part of a phrase come first.
pub const SEPARATORS: [&[char]; 4] = [TABS, SEMICOLONS, BARS, COMMAS];

/// A quote that is still open after this many lines was never meant to hold a cell.
const MAX_CELL_LINES: usize = 4;

pub type Row = Vec<String>;

pub fn is_separator(sign: char) -> bool {
    SEPARATORS.iter().any(|kind| kind.contains(&sign))
}

/// The rows that hold something. With no separators, each line is one cell.
pub fn rows(text: &str, separators: &[char]) -> Vec<Row> {
    rows_up_to(text, separators, usize::MAX)
}

/// Like [`rows`], but the last of `max_cells` takes the rest of its line.
pub fn rows_up_to(mut text: &str, separators: &[char], max_cells: usize) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut row = Row::new();
    loop {
        let is_last = row.len() + 1 >= max_cells;
        let ends_cell = |sign: char| sign == '\n' || !is_last && separators.contains(&sign);
        let is_padding =
            |sign: char| !ends_cell(sign) && (sign.is_whitespace() || is_separator(sign));
        text = text.trim_start_matches(is_padding);
        let closed = quoted(text).map(|(cell, rest)| (cell, rest.trim_start_matches(is_padding)));
        let (cell, rest) = closed
            .filter(|(_, rest)| rest.chars().next().is_none_or(ends_cell))
            .unwrap_or_else(|| {
                let (cell, rest) = text.split_at(text.find(ends_cell).unwrap_or(text.len()));
                (cell.trim_end_matches(is_padding).to_owned(), rest)
            });
        row.push(tidy(&cell));
        let mut rest = rest.chars();
        let end = rest.next();
        if end.is_none_or(|sign| sign == '\n') {
            rows.extend(
                Some(std::mem::take(&mut row))
                    .filter(|row| row.iter().any(|cell| !cell.is_empty())),
            );
        }
        if end.is_none() {
            return rows;
        }
        text = rest.as_str();
    }
}

/// What is inside the quotes at the start of the text, and what follows them.
fn quoted(text: &str) -> Option<(String, &str)> {
    let mut rest = text.strip_prefix('"')?;
    let mut cell = String::new();
    loop {
        let (part, after) = rest.split_once('"')?;
        cell.push_str(part);
        let Some(more) = after.strip_prefix('"') else {
            return (cell.lines().count() <= MAX_CELL_LINES).then_some((cell, after));
        };
        cell.push('"');
        rest = more;
    }
}

/// The cells that are not empty, in reading order.
pub fn filled(rows: &[Row]) -> impl Iterator<Item = &String> {
    rows.iter().flatten().filter(|cell| !cell.is_empty())
}

/// How many cells of a row are not empty.
pub fn count(row: &Row) -> usize {
    row.iter().filter(|cell| !cell.is_empty()).count()
}

/// On one line, with single spaces.
pub fn tidy(cell: &str) -> String {
    cell.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Like [`tidy`], for a cell whose escapes may have spelled a control character.
pub fn clean(cell: &str) -> String {
    tidy(&super::lines::normalize(cell))
}

/// Text that [`rows`] cuts into the same cells again.
pub fn to_text(rows: &[Row]) -> String {
    let quote = |cell: &String| {
        if cell.contains(|sign| sign == '"' || is_separator(sign))
            || cell.starts_with(['[', '{', '-', '+', '*'])
        {
            format!("\"{}\"", cell.replace('"', "\"\""))
        } else {
            cell.clone()
        }
    };
    let line = |row: &Row| row.iter().map(quote).collect::<Vec<_>>().join("\t");
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
