//! Hashing, and comparing the secrets that people type.

use sha2::{Digest, Sha256};

/// The first 64 bits of SHA-256.
pub fn hash(bytes: &[u8]) -> u64 {
    Sha256::digest(bytes)
        .first_chunk()
        .map_or(0, |&first| u64::from_be_bytes(first))
}

/// Ignores case, spaces and hyphens, since people type these secrets, unless the secret has nothing
/// else. It compares hashes, so the time it takes reveals nothing.
pub fn is_same_secret(wanted: &str, given: &str) -> bool {
    let normalised_hash = |text: &str| {
        let is_separator = |character: char| character.is_whitespace() || character == '-';
        match text.to_lowercase().replace(is_separator, "") {
            rest if rest.is_empty() => hash(text.trim().as_bytes()),
            rest => hash(rest.as_bytes()),
        }
    };
    normalised_hash(wanted) == normalised_hash(given)
}

/// For a key of ASCII letters and digits. It also passes over the dashes that phones make of
/// hyphens, and reads the full-width letters of East Asian keyboards.
pub fn is_same_key(wanted: &str, given: &str) -> bool {
    let to_half_width = |character: char| match character {
        '０'..='ｚ' => char::from_u32(u32::from(character) - 0xfee0),
        _ => Some(character),
    };
    let characters = given.chars().filter_map(to_half_width);
    let given: String = characters.filter(char::is_ascii_alphanumeric).collect();
    is_same_secret(wanted, &given)
}
