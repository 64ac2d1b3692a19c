//! Room codes.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// No vowels, so a code spells no word, and nothing that is taken for something else when read from a screen.
#[cfg(feature = "server")]
const ALPHABET: &[u8; 27] = b"BCDFGHJKMNPQRSTVWXZ23456789";
const LENGTH: usize = 6;

/// The name of a room, such as `KXQ7PM`. It is read without regard to case, spaces or hyphens.
#[derive(
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    schemars::JsonSchema,
    ts_rs::TS,
)]
#[serde(try_from = "String", into = "String")]
#[schemars(with = "String")]
#[ts(type = "string")]
pub struct RoomCode([u8; LENGTH]);

impl RoomCode {
    /// Spells a random number as a code.
    #[cfg(feature = "server")]
    pub fn from_number(mut number: u64) -> Self {
        Self([(); LENGTH].map(|()| {
            let sign = ALPHABET[(number % ALPHABET.len() as u64) as usize];
            number /= ALPHABET.len() as u64;
            sign
        }))
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a room code is six letters and digits, such as KXQ7PM")]
pub struct BadRoomCode;

impl FromStr for RoomCode {
    type Err = BadRoomCode;

    fn from_str(text: &str) -> Result<Self, BadRoomCode> {
        // Phones turn hyphens into dashes, and East Asian keyboards type full-width letters.
        let is_filler = |sign: char| {
            sign.is_whitespace() || matches!(sign, '-' | '\u{2010}'..='\u{2015}' | '－' | 'ー')
        };
        let narrow = |sign: char| match sign {
            '０'..='ｚ' => u32::from(sign) - 0xfee0,
            _ => u32::from(sign),
        };
        let signs = text
            .chars()
            .filter(|&sign| !is_filler(sign))
            .take(LENGTH + 1);
        let bytes: Option<Vec<u8>> = signs
            .map(|sign| {
                u8::try_from(narrow(sign))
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
