//! The settings of a bingo round, checked and settled.

use parlor_protocol::ErrorCode::BadSettings;
use parlor_protocol::bingo::{Mask, Settings};
use parlor_protocol::{Millis, Refusal};
use parlor_rules::bingo::Layout;
use serde::{Deserialize, Serialize};

use crate::games::require;

const MAX_CARDS: u8 = 6;
const MAX_PRIZES: usize = 10;
const HOUR: Millis = 3_600_000;
const MINUTE: Millis = 60_000;

#[derive(Serialize, Deserialize)]
pub struct Terms {
    pub settings: Settings,
    pub layout: Layout,
    /// For each prize. They are stored, so that redrawing a pattern cannot change an old round.
    pub masks: Vec<Vec<Mask>>,
}

impl Terms {
    pub fn new(settings: Settings) -> Result<Self, Refusal> {
        require((1..=MAX_CARDS).contains(&settings.cards), BadSettings, "cards: each guest has 1 to 6 cards.")?;
        require((1..=MAX_PRIZES).contains(&settings.prizes.len()), BadSettings, "prizes: a round has 1 to 10.")?;
        let pace_fits = settings.interval_ms.is_none_or(|interval| (100..=HOUR).contains(&interval));
        require(pace_fits, BadSettings, "interval_ms: give 100 to 3600000, or null to call by hand.")?;
        require(settings.tie_ms <= MINUTE, BadSettings, "tie_ms: give 0 to 60000.")?;
        let layout = Layout::BALLS_75;
        let masks = settings.prizes.iter().map(|prize| prize.pattern.masks(layout)).collect();
        Ok(Self { settings, layout, masks })
    }
}
