//! A list's file, which is text in some encoding or a workbook.

use serde::Serialize;

use super::formats::workbook;
use crate::text::{self, Charset, EncodingUsed, NotText};

/// The largest file of a list. It holds 500 of the longest words and clues in Japanese.
pub const MAX_LIST_FILE_BYTES: usize = 512 << 10;

/// The text of a list's file, for [`WordList::read_with`](super::WordList::read_with).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ListFile {
    /// The decoded file or, for a workbook, one sheet with tabs between its cells.
    pub text: String,
    /// The encoding, if another might be the right one.
    pub encoding: Option<EncodingUsed>,
    /// The names of a workbook's visible sheets that hold something.
    pub sheets: Vec<String>,
    /// Which of `sheets` was read, counted from 0.
    pub sheet: usize,
    /// The sheet has dates or fractions, which are written plainly and not as the sheet shows them.
    pub unformatted: bool,
}

/// How [`ListFile::open`] turns a file's bytes into text.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ListFileOptions {
    /// A tag such as `ja`, which settles doubts about a text file's encoding.
    pub language: Option<String>,
    /// Overrules the guess at that encoding.
    pub charset: Option<Charset>,
    /// Which of a workbook's [`ListFile::sheets`] to read, counted from 0. The default is the first
    /// with enough cells to fill a card.
    pub sheet: Option<usize>,
}

/// Why a file gives no text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadListFile {
    /// The file is neither text nor a workbook that can be read.
    #[error(transparent)]
    NotText(#[from] NotText),
    /// The file is over [`MAX_LIST_FILE_BYTES`].
    #[error("a list can have at most {} KB", MAX_LIST_FILE_BYTES >> 10)]
    TooLarge,
    /// The workbook would take too much memory once it is unpacked.
    #[error(
        "a workbook can span at most {} cells and unpack to {} MB; copy the list into a new one",
        workbook::MAX_CELLS,
        workbook::MAX_UNPACKED_BYTES >> 20
    )]
    WorkbookTooLarge,
    /// The workbook has no sheet with the number that was asked for.
    #[error("the workbook has no such sheet")]
    NoSuchSheet,
}

impl ListFile {
    /// Decodes a text file, or reads one sheet of a workbook.
    ///
    /// ```
    /// use parlor_rules::bingo::{ListFile, ListFileOptions, WordList};
    ///
    /// let mut options = ListFileOptions::default();
    /// options.charset = Some("shift_jis".parse()?);
    /// let file = ListFile::open(b"\x94L\n\x8c\xa2", &options)?;
    /// assert_eq!(WordList::read(&file.text, None, None).words, ["猫", "犬"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn open(bytes: &[u8], options: &ListFileOptions) -> Result<Self, BadListFile> {
        if bytes.len() > MAX_LIST_FILE_BYTES {
            return Err(Self::too_large(text::known_format(bytes)));
        }
        match text::decode_as(bytes, options.language.as_deref(), options.charset) {
            Ok(decoded) => Ok(Self {
                text: decoded.text,
                encoding: decoded.encoding,
                ..Self::default()
            }),
            // The first bytes do not always tell a workbook from another archive or document.
            Err(format) => workbook::read(bytes, options.sheet)?.ok_or(format.into()),
        }
    }

    /// The error for a file over [`MAX_LIST_FILE_BYTES`], for a caller that has stopped reading it.
    /// `format` is what [`text::known_format`] makes of its start.
    pub fn too_large(format: Option<NotText>) -> BadListFile {
        match format {
            None | Some(NotText::Spreadsheet) => BadListFile::TooLarge,
            Some(format) => format.into(),
        }
    }
}
