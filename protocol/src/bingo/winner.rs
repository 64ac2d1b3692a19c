//! A round's winners, and the night's leaderboard.

use super::{Ball, Card, Mask, Pattern, Serial, settings};
use crate::PlayerId;

wire! {
    /// A prize, and the card that won it.
    pub struct Winner {
        /// The prize, counted from 0.
        pub prize: usize,
        /// The guest who holds the card. Null for a paper card.
        pub player: Option<PlayerId>,
        /// The winner's name. It may be empty for a paper card.
        pub name: String,
        /// The card's number.
        pub card: Serial,
        /// What is on the card.
        pub rows: Card,
        /// The cells that won.
        pub mask: Mask,
        /// How many balls had been called.
        pub calls: usize,
        /// A number from 2 up, to tell guests of one name apart.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub namesake: Option<u32>,
        /// The number of the book that the card is in.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub book: Option<Serial>,
        /// The pattern that won, if the prize has several.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[serde(deserialize_with = "settings::deserialize_pattern")]
        #[ts(optional)]
        pub pattern: Option<Pattern>,
        /// It also won the prize's jackpot.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[ts(as = "Option<bool>", optional)]
        pub jackpot: bool,
        /// The clues to the cells that won.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[ts(as = "Option<Vec<Clue>>", optional)]
        pub clues: Vec<Clue>,
    }

    /// A clue that was called, with its answer.
    pub struct Clue {
        /// The answer, which counts from 1 into the view's `words`.
        pub ball: Ball,
        /// What was read out.
        pub text: String,
    }

    /// A row of tonight's leaderboard.
    pub struct Leader {
        /// The guest's id. Null for the holder of a paper card or a book.
        pub player: Option<PlayerId>,
        /// The winner's name. It may be empty for a paper card or a book.
        pub name: String,
        /// The number of a paper card or a book whose holder gave no name.
        pub card: Option<Serial>,
        /// How often they have won tonight.
        pub wins: u32,
        /// A number from 2 up, to tell guests of one name apart.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub namesake: Option<u32>,
        /// `card` is the number of a book.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[ts(as = "Option<bool>", optional)]
        pub is_book: bool,
    }
}
