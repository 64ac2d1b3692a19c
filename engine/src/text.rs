//! What a name, a chat line or any other text from a user must be.

use std::sync::LazyLock;

use icu_properties::props::{DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup};
use icu_properties::{CodePointMapData, CodePointSetData};
use parlor_protocol::{ErrorCode, Refusal};
use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;

/// Symbols that fonts draw as nothing: an empty Braille cell, an object's placeholder, and a note
/// with no head.
const BLANK_SYMBOLS: [char; 3] = ['\u{2800}', '\u{fffc}', '\u{1d159}'];

/// Trims a user's text, and checks that it is one visible line of at most `most` characters.
pub fn check_text(what: &str, text: &str, most: usize) -> Result<String, Refusal> {
    let text = text.trim();
    let fault = if text.chars().all(|it| is_invisible(it) || is_mark(it)) {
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

/// As [`check_text`], but a text that is missing or blank gives `None`.
pub fn optional_text(
    what: &str,
    text: Option<&str>,
    most: usize,
) -> Result<Option<String>, Refusal> {
    let given = text.filter(|text| !text.trim().is_empty());
    given.map(|text| check_text(what, text, most)).transpose()
}

/// The first part is equal for names that a reader would take for the same: it ignores case, spaces
/// and letters that look alike. The second is a number in brackets at the end, which is how
/// namesakes are shown.
pub fn name_key(name: &str) -> (String, Option<u32>) {
    fn split_number(name: &str) -> Option<(&str, u32)> {
        let (name, number) = name.strip_suffix(')')?.rsplit_once('(')?;
        Some((name, number.parse().ok()?))
    }
    let visible: String = match name.is_ascii() {
        true => name.replace(char::is_whitespace, ""),
        false => (as_shown(name).nfkc())
            .filter(|&it| !is_invisible(it))
            .collect(),
    };
    let mut bare = visible.as_str();
    while let Some((shorter, _)) = split_number(bare) {
        bare = shorter;
    }
    let key = match bare.is_ascii() {
        true => bare
            .bytes()
            .map(|it| &*ASCII_KEYS[usize::from(it)])
            .collect(),
        false => look_alike_key(bare),
    };
    (key, split_number(&visible).map(|(_, number)| number))
}

/// The key of each ASCII character, since every join needs a key and Unicode's tables are slow.
static ASCII_KEYS: LazyLock<Vec<String>> = LazyLock::new(|| {
    ('\0'..='\x7f')
        .map(|it| look_alike_key(&it.to_string()))
        .collect()
});

fn look_alike_key(text: &str) -> String {
    // Some letters look alike only as capitals, and a capital I looks like a small L.
    let lowered = skeleton(text).collect::<String>().to_lowercase();
    skeleton(&lowered).collect::<String>().replace('i', "l")
}

/// After a right-to-left override, letters are drawn in reverse.
fn as_shown(name: &str) -> String {
    let Some((before, rest)) = name.split_once('\u{202e}') else {
        return name.to_owned();
    };
    let (reversed, after) = rest.split_once('\u{202c}').unwrap_or((rest, ""));
    [
        before,
        &String::from_iter(reversed.chars().rev()),
        &as_shown(after),
    ]
    .concat()
}

pub fn is_currency_sign(character: char) -> bool {
    category(character) == GeneralCategory::CurrencySymbol
}

fn is_invisible(character: char) -> bool {
    character.is_whitespace()
        || BLANK_SYMBOLS.contains(&character)
        || category(character) == GeneralCategory::Format
        || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(character)
}

/// An accent or the like, which needs a letter to stand on.
fn is_mark(character: char) -> bool {
    GeneralCategoryGroup::Mark.contains(category(character))
}

fn category(character: char) -> GeneralCategory {
    CodePointMapData::<GeneralCategory>::new().get(character)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_with_nothing_to_see_is_refused() {
        let blanks = "\u{115f}\u{1160}\u{ffa0}\u{34f}\u{e0020}\u{e0100}\u{180e}\u{17b4}\u{61c}\
                      \u{3164}\u{2800}\u{fe0f}\u{200d}\u{fff9}\u{1d159}\u{301}\u{3000}";
        for blank in blanks.chars().map(String::from).chain([blanks.into()]) {
            assert!(check_text("It", &blank, 40).is_err(), "{blank:?}");
        }
        for name in ["👩‍👩‍👧", "e\u{301}", "한", "می‌خواهم", ".", "❤️"] {
            assert_eq!(check_text("It", name, 40).as_deref(), Ok(name));
        }
    }

    #[test]
    fn an_ascii_name_has_the_key_that_the_unicode_tables_give() {
        for first in '\0'..='\x7f' {
            assert_eq!(is_invisible(first), first.is_whitespace());
            for second in '\0'..='\x7f' {
                let name = String::from_iter([first, second]);
                assert_eq!(
                    name_key(&name).0,
                    look_alike_key(&name.replace(is_invisible, ""))
                );
            }
        }
    }

    #[test]
    fn names_that_look_alike_have_one_key() {
        for name in [
            "AKI",
            "\u{202e}ikA",
            "Ａｋｉ",
            "\u{410}ki",
            "A\u{200b}ki",
            "A ki\u{ffa0}",
            "Aki (2) (3)",
            "A\u{39a}l",
        ] {
            assert_eq!(name_key(name).0, name_key("Aki").0, "{name:?}");
        }
        for name in ["Akio", "Aki B", "Aki (Sr)", "Aki 2", "Áki"] {
            assert_ne!(name_key(name).0, name_key("Aki").0, "{name:?}");
        }
    }
}
