//! A room that is made to study a record, and not to play.

use parlor_protocol::ErrorCode::BadSettings;
use parlor_protocol::Refusal;
use parlor_protocol::go::{RecordInfo, Settings};
use parlor_rules::go::sgf::{Collection, Node, OpenOptions, Record, Tree};
use parlor_rules::go::{Board, Game};
use serde::{Deserialize, Serialize};

use crate::game::require;

/// The most moves that the view lists. The tree has the rest.
const MAX_LISTED_MOVES: usize = 1_500;

/// The file is stored as it was read, so that a later reader cannot change it.
#[derive(Serialize, Deserialize)]
pub struct OpenedRecord {
    /// The names and terms, with no steps.
    pub about: Record,
    /// The length of the main line.
    pub fixed_nodes: u32,
    /// The study takes it when the room is loaded.
    pub tree: Option<Tree>,
}

impl OpenedRecord {
    /// `None` if the settings are those of a game to play. Also gives the main line, up to its first
    /// set-up between moves.
    pub fn read(settings: &mut Settings) -> Result<Option<(Self, Game)>, Refusal> {
        let Some(text) = settings.record.take() else {
            return Ok(None);
        };
        let why = "record: a record brings its own terms, so give no other setting.";
        require(*settings == Settings::default(), BadSettings, why)?;
        // The mark says that the text is UTF-8, whatever encoding it names.
        let bytes = ["\u{feff}", &text].concat();
        let (mut about, tree) = Collection::open(bytes.as_bytes(), &OpenOptions::default())
            .and_then(|file| file.tree(1))
            .map_err(|error| BadSettings.because(format!("record: {error}")))?;
        about.steps = Vec::new();
        about.comment = None;

        let nodes = tree.nodes();
        let is_next =
            |pair: &&[_]| matches!(pair, [Node { id, .. }, next] if next.parent == Some(*id));
        let main_line = &nodes[..=nodes.windows(2).take_while(is_next).count()];
        let opening = main_line
            .iter()
            .take_while(|it| it.r#move.is_none())
            .count();
        let moves = main_line[opening..]
            .iter()
            .take_while(|it| it.setup.is_empty());
        let last = opening - 1 + moves.take(MAX_LISTED_MOVES).count();
        let empty = Board::empty(about.size).expect("the size of a record");
        let game = tree.position(last as u32, about.rules.unwrap_or_default(), empty);
        let record = Self {
            about,
            fixed_nodes: main_line.len() as u32,
            tree: Some(tree),
        };
        Ok(Some((record, game)))
    }

    pub fn info(&self) -> RecordInfo {
        let about = self.about.clone();
        RecordInfo {
            names: about.names,
            ranks: about.ranks,
            date: about.date,
            event: about.event,
            result: about.result,
        }
    }
}
