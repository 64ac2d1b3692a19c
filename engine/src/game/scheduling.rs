//! How much a request matters, and how much work it is.

use serde::{Deserialize, Serialize};

/// Which actions a room still takes when it is short of space.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    /// The game can be played out without it.
    Optional,
    /// It starts a round, which renews every allowance.
    NewRound,
    /// Part of play, but it could be repeated for ever.
    Play,
    /// These alone can finish a game or restore order in a room. They are never refused for lack of
    /// space.
    Finishing,
}

/// The kinds of slow work. Each has its own queue, so that none waits for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Workload {
    /// A pass over a large room's data, such as hashing its cards: tens of milliseconds.
    Bulk,
    /// The start of a search, which gives a first answer: tens of milliseconds.
    Estimate,
    /// A search, such as for dead stones: up to a second.
    Search,
}
