//! The settings of a game of Go, checked and settled.

use parlor_protocol::ErrorCode::BadSettings;
use parlor_protocol::Refusal;
use parlor_protocol::go::{Board, Color, ColorChoice, Rules, Settings};
use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::games::{Now, require};

/// No komi needs to be more than the largest board.
const MAX_KOMI: f64 = 625.0;

#[derive(Serialize, Deserialize)]
pub struct Terms {
    pub rules: Rules,
    pub komi: f64,
    pub color: ColorChoice,
    pub creator_color: Color,
    pub start: Board,
}

impl Terms {
    pub fn new(settings: Settings, now: &mut Now) -> Result<Self, Refusal> {
        let Settings { rules, color, .. } = settings;
        let start = Board::empty(settings.size).map_err(|_| BadSettings.because("size: a board has 2 to 25 lines."))?;
        require(settings.handicap == 0, BadSettings, "handicap: this server plays only even games.")?;
        require(settings.clock.is_none(), BadSettings, "clock: this server plays only without a clock.")?;
        let komi = settings.komi.unwrap_or(rules.komi(0));
        let komi_fits = komi.abs() <= MAX_KOMI && (komi * 2.0).fract() == 0.0;
        require(komi_fits, BadSettings, "komi: give whole or half points, from -625 to 625.")?;
        let creator_color = match color {
            ColorChoice::Black => Color::Black,
            ColorChoice::Random if now.rng.random() => Color::Black,
            ColorChoice::White | ColorChoice::Random => Color::White,
        };
        Ok(Self { rules, komi, color, creator_color, start })
    }
}
