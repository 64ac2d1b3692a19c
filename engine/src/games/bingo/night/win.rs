//! The rows of a room's results, as they are stored.

use parlor_protocol::bingo::{Leader, Pattern, RaffleWinner, Serial, Variant};
use parlor_protocol::{Millis, PlayerId};
use serde::{Deserialize, Serialize};

/// When something was won.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Occasion {
    /// Counted from 0.
    pub night: u32,
    pub at: Millis,
}

#[derive(Serialize, Deserialize)]
pub struct Win {
    pub round: u32,
    pub prize: usize,
    pub label: Option<String>,
    pub pattern: Pattern,
    pub player: Option<PlayerId>,
    pub name: String,
    /// The number of its book, if it is in one.
    pub card: Serial,
    pub calls: usize,
    /// False once its player is removed.
    pub is_ranked: bool,
    #[serde(default)]
    pub when: Occasion,
    /// The game's name or, if it has none, its number in the night.
    #[serde(default)]
    pub game: String,
    #[serde(default)]
    pub variant: Variant,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub namesake: Option<u32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_book: bool,
    /// The label of the jackpot, if that was won. It may be empty.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub jackpot: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct RaffleWin {
    pub round: u32,
    pub when: Occasion,
    pub winner: RaffleWinner,
    /// False once its player is removed.
    pub is_shown: bool,
}

impl Win {
    /// Its winner, with no wins counted yet.
    pub fn as_leader(&self) -> Leader {
        let is_nameless = self.name.is_empty();
        Leader {
            player: self.player,
            name: self.name.clone(),
            card: is_nameless.then_some(self.card),
            wins: 0,
            namesake: self.namesake,
            is_book: is_nameless && self.is_book,
        }
    }
}
