//! Checking the settings, and drawing the heaps.

use parlor_protocol::ErrorCode::BadSettings;
use parlor_protocol::Refusal;
use parlor_protocol::nim::{Level, Position, Settings, Side};
use serde::{Deserialize, Serialize};

use super::ladder;
use crate::game::{Context, require};
use crate::secret::new_key;

const MAX_HEAPS: usize = 7;
const MAX_STONES: u8 = 99;

#[derive(Serialize, Deserialize)]
pub struct Creation {
    pub settings: Settings,
    heaps: Vec<u8>,
    max_take: Option<u8>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub keys: Vec<String>,
}

impl Creation {
    pub fn new(mut settings: Settings, context: &mut Context) -> Result<Self, Refusal> {
        let why = "players: give 1 or 2.";
        require((1..=2).contains(&settings.players), BadSettings, why)?;
        let why = "shared_screen: it needs two players.";
        require(
            settings.players == 2 || !settings.shared_screen,
            BadSettings,
            why,
        )?;
        let position = match settings.challenge {
            Some(step) => {
                check_challenge(step, &settings)?;
                settings.level = Level::Perfect;
                settings.first = Side::Player;
                ladder::draw(step, &[], context.rng)
            }
            None => draw(&settings, context),
        };
        settings.last_stone = position.last_stone;
        let Position {
            heaps, max_take, ..
        } = position;
        let is_count = |count: &u8| (1..=MAX_STONES).contains(count);
        let heaps_fit = (1..=MAX_HEAPS).contains(&heaps.len()) && heaps.iter().all(is_count);
        let why = "heaps: give 1 to 7 heaps of 1 to 99 stones.";
        require(heaps_fit, BadSettings, why)?;
        let why = "max_take: the limit for a turn is 1 to 99.";
        require(max_take.iter().all(is_count), BadSettings, why)?;
        Ok(Self {
            settings,
            heaps,
            max_take,
            keys: Vec::new(),
        })
    }

    /// A pair plays for points, so it gets no hints.
    pub fn for_table(
        given: Settings,
        is_pair: bool,
        context: &mut Context,
    ) -> Result<Self, Refusal> {
        let settings = Settings {
            players: if is_pair { 2 } else { 1 },
            shared_screen: false,
            first: if is_pair { Side::Player } else { given.first },
            hints: given.hints && !is_pair,
            ..given
        };
        Ok(Self {
            keys: (0..settings.players)
                .map(|_| new_key(context.rng))
                .collect(),
            ..Self::new(settings, context)?
        })
    }

    pub fn position(&self) -> Position {
        Position::new(self.heaps.clone(), self.max_take, self.settings.last_stone)
    }
}

/// The first position of a game that is no challenge.
pub fn draw(settings: &Settings, context: &mut Context) -> Position {
    let (heaps, drawn_limit) = match &settings.heaps {
        Some(heaps) => (heaps.clone(), None),
        None => settings.preset.draw(&mut context.rng),
    };
    let max_take = settings.max_take.or(drawn_limit);
    Position::new(heaps, max_take, settings.last_stone)
}

fn check_challenge(step: u8, settings: &Settings) -> Result<(), Refusal> {
    let why = "challenge: give a step from 1 to 12.";
    require((1..=ladder::STEPS).contains(&step), BadSettings, why)?;
    let why = "challenge: it is played against the computer.";
    require(settings.players == 1, BadSettings, why)?;
    let why = "challenge: it sets the heaps and the limit itself.";
    let is_free = settings.heaps.is_none() && settings.max_take.is_none();
    require(is_free, BadSettings, why)
}
