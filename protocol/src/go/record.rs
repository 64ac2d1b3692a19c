//! A file of records as `POST /sgf` reads it.

use parlor_rules::go::sgf::{Record, Summary};

wire! {
    /// The answer of `POST /sgf`: the games in a file, and one of them played through.
    #[ts(rename = "GoRecordFile")]
    #[schemars(rename = "GoRecordFile")]
    pub struct RecordFile {
        /// Every game in the file, in order.
        pub games: Vec<Summary>,
        /// Which of them `game` is, counted from 1 as in `?game=`. The default is the first.
        pub number: usize,
        /// The terms and the main line of the chosen game.
        pub game: Record,
        /// With `?whole=true`: that game as clean SGF with all its variations, for the setting
        /// `record`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub sgf: Option<String>,
    }

    /// Why `POST /sgf` did not read a file.
    #[ts(rename = "GoRecordError")]
    #[schemars(rename = "GoRecordError")]
    pub struct RecordError {
        /// The kind of error: `not_sgf`, `bad_syntax`, `bad_value`, `bad_move`, `unsupported`,
        /// `no_such_game`, `too_large`, `bad_request`, `interrupted` or `busy`.
        pub code: String,
        /// A sentence in English that names the move or the place, and the cause.
        pub message: String,
        /// The file's games, if it got that far, so that another can be picked.
        pub games: Vec<Summary>,
    }
}
