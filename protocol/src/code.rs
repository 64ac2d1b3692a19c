//! Room codes.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// No vowels, so that a code spells no word, and no characters that look alike on a screen.
#[cfg(feature = "server")]
const ALPHABET: &[u8; 27] = b"BCDFGHJKMNPQRSTVWXZ23456789";
const LENGTH: usize = 6;

/// The name of a room, such as `KXQ7PM`. It is read without regard to case, spaces or hyphens.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema, ts_rs::TS))]
#[serde(try_from = "String", into = "String")]
#[cfg_attr(feature = "schema", schemars(with = "String"), ts(type = "string"))]
pub struct RoomCode([u8; LENGTH]);

impl RoomCode {
    /// Encodes a random number as a code.
    #[cfg(feature = "server")]
    pub fn from_number(mut number: u64) -> Self {
        Self([(); LENGTH].map(|()| {
            let character = ALPHABET[(number % ALPHABET.len() as u64) as usize];
            number /= ALPHABET.len() as u64;
            character
        }))
    }

    /// The six characters, in capitals.
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default()
    }
}

/// The text is not a room code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a room code is six letters and digits, such as KXQ7PM")]
pub struct BadRoomCode;

impl FromStr for RoomCode {
    type Err = BadRoomCode;

    fn from_str(text: &str) -> Result<Self, BadRoomCode> {
        // Phones turn hyphens into dashes, and East Asian keyboards type full-width letters.
        let is_separator = |character: char| {
            character.is_whitespace()
                || matches!(character, '-' | '\u{2010}'..='\u{2015}' | '－' | 'ー')
        };
        let to_half_width = |character: char| match character {
            '０'..='ｚ' => u32::from(character) - 0xfee0,
            _ => u32::from(character),
        };
        let characters = text
            .chars()
            .filter(|&character| !is_separator(character))
            .take(LENGTH + 1);
        let bytes: Option<Vec<u8>> = characters
            .map(|character| {
                u8::try_from(to_half_width(character))
                    .ok()
                    .filter(u8::is_ascii_alphanumeric)
                    .map(|b| b.to_ascii_uppercase())
            })
            .collect();
        bytes
            .and_then(|bytes| bytes.try_into().ok())
            .map(Self)
            .ok_or(BadRoomCode)
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl TryFrom<String> for RoomCode {
    type Error = BadRoomCode;

    fn try_from(text: String) -> Result<Self, BadRoomCode> {
        text.parse()
    }
}

impl From<RoomCode> for String {
    fn from(code: RoomCode) -> Self {
        code.as_str().to_owned()
    }
}
