//! What a game may read from outside itself.

use parlor_protocol::{Millis, PlayerId};
use rand::CryptoRng;

use crate::limits::Limits;
use crate::work::Programs;

/// All that a decision may use from outside the game.
pub struct Context<'a> {
    pub now: Millis,
    /// Cryptographic, since keys and draws come from it.
    pub rng: &'a mut dyn CryptoRng,
    pub limits: &'a Limits,
    pub programs: Programs,
    /// The server's stored data has reached its limit.
    pub is_storage_full: bool,
}

/// Says how near each member is.
pub type Presence<'a> = &'a dyn Fn(PlayerId) -> Attention;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Attention {
    Away,
    /// Connected, but with the page out of sight.
    Background,
    Looking,
}

/// Who asks a question, and what an answer may use from outside the game.
pub struct Asker<'a> {
    /// `None` unless a member asks.
    pub player: Option<PlayerId>,
    pub presence: Presence<'a>,
}

impl Asker<'_> {
    pub fn is_connected(&self, player: PlayerId) -> bool {
        (self.presence)(player) != Attention::Away
    }
}
