//! A night's games in order, and what happens between them.

use serde_json::{Map, Value};

use super::{Caller, Prize, PrizeOrder, Settings, Variant, Wild, settings};
use crate::{Millis, PlayerId};

/// Names one game of a room's programme, however it is moved or renamed.
pub type GameId = u32;

wire! {
    /// One game of a programme, as a host gives it.
    #[ts(optional_fields)]
    pub struct ProgrammeEntry {
        /// The game that this one replaces, and whose page of a book it keeps. Without it, that is
        /// a game of the same name.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub id: Option<GameId>,
        /// What the game is called. It may be empty.
        #[serde(default)]
        pub name: String,
        /// The colour of its page in a book.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub color: Option<PaperColor>,
        /// The interval after this game.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub intermission: Option<IntermissionPlan>,
        /// Any of a round's settings.
        #[serde(flatten)]
        #[ts(skip)]
        pub settings: Map<String, Value>,
    }

    /// One game of a programme, as guests see it.
    pub struct ProgrammeGame {
        /// It stays the same when the game is moved or renamed.
        pub id: GameId,
        /// What the game is called. It may be empty.
        pub name: String,
        /// The colour of its page in a book.
        pub color: Option<PaperColor>,
        /// The kind of card that it is played on.
        pub variant: Variant,
        /// The rows of a card.
        pub size: u8,
        /// What is played for, in order.
        #[serde(deserialize_with = "settings::deserialize_prizes")]
        pub prizes: Vec<Prize>,
        /// Which numbers count as called without being drawn.
        pub wild: Option<Wild>,
        /// Whether the prizes are played for one at a time.
        #[serde(default)]
        pub prize_order: PrizeOrder,
        /// Whether anyone calls.
        #[serde(default)]
        pub caller: Caller,
        /// Whether clues are called in place of the words.
        #[serde(default)]
        pub has_clues: bool,
        /// Whether the squares show pictures.
        #[serde(default)]
        pub has_pictures: bool,
        /// The interval after this game.
        pub intermission: Option<IntermissionPlan>,
    }

    /// The colour of a game's paper.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "snake_case")]
    pub enum PaperColor {
        /// Blue paper.
        Blue,
        /// Orange paper.
        Orange,
        /// Green paper.
        Green,
        /// Yellow paper.
        Yellow,
        /// Pink paper.
        Pink,
        /// Grey paper.
        Grey,
        /// Olive paper.
        Olive,
        /// Brown paper.
        Brown,
        /// Red paper.
        Red,
        /// Purple paper.
        Purple,
        /// Aqua paper.
        Aqua,
        /// White paper.
        White,
    }

    /// An interval between games, before it has begun.
    pub struct IntermissionPlan {
        /// How long it lasts, up to four hours.
        pub length_ms: Millis,
        /// What guests are shown meanwhile. It may be empty.
        #[serde(default)]
        pub message: String,
    }

    /// An interval that has begun. It lasts until the host ends it or starts a round.
    pub struct Intermission {
        /// When its countdown ends.
        pub until: Millis,
        /// What guests are shown meanwhile. It may be empty.
        pub message: String,
    }

    /// The winner of a raffle: a guest, or the holder of a numbered ticket.
    pub struct RaffleWinner {
        /// What is won. May be empty.
        pub label: String,
        /// The guest who was drawn. Null for a ticket.
        pub player: Option<PlayerId>,
        /// The guest's name. Empty for a ticket.
        pub name: String,
        /// A number from 2 up, to tell guests of one name apart.
        pub namesake: Option<u32>,
        /// The number that was drawn. Null for a guest.
        pub ticket: Option<u32>,
    }
}

impl ProgrammeEntry {
    /// A game with all of these settings, so that none comes from the room's.
    pub fn new(name: impl Into<String>, settings: &Settings) -> Self {
        let mut settings = match serde_json::json!(settings) {
            Value::Object(fields) => fields,
            _ => Map::new(),
        };
        settings.entry("wild").or_insert(Value::Null);
        settings.retain(|name, _| name != "title" && name != "programme");
        Self {
            id: None,
            name: name.into(),
            color: None,
            intermission: None,
            settings,
        }
    }
}

impl IntermissionPlan {
    /// An interval of this length, with a message that may be empty.
    pub fn new(length_ms: Millis, message: impl Into<String>) -> Self {
        Self {
            length_ms,
            message: message.into(),
        }
    }
}
