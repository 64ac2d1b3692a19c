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
        /// One of these two is null.
        pub preset: Option<Preset>,
        pub heaps: Option<Vec<u8>>,
        pub max_take: Option<u8>,
        pub last_stone: LastStone,
    }

    /// A summary of a Nim room, for a list of games.
    #[doc(alias = "RoomSummary")]
    #[ts(rename = "NimGlance")]
    #[schemars(rename = "NimGlance")]
    pub struct Glance {
        pub player: Person,
        pub level: Level,
        pub heaps: Vec<u8>,
        pub winner: Option<Side>,
        /// Empty for a game from the first release.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[ts(as = "Option<Vec<u8>>", optional)]
        pub first_heaps: Vec<u8>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub opponent: Option<Person>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub challenge: Option<u8>,
        #[serde(default = "one", skip_serializing_if = "is_one")]
        #[ts(as = "Option<u8>", optional)]
        pub players: u8,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[ts(as = "Option<bool>", optional)]
        pub shared_screen: bool,
    }

    /// The result of one game, in a player's history.
    #[doc(alias = "GameResult")]
    #[ts(rename = "NimRecap")]
    #[schemars(rename = "NimRecap")]
    pub struct Recap {
        pub terms: Terms,
        pub level: Level,
        pub hinted: bool,
        /// Null while it is unfinished. `player` is the one whose history this is.
        pub winner: Option<Side>,
        /// Empty for a game from the first release.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[ts(as = "Option<Vec<u8>>", optional)]
        pub first_heaps: Vec<u8>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub opponent: Option<Person>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub challenge: Option<u8>,
    }

    /// A player's Nim statistics for one variant and level.
    #[doc(alias = "PlayerStats")]
    #[ts(rename = "NimStanding")]
    #[schemars(rename = "NimStanding")]
    pub struct Standing {
        pub terms: Terms,
        pub level: Level,
        pub wins: u32,
        /// Those among `wins` that had help. They neither extend nor end a streak.
        pub hinted_wins: u32,
        pub losses: u32,
        /// A game that was left ends a streak, until it is won after all.
        pub unfinished: u32,
        pub streak: u32,
        pub best_streak: u32,
    }

    /// A player's results against other people.
    #[derive(Copy, Default)]
    #[ts(rename = "NimScore")]
    #[schemars(rename = "NimScore")]
    pub struct Score {
        pub wins: u32,
        pub losses: u32,
    }

    /// Enough to draw the heaps.
    #[ts(rename = "NimPreview")]
    #[schemars(rename = "NimPreview")]
    pub struct Preview {
        pub first_heaps: Vec<u8>,
        pub heaps: Vec<u8>,
    }
}
