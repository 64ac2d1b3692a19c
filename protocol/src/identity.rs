//! Who a player is: a secret token, and the public id that follows from it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

const TOKEN_PREFIX: &str = "secret_";

/// A player's secret. It has no `Display`, and `Debug` hides it, so that it stays out of logs.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema, ts_rs::TS))]
#[serde(try_from = "String", into = "String")]
#[cfg_attr(feature = "schema", schemars(with = "String"), ts(type = "string"))]
pub struct Token([u8; 20]);

impl Token {
    /// Makes a new token from random bytes.
    #[cfg(feature = "server")]
    pub fn from_random(bytes: [u8; 20]) -> Self {
        Self(bytes)
    }

    /// The public id of the player whose token this is.
    pub fn player(&self) -> PlayerId {
        let mut id = [0; 12];
        id.copy_from_slice(
            &Sha256::new()
                .chain_update("parlor player ")
                .chain_update(self.0)
                .finalize()[..12],
        );
        PlayerId(id)
    }

    /// The token as the wire carries it.
    #[doc(alias = "expose_secret")]
    pub fn reveal(&self) -> String {
        format!("{TOKEN_PREFIX}{}", hex::encode(self.0))
    }
}

/// The text is not a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("That is not a Parlor token. Say hello without one to get a new one.")]
pub struct BadToken;

impl FromStr for Token {
    type Err = BadToken;

    fn from_str(text: &str) -> Result<Self, BadToken> {
        let digits = text.strip_prefix(TOKEN_PREFIX).ok_or(BadToken)?;
        hex::FromHex::from_hex(digits)
            .map(Self)
            .map_err(|_| BadToken)
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Token(of {})", self.player())
    }
}

impl TryFrom<String> for Token {
    type Error = BadToken;

    fn try_from(text: String) -> Result<Self, BadToken> {
        text.parse()
    }
}

impl From<Token> for String {
    fn from(token: Token) -> Self {
        token.reveal()
    }
}

/// A player's public id. Unlike the token, it cannot be used to act as the player.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema, ts_rs::TS))]
#[serde(try_from = "String")]
#[cfg_attr(feature = "schema", schemars(with = "String"), ts(type = "string"))]
pub struct PlayerId([u8; 12]);

/// The text is not a player's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a player id is 24 hexadecimal digits")]
pub struct BadPlayerId;

impl FromStr for PlayerId {
    type Err = BadPlayerId;

    fn from_str(text: &str) -> Result<Self, BadPlayerId> {
        hex::FromHex::from_hex(text)
            .map(Self)
            .map_err(|_| BadPlayerId)
    }
}

/// Written out so that it allocates nothing, since every log entry holds an id.
impl Serialize for PlayerId {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut digits = [0; 24];
        hex::encode_to_slice(self.0, &mut digits).map_err(serde::ser::Error::custom)?;
        serializer.serialize_str(str::from_utf8(&digits).map_err(serde::ser::Error::custom)?)
    }
}

impl fmt::Display for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&hex::encode(self.0))
    }
}

impl fmt::Debug for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl TryFrom<String> for PlayerId {
    type Error = BadPlayerId;

    fn try_from(text: String) -> Result<Self, BadPlayerId> {
        text.parse()
    }
}

impl From<PlayerId> for String {
    fn from(player: PlayerId) -> Self {
        hex::encode(player.0)
    }
}

wire! {
    /// A player, with the name that they gave in a room.
    pub struct Person {
        /// Their public id, which is the same in every room.
        pub player: PlayerId,
        /// The name that they have in this room.
        pub name: String,
    }
}
