//! The order of the balls. It follows from a secret, the sealed rules and cards, and a public
//! phrase.

use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

use super::Ball;

/// 32 bytes, written as 64 hexadecimal digits: a SHA-256 hash, or a secret of the same size.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema, ts_rs::TS),
    schemars(with = "String"),
    ts(type = "string")
)]
pub struct Digest(#[serde(with = "hex")] pub [u8; 32]);

impl Digest {
    /// The SHA-256 hash of these parts, one after another.
    pub fn of(parts: &[&[u8]]) -> Self {
        Self(
            parts
                .iter()
                .fold(Sha256::new(), |hash, part| hash.chain_update(part))
                .finalize()
                .into(),
        )
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&hex::encode(self.0))
    }
}

impl fmt::Debug for Digest {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Shuffles `balls` into the order in which they are called. Published proofs depend on every step
/// of this, so it can never change.
#[doc(alias = "shuffle")]
pub fn draw_order(secret: Digest, seal: Digest, phrase: &str, balls: &[Ball]) -> Vec<Ball> {
    let seed = Digest::of(&[&secret.0, &seal.0, phrase.as_bytes()]);
    let mut numbers = (0u32..).map(|counter| {
        let [a, b, c, d, ..] = Digest::of(&[&seed.0, &counter.to_be_bytes()]).0;
        u64::from(u32::from_be_bytes([a, b, c, d]))
    });
    let mut left = balls.to_vec();
    let mut order = Vec::with_capacity(balls.len());
    while !left.is_empty() {
        // Rejection sampling: numbers past the last whole multiple would favour the first balls.
        let count = left.len() as u64;
        let Some(number) = numbers.find(|&number| number < (1 << 32) / count * count) else {
            break;
        };
        order.push(left.remove((number % count) as usize));
    }
    order
}
