//! Validating a list of words, with its clues or pictures.

use std::collections::HashSet;

use parlor_protocol::ErrorCode::BadSettings;
use parlor_protocol::Refusal;
use parlor_protocol::bingo::Settings;
use parlor_rules::bingo::MAX_WORD;

use crate::decode::bad_setting;
use crate::game::require;
use crate::limits::Limits;
use crate::text::check_text;

const MAX_CLUE: usize = 200;
const MAX_PICTURES: usize = 100;
const MAX_LANGUAGE_TAG: usize = 35;

/// Trims the texts, and drops blank and repeated words together with their clues and pictures.
pub fn check_list(settings: &mut Settings, limits: &Limits) -> Result<(), Refusal> {
    let Settings {
        words,
        clues,
        pictures,
        ..
    } = settings;
    for (name, count) in [("clues", clues.len()), ("pictures", pictures.len())] {
        let why = format!("{name}: give one for each of the {} words.", words.len());
        require(count == 0 || count == words.len(), BadSettings, &why)?;
    }
    let mut seen = HashSet::new();
    let is_kept =
        |word: &String| !word.trim().is_empty() && seen.insert(word.trim().to_lowercase());
    let kept: Vec<bool> = words.iter().map(is_kept).collect();
    retain_marked(words, &kept);
    retain_marked(clues, &kept);
    retain_marked(pictures, &kept);

    for word in words.iter_mut() {
        *word = check_text("words: each", word, MAX_WORD).map_err(bad_setting)?;
    }
    for clue in clues {
        *clue = check_text("clues: each", clue, MAX_CLUE).map_err(bad_setting)?;
    }
    let most = limits.max_words;
    let why = format!("words: a list can have at most {most}.");
    require(words.len() <= most.into(), BadSettings, &why)?;
    let why = format!("pictures: a game can have at most {MAX_PICTURES}.");
    require(pictures.len() <= MAX_PICTURES, BadSettings, &why)?;

    let is_tag = |tag: &str| {
        (2..=MAX_LANGUAGE_TAG).contains(&tag.len())
            && (tag.bytes()).all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
    };
    let why = "voice_language: give a language tag, such as \"fr\" or \"pt-BR\".";
    require(
        settings.voice_language.as_deref().is_none_or(is_tag),
        BadSettings,
        why,
    )
}

fn retain_marked<T>(items: &mut Vec<T>, kept: &[bool]) {
    let mut kept = kept.iter();
    items.retain(|_| kept.next() == Some(&true));
}
