//! Text output. Text from other people is sanitised, so that it cannot send escape sequences to the
//! terminal.

use std::fmt::Display;
use std::io::Write;

use parlor_rules::text::EncodingUsed;

/// Control characters, and those that reorder or break a line.
pub fn is_control_or_bidi(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}')
        || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Escapes control and bidirectional characters.
pub fn sanitize(text: &str) -> String {
    text.chars()
        .map(|character| {
            if is_control_or_bidi(character) {
                character.escape_unicode().collect()
            } else {
                character.to_string()
            }
        })
        .collect()
}

/// One line of JSON, with those characters as JSON escapes, so that a program still reads the same
/// text.
pub fn json_line(value: &serde_json::Value) -> String {
    let escape = |character| {
        if is_control_or_bidi(character) {
            format!("\\u{:04x}", u32::from(character))
        } else {
            character.to_string()
        }
    };
    value.to_string().chars().map(escape).collect()
}

/// Writes sanitised lines. A closed pipe, as after `head`, is not an error.
pub fn write_lines(mut to: impl Write, lines: &[String]) {
    let _ = lines
        .iter()
        .try_for_each(|line| writeln!(to, "{}", sanitize(line)));
}

/// A count and its noun, as in `1 move` or `6.5 points`.
pub fn plural(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// Says which encoding a file was guessed to have, and how to name another.
pub fn encoding_note(encoding: Option<EncodingUsed>) -> Option<String> {
    let name = encoding.filter(|encoding| encoding.guessed)?.name;
    Some(format!(
        "The encoding was guessed to be {name}. If the text looks wrong, use --encoding."
    ))
}
