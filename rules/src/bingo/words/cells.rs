//! Cuts text into rows of cells. A CSV reader would not do: typed lists have stray quotes and wide
//! commas.

const TABS: &[char] = &['\t'];
const SEMICOLONS: &[char] = &[';', '；', '؛'];
const COMMAS: &[char] = &[',', '，', '、', '､', '،'];
const BARS: &[char] = &['|'];

/// Those that are less likely to be part of a phrase come first.
pub const SEPARATORS: [&[char]; 4] = [TABS, SEMICOLONS, BARS, COMMAS];

/// A quote that is still open after this many lines was never meant to hold a cell.
const MAX_CELL_LINES: usize = 4;

pub type Row = Vec<String>;

/// The rows that hold something. With no separators, each line is one cell.
pub fn rows(mut text: &str, separators: &[char]) -> Vec<Row> {
    let ends_cell = |sign: char| sign == '\n' || separators.contains(&sign);
    let is_padding = |sign: char| {
        !ends_cell(sign)
            && (sign.is_whitespace() || SEPARATORS.iter().any(|kind| kind.contains(&sign)))
    };
    let mut rows = Vec::new();
    let mut row = Row::new();
    loop {
        text = text.trim_start_matches(is_padding);
        let closed = quoted(text).map(|(cell, rest)| (cell, rest.trim_start_matches(is_padding)));
        let (cell, rest) = closed
            .filter(|(_, rest)| rest.chars().next().is_none_or(ends_cell))
            .unwrap_or_else(|| {
                let (cell, rest) = text.split_at(text.find(ends_cell).unwrap_or(text.len()));
                (cell.trim_end_matches(is_padding).to_owned(), rest)
            });
        row.push(cell.split_whitespace().collect::<Vec<_>>().join(" "));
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
