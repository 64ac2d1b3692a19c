//! What the server knows of one player across rooms. These questions need no room.

use crate::{Glance, Millis, Recap, RoomCode, bingo, go, nim};

wire! {
    /// What a player can ask about their own games, in a room or in none.
    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "PlayerQuestion")]
    #[schemars(rename = "PlayerQuestion")]
    pub enum Question {
        /// Asks for the rooms that the player is in.
        MyGames,
        /// Asks for the player's statistics and latest results.
        MyRecord,
    }

    /// The answer about a player's own games, which has the same `kind` as its question.
    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "PlayerAnswer")]
    #[schemars(rename = "PlayerAnswer")]
    pub enum Answer {
        /// The rooms that the player is in.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        MyGames {
            /// At most 100: those that wait for this player first, then the latest.
            games: Vec<MyGame>,
        },
        /// The player's statistics and latest results.
        MyRecord(Record),
    }

    /// A row in a player's list of games.
    pub struct MyGame {
        /// The code by which to join it again.
        pub room: RoomCode,
        /// Whether the game waits for this player.
        pub my_turn: bool,
        /// When something last happened in it.
        pub updated_at: Millis,
        /// Who plays, and how far it has got.
        pub game: Glance,
    }

    /// A player's statistics and latest results.
    #[doc(alias = "PlayerStats")]
    #[derive(Default)]
    #[ts(rename = "PlayerRecord")]
    #[schemars(rename = "PlayerRecord")]
    pub struct Record {
        /// The statistics of Nim against the computer: one for each variant and level played, the
        /// latest first.
        pub nim: Vec<nim::Standing>,
        /// The steps of the ladder that have been passed, in order.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[ts(as = "Option<Vec<u8>>", optional)]
        pub nim_challenges: Vec<u8>,
        /// The results of Nim against other people, once there are any.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub nim_for_two: Option<nim::Score>,
        /// The wins, losses and draws at Go.
        pub go: go::Standing,
        /// The prizes won at bingo.
        pub bingo: bingo::Standing,
        /// The last 50 games, the latest first.
        pub recent: Vec<PastGame>,
    }

    /// A row in a player's history.
    pub struct PastGame {
        /// The code of the room that it was played in.
        pub room: RoomCode,
        /// When the game began.
        pub started_at: Millis,
        /// What was played, and how it ended.
        pub game: Recap,
        /// Which game in that room, counted from 1.
        #[serde(default)]
        pub round: u32,
    }
}
