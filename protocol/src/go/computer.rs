//! The server's engine as an opponent.

use std::ops::RangeInclusive;

wire! {
    /// How the computer plays.
    #[derive(Copy, Eq)]
    #[serde(default)]
    #[ts(rename = "GoComputer")]
    #[schemars(rename = "GoComputer")]
    pub struct Computer {
        /// Its strength, from 1 for a first game to 10. The default is 10, the engine's own
        /// strength.
        pub level: u8,
    }
}

impl Computer {
    /// The levels that can be chosen, from the weakest to the strongest.
    pub const LEVELS: RangeInclusive<u8> = 1..=10;
}

impl Default for Computer {
    fn default() -> Self {
        Self {
            level: *Self::LEVELS.end(),
        }
    }
}
