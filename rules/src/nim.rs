//! Nim: what may be taken, who wins with best play, and how the computer chooses.
//!
//! ```
//! use parlor_rules::nim::{IllegalTake, LastStone, Level, Position, Take};
//!
//! let position = Position::new(vec![3, 4, 5], None, LastStone::Loses);
//! let best = Take { heap: 0, count: 2 };
//! assert_eq!(position.winning_takes(), [best]);
//! assert_eq!(position.choose(Level::Perfect, &mut rand::rng()), Some(best));
//!
//! let next = position.after(best)?;
//! assert_eq!(next.heaps, [1, 4, 5]);
//! assert!(!next.mover_wins());
//! assert_eq!(next.after(best), Err(IllegalTake::TooFew { left: 1 }));
//! # Ok::<(), IllegalTake>(())
//! ```

use rand::seq::{IndexedRandom, index};
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

/// The chance that the classic level makes a mistake, where an unobvious one is possible.
const MISTAKE_CHANCE: f64 = 0.1;

/// Whether taking the last stone wins or loses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema, ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum LastStone {
    /// Whoever takes the last stone loses, as in misère play.
    #[default]
    Loses,
    /// Whoever takes the last stone wins, as in normal play.
    Wins,
}

/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema, ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Level {
    /// It plays at random, but sees a win in one move.
    Easy,
    /// It plays perfectly, but for a rare and unobvious mistake in the three-heap game.
    #[default]
    Classic,
    /// It wins every game that can be won.
    Perfect,
}

/// A way to draw the first position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema, ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Preset {
    /// 10 to 29 stones, and a limit of 2 to 5 a turn.
    OneHeap,
    /// Three different heaps of 1 to 15 stones, and no limit.
    #[default]
    ThreeHeaps,
}

impl Preset {
    /// Draws the heaps and the limit for a turn.
    pub fn draw(self, rng: &mut impl Rng) -> (Vec<u8>, Option<u8>) {
        match self {
            Self::OneHeap => (
                vec![rng.random_range(10..=29)],
                Some(rng.random_range(2..=5)),
            ),
            Self::ThreeHeaps => (
                index::sample(rng, 15, 3)
                    .iter()
                    .map(|n| n as u8 + 1)
                    .collect(),
                None,
            ),
        }
    }
}

/// A move: some stones from one heap.
#[doc(alias = "Move")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema, ts_rs::TS))]
pub struct Take {
    /// The heap to take from, counted from 0.
    pub heap: usize,
    /// How many stones to take.
    pub count: u8,
}

/// Why a move is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalTake {
    /// The heap's number is past the last heap.
    #[error("There is no such heap.")]
    NoSuchHeap,
    /// The count is 0.
    #[error("Take at least one stone.")]
    Nothing,
    /// The heap has fewer stones than the count.
    #[error("That heap has only {left} left.")]
    TooFew {
        /// How many stones it has.
        left: u8,
    },
    /// The count is above the limit for a turn.
    #[error("Take at most {limit} in a turn.")]
    OverLimit {
        /// The most that a turn may take.
        limit: u8,
    },
}

/// The heaps, and the rules that they are played by.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Position {
    /// The stones left in each heap.
    pub heaps: Vec<u8>,
    /// The most stones that one turn may take. `None` allows any number.
    pub max_take: Option<u8>,
    /// Whether taking the last stone wins or loses.
    pub last_stone: LastStone,
}

impl Position {
    /// A position with these heaps, which may be any number and of any size.
    pub fn new(heaps: Vec<u8>, max_take: Option<u8>, last_stone: LastStone) -> Self {
        Self {
            heaps,
            max_take,
            last_stone,
        }
    }

    /// Whether every heap is empty.
    pub fn is_over(&self) -> bool {
        self.heaps.iter().all(|&heap| heap == 0)
    }

