//! What the user can decide about a list that can be read in more than one way.

use serde::{Deserialize, Serialize};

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

/// What becomes of numbers at the start of the lines, or in a column of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Numbering {
    /// They belong to the entries, as in "1. Mai".
    Keep,
    /// They only count the entries.
    Strip,
}

/// How to read a list. Whatever is left at its default is decided by what suits the text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct ListOptions {
    /// Where one entry ends and the next begins.
    pub split: Option<Split>,
    /// What becomes of numbers at the start of the entries.
    pub numbering: Option<Numbering>,
    /// The column of the words, counted from 0 into [`super::WordList::columns`].
    pub column: Option<usize>,
    /// The column of their clues, counted in the same way.
    pub clue_column: Option<usize>,
    /// Every cell of a table is a word.
    pub all_columns: bool,
    /// Each line is meant as a word and its clue, however the two are separated.
    pub pairs: bool,
    /// What looks like a title or a heading is an entry too.
    pub keep_headings: bool,
}

/// One change to the options, which gives another reading of the same text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ListChange {
    /// Set `split` to [`Split::Lines`].
    Lines,
    /// Set `split` to [`Split::Cells`].
    Cells,
    /// Set `numbering` to [`Numbering::Keep`].
    KeepNumbers,
    /// Set `numbering` to [`Numbering::Strip`].
    StripNumbers,
    /// Set `all_columns`, and clear `column`.
    AllColumns,
    /// Set `column` to 0, and clear `all_columns`.
    FirstColumn,
}

impl ListOptions {
    pub(super) fn with(mut self, change: ListChange) -> Self {
        match change {
            ListChange::Lines => self.split = Some(Split::Lines),
            ListChange::Cells => self.split = Some(Split::Cells),
            ListChange::KeepNumbers => self.numbering = Some(Numbering::Keep),
            ListChange::StripNumbers => self.numbering = Some(Numbering::Strip),
            ListChange::AllColumns | ListChange::FirstColumn => {
                self.all_columns = change == ListChange::AllColumns;
                self.column = (!self.all_columns).then_some(0);
            }
        }
        self
    }
}

/// What the same text gives after one change to the options.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct OtherReading {
    /// The change that gives this reading.
    pub change: ListChange,
    /// How many words it has.
    pub count: usize,
    /// A few of them, from the first that differs.
    pub sample: Vec<String>,
}
