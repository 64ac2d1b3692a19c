//! The host's private state, and the questions that a bingo room answers.

use super::{Ball, Card, Mask, Proof, Serial, Variant};
use crate::PlayerId;

closed! {
    /// A range of card numbers, from `first` to `last` inclusive.
    #[doc(alias = "SerialRange")]
    #[derive(Copy, Eq)]
    pub struct Run {
        pub first: Serial,
        pub last: Serial,
    }
}

wire! {
    /// The host's private state.
    #[doc(alias = "HostState")]
    pub struct Desk {
        /// Whoever joins with this `key` becomes the host.
        pub key: String,
        pub paper: Vec<PaperSet>,
        pub handed_out: Vec<Run>,
    }

    /// Paper cards that were made together.
    pub struct PaperSet {
        pub first: Serial,
        pub last: Serial,
        pub variant: Variant,
        /// Whether they can play under the settings in force.
        pub fits: bool,
    }

    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "BingoQuestion")]
    #[schemars(rename = "BingoQuestion")]
    pub enum Question {
        /// Anyone may ask for the proof of a finished round.
        Proof { round: u32 },
        /// Lists the guests whose name contains `search`. This question and those below it are for
        /// the host only.
        Guests {
            #[serde(default)]
            #[ts(as = "Option<String>", optional)]
            search: String,
        },
        /// The paper cards from `first` to `last`, as far as they are in the set that `first` is
        /// in.
        Paper { first: Serial, last: Serial },
        CheckCard { card: Serial },
        Results,
    }

    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "BingoAnswer")]
    #[schemars(rename = "BingoAnswer")]
    pub enum Answer {
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Proof { proof: Box<Proof> },
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Guests {
            /// How many people hold cards, and how many cards can win, paper included.
            guests: u32,
            cards: u32,
            /// How many of those need one more ball for the prize.
            one_away: u32,
            /// At most 200, nearest to winning first.
            listed: Vec<Guest>,
        },
        /// The cards are numbered from `first`.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Paper { first: Serial, variant: Variant, words: Vec<String>, cards: Vec<Card> },
        CheckCard(CheckedCard),
        /// Every win of the night.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Results { csv: String },
    }

    pub struct Guest {
        pub player: PlayerId,
        pub name: String,
        pub here: bool,
        pub cards: u8,
        /// The balls that their best card still needs. Null if none of their cards can win.
        pub to_go: Option<u32>,
    }

    pub struct CheckedCard {
        pub card: Serial,
        pub rows: Card,
        /// The prize that it was checked for: one that was just given and that it shares, or else
        /// the current one.
        pub prize: usize,
        /// Its nearest way to win, and the balls that this still needs.
        pub mask: Mask,
        pub missing: Vec<Ball>,
        /// Whether the host noted it as handed out before the first ball. The host may award it all
        /// the same.
        pub handed_out: bool,
        /// Why `award` would be refused, or null if it wins.
        pub refusal: Option<crate::Refusal>,
    }
}
