//! Bingo on the wire.
//!
//! A room is made from [`Settings`], is shown as a [`View`], and is played with [`Action`]s.
//!
//! ```
//! use parlor_protocol::bingo::{Jackpot, Pattern, Prize, Settings, Variant};
//!
//! let mut full_house = Prize::from(Pattern::Blackout);
//! full_house.jackpot = Some(Jackpot::within(50));
//! let mut settings = Settings::default();
//! settings.variant = Variant::Balls90;
//! settings.prizes = Some(vec![Pattern::Line.into(), full_house]);
//! assert_eq!(
//!     serde_json::json!(settings)["prizes"],
//!     serde_json::json!([{"pattern": "line"}, {"pattern": "blackout", "jackpot": {"calls": 50}}]),
//! );
//! ```

mod action;
mod host;
mod programme;
mod proof;
mod question;
mod settings;
mod verify;
mod view;
mod winner;

pub use parlor_rules::bingo::{Ball, Card, Digest, Mask, Pattern, Shape, Variant, Wild};

pub use self::action::Action;
pub use self::host::{
    Arrival, BookPage, BookSet, CheckedCard, Desk, Guest, NightSummary, PaperSet, Run, Ticket,
    TicketSet,
};
pub use self::programme::{
    GameId, Intermission, IntermissionPlan, PaperColor, ProgrammeEntry, ProgrammeGame, RaffleWinner,
};
pub use self::proof::{Proof, ProofCard, ProofJackpot, ProofPattern, ProofRules, ProofWinner};
pub use self::question::{Answer, Question};
pub use self::settings::{Alternative, Caller, Jackpot, Prize, PrizeOrder, Settings};
pub use self::verify::BadProof;
pub use self::view::{Draw, Event, View};
pub use self::winner::{Clue, Leader, Winner};
use crate::{Millis, Person};

/// The number of a card or a book in its room. It is never used for a second one.
pub type Serial = u32;

/// Stands in the calls for the answer to a clue, until the host reveals it.
pub const HIDDEN: Ball = 0;

wire! {
    /// How far a round of bingo has got.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "snake_case")]
    #[ts(rename = "BingoPhase")]
    #[schemars(rename = "BingoPhase")]
    pub enum Phase {
        /// Guests are arriving, and the host may change the settings.
        Waiting,
        /// Balls are being called, and claims are heard.
        Calling,
        /// The prizes are won, or the host has ended the round.
        Finished,
    }

    /// The colours of a room's pages. Without one they are green.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "snake_case")]
    pub enum Theme {
        /// Blue pages.
        Blue,
        /// Red pages.
        Red,
        /// Purple pages.
        Purple,
        /// Black pages.
        Black,
    }

    /// A summary of a bingo room, for a list of games.
    #[doc(alias = "RoomSummary")]
    #[ts(rename = "BingoGlance")]
    #[schemars(rename = "BingoGlance")]
    pub struct Glance {
        /// Who runs the room.
        pub host: Person,
        /// The kind of card in the current round.
        pub variant: Variant,
        /// The current round, counted from 1 over all nights.
        pub round: u32,
        /// How far that round has got.
        pub phase: Phase,
        /// The event's name, if it has one.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub title: Option<String>,
        /// The colours of its pages, unless they are green.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub theme: Option<Theme>,
        /// The id of its logo, which is served at `/r/CODE/pictures/ID`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub logo: Option<Digest>,
        /// How many of the room's rounds were played on earlier nights, if any were.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub earlier_rounds: Option<u32>,
    }

    /// The result of a round that the player won, in their history.
    #[doc(alias = "GameResult")]
    #[ts(rename = "BingoRecap")]
    #[schemars(rename = "BingoRecap")]
    pub struct Recap {
        /// Who ran the room.
        pub host: Person,
        /// The round's number in its room, counted from 1.
        pub round: u32,
        /// How many prizes the player won in it.
        pub wins: u32,
        /// The event's name, if it had one.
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
        /// How many prizes the player has won, in all rooms.
        pub wins: u32,
    }

    /// A player's private state in a bingo room.
    #[doc(alias = "PrivateState")]
    #[derive(Default)]
    #[ts(rename = "BingoYou")]
    #[schemars(rename = "BingoYou")]
    pub struct You {
        /// The cards that this player holds.
        pub cards: Vec<HeldCard>,
        /// When the wait after a false claim ends. No other claim is heard until then.
        pub wait_until: Option<Millis>,
        /// The host's private state. Null for everyone else.
        pub desk: Option<Desk>,
        /// A number from 2 up, if someone in the room had this player's name first.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub namesake: Option<u32>,
    }

    /// A card in a player's hand, with their marks.
    pub struct HeldCard {
        /// The card's number, by which actions name it.
        pub serial: Serial,
        /// What is on the card.
        pub rows: Card,
        /// The balls that the player has marked, whether or not they were called.
        pub marks: Vec<Ball>,
        /// It was dealt after the first ball, and can win from the next round on.
        pub late: bool,
    }
}
