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
        #[serde(default)]
        pub name: String,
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
        pub id: GameId,
        /// May be empty.
        pub name: String,
        pub color: Option<PaperColor>,
        pub variant: Variant,
        /// The rows of a card.
        pub size: u8,
        #[serde(deserialize_with = "settings::deserialize_prizes")]
        pub prizes: Vec<Prize>,
        pub wild: Option<Wild>,
        #[serde(default)]
        pub prize_order: PrizeOrder,
        #[serde(default)]
        pub caller: Caller,
        #[serde(default)]
        pub has_clues: bool,
        #[serde(default)]
        pub has_pictures: bool,
        pub intermission: Option<IntermissionPlan>,
    }

    /// The colour of a game's paper.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "snake_case")]
    pub enum PaperColor {
        Blue,
        Orange,
        Green,
        Yellow,
        Pink,
        Grey,
        Olive,
        Brown,
        Red,
        Purple,
        Aqua,
        White,
    }

    /// An interval between games.
    pub struct IntermissionPlan {
        pub length_ms: Millis,
        #[serde(default)]
        pub message: String,
    }

    /// An interval that has begun. It lasts until the host ends it or starts a round.
    pub struct Intermission {
        /// When its countdown ends.
        pub until: Millis,
        pub message: String,
    }

    /// The winner of a raffle: a guest, or the holder of a numbered ticket.
    pub struct RaffleWinner {
        /// What is won. May be empty.
        pub label: String,
        pub player: Option<PlayerId>,
        /// Empty for a ticket.
        pub name: String,
        pub namesake: Option<u32>,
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
    pub fn new(length_ms: Millis, message: impl Into<String>) -> Self {
        Self {
            length_ms,
            message: message.into(),
        }
    }
}
