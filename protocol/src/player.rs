//! What the server knows of one player across rooms. These questions need no room.

use crate::{Glance, Millis, Recap, RoomCode, bingo, go, nim};

wire! {
    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "PlayerQuestion")]
    #[schemars(rename = "PlayerQuestion")]
    pub enum Question {
        MyGames,
        MyRecord,
    }

    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "PlayerAnswer")]
    #[schemars(rename = "PlayerAnswer")]
    pub enum Answer {
        /// At most 100: those that wait for this player first, then the latest.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        MyGames { games: Vec<MyGame> },
        MyRecord(Record),
    }

    pub struct MyGame {
        pub room: RoomCode,
        pub my_turn: bool,
        pub updated_at: Millis,
        pub game: Glance,
    }

    /// A player's statistics and latest results.
    #[doc(alias = "PlayerStats")]
    #[derive(Default)]
    #[ts(rename = "PlayerRecord")]
    #[schemars(rename = "PlayerRecord")]
    pub struct Record {
        /// One for each game and level played against the computer, the latest first.
        pub nim: Vec<nim::Standing>,
        /// The steps of the ladder that have been passed, in order.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[ts(as = "Option<Vec<u8>>", optional)]
        pub nim_challenges: Vec<u8>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub nim_for_two: Option<nim::Score>,
        pub go: go::Standing,
        pub bingo: bingo::Standing,
        /// The last 50, the latest first.
        pub recent: Vec<PastGame>,
    }

    pub struct PastGame {
        pub room: RoomCode,
        pub started_at: Millis,
        pub game: Recap,
        /// Which game in that room, counted from 1.
        #[serde(default)]
        pub round: u32,
    }
}
