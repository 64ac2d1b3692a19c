//! Files in any encoding are decoded, or refused with what they are.

use parlor_rules::bingo::{ListFile, ListFileOptions};
use parlor_rules::text::{Charset, NotText, decode};

/// Unlike `decode`, a list's file takes the name of an encoding and reports the one that it used.
fn open(bytes: &[u8], label: Option<&str>) -> ListFile {
    let mut options = ListFileOptions::default();
    options.charset = label.map(|label| label.parse().unwrap());
    ListFile::open(bytes, &options).unwrap()
}

fn utf_16(text: &str) -> [Vec<u8>; 2] {
    [u16::to_le_bytes, u16::to_be_bytes].map(|unit| text.encode_utf16().flat_map(unit).collect())
}

const TEXTS: [&str; 5] = [
    "café\nnaïve",
    "一月\n二月\n最一",
    "кошка\nсобака",
    "🍎\n🍌",
    "りんご\nみかん",
];

#[test]
fn utf_8_and_marked_utf_16_are_decoded_with_no_doubt() {
    for text in TEXTS {
        let marked = format!("\u{feff}{text}");
        let [little, big] = utf_16(&marked);
        for bytes in [text.into(), marked.into_bytes(), little, big] {
            let decoded = open(&bytes, None);
            assert_eq!((decoded.text.as_str(), decoded.encoding), (text, None));
        }
    }
}

#[test]
fn utf_32_and_unmarked_utf_16_are_refused() {
    for text in TEXTS {
        let marked = format!("\u{feff}{text}");
        let utf_32 = [u32::to_le_bytes, u32::to_be_bytes]
            .map(|unit| marked.chars().map(u32::from).flat_map(unit).collect());
        for bytes in [utf_16(text), utf_32].concat() {
            assert_eq!(decode(&bytes, None), Err(NotText::Binary), "{bytes:x?}");
        }
    }
}

#[test]
fn legacy_encodings_are_recognised() {
    for (encoding, language, text) in [
        (encoding_rs::WINDOWS_1252, None, "café\ncrème brûlée\nit’s"),
        (encoding_rs::WINDOWS_1251, None, "кошка\nсобака\nлошадь"),
        (encoding_rs::SHIFT_JIS, Some("ja"), "りんご\nみかん\n西瓜"),
        (encoding_rs::ISO_2022_JP, None, "りんご\nみかん"),
        (encoding_rs::EUC_JP, Some("ja-JP"), "猫\n犬"),
        (encoding_rs::GBK, Some("zh"), "猫\n狗"),
        (encoding_rs::BIG5, Some("zh-TW"), "貓\n狗"),
    ] {
        assert_eq!(
            decode(&encoding.encode(text).0, language).as_deref(),
            Ok(text),
            "{}",
            encoding.name()
        );
    }
}

#[test]
fn a_guess_is_reported_and_can_be_overruled() {
    let read = |bytes: &[u8], label: Option<&str>| {
        let decoded = open(bytes, label);
        let used = decoded.encoding.unwrap();
        (decoded.text, used.name, used.guessed)
    };
    assert_eq!(
        read(b"caf\xe9 noir", None),
        ("café noir".into(), "windows-1252", true)
    );
    assert_eq!(
        read(b"caf\x8e", Some("macintosh")),
        ("café".into(), "macintosh", false)
    );
    assert_eq!(read(&utf_16("猫\n犬")[0], Some("UTF-16LE")).0, "猫\n犬");
    assert!("nonsense".parse::<Charset>().is_err());
}

#[test]
fn a_stray_zero_or_a_magic_number_does_not_stop_text_being_text() {
    let stray = "Word,Meaning\notter,river mammals\0\nheron,tall bird\n";
    for text in [
        stray,
        "BMW\nAudi",
        "MZ\nKTM",
        "GIF89a\nPNG",
        "ID3\nID4",
        "PK\nUK",
    ] {
        assert_eq!(decode(text.as_bytes(), None).as_deref(), Ok(text));
    }
}

#[test]
fn a_file_that_is_not_text_is_named() {
    let zip = |name: &str| [&b"PK\x03\x04"[..], &[0; 26], name.as_bytes()].concat();
    for (bytes, format) in [
        (zip("xl/workbook.xml"), NotText::Spreadsheet),
        (zip("word/document.xml"), NotText::Document),
        (b"{\\rtf1\\ansi cat}".into(), NotText::Document),
        (zip("words.txt"), NotText::Archive),
        (b"%PDF-1.7".into(), NotText::Pdf),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".into(), NotText::Picture),
        (
            b"\x7fELF\x02\x01\x01\0\0\0\0\0\x03\0>\0".into(),
            NotText::Binary,
        ),
    ] {
        assert_eq!(decode(&bytes, None), Err(format));
    }
}
