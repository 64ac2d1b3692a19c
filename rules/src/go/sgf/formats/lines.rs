//! A file's lines, each with its place.

use std::iter;

use crate::go::sgf::values::is_blank;

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// Without the blanks around it.
    pub text: &'a str,
    /// Where it starts in the file's text.
    pub offset: usize,
    /// Nothing follows it, not even a line break, so it may be only the start of a line.
    pub is_unended: bool,
}

impl<'a> Line<'a> {
    /// A part of this line, such as one field, that errors report at the line's place.
    pub fn part(self, text: &'a str) -> Self {
        let text = text.trim_matches(is_blank);
        Self { text, ..self }
    }

    /// The value, if this line is `key=value`.
    pub fn value_of(self, key: &str) -> Option<Self> {
        let (name, value) = self.text.split_once('=')?;
        name.trim()
            .eq_ignore_ascii_case(key)
            .then(|| self.part(value))
    }
}

/// A line ends with LF, CR or CR LF, or with the CR CR LF of a file that was converted twice.
pub fn split(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut offset = 0;
    iter::from_fn(move || {
        let rest = Some(&text[offset..]).filter(|rest| !rest.is_empty())?;
        let (content, after) = rest.split_at(rest.find(['\r', '\n']).unwrap_or(rest.len()));
        let line = Line {
            text: content.trim_matches(is_blank),
            offset,
            is_unended: after.is_empty(),
        };
        let breaks = ["\r\r\n", "\r\n", "\r", "\n"];
        let line_break = breaks.into_iter().find(|end| after.starts_with(end));
        offset += content.len() + line_break.map_or(0, str::len);
        Some(line)
    })
}
