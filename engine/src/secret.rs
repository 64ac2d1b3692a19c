//! Hashing, and making and comparing the secrets that people type.

use parlor_protocol::RoomCode;
use rand::{CryptoRng, RngExt};
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

/// The first 64 bits of SHA-256.
pub fn hash(bytes: &[u8]) -> u64 {
    Sha256::digest(bytes)
        .first_chunk()
        .map_or(0, |&first| u64::from_be_bytes(first))
}

/// Spelled like room codes, so that it can be copied by hand: 85 bits in all.
pub fn new_key(rng: &mut dyn CryptoRng) -> String {
    [(); 3]
        .map(|()| RoomCode::from_number(rng.random()).to_string())
        .join("-")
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

/// For a key of ASCII letters and digits.
pub fn is_same_key(wanted: &str, given: &str) -> bool {
    is_same_secret(wanted, &key_characters(given))
}

/// The letters and digits of a typed key, in capitals. It passes over the dashes that phones make
/// of hyphens, and reads the full-width letters of East Asian keyboards.
pub fn key_characters(typed: &str) -> String {
    let characters = typed.nfkc().filter(char::is_ascii_alphanumeric);
    characters.map(|it| it.to_ascii_uppercase()).collect()
}
