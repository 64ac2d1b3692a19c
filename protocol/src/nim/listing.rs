//! Nim outside its room: in lists, in statistics and on an organiser's page.

use super::settings::{is_one, one};
use super::{LastStone, Level, Preset, Side};
use crate::Person;

wire! {
    /// The variant of Nim. Statistics count games with equal terms together.
    #[doc(alias = "Variant")]
    #[ts(rename = "NimTerms")]
    #[schemars(rename = "NimTerms")]
    pub struct Terms {
        /// How the heaps were drawn. Null where they were given.
        pub preset: Option<Preset>,
        /// The heaps that were given. Null where they were drawn.
        pub heaps: Option<Vec<u8>>,
        /// The limit for a turn, if one was given.
        pub max_take: Option<u8>,
        /// Whether taking the last stone wins or loses.
        pub last_stone: LastStone,
    }

    /// A summary of a Nim room, for a list of games.
    #[doc(alias = "RoomSummary")]
    #[ts(rename = "NimGlance")]
    #[schemars(rename = "NimGlance")]
    pub struct Glance {
        /// Who made the room.
        pub player: Person,
        /// How well the computer plays.
        pub level: Level,
        /// The stones left in each heap.
        pub heaps: Vec<u8>,
        /// Who has won the current game. Null until it is over.
        pub winner: Option<Side>,
        /// The heaps before the first move. Empty for a game from the first release.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[ts(as = "Option<Vec<u8>>", optional)]
        pub first_heaps: Vec<u8>,
        /// Who holds the second seat of a game for two.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub opponent: Option<Person>,
        /// The step of the ladder that is being played, if one is.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub challenge: Option<u8>,
        /// How many people play: 2, or 1 against the computer.
        #[serde(default = "one", skip_serializing_if = "is_one")]
        #[ts(as = "Option<u8>", optional)]
        pub players: u8,
        /// The creator plays both sides.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[ts(as = "Option<bool>", optional)]
        pub shared_screen: bool,
    }

    /// The result of one game, in a player's history.
    #[doc(alias = "GameResult")]
    #[ts(rename = "NimRecap")]
    #[schemars(rename = "NimRecap")]
    pub struct Recap {
        /// The variant that was played.
        pub terms: Terms,
        /// How well the computer played.
        pub level: Level,
        /// The coach helped in this game.
        pub hinted: bool,
        /// Who won, where `player` is the one whose history this is. Null while it is unfinished.
        pub winner: Option<Side>,
        /// The heaps before the first move. Empty for a game from the first release.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[ts(as = "Option<Vec<u8>>", optional)]
        pub first_heaps: Vec<u8>,
        /// The other person, in a game for two.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub opponent: Option<Person>,
        /// The step of the ladder that this game was, if it was one.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub challenge: Option<u8>,
    }

    /// A player's Nim statistics for one variant and level.
    #[doc(alias = "PlayerStats")]
    #[ts(rename = "NimStanding")]
    #[schemars(rename = "NimStanding")]
    pub struct Standing {
        /// The variant that these games were played by.
        pub terms: Terms,
        /// How well the computer played in them.
        pub level: Level,
        /// How many the player won, with or without help.
        pub wins: u32,
        /// Those among `wins` that had help. They neither extend nor end a streak.
        pub hinted_wins: u32,
        /// How many the player lost.
        pub losses: u32,
        /// How many were left unfinished. Such a game ends a streak, until it is won after all.
        pub unfinished: u32,
        /// The current run of wins without help.
        pub streak: u32,
        /// The longest such run.
        pub best_streak: u32,
    }

    /// A player's results against other people.
    #[derive(Copy, Default)]
    #[ts(rename = "NimScore")]
    #[schemars(rename = "NimScore")]
    pub struct Score {
        /// How many games for two the player has won.
        pub wins: u32,
        /// How many games for two the player has lost.
        pub losses: u32,
    }

    /// Enough of a game of Nim to draw its heaps.
    #[ts(rename = "NimPreview")]
    #[schemars(rename = "NimPreview")]
    pub struct Preview {
        /// The heaps before the first move.
        pub first_heaps: Vec<u8>,
        /// The stones left in each heap.
        pub heaps: Vec<u8>,
    }
}
