//! What the creator of a game of Go chooses.

use super::{Board, ByColor, Clock, Color, Computer, Move, Rules};
use crate::PlayerId;

wire! {
    /// What the creator of a game of Go chooses.
    #[derive(Default)]
    #[serde(default, deny_unknown_fields)]
    #[ts(rename = "GoSettings", optional_fields = nullable)]
    #[schemars(rename = "GoSettings")]
    pub struct Settings {
        /// The lines along each side of the board, from 2 to 25. The default is 19, or the size of
        /// `start`.
        pub size: Option<u8>,
        /// The ruleset. The default is Japanese.
        #[ts(as = "Option<Rules>", optional)]
        pub rules: Rules,
        /// What is added to White's score, in whole or half points. With null it follows the rules
        /// and the handicap.
        pub komi: Option<f64>,
        /// Black's stones. 1 is no stone, but the smaller komi. With `start`, which holds them, it
        /// only sets komi and compensation.
        #[ts(as = "Option<u8>", optional)]
        pub handicap: u8,
        /// How the handicap stones get onto the board. With null it follows the rules.
        pub placement: Option<Placement>,
        /// The creator's colour.
        #[ts(as = "Option<ColorChoice>", optional)]
        pub color: ColorChoice,
        /// The time control. With null there is no clock.
        pub clock: Option<Clock>,
        /// The creator plays both colours, for two people at one screen. Nothing needs consent.
        #[ts(as = "Option<bool>", optional)]
        pub shared_screen: bool,
        /// Keeps the other seat for this player.
        pub opponent: Option<PlayerId>,
        /// A position to play on from, in place of an empty board.
        pub start: Option<Start>,
        /// Forbids a private analysis board during the game.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        #[ts(as = "Option<bool>", optional)]
        pub no_analysis: bool,
        /// SGF to study, in place of a game to play. No other setting may be given.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub record: Option<String>,
        /// Gives the other seat to the server's engine.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub computer: Option<Computer>,
    }

    /// Which colour the creator of a game takes.
    #[derive(Copy, Default, Eq)]
    #[serde(rename_all = "snake_case")]
    pub enum ColorChoice {
        /// The creator takes Black.
        Black,
        /// The creator takes White.
        White,
        /// The server draws it.
        #[default]
        Random,
    }

    /// How handicap stones get onto the board.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "snake_case")]
    pub enum Placement {
        /// On the star points.
        Fixed,
        /// Black plays them one by one, anywhere.
        Free,
    }

    /// A position to play on from.
    #[serde(deny_unknown_fields)]
    pub struct Start {
        /// The stones before `moves`. Every chain must have a liberty.
        pub board: Board,
        /// Moves to make on that board as they stand, whatever the rules. They count among the
        /// game's moves.
        #[serde(default)]
        #[ts(as = "Option<Vec<Move>>", optional)]
        pub moves: Vec<Move>,
        /// Whose turn it is after those. By default the turns alternate, from Black.
        #[serde(default)]
        #[ts(optional = nullable)]
        pub to_play: Option<Color>,
        /// The stones that each colour had taken before that board.
        #[serde(default)]
        #[ts(as = "Option<ByColor<u32>>", optional)]
        pub captures: ByColor<u32>,
    }
}

impl From<Board> for Start {
    fn from(board: Board) -> Self {
        Self {
            board,
            moves: Vec::new(),
            to_play: None,
            captures: ByColor::default(),
        }
    }
}
