//! Decodes a text file whose encoding is not known.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE};
use serde::Serialize;

/// What a file is, when it is not text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum NotText {
    #[error("this is a spreadsheet file, not plain text")]
    Spreadsheet,
    #[error("this is a word processor's or other office file, not plain text")]
    Document,
    #[error("this is a PDF, not plain text")]
    Pdf,
    #[error("this is a picture, not plain text")]
    Picture,
    #[error("this is a compressed archive, not plain text")]
    Archive,
    #[error("this is not a text file")]
    Binary,
}

/// Decodes by the byte order mark or, without one, by what fits best.
///
/// `language` is a tag such as `ja` or `zh-TW`. It only settles doubts between legacy encodings, of
/// which a short text leaves many.
pub fn decode(bytes: &[u8], language: Option<&str>) -> Result<String, NotText> {
    if let Some(format) = known_format(bytes) {
        return Err(format);
    }
    let text = utf_32(bytes).unwrap_or_else(|| {
        let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
        let encoding = marked
            .or_else(|| unmarked_utf_16(bytes))
            .unwrap_or_else(|| guess(bytes, language));
        encoding.decode(bytes).0.into_owned()
    });
    // Old programs pad a file, or end it with Ctrl-Z.
    let text = text
        .trim_start_matches('\u{feff}')
        .trim_end_matches(['\0', '\x1a']);
    let strange = text.chars().filter(|&sign| is_strange(sign)).count();
    if strange > 2 + text.len() / 50 {
        Err(NotText::Binary)
    } else {
        Ok(text.to_owned())
    }
}

/// Recognises a format by its first bytes, so the start of a file is enough.
pub fn known_format(bytes: &[u8]) -> Option<NotText> {
    let holds = |part: &[u8]| bytes.windows(part.len()).any(|window| window == part);
    match bytes {
        [b'P', b'K', 3, 4, ..] if holds(b"xl/") || holds(b"opendocument.spreadsheet") => {
            Some(NotText::Spreadsheet)
        }
        [b'P', b'K', 3, 4, ..]
            if holds(b"[Content_Types]") || holds(b"word/") || holds(b"opendocument") =>
        {
            Some(NotText::Document)
        }
        [0xd0, 0xcf, 0x11, 0xe0, ..] if holds(b"W\0o\0r\0k\0b\0o\0o\0k") => {
            Some(NotText::Spreadsheet)
        }
        [0xd0, 0xcf, 0x11, 0xe0, ..] | [b'{', b'\\', b'r', b't', b'f', ..] => {
            Some(NotText::Document)
        }
        [b'P', b'K', 3, 4, ..] | [0x1f, 0x8b, ..] => Some(NotText::Archive),
        [b'%', b'P', b'D', b'F', b'-', ..] => Some(NotText::Pdf),
        [0x89, b'P', b'N', b'G', ..]
        | [0xff, 0xd8, 0xff, ..]
        | [b'G', b'I', b'F', b'8', _, b'a', ..] => Some(NotText::Picture),
        _ => None,
    }
}

fn is_strange(sign: char) -> bool {
    sign.is_control() && !sign.is_whitespace()
}

fn utf_32(bytes: &[u8]) -> Option<String> {
    let unit = match bytes {
        [0xff, 0xfe, 0, 0, ..] => u32::from_le_bytes,
        [0, 0, 0xfe, 0xff, ..] => u32::from_be_bytes,
        _ => return None,
    };
    bytes
        .as_chunks()
        .0
        .iter()
        .map(|&four| char::from_u32(unit(four)))
        .collect()
}

/// Detects UTF-16 with no byte order mark. In any script it has ASCII between its words, and so
/// zero bytes, which no other text has.
fn unmarked_utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = bytes.as_chunks::<2>().0;
    let is_break = |byte: u8| b"\r\n\t ,;".contains(&byte);
    // Separators weigh more, since a few CJK characters end in a zero byte too.
    let weight =
        |low: u8, high: u8| usize::from(high == 0 && low != 0) * if is_break(low) { 4 } else { 1 };
    let little: usize = pairs.iter().map(|&[low, high]| weight(low, high)).sum();
    let big: usize = pairs.iter().map(|&[high, low]| weight(low, high)).sum();
    let encoding = if little >= big { UTF_16LE } else { UTF_16BE };
    let is_whole = || {
        encoding
            .decode_without_bom_handling_and_without_replacement(bytes)
            .is_some()
    };
    (little.max(big) > 1 && little.max(big) > pairs.len() / 20 && is_whole()).then_some(encoding)
}

pub(crate) fn guess(bytes: &[u8], language: Option<&str>) -> &'static Encoding {
    // ISO-2022-JP is valid UTF-8 too, and shows itself by its escapes.
    if !bytes.contains(&0x1b) && str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    if is_kana_in_shift_jis(bytes) {
        return SHIFT_JIS;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
    detector.feed(bytes, true);
    detector.guess(
        language.and_then(country).map(str::as_bytes),
        Utf8Detection::Allow,
    )
}

/// Checked first, because the detector mistakes a few words of Shift_JIS for Cyrillic. No other
/// encoding gives kana by chance.
fn is_kana_in_shift_jis(bytes: &[u8]) -> bool {
    SHIFT_JIS
        .decode_without_bom_handling_and_without_replacement(bytes)
        .is_some_and(|text| {
            let kana = text
                .chars()
                .filter(|sign| ('ぁ'..='ヶ').contains(sign))
                .count();
            kana > 2 && kana * 2 > text.chars().filter(|sign| !sign.is_ascii()).count()
        })
}

/// The detector takes its hint as a country's domain. One country stands for all that share its
/// encoding.
fn country(language: &str) -> Option<&'static str> {
    let tag = language.to_ascii_lowercase();
    let mut parts = tag.split(['-', '_']);
    Some(match parts.next()? {
        "ja" => "jp",
        "ko" => "kr",
        "zh" if parts.any(|part| matches!(part, "tw" | "hk" | "mo" | "hant")) => "tw",
        "zh" => "cn",
        "ru" | "uk" | "be" | "bg" | "mk" => "ru",
        "pl" | "hu" => "pl",
        "cs" | "sk" | "sl" | "hr" | "ro" => "cz",
        "lt" | "lv" => "lt",
        "ar" | "fa" | "ur" => "sa",
        "el" => "gr",
        "he" => "il",
        "th" => "th",
        "tr" => "tr",
        "vi" => "vn",
        _ => return None,
    })
}
