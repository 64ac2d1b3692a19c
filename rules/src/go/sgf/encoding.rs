//! A file's text. It is decoded whole before it is cut up, since a character in Shift_JIS, GBK or
//! Big5 can end in the byte of `\` or `]`.

use crate::text::{self, Charset, Decoded, NotText};

/// No encoding has a longer name.
const MAX_LABEL: usize = 40;
/// How many lines are searched for UGF's `Lang`, which is among the first of its header.
const UGF_LANG_WITHIN: usize = 20;

/// The user's choice overrules `CA`, which is often left over from before a file was converted.
pub fn decode(
    bytes: &[u8],
    language: Option<&str>,
    chosen: Option<Charset>,
) -> Result<Decoded, NotText> {
    let language = ugf_language(bytes).or(language);
    text::decode_as(bytes, language, chosen.or_else(|| declared(bytes)))
}

/// UGF's `Lang` names now a language and now an encoding, so it is only a hint for the guess.
fn ugf_language(bytes: &[u8]) -> Option<&'static str> {
    let mut lines = bytes.split(|&byte| byte == b'\n').take(UGF_LANG_WITHIN);
    let value = lines.find_map(|line| line.strip_prefix(b"Lang="))?;
    match value.trim_ascii() {
        b"SJIS" | b"JP" | b"JPN" => Some("ja"),
        b"GB2312" | b"GBK" => Some("zh"),
        b"BIG5" => Some("zh-TW"),
        _ => None,
    }
}

fn declared(bytes: &[u8]) -> Option<Charset> {
    let value = &bytes[bytes.windows(3).position(|name| name == b"CA[")? + 3..];
    let length = value
        .iter()
        .take(MAX_LABEL)
        .position(|&byte| byte == b']')?;
    let charset: Charset = str::from_utf8(&value[..length]).ok()?.parse().ok()?;
    // A label that could be read as ASCII is not in UTF-16, whatever it says.
    charset.is_ascii_compatible().then_some(charset)
}
