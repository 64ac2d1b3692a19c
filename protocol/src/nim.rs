//! Nim on the wire.

pub use parlor_rules::nim::{LastStone, Level, Position, Preset, Take};

use crate::Person;

wire! {
    #[derive(Default)]
    #[serde(default, deny_unknown_fields)]
    #[ts(rename = "NimSettings", optional_fields = nullable)]
    #[schemars(rename = "NimSettings")]
    #[non_exhaustive]
    pub struct Settings {
        #[ts(as = "Option<Preset>", optional)]
        pub preset: Preset,
        /// 1 to 7 heaps of 1 to 99 stones, in place of the preset's random ones.
        pub heaps: Option<Vec<u8>>,
        /// The limit for a turn, in place of the preset's. Given `heaps`, there is no limit but this.
        pub max_take: Option<u8>,
        #[ts(as = "Option<Level>", optional)]
        pub level: Level,
        #[ts(as = "Option<Side>", optional)]
        pub first: Side,
        #[ts(as = "Option<LastStone>", optional)]
        pub last_stone: LastStone,
    }

    #[derive(Copy, Default, Eq)]
    #[serde(rename_all = "snake_case")]
    pub enum Side {
        #[default]
        Player,
        Computer,
    }

    #[derive(Copy, Eq)]
    #[serde(rename_all = "snake_case")]
    #[ts(rename = "NimPhase")]
    #[schemars(rename = "NimPhase")]
    pub enum Phase {
        Playing,
        Finished,
    }

    #[ts(rename = "NimView")]
    #[schemars(rename = "NimView")]
    pub struct View {
        pub player: Person,
        /// Null where the heaps were given.
        pub preset: Option<Preset>,
        pub level: Level,
        pub first: Side,
        pub last_stone: LastStone,
        /// Null for any number.
        pub max_take: Option<u8>,
        /// Which game in this room, counted from 1.
        pub round: u32,
        pub phase: Phase,
        /// The heaps before the first move.
        pub start: Vec<u8>,
        pub heaps: Vec<u8>,
        pub moves: Vec<Move>,
        pub winner: Option<Side>,
    }

    #[derive(Copy, Eq)]
    #[ts(rename = "NimMove")]
    #[schemars(rename = "NimMove")]
    pub struct Move {
        pub by: Side,
        pub heap: usize,
        pub count: u8,
    }

    #[derive(Default)]
    #[ts(rename = "NimYou", type = "object")]
    #[schemars(rename = "NimYou")]
    #[non_exhaustive]
    pub struct You {}

    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "NimAction")]
    #[schemars(rename = "NimAction")]
    pub enum Action {
        /// Heaps are counted from 0, and `number` is the length of `moves` plus one.
        Take { heap: usize, count: usize, number: usize },
        Resign,
        /// Plays again with the same settings, after a finished game.
        Rematch,
    }

    #[serde(tag = "kind", rename_all = "snake_case")]
    #[ts(rename = "NimEvent")]
    #[schemars(rename = "NimEvent")]
    #[non_exhaustive]
    pub enum Event {
        /// Adds to `moves`, and replaces `heaps`.
        Took { by: Side, heap: usize, count: u8, heaps: Vec<u8> },
    }
}

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::Player => Self::Computer,
            Self::Computer => Self::Player,
        }
    }
}

impl View {
    pub fn position(&self) -> Position {
        Position { heaps: self.heaps.clone(), max_take: self.max_take, last_stone: self.last_stone }
    }

    pub(crate) fn apply(&mut self, event: &Event) {
        let Event::Took { by, heap, count, ref heaps } = *event;
        self.moves.push(Move { by, heap, count });
        self.heaps.clone_from(heaps);
    }
}