    /// The position that a move leads to.
    pub fn after(&self, take: Take) -> Result<Self, IllegalTake> {
        let &left = self.heaps.get(take.heap).ok_or(IllegalTake::NoSuchHeap)?;
        if take.count == 0 {
            return Err(IllegalTake::Nothing);
        }
        if take.count > left {
            return Err(IllegalTake::TooFew { left });
        }
        if let Some(limit) = self.max_take.filter(|&limit| take.count > limit) {
            return Err(IllegalTake::OverLimit { limit });
        }
        let mut next = self.clone();
        next.heaps[take.heap] -= take.count;
        Ok(next)
    }

    /// Every legal move.
    #[doc(alias = "legal_moves")]
    pub fn takes(&self) -> Vec<Take> {
        let limit = self.max_take.unwrap_or(u8::MAX);
        let from = |(heap, &left): (usize, &u8)| {
            (1..=left.min(limit)).map(move |count| Take { heap, count })
        };
        self.heaps.iter().enumerate().flat_map(from).collect()
    }

    /// Whether the one to move wins with best play. With no stones left: whether they have won.
    pub fn mover_wins(&self) -> bool {
        // A heap's Grundy value is its size modulo one more than the limit. The mover wins unless
        // their exclusive or is 0. Misère play reverses that where no value is above 1.
        let period = self.max_take.map_or(u16::MAX, |limit| u16::from(limit) + 1);
        let values = || self.heaps.iter().map(|&heap| u16::from(heap) % period);
        let unbalanced = values().fold(0, |sum, value| sum ^ value) != 0;
        let reversed = self.last_stone == LastStone::Loses && values().all(|value| value <= 1);
        unbalanced != reversed
    }

    /// Every move that wins against best play. There are none in a lost position.
    pub fn winning_takes(&self) -> Vec<Take> {
        self.takes_to(|next| !next.mover_wins())
    }

    /// Losing moves in a won game of classic Nim that are hard to spot: they leave no equal pair
    /// and no empty heap.
    pub fn unobvious_mistakes(&self) -> Vec<Take> {
        let is_classic = self.max_take.is_none() && self.last_stone == LastStone::Loses;
        if !(is_classic && self.has_three_different_heaps() && self.mover_wins()) {
            return Vec::new();
        }
        self.takes_to(|next| next.mover_wins() && next.has_three_different_heaps())
    }

    /// The computer's move, or `None` when no stone is left.
    pub fn choose(&self, level: Level, rng: &mut impl Rng) -> Option<Take> {
        let wanted = match level {
            Level::Easy => self.takes_to(Self::is_lost_at_once),
            Level::Classic if rng.random_bool(MISTAKE_CHANCE) => self.unobvious_mistakes(),
            Level::Classic | Level::Perfect => Vec::new(),
        };
        let winning = if level == Level::Easy {
            Vec::new()
        } else {
            self.winning_takes()
        };
        let prolonging = self.takes_to(|next| !next.is_over());
        let best = [wanted, winning, prolonging, self.takes()]
            .into_iter()
            .find(|takes| !takes.is_empty())?;

        // Choose the heap first, or a large heap would get nearly every move.
        let mut heaps: Vec<usize> = best.iter().map(|take| take.heap).collect();
        heaps.dedup();
        let &heap = heaps.choose(rng)?;
        let from_heap: Vec<Take> = best.into_iter().filter(|take| take.heap == heap).collect();
        from_heap.choose(rng).copied()
    }

    fn takes_to(&self, is_wanted: impl Fn(&Self) -> bool) -> Vec<Take> {
        let mut takes = self.takes();
        takes.retain(|&take| self.after(take).is_ok_and(|next| is_wanted(&next)));
        takes
    }

    fn is_lost_at_once(&self) -> bool {
        let stones: u32 = self.heaps.iter().copied().map(u32::from).sum();
        stones == u32::from(self.last_stone == LastStone::Loses)
    }

    fn has_three_different_heaps(&self) -> bool {
        matches!(self.heaps[..], [a, b, c] if a.min(b).min(c) > 0 && a != b && b != c && a != c)
    }
}
