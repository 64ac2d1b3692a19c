//! The server's engine as an opponent.

use std::ops::RangeInclusive;

wire! {
    /// How the computer plays.
    #[derive(Copy, Eq)]
    #[serde(default)]
    #[ts(rename = "GoComputer")]
    #[schemars(rename = "GoComputer")]
    pub struct Computer {
        /// From 1, for a first game, to 10. That is the default, and the engine's own strength.
        pub level: u8,
    }
}

impl Computer {
    /// From the weakest to the strongest.
    pub const LEVELS: RangeInclusive<u8> = 1..=10;
}

impl Default for Computer {
    fn default() -> Self {
        Self {
            level: *Self::LEVELS.end(),
        }
    }
}
