//! A game of Go at a group's table.

use parlor_protocol::ErrorCode::BadSettings;
use parlor_protocol::Refusal;
use parlor_protocol::go::{Color, ColorChoice, Outcome, Phase, Preview, Settings};
use parlor_protocol::group::Outcome as TableResult;

use super::config::Config;
use super::{Go, computer};
use crate::game::{Context, Progress, Tally, require};

/// The first player has Black, and so gets any handicap.
pub fn config(given: Settings, is_pair: bool, context: &mut Context) -> Result<Config, Refusal> {
    let is_plain = given.record.is_none() && given.opponent.is_none() && !given.shared_screen;
    let why = "game: a group's game takes no record, opponent or shared_screen.";
    require(is_plain, BadSettings, why)?;
    let settings = Settings {
        color: ColorChoice::Black,
        computer: (!is_pair).then(|| given.computer.unwrap_or_default()),
        ..given
    };
    computer::check_settings(&settings, context)?;
    Ok(Config {
        is_table: true,
        ..Config::new(settings, context)?
    })
}

impl Go {
    pub(super) fn table_progress(&self) -> Progress {
        let result = self.result.map(|result| match result.winner() {
            Some(Color::Black) => TableResult::FirstWins,
            Some(Color::White) => TableResult::SecondWins,
            None if result == Outcome::Draw => TableResult::Draw,
            None => TableResult::Void,
        });
        let preview = Preview {
            board: self.game.board().clone(),
            last: self.game.played().last().and_then(|last| last.at),
            phase: self.phase,
            result: self.result,
        };
        let has_moved = (self.own_moves().iter()).any(|played| played.color == Color::Black);
        let seat = |color| {
            // The computer's seat has no key.
            self.seats.latest(color)?;
            Some((self.holder(color)?, self.seats.text((color, 0))))
        };
        Progress {
            preview: Some(preview.into()),
            moves: self.own_moves().len() as u32,
            to_move: (self.phase == Phase::Playing)
                .then(|| u8::from(self.game.to_play() == Color::White)),
            result,
            seats: Color::BOTH.into_iter().filter_map(seat).collect(),
            tally: Tally {
                attempts: u32::from(has_moved || result.is_some()),
                wins: u32::from(result == Some(TableResult::FirstWins)),
                ..Tally::default()
            },
            challenge: None,
        }
    }
}
