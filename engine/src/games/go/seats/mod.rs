//! Who has held each seat, and the keys that follow from that.
//!
//! A seat has a list of keys. The first is that of whoever sat down, and each time the opponent lets
//! someone in, another is added. Using a key ends all the later ones, so the real holder can always
//! undo what was granted while they were away.

mod holders;
mod recovery;

use parlor_protocol::go::{ByColor, Color};
use parlor_protocol::{PlayerId, RoomCode};
use serde::{Deserialize, Serialize};

use crate::secret::{hash, is_same_key};

/// Past this many keys a seat is not granted again, since dropping one could lock out its holder.
const MAX_KEYS: usize = 64;

/// How many of the latest tokens that used a key can take the seat back without it.
const MAX_USERS: usize = 8;

#[derive(Serialize, Deserialize)]
pub struct Seats {
    secret: [u64; 2],
    keys: ByColor<Vec<SeatKey>>,
    keys_made: u64,
}

#[derive(Serialize, Deserialize)]
struct SeatKey {
    serial: u64,
    /// The latest last.
    users: Vec<PlayerId>,
    /// `None` for whoever sat down.
    grant: Option<Grant>,
}

/// The game when the opponent let someone in.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Grant {
    /// Or fewer, if some have been taken back since.
    pub moves: usize,
    pub was_over: bool,
}

/// A seat, and the index of one of its keys.
pub type KeyId = (Color, usize);

impl Seats {
    pub fn new(secret: [u64; 2]) -> Self {
        Self {
            secret,
            keys: ByColor::default(),
            keys_made: 0,
        }
    }

    pub fn add_key(&mut self, color: Color, player: PlayerId, grant: Option<Grant>) {
        self.keys_made += 1;
        self.keys[color].push(SeatKey {
            serial: self.keys_made,
            users: vec![player],
            grant,
        });
    }

    pub fn has_space(&self, color: Color) -> bool {
        self.keys[color].len() < MAX_KEYS
    }

    /// Ends the later keys. Returns who used this one before.
    pub fn use_key(&mut self, (color, index): KeyId, player: PlayerId) -> Option<PlayerId> {
        self.keys[color].truncate(index + 1);
        let users = &mut self.keys[color].get_mut(index)?.users;
        let previous = users.last().copied();
        users.retain(|&user| user != player);
        users.push(player);
        users.drain(..users.len().saturating_sub(MAX_USERS));
        previous
    }

    pub fn clear(&mut self, color: Color) {
        self.keys[color].clear();
    }

    /// Twelve characters, which is 57 bits, in groups of four. What it is made from must never
    /// change, since people keep it.
    pub fn text(&self, (color, index): KeyId) -> String {
        let half = |part: u64| {
            let serial = self.keys[color][index].serial;
            let input = [self.secret[0], self.secret[1], serial, part].map(u64::to_be_bytes);
            RoomCode::from_number(hash(input.as_flattened()))
        };
        let text = format!("{}{}", half(0), half(1));
        format!("{}-{}-{}", &text[..4], &text[4..8], &text[8..])
    }

    pub fn find(&self, typed: &str) -> Option<KeyId> {
        self.ids().find(|&id| is_same_key(&self.text(id), typed))
    }

    /// The earliest key that a player has used.
    pub fn key_of(&self, player: PlayerId) -> Option<KeyId> {
        (self.ids()).find(|&(color, index)| self.keys[color][index].users.contains(&player))
    }

    /// The key of the seat's present holder.
    pub fn latest(&self, color: Color) -> Option<KeyId> {
        Some((color, self.keys[color].len().checked_sub(1)?))
    }

    pub fn users(&self, color: Color) -> impl Iterator<Item = PlayerId> {
        (self.keys[color].iter()).flat_map(|key| key.users.iter().copied())
    }

    pub fn granted_at(&self, color: Color) -> Option<usize> {
        Some(self.keys[color].last()?.grant?.moves)
    }

    /// `None` for the key of whoever sat down.
    pub fn grant_of(&self, (color, index): KeyId) -> Option<Grant> {
        self.keys[color].get(index)?.grant
    }

    /// The first of the grants that using this key would end.
    pub fn grant_after(&self, (color, index): KeyId) -> Option<Grant> {
        self.grant_of((color, index + 1))
    }

    /// After moves were taken back.
    pub fn limit_grants_to(&mut self, moves: usize) {
        let keys = self.keys.black.iter_mut().chain(&mut self.keys.white);
        for grant in keys.filter_map(|key| key.grant.as_mut()) {
            grant.moves = grant.moves.min(moves);
        }
    }

    fn ids(&self) -> impl Iterator<Item = KeyId> {
        let of = |color| (0..self.keys[color].len()).map(move |index| (color, index));
        Color::BOTH.into_iter().flat_map(of)
    }
}
