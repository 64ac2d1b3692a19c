//! Bingo on the wire.

mod action;
mod host;
mod programme;
mod proof;
mod settings;

pub use parlor_rules::bingo::{Ball, Card, Digest, Mask, Pattern, Shape, Variant, Wild};

pub use self::action::Action;
pub use self::host::{
    Answer, Arrival, BookPage, BookSet, CheckedCard, Desk, Guest, NightSummary, PaperSet, Question,
    Run, Ticket, TicketSet,
};
pub use self::programme::{
    GameId, Intermission, IntermissionPlan, PaperColor, ProgrammeEntry, ProgrammeGame, RaffleWinner,
};
pub use self::proof::{BadProof, Proof, ProofCard, ProofJackpot, ProofRules, ProofWinner};
pub use self::settings::{Alternative, Jackpot, Prize, Settings};
use crate::{Millis, Person, PlayerId};

/// The number of a card or a book in its room. It is never used for a second one.
pub type Serial = u32;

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

    /// The game's public state. The first fields are the settings in force.
    #[ts(rename = "BingoView")]
    #[schemars(rename = "BingoView")]
    pub struct View {
        pub variant: Variant,
        /// In word bingo a ball counts from 1 into this list. Otherwise it is empty.
        pub words: Vec<String>,
        /// The rows of a card.
        pub size: u8,
        /// Whether these cards have a free centre.
        pub free_center: bool,
        pub cards: u8,
        /// A library that is older than a pattern reads it as `custom`, with no shape. `masks` says
        /// what wins.
        #[serde(deserialize_with = "settings::deserialize_prizes")]
        pub prizes: Vec<Prize>,
        pub skip_columns: bool,
        pub interval_ms: Option<Millis>,
        pub cage: bool,
        pub tie_ms: Millis,
        pub winners_per_prize: u16,
        pub late_cards_win: bool,
        pub needs_latest_ball: bool,
        pub false_claim_ms: Millis,
        pub auto_mark: bool,
        pub wild: Option<Wild>,
        pub title: Option<String>,
        #[serde(default)]
        pub programme: Vec<ProgrammeGame>,

        pub host: Person,
        /// For each prize, the masks that win it.
        pub masks: Vec<Vec<Mask>>,
        /// The balls that this round leaves out.
        pub skipped: Vec<Ball>,
        pub phase: Phase,
        /// Counted from 1.
        pub round: u32,
        /// The prize being played for, counted from 0. In a finished round it is the last one
        /// played for.
        pub prize: usize,
        /// The host has paused the timed caller.
        pub paused: bool,
        /// The host is checking a shout: no ball is called, and a prize that is won stays open.
        pub held: bool,
        /// The prize is won, and until this moment others may share it.
        pub tie_until: Option<Millis>,
        pub calls: Vec<Ball>,
        pub winners: Vec<Winner>,
        /// Null with a real cage.
        pub draw: Option<Draw>,
        /// The ten with the most wins tonight, best first.
        pub leaderboard: Vec<Leader>,

        /// The numbers that count as called and are not in `calls`.
        #[serde(default)]
        pub wild_balls: Vec<Ball>,
        /// This round's place in `programme`, counted from 0. Null if it has none.
        pub current_game: Option<usize>,
        /// The place of the game after it: the first that has not been passed tonight.
        pub next_game: Option<usize>,
        /// How many of the room's rounds were played on earlier nights.
        #[serde(default)]
        pub earlier_rounds: u32,
        pub intermission: Option<Intermission>,
        /// Tonight's raffle winners, the latest last.
        #[serde(default)]
        pub raffle: Vec<RaffleWinner>,
        #[serde(default)]
        pub shows_raffle: bool,
        pub theme: Option<Theme>,
        /// The id of a picture, which is served at `/r/CODE/pictures/ID`.
        pub logo: Option<Digest>,
        /// The big screen leaves out the QR code and the room's code.
        #[serde(default)]
        pub hides_invitation: bool,
        #[serde(default)]
        pub needs_ticket: bool,
    }

    pub struct Winner {
        pub prize: usize,
        /// Null for a paper card.
        pub player: Option<PlayerId>,
        /// May be empty for a paper card.
        pub name: String,
        pub card: Serial,
        pub rows: Card,
        /// The cells that won.
        pub mask: Mask,
        /// How many balls had been called.
        pub calls: usize,
        /// From 2 up, to tell guests of one name apart.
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
    }

    /// What is public of this round's draw.
    pub struct Draw {
        /// The hash of the secret.
        pub commitment: Digest,
        /// The hash of the rules and the cards, once they are fixed.
        pub seal: Option<Digest>,
        /// From the start of calling.
        pub phrase: Option<String>,
        /// From the end of the round: the secret, and the hash of the whole proof.
        pub secret: Option<Digest>,
        pub receipt: Option<Digest>,
    }

    pub struct Leader {
        pub player: Option<PlayerId>,
        pub name: String,
        /// Set for a paper card or a book whose holder gave no name.
        pub card: Option<Serial>,
        pub wins: u32,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pub namesake: Option<u32>,
        /// `card` is the number of a book.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[ts(as = "Option<bool>", optional)]
        pub is_book: bool,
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

    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "BingoEvent")]
    #[schemars(rename = "BingoEvent")]
    pub enum Event {
        /// Adds to `calls`.
        #[cfg_attr(not(feature = "server"), non_exhaustive)]
        Called { ball: Ball, number: usize },
        /// Adds to `winners`.
        Won(Winner),
    }
}

impl View {
    /// The calls, and then the wild numbers, which count as called too.
    pub fn called_balls(&self) -> impl Iterator<Item = &Ball> {
        self.calls.iter().chain(&self.wild_balls)
    }

    /// Whether a ball has been called or is wild.
    pub fn is_called(&self, ball: Ball) -> bool {
        self.called_balls().any(|&called| called == ball)
    }

    pub(crate) fn apply(&mut self, event: &Event) {
        match event {
            Event::Called { ball, .. } => self.calls.push(*ball),
            Event::Won(winner) => self.winners.push(winner.clone()),
        }
    }
}
