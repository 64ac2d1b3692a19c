//! The game so far, as a file.

use std::time::{Duration, UNIX_EPOCH};

use parlor_protocol::go::{Answer, ByColor};
use parlor_rules::go::sgf::Record;

use super::Go;

/// The most characters taken from each player's name. A file name has at most 255 bytes, and a
/// character up to four.
const MAX_IN_FILE_NAME: usize = 24;

impl Go {
    pub(super) fn sgf(&self) -> Answer {
        let started =
            humantime::format_rfc3339(UNIX_EPOCH + Duration::from_millis(self.started_at))
                .to_string();
        let date = started.split('T').next().unwrap_or_default();
        // At a shared screen the one name is only that of whoever opened the game.
        let names = ByColor::from_fn(|color| {
            let who = self.players[color].as_ref();
            who.filter(|_| !self.config.shared_screen)
                .map(|who| who.name.clone())
        });
        let file_name = format!(
            "{date} {} vs {}.sgf",
            for_file_name(names.black.as_deref().unwrap_or("Black")),
            for_file_name(names.white.as_deref().unwrap_or("White")),
        );
        let mut record = Record::of_game(&self.game);
        record.komi = Some(self.config.komi);
        record.handicap = self.config.handicap;
        record.names = names;
        record.date = Some(date.to_owned());
        record.result = self.result.map(|result| result.to_string());
        let territory = self.agreed.as_ref().map(|score| &score.territory);
        Answer::Sgf {
            file_name,
            sgf: record.to_sgf(self.config.clock, territory),
        }
    }
}

/// Replaces the characters that some file systems forbid.
fn for_file_name(name: &str) -> String {
    let is_forbidden =
        |character: char| character.is_control() || r#"/\:*?"<>|"#.contains(character);
    name.chars()
        .take(MAX_IN_FILE_NAME)
        .map(|character| {
            if is_forbidden(character) {
                '_'
            } else {
                character
            }
        })
        .collect()
}
