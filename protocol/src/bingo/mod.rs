//! Bingo on the wire.

mod action;
mod host;
mod programme;
mod proof;
mod settings;
mod view;

pub use parlor_rules::bingo::{Ball, Card, Digest, Mask, Pattern, Shape, Variant, Wild};

pub use self::action::Action;
pub use self::host::{
    Answer, Arrival, BookPage, BookSet, CheckedCard, Desk, Guest, NightSummary, PaperSet, Question,
    Run, Ticket, TicketSet,
};
pub use self::programme::{
    GameId, Intermission, IntermissionPlan, PaperColor, ProgrammeEntry, ProgrammeGame, RaffleWinner,
};
pub use self::proof::{
    BadProof, Proof, ProofCard, ProofJackpot, ProofPattern, ProofRules, ProofWinner,
};
pub use self::settings::{Alternative, Caller, Jackpot, Prize, PrizeOrder, Settings};
pub use self::view::{Clue, Draw, Event, Leader, View, Winner};
use crate::{Millis, Person};

/// The number of a card or a book in its room. It is never used for a second one.
pub type Serial = u32;

/// Stands in the calls for the answer to a clue, until the host reveals it.
pub const HIDDEN: Ball = 0;

wire! {
    #[derive(Copy, Eq)]
    #[serde(rename_all = "snake_case")]
    #[ts(rename = "BingoPhase")]
    #[schemars(rename = "BingoPhase")]
    pub enum Phase {
        Waiting,
        Calling,
        Finished,
    }

    /// The colours of a room's pages. Without one they are green.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "snake_case")]
    pub enum Theme {
        Blue,
        Red,
        Purple,
        Black,
    }

    /// A summary of a bingo room, for a list of games.
    #[doc(alias = "RoomSummary")]
    #[ts(rename = "BingoGlance")]
    #[schemars(rename = "BingoGlance")]
    pub struct Glance {
        pub host: Person,
        pub variant: Variant,
        pub round: u32,
        pub phase: Phase,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub title: Option<String>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub theme: Option<Theme>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub logo: Option<Digest>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub earlier_rounds: Option<u32>,
    }

    /// The result of a round that the player won, in their history.
    #[doc(alias = "GameResult")]
    #[ts(rename = "BingoRecap")]
    #[schemars(rename = "BingoRecap")]
    pub struct Recap {
        pub host: Person,
        pub round: u32,
        pub wins: u32,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub title: Option<String>,
    }

    /// A player's bingo statistics.
    #[doc(alias = "PlayerStats")]
    #[derive(Default)]
    #[ts(rename = "BingoStanding")]
    #[schemars(rename = "BingoStanding")]
    pub struct Standing {
        pub wins: u32,
    }

    #[derive(Default)]
    #[ts(rename = "BingoYou")]
    #[schemars(rename = "BingoYou")]
    pub struct You {
        pub cards: Vec<HeldCard>,
        /// After a false claim, no other is heard until this moment.
        pub wait_until: Option<Millis>,
        /// For the host alone.
        pub desk: Option<Desk>,
        /// From 2 up, if someone in the room had this player's name first.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub namesake: Option<u32>,
    }

    pub struct HeldCard {
        pub serial: Serial,
        pub rows: Card,
        pub marks: Vec<Ball>,
        /// It was dealt after the first ball, and can win from the next round on.
        pub late: bool,
    }
}
