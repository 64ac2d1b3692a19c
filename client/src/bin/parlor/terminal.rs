//! Writing what other people wrote, without letting it steer the terminal.

use std::io::Write;

/// Control characters, and those that reorder or break a line.
pub fn steers(sign: char) -> bool {
    sign.is_control()
        || matches!(sign, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Spells out the characters that steer.
pub fn harmless(text: &str) -> String {
    text.chars()
        .map(|sign| {
            if steers(sign) {
                sign.escape_unicode().collect()
            } else {
                sign.to_string()
            }
        })
        .collect()
}

/// Spells them out in JSON's own way, so that a program still reads the same text.
pub fn json_line(value: &serde_json::Value) -> String {
    let spell = |sign| {
        if steers(sign) {
            format!("\\u{:04x}", u32::from(sign))
        } else {
            sign.to_string()
        }
    };
    value.to_string().chars().map(spell).collect()
}

/// A reader that has gone, as `head` does, is no failure.
pub fn write_lines(mut to: impl Write, lines: &[String]) {
    let _ = lines
        .iter()
        .try_for_each(|line| writeln!(to, "{}", harmless(line)));
}
