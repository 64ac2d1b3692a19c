//! Parses values: the text between SGF's square brackets, and the fields of other formats.

use unicode_normalization::UnicodeNormalization;

use super::MAX_LABEL;
use crate::go::{Color, Point};

/// A bound far above any komi, below which every sum is exact.
const MAX_NUMBER: f64 = 1e6;

/// "And a half", in Chinese, Japanese and Korean.
const HALF: [char; 2] = ['半', '반'];

pub fn is_blank(sign: char) -> bool {
    sign.is_whitespace() || matches!(sign, '\0' | '\u{200b}' | '\u{feff}')
}

/// Text without its escapes and control characters, with `\n` for each line break.
pub fn prose(raw: &str) -> Option<String> {
    let mut text = String::new();
    let mut signs = raw.chars().peekable();
    while let Some(first) = signs.next() {
        let is_escaped = first == '\\';
        let Some(sign) = (if is_escaped {
            signs.next()
        } else {
            Some(first)
        }) else {
            break;
        };
        match sign {
            '\r' | '\n' => {
                signs.next_if_eq(if sign == '\r' { &'\n' } else { &'\r' });
                text.extend((!is_escaped).then_some('\n'));
            }
            _ if sign.is_control() => text.extend(sign.is_whitespace().then_some(' ')),
            _ => text.push(sign),
        }
    }
    Some(text.trim_matches(is_blank).to_owned()).filter(|text| !text.is_empty())
}

/// Text on one line, and not too long.
pub fn label(raw: &str) -> Option<String> {
    let line: String = prose(raw)?
        .chars()
        .take(MAX_LABEL)
        .map(|sign| if sign == '\n' { ' ' } else { sign })
        .collect();
    Some(line.trim_end_matches(is_blank).to_owned())
}

/// Like [`label`], for a format in which a backslash is only a backslash.
pub fn plain_label(text: &str) -> Option<String> {
    label(&text.replace('\\', "\\\\"))
}

/// The start of a value, for an error message.
pub fn excerpt(raw: &str) -> String {
    let mut signs = raw
        .chars()
        .map(|sign| if sign.is_control() { ' ' } else { sign });
    let start: String = signs.by_ref().take(20).collect();
    if signs.next().is_some() {
        start + "…"
    } else {
        start
    }
}

/// Whether there is a number to read. A value such as `?` or `none` counts as missing.
pub fn has_number(text: &str) -> bool {
    figures(text).contains(|sign: char| sign.is_numeric() || HALF.contains(&sign))
}

/// One number among words, as in `6.5`, `6,5`, `6½ points`, `黒6目半` or `3又3/4子`.
pub fn number(text: &str) -> Option<f64> {
    let text = figures(text);
    let is_figure = |sign: char| sign.is_ascii_digit() || matches!(sign, '.' | ',');
    let start = text.find(|sign| is_figure(sign) || HALF.contains(&sign))?;
    let (before, rest) = text.split_at(start);
    let parts: Vec<&str> = rest
        .split(|sign| !is_figure(sign))
        .filter(|part| part.contains(|sign: char| sign.is_ascii_digit()))
        .collect();
    let value = |part: &str| part.replace(',', ".").parse::<f64>().ok();
    // Chinese and Japanese can put the denominator first: 4分之3.
    let is_inverted = rest.contains("分之") || rest.contains("分の");
    let fraction = |first, second| {
        let (first, second) = (value(first)?, value(second)?);
        let part = if is_inverted {
            second / first
        } else {
            first / second
        };
        ((is_inverted || rest.contains('/')) && part < 1.0).then_some(part)
    };
    let half = if rest.contains(HALF) { 0.5 } else { 0.0 };
    let size = match parts[..] {
        [] if half > 0.0 => half,
        [whole] => value(whole)? + half,
        [first, second] => fraction(first, second)?,
        [whole, first, second] => value(whole)? + fraction(first, second)?,
        _ => return None,
    };
    let is_negative = before.contains(['-', '−', '–', '逆', '倒', '역']) && size > 0.0;
    (size < MAX_NUMBER).then_some(if is_negative { -size } else { size })
}

/// The start of a text, with wide digits, fraction signs and Chinese numerals below 100 in ASCII.
fn figures(text: &str) -> String {
    let digit = |sign| {
        "〇一二三四五六七八九"
            .chars()
            .position(|numeral| numeral == sign)
    };
    let mut plain = String::new();
    let mut signs = text.chars().take(MAX_LABEL).peekable();
    while let Some(sign) = signs.next() {
        let follows_digit = plain.ends_with(|last: char| last.is_ascii_digit());
        let leads_digit = signs.peek().is_some_and(|&next| digit(next).is_some());
        match (sign, digit(sign)) {
            (_, Some(value)) => plain += &value.to_string(),
            ('十', _) => {
                plain += if follows_digit { "" } else { "1" };
                plain += if leads_digit { "" } else { "0" };
            }
            ('点' | '點', _) if follows_digit && leads_digit => plain.push('.'),
            ('¼', _) => plain += " 1/4",
            ('½', _) => plain += " 1/2",
            ('¾', _) => plain += " 3/4",
            ('⁄', _) => plain.push('/'),
            _ => plain.extend(sign.nfkc()),
        }
    }
    plain
}

pub fn count(text: &str) -> Option<u8> {
    number(text)
        .filter(|number| number.fract() == 0.0 && (0.0..=255.0).contains(number))
        .map(|number| number as u8)
}

pub fn color(raw: &str) -> Option<Color> {
    match raw.trim_start().chars().next()? {
        'B' | 'b' | '1' => Some(Color::Black),
        'W' | 'w' | '2' => Some(Color::White),
        _ => None,
    }
}

/// A value without the spaces and line breaks that wrapping leaves in it.
pub fn compact(raw: &str) -> String {
    raw.chars()
        .filter(|&sign| !is_blank(sign) && sign != '\\')
        .collect()
}

/// Two letters: the column from the left, and the row from the top.
pub fn point(letters: &str, size: u8) -> Option<Point> {
    let line = |letter: u8| letter.checked_sub(b'a').filter(|&line| line < size);
    let &[column, row] = letters.as_bytes() else {
        return None;
    };
    Point::new(line(column)?, size - 1 - line(row)?)
}

/// One point, or the rectangle between two, as in `aa:bb`.
pub fn points(letters: &str, size: u8) -> Option<Vec<Point>> {
    let (from, to) = letters.split_once(':').unwrap_or((letters, letters));
    let (from, to) = (point(from, size)?, point(to, size)?);
    let span = |line: fn(Point) -> u8| line(from).min(line(to))..=line(from).max(line(to));
    span(Point::row)
        .flat_map(|row| span(Point::column).map(move |column| Point::new(column, row)))
        .collect()
}

/// Why these letters name no point.
pub fn no_point(letters: &str, size: u8) -> String {
    let is_pair =
        |part: &str| part.len() == 2 && part.bytes().all(|letter| letter.is_ascii_lowercase());
    let shown = excerpt(letters);
    if letters.split(':').all(is_pair) {
        format!("[{shown}] is off the {size}x{size} board")
    } else {
        format!("[{shown}] is not a point, which is two small letters such as [dd]")
    }
}
