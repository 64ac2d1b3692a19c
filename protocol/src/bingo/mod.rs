//! Bingo on the wire.

mod host;
mod proof;
mod settings;

pub use parlor_rules::bingo::{Ball, Card, Digest, Mask, Pattern, Shape, Variant};

pub use self::host::{Answer, CheckedCard, Desk, Guest, PaperSet, Question, Run};
pub use self::proof::{BadProof, Proof, ProofCard, ProofRules, ProofWinner};
pub use self::settings::{Prize, Settings};
use crate::{Millis, Person, PlayerId};

/// The number of a card in its room, on paper or not. It is never used for a second card.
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
        /// Set for a paper card whose holder gave no name.
        pub card: Option<Serial>,
        pub wins: u32,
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
    }

    /// The result of a round that the player won, in their history.
    #[doc(alias = "GameResult")]
    #[ts(rename = "BingoRecap")]
    #[schemars(rename = "BingoRecap")]
    pub struct Recap {
        pub host: Person,
        pub round: u32,
        pub wins: u32,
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
        Mark { card: Serial, ball: Ball, marked: bool },
        /// Judged by the balls called, and not by the marks.
        Claim { card: Serial },
        /// Swaps a card while waiting. A 90-ball ticket is swapped together with the rest of its
        /// strip.
        NewCard { card: Serial },

        /// While waiting: fixes the rules and the cards and shows their hash, so that the phrase
        /// can be asked for afterwards. A change of either breaks the seal. This action and those
        /// below it are for the host only.
        Seal { sealed: bool },
        /// Seals the cards if that is not done, and calls no ball.
        Start {
            #[serde(default, skip_serializing_if = "Option::is_none")]
            #[ts(optional)]
            phrase: Option<String>,
        },
        /// With a real cage, and only then, it names the ball.
        Call {
            #[serde(default, skip_serializing_if = "Option::is_none")]
            #[ts(optional)]
            ball: Option<Ball>,
        },
        /// With a real cage: takes back the latest ball, and any win on it.
        TakeBack { ball: Ball },
        /// Stops or restarts the timed caller.
        Pause { paused: bool },
        /// Changes the pace at any time. With null the host calls each ball.
        SetPace { interval_ms: Option<Millis> },
        /// Holds the caller and the award while a shout is checked, or lets them go on.
        Hold { held: bool },
        /// Gives a paper card the prize that `check_card` says it has won.
        Award {
            card: Serial,
            #[serde(default, skip_serializing_if = "Option::is_none")]
            #[ts(optional)]
            name: Option<String>,
        },
        /// Finishes the round now, whatever prizes are left.
        EndRound,
        /// Back to waiting, with the same cards and no marks.
        NextRound,
        /// While waiting: replaces all the settings. Everyone is dealt new cards if the old ones do
        /// not fit them.
        Configure { settings: Box<Settings> },
        /// While waiting: deals everyone new cards.
        Redeal,
        /// Sets how many cards a member has, up to 12. The host plays along by naming themself.
        SetCards { player: PlayerId, cards: u8 },
        /// For a guest who has come back as someone new: `to` gets the cards, marks and wins of
        /// `from`, in place of their own cards.
        MoveCards { from: PlayerId, to: PlayerId },
        /// Makes so many more paper cards for the settings in force, with the next free numbers.
        AddPaper { count: u32 },
        /// Replaces the list of paper cards that are in people's hands.
        HandOut { cards: Vec<Run> },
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
    pub(crate) fn apply(&mut self, event: &Event) {
        match event {
            Event::Called { ball, .. } => self.calls.push(*ball),
            Event::Won(winner) => self.winners.push(winner.clone()),
        }
    }
}
