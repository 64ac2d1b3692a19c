//! Users' text and dates in a spreadsheet's cells.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use parlor_protocol::Millis;

/// A name that is unknown gives UTC.
pub fn time_zone(name: &str) -> TimeZone {
    TimeZone::get(name).unwrap_or(TimeZone::UTC)
}

pub fn local_time(at: Millis, zone: &TimeZone) -> DateTime {
    zone.to_datetime(Timestamp::from_millisecond(at as i64).unwrap_or_default())
}

/// A spreadsheet runs what starts like a formula, and turns what has no letter into a number or a
/// date. An apostrophe in front keeps either as text. One that splits at semicolons ignores these
/// quotes, so each part is guarded.
pub fn text_cell(text: &str) -> String {
    let guard = |part: &str| {
        let is_formula = part
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        let has_digit = part.contains(|character: char| character.is_ascii_digit());
        let is_figure = part == text
            && has_digit
            && (!part.contains(char::is_alphabetic) || part.parse::<f64>().is_ok());
        format!("{}{part}", if is_formula || is_figure { "'" } else { "" })
    };
    format!(
        "\"{}\"",
        text.split(';')
            .map(guard)
            .collect::<Vec<_>>()
            .join(";")
            .replace('"', "\"\"")
    )
}
