//! The game so far, as a file, with its chat and its study.

use std::time::{Duration, UNIX_EPOCH};

use parlor_protocol::go::{Answer, ByColor};
use parlor_rules::go::sgf::{Node, Record};

use crate::games::go::Go;

/// The most characters taken from each player's name. A file name has at most 255 bytes, and a
/// character up to four.
const MAX_IN_FILE_NAME: usize = 24;

impl Go {
    pub(in crate::games::go) fn sgf(&self) -> Answer {
        let opened = self.config.record.as_ref();
        let about = opened.map_or_else(|| self.game_info(), |record| record.about.clone());
        let file_name = format!(
            "{} {} vs {}.sgf",
            for_file_name(about.date.as_ref().unwrap_or(&self.date())),
            for_file_name(about.names.black.as_deref().unwrap_or("Black")),
            for_file_name(about.names.white.as_deref().unwrap_or("White")),
        );
        let mut tree = self.tree().into_owned();
        let last_move = self.fixed_nodes() - 1;
        self.chat.write_into(&mut tree, last_move);
        // Other programs would take moves that were tried at the end for the game's own. A record
        // with no moves is a position to build on.
        let is_tried = |node: &Node| node.parent == Some(last_move) && node.r#move.is_some();
        let has_moves = opened.is_none() || !self.game.played().is_empty();
        if has_moves && tree.nodes().iter().any(is_tried) {
            tree.end_line_at(last_move);
        }
        let territory = (self.agreed.as_ref()).map(|score| (last_move, &score.territory));
        Answer::Sgf {
            file_name,
            sgf: tree.to_sgf(&about, self.config.clock, territory),
        }
    }

    fn game_info(&self) -> Record {
        let mut record = Record::new(self.game.start().clone(), self.game.to_play());
        record.rules = Some(self.config.rules);
        record.komi = Some(self.config.komi);
        record.handicap = self.config.handicap;
        // At a shared screen the one name is only that of whoever opened the game.
        record.names = ByColor::from_fn(|color| {
            let who = self.players[color].as_ref();
            who.filter(|_| !self.config.shared_screen)
                .map(|who| who.name.clone())
        });
        record.date = Some(self.date());
        record.result = self.result.map(|result| result.to_string());
        record
    }

    fn date(&self) -> String {
        let started = UNIX_EPOCH + Duration::from_millis(self.started_at);
        let time = humantime::format_rfc3339(started).to_string();
        time.split('T').next().unwrap_or_default().to_owned()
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
