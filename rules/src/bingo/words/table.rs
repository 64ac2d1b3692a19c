//! Turns text of any shape into rows of entries, with the headings and the numbering set aside.

use super::cells::Row;
use super::formats::{json, markdown};
use super::{ListOptions, Numbering, Split, headings, lines, numbering, separators};

#[derive(Default)]
pub struct Table {
    pub rows: Vec<Row>,
    /// The names of the columns, if they have any.
    pub header: Option<Row>,
    pub headings: Vec<String>,
    pub split: Option<Split>,
    pub numbering: Option<Numbering>,
    /// The cells are divided by commas, which may only be those of a short list of phrases.
    pub has_commas: bool,
}

impl Table {
    pub fn read(text: &str, options: ListOptions) -> Result<Self, serde_json::Error> {
        let text = lines::without_fences(text);
        let mut table = match json::read(&text)? {
            Some(table) => table,
            None => markdown::table(&text, options).unwrap_or_else(|| Self::plain(&text, options)),
        };
        headings::set_aside(&mut table, options);
        numbering::strip_column(&mut table, options);
        Ok(table)
    }

    fn plain(text: &str, options: ListOptions) -> Self {
        let (declared, text) = separators::declared(text);
        let lines = lines::entries(text, options);
        Self {
            headings: lines.headings,
            numbering: lines.numbering,
            ..separators::split(&lines.text, declared, options)
        }
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }
}
