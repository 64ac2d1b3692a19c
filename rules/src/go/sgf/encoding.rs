//! A file's text. It is decoded whole before it is cut up, since a character in Shift_JIS, GBK or
//! Big5 can end in the byte of `\` or `]`.

use encoding_rs::{
    BIG5, EUC_JP, EUC_KR, Encoding, GBK, ISO_2022_JP, SHIFT_JIS, UTF_8, WINDOWS_1252,
};

use crate::text::{self, NotText};

/// How much of a file is read to guess its encoding.
const SAMPLE_BYTES: usize = 32 << 10;

/// With fewer bytes than this outside ASCII, a record has only names and ranks, and statistics
/// often go wrong.
const FEW_BYTES: usize = 120;

const CHINESE: &str = "王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫马馬朱胡郭何林罗羅高郑鄭梁谢謝唐许許柯古常聂聶江丁范连連辜芈时時孔俞党檀於曹朴金崔申段级級胜勝黑白";
const JAPANESE: &str =
    "井山田藤本村川木小大高中野上下林張趙羽根一力芝武宮加依結城河呉坂石秀佐鈴伊渡段級目黒白勝";
const KOREAN: &str = "김이박최정강조윤장임한오서신권황안송유홍변목원백나허단급흑승";

/// The characters that start most players' names in each encoding, and those of ranks and results.
const COMMON_NAME_CHARS: [(&Encoding, &str); 5] = [
    (GBK, CHINESE),
    (BIG5, CHINESE),
    (SHIFT_JIS, JAPANESE),
    (EUC_JP, JAPANESE),
    (EUC_KR, KOREAN),
];

pub fn decode(bytes: &[u8], language: Option<&str>) -> Result<String, NotText> {
    let is_wide = bytes
        .iter()
        .take(SAMPLE_BYTES)
        .filter(|&&byte| byte == 0)
        .count()
        > 2
        && !bytes.ends_with(&[0; 4]);
    if is_wide || Encoding::for_bom(bytes).is_some() || text::known_format(bytes).is_some() {
        return text::decode(bytes, language);
    }
    Ok(choose(bytes, language)
        .decode_without_bom_handling(bytes)
        .0
        .into_owned())
}

/// Chooses the encoding. `CA` is often left over from before a file was converted, so it is trusted
/// only if the bytes fit it.
fn choose(bytes: &[u8], language: Option<&str>) -> &'static Encoding {
    let declared = declared(bytes);
    if bytes.is_ascii() {
        return if bytes.windows(3).any(|escape| escape == b"\x1b$B") {
            ISO_2022_JP
        } else {
            UTF_8
        };
    }
    let mut good = 0;
    let mut wide = 0;
    let mut bad = 0;
    for chunk in bytes.utf8_chunks() {
        good += chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count();
        wide += chunk.valid().bytes().filter(|&byte| byte >= 0xe0).count();
        bad += usize::from(!chunk.invalid().is_empty());
    }
    let sample = sample(bytes);
    let fits = |encoding: &'static Encoding| {
        let text = encoding.decode_without_bom_handling(sample).0;
        text.matches('\u{fffd}').count() * 10
            <= text.chars().filter(|sign| !sign.is_ascii()).count()
    };
    let declared = declared.filter(|&encoding| encoding != UTF_8 && fits(encoding));
    match declared {
        // A short name in a two-byte encoding can be valid UTF-8 by chance.
        Some(encoding) if !encoding.is_single_byte() && wide == 0 && !is_latin(bytes) => encoding,
        // Servers cut long names in the middle of a character.
        _ if bad == 0 || good >= 4 * bad && wide * 2 >= good => UTF_8,
        // Latin-1 is the standard's default, and some editors declare it whatever they write.
        Some(encoding) if encoding == WINDOWS_1252 => guess_from_names(sample).unwrap_or(encoding),
        Some(encoding) => encoding,
        None => guess_from_names(sample).unwrap_or_else(|| text::guess(sample, language)),
    }
}

/// Whether this is UTF-8 with accents on ASCII words.
fn is_latin(bytes: &[u8]) -> bool {
    str::from_utf8(bytes).is_ok()
        && bytes
            .windows(2)
            .any(|pair| pair[0].is_ascii_alphabetic() && pair[1] >= 0xc0)
}

fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let value = &bytes[bytes.windows(3).position(|name| name == b"CA[")? + 3..];
    let label = value
        .get(..value.iter().take(40).position(|&byte| byte == b']')?)?
        .trim_ascii()
        .to_ascii_lowercase();
    let encoding = match label.as_slice() {
        b"cp932" | b"shiftjis" => SHIFT_JIS,
        b"cp936" | b"euc-cn" => GBK,
        b"cp949" | b"ms949" | b"euckr" | b"uhc" => EUC_KR,
        b"cp950" => BIG5,
        label => Encoding::for_label(label)?,
    };
    // A label that could be read as ASCII is not in UTF-16, whatever it says.
    encoding.is_ascii_compatible().then_some(encoding)
}

/// A sample that starts just before the first non-ASCII byte, and does not end inside a character.
fn sample(bytes: &[u8]) -> &[u8] {
    let rest = &bytes[bytes
        .iter()
        .position(|byte| !byte.is_ascii())
        .unwrap_or(0)
        .saturating_sub(16)..];
    let Some(most) = rest.get(..SAMPLE_BYTES) else {
        return rest;
    };
    &most[..most
        .iter()
        .rposition(|&byte| byte < b'0' || byte == b';')
        .unwrap_or(SAMPLE_BYTES)]
}

/// The one encoding in which most values start like a name, or end like a rank.
fn guess_from_names(sample: &[u8]) -> Option<&'static Encoding> {
    if sample.iter().filter(|byte| !byte.is_ascii()).count() > FEW_BYTES {
        return None;
    }
    let mut scores = COMMON_NAME_CHARS.map(|(encoding, signs)| {
        let text = encoding
            .decode_without_bom_handling_and_without_replacement(sample)
            .unwrap_or_default();
        let values = text
            .split('[')
            .skip(1)
            .filter_map(|rest| rest.split(']').next());
        let is_name_or_rank = |value: &&str| {
            let is_one_script = !value.contains(|sign: char| sign.is_ascii_alphabetic());
            is_one_script
                && (value.starts_with(|sign| signs.contains(sign))
                    || value.ends_with(['段', '级', '級', '단', '급']))
        };
        (values.filter(is_name_or_rank).count(), encoding)
    });
    scores.sort_by_key(|&(score, _)| score);
    let [.., (second, _), (best, encoding)] = scores;
    (best > second).then_some(encoding)
}
