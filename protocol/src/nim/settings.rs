//! What a player of Nim chooses.

use super::{LastStone, Level, Preset, Side};

wire! {
    #[serde(default, deny_unknown_fields)]
    #[ts(rename = "NimSettings", optional_fields = nullable)]
    #[schemars(rename = "NimSettings")]
    pub struct Settings {
        #[ts(as = "Option<Preset>", optional)]
        pub preset: Preset,
        /// 1 to 7 heaps of 1 to 99 stones, in place of the preset's random ones.
        pub heaps: Option<Vec<u8>>,
        /// The limit for a turn, in place of the preset's. Given `heaps`, there is no limit but
        /// this.
        pub max_take: Option<u8>,
        #[ts(as = "Option<Level>", optional)]
        pub level: Level,
        #[ts(as = "Option<Side>", optional)]
        pub first: Side,
        #[ts(as = "Option<LastStone>", optional)]
        pub last_stone: LastStone,
        /// Whether the coach helps during the game.
        #[ts(as = "Option<bool>", optional)]
        pub hints: bool,
    }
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
        }
    }
}
