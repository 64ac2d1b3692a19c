//! One game of Nim.

use parlor_protocol::Millis;
use parlor_protocol::nim::{Hint, Move, Position, Side};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Round {
    pub round: u32,
    pub started_at: Millis,
    /// Whether the round counted from its start.
    pub was_counted: bool,
    pub hinted: bool,
    pub hint: Option<Hint>,
    pub first_heaps: Vec<u8>,
    pub position: Position,
    pub moves: Vec<Move>,
    pub winner: Option<Side>,
    #[serde(default)]
    pub challenge: Option<u8>,
}

impl Round {
    pub fn new(round: u32, started_at: Millis, position: Position, challenge: Option<u8>) -> Self {
        Self {
            round,
            started_at,
            was_counted: false,
            hinted: false,
            hint: None,
            first_heaps: position.heaps.clone(),
            position,
            moves: Vec::new(),
            winner: None,
            challenge,
        }
    }

    pub fn first_position(&self) -> Position {
        let heaps = self.first_heaps.clone();
        Position::new(heaps, self.position.max_take, self.position.last_stone)
    }

    /// Whether the player has done anything in it.
    pub fn is_attempted(&self) -> bool {
        let has_moved = self.moves.iter().any(|made| made.by == Side::Player);
        has_moved || self.hinted || self.winner.is_some()
    }

    /// The challenge, if it was won without help.
    pub fn passed(&self) -> Option<u8> {
        (self.challenge).filter(|_| self.winner == Some(Side::Player) && !self.hinted)
    }
}
