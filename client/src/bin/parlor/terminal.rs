//! Writing what other people wrote, without letting it steer the terminal.

use std::io::Write;

/// Spells out control characters, and those that reorder or break a line.
pub fn harmless(text: &str) -> String {
    let steers = |sign: char| {
        sign.is_control()
            || matches!(sign, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.chars().map(|sign| if steers(sign) { sign.escape_unicode().collect() } else { sign.to_string() }).collect()
}

/// A reader that has gone, as `head` does, is no failure.
pub fn write_lines(mut to: impl Write, lines: &[String]) {
    let _ = lines.iter().try_for_each(|line| writeln!(to, "{}", harmless(line)));
}
