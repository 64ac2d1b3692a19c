//! Parses property values: the text between square brackets.

use unicode_normalization::UnicodeNormalization;

use super::MAX_LABEL;
use super::tokens::is_blank;
use crate::go::{Color, Point, Rules};

/// A bound far above any komi, below which every sum is exact.
const MAX_NUMBER: f64 = 1e6;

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

/// One number among words, as in `6.5`, `6,5`, `6½ points` or `黒6目半`.
pub fn number(text: &str) -> Option<f64> {
    let text: String = text
        .replace('½', "半")
        .replace(" 1/2", "半")
        .nfkc()
        .collect();
    let is_figure = |sign: char| sign.is_ascii_digit() || matches!(sign, '.' | ',');
    let (before, rest) = text.split_at(text.find(is_figure)?);
    let (figures, after) = rest.split_at(rest.find(|sign| !is_figure(sign)).unwrap_or(rest.len()));
    let size = figures.replace(',', ".").parse::<f64>().ok()?
        + if after.contains('半') { 0.5 } else { 0.0 };
    let is_negative = before.contains(['-', '−', '–', '逆']) && size > 0.0;
    (size < MAX_NUMBER && !after.contains(char::is_numeric)).then_some(if is_negative {
        -size
    } else {
        size
    })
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

pub fn rules(name: &str) -> Option<Rules> {
    let name: String = name
        .to_lowercase()
        .chars()
        .filter(|sign| sign.is_alphabetic())
        .collect();
    let spellings: [(Rules, &[&str]); 6] = [
        (Rules::Japanese, &["japan", "jp", "日本"]),
        (Rules::Korean, &["korea", "kr", "한국", "韩国", "韓国"]),
        (Rules::Chinese, &["chin", "cn", "中国", "中國"]),
        (Rules::Aga, &["aga", "american", "bga", "british", "french"]),
        (Rules::NewZealand, &["nz", "newzealand"]),
        (Rules::TrompTaylor, &["tromp", "tt"]),
    ];
    let fits = |(_, starts): &(Rules, &[&str])| starts.iter().any(|start| name.starts_with(start));
    spellings.into_iter().find(fits).map(|(rules, _)| rules)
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
