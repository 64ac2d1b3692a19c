//! Workbooks are read, and those that would take too much memory are refused.

use std::io::{Cursor, Write};

use parlor_rules::bingo::{BadListFile, ListFile, ListFileOptions, WordList};
use parlor_rules::text::NotText;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

fn zip(parts: &[(String, String)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        archive
            .start_file(name, SimpleFileOptions::default())
            .unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Each sheet is a list of cells such as `("A1", "otter")`.
fn xlsx(sheets: &[&[(&str, &str)]]) -> Vec<u8> {
    let cell = |(at, value): &(&str, &str)| match value.parse::<f64>() {
        Ok(_) => format!(r#"<row><c r="{at}"><v>{value}</v></c></row>"#),
        Err(_) => format!(r#"<row><c r="{at}" t="inlineStr"><is><t>{value}</t></is></c></row>"#),
    };
    let link = |id: &str, kind: &str, target: &str| {
        let kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
        format!(r#"<Relationship Id="{id}" Type="{kinds}/{kind}" Target="{target}"/>"#)
    };
    let mut parts = Vec::new();
    let mut names = String::new();
    let mut links = String::new();
    for (number, cells) in sheets.iter().enumerate() {
        let path = format!("worksheets/{number}.xml");
        names += &format!(r#"<sheet name="S{number}" r:id="r{number}"/>"#);
        links += &link(&format!("r{number}"), "worksheet", &path);
        let cells: String = cells.iter().map(cell).collect();
        parts.push((
            format!("xl/{path}"),
            format!("<worksheet><sheetData>{cells}</sheetData></worksheet>"),
        ));
    }
    let root = link("r", "officeDocument", "xl/workbook.xml");
    parts.extend([
        (
            "xl/workbook.xml".into(),
            format!("<workbook><sheets>{names}</sheets></workbook>"),
        ),
        (
            "xl/_rels/workbook.xml.rels".into(),
            format!("<Relationships>{links}</Relationships>"),
        ),
        (
            "_rels/.rels".into(),
            format!("<Relationships>{root}</Relationships>"),
        ),
    ]);
    zip(&parts)
}

/// One word, in so many rows and columns, and then the empty rows that LibreOffice writes.
fn ods(rows: u32, columns: u32) -> Vec<u8> {
    let content = format!(
        r#"<office:document-content><table:table table:name="S">
        <table:table-row table:number-rows-repeated="{rows}"><table:table-cell
        table:number-columns-repeated="{columns}" office:value-type="string"
        ><text:p>otter</text:p></table:table-cell></table:table-row>
        <table:table-row table:number-rows-repeated="1000000"><table:table-cell
        table:number-columns-repeated="1024"/></table:table-row>
        </table:table></office:document-content>"#
    );
    zip(&[
        (
            "mimetype".into(),
            "application/vnd.oasis.opendocument.spreadsheet".into(),
        ),
        (
            "META-INF/manifest.xml".into(),
            "<manifest:manifest/>".into(),
        ),
        ("content.xml".into(), content),
    ])
}

/// The number 7 in the first cell, and again in the given one.
fn xls(row: u16, column: u16) -> Vec<u8> {
    let record = |kind: u16, data: &[u8]| {
        [
            &kind.to_le_bytes(),
            &(data.len() as u16).to_le_bytes(),
            data,
        ]
        .concat()
    };
    let number = |row: u16, column: u16| {
        let place = [row.to_le_bytes(), column.to_le_bytes(), [0; 2]].concat();
        record(0x0203, &[&place[..], &7_f64.to_le_bytes()].concat())
    };
    let start = record(0x0809, &[0, 6, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
    let end = record(0x000a, &[]);
    let sheet = record(0x0085, &[37, 0, 0, 0, 0, 0, 1, 0, b'S']);
    let mut stream = [
        &start[..],
        &sheet,
        &end,
        &start,
        &number(0, 0),
        &number(row, column),
        &end,
    ]
    .concat();
    stream.resize(4096, 0);
    let mut file =
        cfb::CompoundFile::create_with_version(cfb::Version::V3, Cursor::new(Vec::new())).unwrap();
    file.create_stream("Workbook")
        .unwrap()
        .write_all(&stream)
        .unwrap();
    file.into_inner().into_inner()
}

fn open(bytes: &[u8], sheet: usize) -> Result<ListFile, BadListFile> {
    let mut options = ListFileOptions::default();
    options.sheet = Some(sheet);
    ListFile::open(bytes, &options)
}

#[test]
fn a_sheet_gives_its_pairs_and_another_sheet_can_be_chosen() {
    let pairs = [
        ("B2", "Pond life"),
        ("B4", "Word"),
        ("D4", "Clue"),
        ("B5", "otter, sea"),
        ("D5", "say \"hi\"\nto it"),
        ("B6", "12"),
        ("D6", "0.30000000000000004"),
    ];
    let book = xlsx(&[&[], &pairs, &[("A1", "heron")]]);
    let file = open(&book, 0).unwrap();
    assert_eq!(file.sheets, ["S1", "S2"]);
    assert!(file.unformatted);
    let list = WordList::read(&file.text, None, None);
    assert_eq!(list.headings, ["Pond life", "Word", "Clue"]);
    assert_eq!(list.words, ["otter, sea", "12"]);
    assert_eq!(list.clues, ["say \"hi\" to it", "0.3"]);
    assert_eq!(open(&book, 1).unwrap().text, "heron");
    assert_eq!(open(&book, 2), Err(BadListFile::NoSuchSheet));
}

#[test]
fn a_cover_sheet_is_passed_over() {
    let list = ["A1", "A2", "A3", "A4", "A5", "A6", "A7", "A8"].map(|at| (at, at));
    let book = xlsx(&[&[("A1", "Exported today")], &list]);
    let file = ListFile::open(&book, &ListFileOptions::default()).unwrap();
    assert_eq!(file.sheet, 1);
}

#[test]
fn the_older_and_the_open_format_are_read() {
    assert_eq!(open(&ods(2, 1), 0).unwrap().text, "otter\notter");
    assert_eq!(open(&xls(0, 1), 0).unwrap().text, "7\t7");
}

#[test]
fn a_small_file_cannot_take_much_memory() {
    let corners = xlsx(&[&[("A1", "otter"), ("XFD1048576", "heron")]]);
    assert_eq!(open(&corners, 0).unwrap().text, "otter\n\n\theron");
    let padded = xlsx(&[&[("A1", &" ".repeat(9 << 20))]]);
    for bytes in [padded, ods(9_000, 9_000), xls(60_000, 255)] {
        assert_eq!(open(&bytes, 0), Err(BadListFile::WorkbookTooLarge));
    }
}

#[test]
fn a_workbook_that_is_cut_short_is_refused() {
    let book = xlsx(&[&[("A1", "otter")]]);
    assert_eq!(
        open(&book[..book.len() / 2], 0),
        Err(NotText::Spreadsheet.into())
    );
}
