//! What a name, a chat line or any other text from a user must be.

use parlor_protocol::{ErrorCode, Refusal};

/// Trims a user's text, and checks that it is one visible line of at most `most` characters.
pub fn check_text(what: &str, text: &str, most: usize) -> Result<String, Refusal> {
    let is_invisible = |character: char| {
        character.is_whitespace()
            || matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}')
            || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
            || matches!(character, '\u{2800}' | '\u{3164}' | '\u{fe0f}' | '\u{feff}')
    };
    let text = text.trim();
    let fault = if text.chars().all(is_invisible) {
        "cannot be empty".to_owned()
    } else if text.chars().count() > most {
        format!("can have at most {most} characters")
    } else if text.chars().any(char::is_control) {
        "cannot hold line breaks or control characters".to_owned()
    } else {
        return Ok(text.to_owned());
    };
    Err(ErrorCode::BadRequest.because(format!("{what} {fault}.")))
}
