//! Measures a workbook before calamine opens it.
//!
//! calamine unpacks without limit, and lays out every sheet of an .ods or .xls file in full, so a
//! file of a few kilobytes could take gigabytes.

use std::io::{Cursor, Read};

use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::workbook::{MAX_CELLS, MAX_UNPACKED_BYTES};

/// Bounds the copies that calamine could make of the shared strings of an .xls file.
const MAX_COPIED_BYTES: u64 = 256 << 20;

/// `None` if the file is not in a workbook's container, or is damaged.
pub fn fits(bytes: &[u8]) -> Option<bool> {
    if infer::archive::is_zip(bytes) {
        zip_fits(bytes)
    } else {
        xls_fits(bytes)
    }
}

fn zip_fits(bytes: &[u8]) -> Option<bool> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).ok()?;
    let is_sheet_part = |name: &[u8]| name.starts_with(b"xl/") || name == b"content.xml";
    archive.file_names_raw().find(|name| is_sheet_part(name))?;
    let mut room = MAX_UNPACKED_BYTES;
    let mut part = Vec::new();
    for index in 0..archive.len() {
        let file = archive.by_index(index).ok()?;
        let is_content = file
            .name_raw()
            .to_ascii_lowercase()
            .ends_with(b"content.xml");
        part.clear();
        // The sizes that an archive states may be false, so it is really unpacked.
        let length = file.take(room + 1).read_to_end(&mut part).ok()? as u64;
        if length > room || is_content && !ods_fits(&part)? {
            return Some(false);
        }
        room -= length;
    }
    Some(true)
}

/// The rectangle from a sheet's corner to its last filled row and column.
#[derive(Default)]
struct Extent {
    rows: u64,
    columns: u64,
}

impl Extent {
    fn reach(&mut self, rows: u64, columns: u64) {
        self.rows = self.rows.max(rows);
        self.columns = self.columns.max(columns);
    }

    fn cells(&self) -> u64 {
        self.rows.saturating_mul(self.columns)
    }
}

/// In OpenDocument, one element stands for any number of equal rows, cells or spaces.
fn ods_fits(content: &[u8]) -> Option<bool> {
    let mut reader = quick_xml::Reader::from_reader(content);
    reader.config_mut().expand_empty_elements = true;
    let mut earlier_cells = 0;
    let mut extent = Extent::default();
    let mut text_bytes = 0_u64;
    let (mut rows, mut columns) = (0, 0);
    let (mut row_repeats, mut copies) = (1, 1);
    loop {
        let start = reader.buffer_position();
        let mut spaces = 0;
        match reader.read_event().ok()? {
            Event::Eof => return Some(true),
            Event::Start(tag) => match tag.name().as_ref() {
                "table:table" => {
                    earlier_cells += std::mem::take(&mut extent).cells();
                    rows = 0;
                }
                "table:table-row" => {
                    row_repeats = repeats(&tag, "table:number-rows-repeated")?;
                    rows += row_repeats;
                    columns = 0;
                    copies = 1;
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let column_repeats = repeats(&tag, "table:number-columns-repeated")?;
                    columns += column_repeats;
                    copies = 1;
                    let raw = tag.attributes_raw();
                    if raw.contains("value") || raw.contains("formula") {
                        extent.reach(rows, columns);
                        copies = row_repeats * column_repeats;
                    }
                }
                "text:s" => spaces = repeats(&tag, "text:c")?,
                _ => {}
            },
            _ => {}
        }
        let length = reader.buffer_position() - start + spaces;
        text_bytes = text_bytes.saturating_add(length.saturating_mul(copies));
        if extent.cells() > MAX_CELLS - earlier_cells || text_bytes > MAX_UNPACKED_BYTES {
            return Some(false);
        }
    }
}

fn repeats(tag: &BytesStart, name: &str) -> Option<u64> {
    let Some(attribute) = tag.try_get_attribute(name).ok()? else {
        return Some(1);
    };
    Some(attribute.value.parse::<u32>().ok()?.max(1).into())
}

/// The numbers of the records in an .xls file that matter here, from Microsoft's [MS-XLS].
mod record {
    pub const END: u16 = 0x000a;
    pub const SHEET: u16 = 0x0085;
    pub const SHARED_TEXT_CELL: u16 = 0x00fd;
    pub const RUN_OF_NUMBERS: u16 = 0x00bd;
    /// Each starts with its row and column.
    pub const CELLS: [u16; 8] = [
        0x0006,
        RUN_OF_NUMBERS,
        0x00d6,
        SHARED_TEXT_CELL,
        0x0203,
        0x0204,
        0x0205,
        0x027e,
    ];
}

fn xls_fits(bytes: &[u8]) -> Option<bool> {
    let mut container = cfb::CompoundFile::open(Cursor::new(bytes)).ok()?;
    let name = ["Workbook", "Book"]
        .into_iter()
        .find(|name| container.is_stream(name))?;
    let mut stream = Vec::new();
    (container.open_stream(name).ok()?.take(bytes.len() as u64))
        .read_to_end(&mut stream)
        .ok()?;
    let longest_text = stream.len().min(u16::MAX.into()) as u64;
    let mut cells = 0;
    let mut copied = 0;
    for (_, sheet) in records(&stream).filter(|&(kind, _)| kind == record::SHEET) {
        let start = u32::from_le_bytes(*sheet.first_chunk()?) as usize;
        let mut extent = Extent::default();
        for (kind, data) in records(stream.get(start..)?) {
            copied += if kind == record::SHARED_TEXT_CELL {
                longest_text
            } else {
                4 + data.len() as u64
            };
            if record::CELLS.contains(&kind) {
                let number = |at: usize| {
                    Some(u64::from(u16::from_le_bytes(
                        *data.get(at..)?.first_chunk()?,
                    )))
                };
                let width = if kind == record::RUN_OF_NUMBERS {
                    data.len() as u64 / 6
                } else {
                    1
                };
                extent.reach(number(0)? + 1, number(2)? + width);
            }
        }
        cells += extent.cells();
        if cells > MAX_CELLS || copied > MAX_COPIED_BYTES {
            return Some(false);
        }
    }
    Some(true)
}

/// Each record's kind and data, up to the end of the section.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    std::iter::from_fn(move || {
        let (&[a, b, c, d], rest) = stream.split_first_chunk()?;
        let (data, rest) = rest.split_at_checked(u16::from_le_bytes([c, d]).into())?;
        stream = rest;
        Some((u16::from_le_bytes([a, b]), data)).filter(|&(kind, _)| kind != record::END)
    })
}
