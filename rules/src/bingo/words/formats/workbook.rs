//! Workbooks of Excel, LibreOffice and Google Sheets, read by calamine.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Cursor;
use std::panic::catch_unwind;

use calamine::{Data, ExcelDateTime, Reader, SheetType, SheetVisible, Sheets};

use super::workbook_size;
use crate::bingo::words::MIN_WORDS;
use crate::bingo::words::cells::{Row, clean, to_text};
use crate::bingo::{BadListFile, ListFile, MAX_LIST_FILE_BYTES};

/// The most cells in the rectangle around a sheet's contents.
pub const MAX_CELLS: u64 = 100_000;

pub const MAX_UNPACKED_BYTES: u64 = 8 << 20;

/// Later sheets are not looked at.
const MAX_SHEETS: usize = 50;

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

enum Failure {
    Damaged,
    TooLarge,
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(_: E) -> Self {
        Self::Damaged
    }
}

/// A sheet's filled cells, by row and column.
#[derive(Default)]
struct Sheet {
    cells: BTreeMap<(u32, u32), String>,
    bytes: usize,
    unformatted: bool,
}

/// `None` if the file is no workbook, or is damaged or locked with a password.
pub fn read(bytes: &[u8], wanted: Option<usize>) -> Result<Option<ListFile>, BadListFile> {
    match workbook_size::fits(bytes) {
        None => return Ok(None),
        Some(false) => return Err(BadListFile::WorkbookTooLarge),
        Some(true) => {}
    }
    // A damaged file must not end the program, whatever the library makes of it.
    match catch_unwind(|| read_sheets(bytes, wanted)) {
        Ok(Ok(file)) if file.sheet >= file.sheets.len().max(1) => Err(BadListFile::NoSuchSheet),
        Ok(Ok(file)) => Ok(Some(file)),
        Ok(Err(Failure::TooLarge)) => Err(BadListFile::WorkbookTooLarge),
        Ok(Err(Failure::Damaged)) | Err(_) => Ok(None),
    }
}

fn read_sheets(bytes: &[u8], wanted: Option<usize>) -> Result<ListFile, Failure> {
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes))?;
    let names: Vec<String> = (workbook.sheets_metadata().iter())
        .filter(|sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet)
        .map(|sheet| sheet.name.clone())
        .take(MAX_SHEETS)
        .collect();
    let mut filled = Vec::new();
    for name in names {
        let cells = read_sheet(&mut workbook, &name, MIN_WORDS)?.cells.len();
        filled.extend((cells > 0).then_some((name, cells)));
    }
    // A sheet of a few cells is likely to be a cover or a note.
    let likely = filled.iter().position(|&(_, cells)| cells >= MIN_WORDS);
    let mut file = ListFile {
        sheets: filled.iter().map(|(name, _)| clean(name)).collect(),
        sheet: wanted.or(likely).unwrap_or(0),
        ..ListFile::default()
    };
    if let Some((name, _)) = filled.get(file.sheet) {
        let sheet = read_sheet(&mut workbook, name, usize::MAX)?;
        file.unformatted = sheet.unformatted;
        file.text = to_text(&sheet.into_rows()?);
    }
    Ok(file)
}

/// Reads the `first` so many filled cells. The zipped formats of Excel are streamed, since calamine
/// would fill in every empty cell between two far corners.
fn read_sheet(workbook: &mut Workbook, name: &str, first: usize) -> Result<Sheet, Failure> {
    let mut sheet = Sheet::default();
    let wants_more = |sheet: &Sheet| sheet.cells.len() < first;
    macro_rules! stream {
        ($workbook:ident) => {{
            let mut reader = $workbook.worksheet_cells_reader(name)?;
            while wants_more(&sheet)
                && let Some(cell) = reader.next_cell()?
            {
                sheet.add(cell.get_position(), &cell.get_value().clone().into())?;
            }
        }};
    }
    match workbook {
        Sheets::Xlsx(workbook) => stream!(workbook),
        Sheets::Xlsb(workbook) => stream!(workbook),
        _ => {
            for (row, column, value) in workbook.worksheet_range(name)?.used_cells() {
                if wants_more(&sheet) {
                    sheet.add((row as u32, column as u32), value)?;
                }
            }
        }
    }
    Ok(sheet)
}

impl Sheet {
    fn add(&mut self, position: (u32, u32), value: &Data) -> Result<(), Failure> {
        let text = match value {
            Data::Float(number) => {
                self.unformatted |= number.fract() != 0.0;
                // Spreadsheets show 15 digits, so that 0.1 + 0.2 is 0.3.
                format!("{number:.14e}")
                    .parse()
                    .unwrap_or(*number)
                    .to_string()
            }
            Data::DateTime(date) => date_text(date),
            Data::Bool(truth) => truth.to_string().to_uppercase(),
            other => clean(&other.to_string()),
        };
        self.unformatted |= matches!(
            value,
            Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_)
        );
        if let Data::String(source) = value {
            self.bytes += source.len();
        }
        if !text.is_empty() {
            self.cells.insert(position, text);
        }
        if self.bytes > MAX_LIST_FILE_BYTES || self.cells.len() as u64 > MAX_CELLS {
            return Err(Failure::TooLarge);
        }
        Ok(())
    }

    /// Without empty columns. One empty row stands for each gap, which may set a title apart.
    fn into_rows(self) -> Result<Vec<Row>, Failure> {
        let columns: BTreeSet<u32> = self.cells.keys().map(|&(_, column)| column).collect();
        let columns = Vec::from_iter(columns);
        let mut rows: Vec<Row> = Vec::new();
        let mut last = None;
        let mut filled_rows = 0;
        for ((number, column), text) in self.cells {
            if last != Some(number) {
                let gap = last.is_some_and(|last| number - last > 1);
                rows.resize(rows.len() + 1 + usize::from(gap), Row::new());
                last = Some(number);
                filled_rows += 1;
            }
            if filled_rows * columns.len() as u64 > MAX_CELLS {
                return Err(Failure::TooLarge);
            }
            if let Some(row) = rows.last_mut() {
                row.resize(
                    columns.partition_point(|&other| other < column),
                    String::new(),
                );
                row.push(text);
            }
        }
        Ok(rows)
    }
}

fn date_text(date: &ExcelDateTime) -> String {
    if date.is_duration() || date.as_f64() < 1.0 {
        let seconds = (date.as_f64() * 86_400.0).round() as u64;
        let time = format!("{}:{:02}", seconds / 3600, seconds / 60 % 60);
        return match seconds % 60 {
            0 => time,
            seconds => format!("{time}:{seconds:02}"),
        };
    }
    match date.to_ymd_hms_milli() {
        (year, month, day, 0, 0, ..) => format!("{year}-{month:02}-{day:02}"),
        (year, month, day, hour, minute, ..) => {
            format!("{year}-{month:02}-{day:02} {hour}:{minute:02}")
        }
    }
}
