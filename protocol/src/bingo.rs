//! Bingo on the wire.

pub use parlor_rules::bingo::{Ball, Card, Mask, Pattern, Variant};

use crate::{Millis, Person, PlayerId};

/// The number of a card in its room. It is never used for a second card.
pub type Serial = u32;

wire! {
    #[serde(default, deny_unknown_fields)]
    #[ts(rename = "BingoSettings", optional_fields = nullable)]
    #[schemars(rename = "BingoSettings")]
    #[non_exhaustive]
    pub struct Settings {
        #[ts(as = "Option<Variant>", optional)]
        pub variant: Variant,
        /// Cards for each guest, 1 to 6.
        #[ts(as = "Option<u8>", optional)]
        pub cards: u8,
        /// They are won in order.
        #[ts(as = "Option<Vec<Prize>>", optional)]
        pub prizes: Vec<Prize>,
        /// The server calls at this pace, 100 or more. With null the host calls each ball.
        pub interval_ms: Option<Millis>,
        /// Good claims this soon after the first share its prize.
        #[ts(as = "Option<Millis>", optional)]
        pub tie_ms: Millis,
        /// Whether cards dealt after the first ball can win in that round.
        #[ts(as = "Option<bool>", optional)]
        pub late_cards_win: bool,
    }

    #[serde(deny_unknown_fields)]
    #[non_exhaustive]
    pub struct Prize {
        pub pattern: Pattern,
    }

    #[derive(Copy, Eq)]
    #[serde(rename_all = "snake_case")]
    #[ts(rename = "BingoPhase")]
    #[schemars(rename = "BingoPhase")]
    pub enum Phase {
        Waiting,
        Calling,
        Finished,
    }

    #[ts(rename = "BingoView")]
    #[schemars(rename = "BingoView")]
    pub struct View {
        pub host: Person,
        pub variant: Variant,
        pub cards: u8,
        pub prizes: Vec<Prize>,
        /// For each prize, the masks that win it.
        pub masks: Vec<Vec<Mask>>,
        pub interval_ms: Option<Millis>,
        pub tie_ms: Millis,
        pub late_cards_win: bool,
        pub phase: Phase,
        /// Counted from 1.
        pub round: u32,
        /// The prize being played for, counted from 0. In a finished round it is the last one played for.
        pub prize: usize,
        /// The host has paused the timed caller.
        pub paused: bool,
        /// The prize is won, and until this moment others may share it.
        pub tie_until: Option<Millis>,
        pub calls: Vec<Ball>,
        pub winners: Vec<Winner>,
    }

    pub struct Winner {
        pub prize: usize,
        /// Null for a paper card.
        pub player: Option<PlayerId>,
        pub name: String,
        pub card: Serial,
        pub rows: Card,
        /// The cells that won.
        pub mask: Mask,
        /// How many balls had been called.
        pub calls: usize,
    }

    #[derive(Default)]
    #[ts(rename = "BingoYou")]
    #[schemars(rename = "BingoYou")]
    pub struct You {
        pub cards: Vec<HeldCard>,
    }

    pub struct HeldCard {
        pub serial: Serial,
        pub rows: Card,
        pub marks: Vec<Ball>,
        /// It was dealt after the first ball, and can win from the next round on.
        pub late: bool,
    }

    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "BingoAction")]
    #[schemars(rename = "BingoAction")]
    pub enum Action {
        /// The host starts the round. This calls no ball.
        Start,
        Call,
        /// The host stops or restarts the timed caller.
        Pause { paused: bool },
        /// Back to waiting, with the same cards and no marks.
        NextRound,
        Mark { card: Serial, ball: Ball, marked: bool },
        /// Judged by the balls called, and not by the marks.
        Claim { card: Serial },
        /// Swaps a card while waiting.
        NewCard { card: Serial },
    }

    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "BingoEvent")]
    #[schemars(rename = "BingoEvent")]
    #[non_exhaustive]
    pub enum Event {
        /// Adds to `calls`.
        Called { ball: Ball, number: usize },
        /// Adds to `winners`.
        Won(Winner),
    }
}

impl Default for Settings {
    fn default() -> Self {
        let prizes = vec![Pattern::Line.into()];
        Self { variant: Variant::default(), cards: 1, prizes, interval_ms: None, tie_ms: 0, late_cards_win: false }
    }
}

impl From<Pattern> for Prize {
    fn from(pattern: Pattern) -> Self {
        Self { pattern }
    }
}

impl View {
    pub(crate) fn apply(&mut self, event: &Event) {
        match event {
            Event::Called { ball, .. } => self.calls.push(*ball),
            Event::Won(winner) => self.winners.push(winner.clone()),
        }
    }
}
