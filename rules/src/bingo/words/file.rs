//! A list's file, which is text in some encoding or a workbook.

use serde::Serialize;

use super::formats::workbook;
use crate::text::{self, Charset, EncodingUsed, NotText};

/// The largest file of a list. It holds 500 of the longest words and clues in Japanese.
pub const MAX_LIST_FILE_BYTES: usize = 512 << 10;

/// The text of a list's file, for [`super::WordList::read_with`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ListFile {
    /// For a workbook, one sheet with tabs between its cells.
    pub text: String,
    /// The encoding, if another might be the right one.
    pub encoding: Option<EncodingUsed>,
    /// The names of a workbook's visible sheets that hold something.
    pub sheets: Vec<String>,
    /// Which of them was read.
    pub sheet: usize,
    /// The sheet has dates or fractions, which are written plainly and not as the sheet shows them.
    pub unformatted: bool,
}

/// Why a file gives no text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadListFile {
    #[error(transparent)]
    NotText(#[from] NotText),
    #[error("a list can have at most {} KB", MAX_LIST_FILE_BYTES >> 10)]
    TooLarge,
    #[error(
        "a workbook can span at most {} cells and unpack to {} MB; copy the list into a new one",
        workbook::MAX_CELLS,
        workbook::MAX_UNPACKED_BYTES >> 20
    )]
    WorkbookTooLarge,
    #[error("the workbook has no such sheet")]
    NoSuchSheet,
}

impl ListFile {
    /// `language` and `charset` are as for [`text::decode_as`]. `sheet` counts from 0 into
    /// [`Self::sheets`]; the default is the first with enough cells to fill a card.
    pub fn open(
        bytes: &[u8],
        language: Option<&str>,
        charset: Option<Charset>,
        sheet: Option<usize>,
    ) -> Result<Self, BadListFile> {
        if bytes.len() > MAX_LIST_FILE_BYTES {
            return Err(Self::too_large(text::known_format(bytes)));
        }
        match text::decode_as(bytes, language, charset) {
            Ok(decoded) => Ok(Self {
                text: decoded.text,
                encoding: decoded.encoding,
                ..Self::default()
            }),
            // The first bytes do not always tell a workbook from another archive or document.
            Err(format) => workbook::read(bytes, sheet)?.ok_or(format.into()),
        }
    }

    /// Why a file over [`MAX_LIST_FILE_BYTES`] is refused, given the format that its start shows.
    pub fn too_large(format: Option<NotText>) -> BadListFile {
        match format {
            None | Some(NotText::Spreadsheet) => BadListFile::TooLarge,
            Some(format) => format.into(),
        }
    }
}
