//! Decodes a text file whose encoding is not known.

use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use infer::MatcherType;
use serde::{Deserialize, Serialize};

/// How much the detector reads past the leading ASCII. It is slow, and more tells it little.
const SAMPLE_BYTES: usize = 32 << 10;

/// What a file is, when it is not text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum NotText {
    /// A workbook of Excel or LibreOffice.
    #[error("this is a spreadsheet file, not plain text")]
    Spreadsheet,
    /// Another office file, such as Word's or RTF, or an e-book.
    #[error("this is a word processor's or other office file, not plain text")]
    Document,
    /// A document in PDF.
    #[error("this is a PDF, not plain text")]
    Pdf,
    /// An image, such as a PNG or a JPEG.
    #[error("this is a picture, not plain text")]
    Picture,
    /// A zip or another compressed file.
    #[error("this is a compressed archive, not plain text")]
    Archive,
    /// Anything else, including UTF-32 and UTF-16 with no byte order mark, whose zero bytes look
    /// the same.
    #[error("this is not a text file, or it is UTF-32 or UTF-16 with no byte order mark")]
    Binary,
}

/// An encoding that the user named, by a label of the WHATWG Encoding Standard such as `shift_jis`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Charset(&'static Encoding);

/// A label that names no encoding.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no encoding has that name; try utf-8, utf-16le, windows-1252, shift_jis, gbk or big5")]
#[non_exhaustive]
pub struct UnknownCharset;

impl FromStr for Charset {
    type Err = UnknownCharset;

    fn from_str(label: &str) -> Result<Self, UnknownCharset> {
        // Windows' names for its code pages, and other spellings that the standard lacks.
        let label = label.trim().to_ascii_lowercase();
        let label = match label.as_str() {
            "cp932" | "shiftjis" => "shift_jis",
            "cp936" | "euc-cn" => "gbk",
            "cp949" | "ms949" | "euckr" | "uhc" => "euc-kr",
            "cp950" => "big5",
            label => label,
        };
        let encoding = Encoding::for_label_no_replacement(label.as_bytes());
        encoding.map(Self).ok_or(UnknownCharset)
    }
}

impl TryFrom<String> for Charset {
    type Error = UnknownCharset;

    fn try_from(label: String) -> Result<Self, UnknownCharset> {
        label.parse()
    }
}

impl Charset {
    pub(crate) fn is_ascii_compatible(self) -> bool {
        self.0.is_ascii_compatible()
    }
}

/// The encoding that a file was read in, where another might be the right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct EncodingUsed {
    /// Its name in the WHATWG Encoding Standard, such as `Shift_JIS`.
    pub name: &'static str,
    /// Whether it was guessed. False if the user or the file named it.
    pub guessed: bool,
}

/// A file's text.
pub(crate) struct Decoded {
    pub text: String,
    /// `None` if there is no doubt: a byte order mark, plain ASCII or valid UTF-8.
    pub encoding: Option<EncodingUsed>,
}

/// Decodes by the byte order mark or, without one, by chardetng's guess.
///
/// `language` is a tag such as `ja` or `zh-TW`. It only settles doubts between legacy encodings, of
/// which a short text leaves many.
///
/// ```
/// use parlor_rules::text::{NotText, decode};
///
/// assert_eq!(decode(b"caf\xe9 noir", None).as_deref(), Ok("café noir"));
/// assert_eq!(decode(b"%PDF-1.7", None), Err(NotText::Pdf));
/// ```
pub fn decode(bytes: &[u8], language: Option<&str>) -> Result<String, NotText> {
    decode_as(bytes, language, None).map(|decoded| decoded.text)
}

/// Like [`decode`], but `charset` takes the place of the guess, and the encoding is reported.
pub(crate) fn decode_as(
    bytes: &[u8],
    language: Option<&str>,
    charset: Option<Charset>,
) -> Result<Decoded, NotText> {
    if let Some(format) = known_format(bytes) {
        return Err(format);
    }
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let named = marked.or(charset.map(|charset| charset.0));
    let encoding = named.unwrap_or_else(|| guess(bytes, language));
    let (text, _, has_errors) = encoding.decode(bytes);
    if !is_text_like(text.as_bytes()) {
        return Err(NotText::Binary);
    }
    let is_certain =
        marked.is_some() || text.as_bytes() == bytes || encoding == UTF_8 && !has_errors;
    // Old programs pad a file, or end it with Ctrl-Z.
    let text = text
        .trim_start_matches('\u{feff}')
        .trim_end_matches(['\0', '\x1a']);
    Ok(Decoded {
        text: text.to_owned(),
        encoding: (!is_certain).then(|| EncodingUsed {
            name: encoding.name(),
            guessed: named.is_none(),
        }),
    })
}

/// Recognises a format by its first bytes, so the start of a file is enough.
pub fn known_format(bytes: &[u8]) -> Option<NotText> {
    if infer::archive::is_rtf(bytes) {
        return Some(NotText::Document);
    }
    if infer::archive::is_pdf(bytes) {
        return Some(NotText::Pdf);
    }
    // Some magic numbers are as short as "BM" or "MZ", with which a list may well begin.
    if Encoding::for_bom(bytes).is_some() || is_text_like(bytes) {
        return None;
    }
    let kind = infer::get(bytes)?;
    match (kind.matcher_type(), kind.extension()) {
        (_, "xls" | "xlsx" | "ods") => Some(NotText::Spreadsheet),
        // An Office file that does not say which program wrote it has the installer's container.
        (MatcherType::Doc | MatcherType::Book, _) | (_, "msi") => Some(NotText::Document),
        (MatcherType::Image, _) => Some(NotText::Picture),
        (MatcherType::Archive, _) => Some(NotText::Archive),
        _ => None,
    }
}

/// Text has few control characters, and at most a stray zero byte before any padding at its end.
fn is_text_like(bytes: &[u8]) -> bool {
    let length = bytes
        .iter()
        .rposition(|byte| !matches!(byte, 0 | 0x1a))
        .map_or(0, |last| last + 1);
    let bytes = &bytes[..length];
    let zeros = bytes.iter().filter(|&&byte| byte == 0).count();
    let is_control = |byte: &&u8| matches!(byte, 0..=8 | 0x0e..=0x1a | 0x1c..=0x1f);
    let controls = bytes.iter().filter(is_control).count();
    zeros <= (length / 32).min(1 + length / 1000) && controls <= 1 + length / 50
}

fn guess(bytes: &[u8], language: Option<&str>) -> &'static Encoding {
    let end = bytes
        .len()
        .min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(
        language.and_then(country).map(str::as_bytes),
        Utf8Detection::Allow,
    )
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
