//! What a player of Nim chooses.

use super::{LastStone, Level, Preset, Side};

wire! {
    /// What the creator of a game of Nim chooses.
    #[serde(default, deny_unknown_fields)]
    #[ts(rename = "NimSettings", optional_fields = nullable)]
    #[schemars(rename = "NimSettings")]
    pub struct Settings {
        /// How the heaps are drawn, unless `heaps` gives them. The default is three heaps.
        #[ts(as = "Option<Preset>", optional)]
        pub preset: Preset,
        /// 1 to 7 heaps of 1 to 99 stones, in place of the preset's random ones.
        pub heaps: Option<Vec<u8>>,
        /// The limit for a turn, in place of the preset's. Given `heaps`, there is no limit but
        /// this.
        pub max_take: Option<u8>,
        /// How well the computer plays. The default is `classic`.
        #[ts(as = "Option<Level>", optional)]
        pub level: Level,
        /// Who moves first. By default the creator does.
        #[ts(as = "Option<Side>", optional)]
        pub first: Side,
        /// Whether taking the last stone wins or, by default, loses.
        #[ts(as = "Option<LastStone>", optional)]
        pub last_stone: LastStone,
        /// Whether the coach helps during the game. Left out, it does only against the computer.
        #[ts(as = "Option<bool>", optional)]
        pub hints: bool,
        /// How many people play. With 2, the next to join takes the computer's side.
        #[serde(skip_serializing_if = "is_one")]
        #[ts(as = "Option<u8>", optional)]
        pub players: u8,
        /// The creator plays both sides, for two people at one screen. It needs `players` 2.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        #[ts(as = "Option<bool>", optional)]
        pub shared_screen: bool,
        /// The step of the ladder to start at, from 1 to 12. It sets the heaps, the limit, the
        /// level, who starts and the last stone's rule.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub challenge: Option<u8>,
    }
}

impl Settings {
    /// A game between two people, without hints.
    pub fn for_two() -> Self {
        Self {
            players: 2,
            hints: false,
            ..Self::default()
        }
    }
}

pub(super) fn one() -> u8 {
    1
}

pub(super) fn is_one(players: &u8) -> bool {
    *players == 1
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            preset: Preset::default(),
            heaps: None,
            max_take: None,
            level: Level::default(),
            first: Side::default(),
            last_stone: LastStone::default(),
            hints: true,
            players: 1,
            shared_screen: false,
            challenge: None,
        }
    }
}
