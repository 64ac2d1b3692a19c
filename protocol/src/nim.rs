//! Nim on the wire.

pub use parlor_rules::nim::{LastStone, Level, Position, Preset, Take};

use crate::Person;

wire! {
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
        /// Whether the coach helps during the game.
        #[ts(as = "Option<bool>", optional)]
        pub hints: bool,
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
        pub hints: bool,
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
        /// The coach has helped in this game.
        pub hinted: bool,
        /// The move that the coach suggests, from a `hint` until the next move.
        pub hint: Option<Hint>,
        /// After a lost game, if it could have been won.
        pub lesson: Option<Lesson>,
    }

    #[derive(Copy, Eq)]
    #[ts(rename = "NimMove")]
    #[schemars(rename = "NimMove")]
    pub struct Move {
        pub by: Side,
        pub heap: usize,
        pub count: u8,
    }

    pub struct Hint {
        pub take: Take,
        /// False when no move wins against best play.
        pub wins: bool,
    }

    /// The move that gave a won game away.
    pub struct Lesson {
        pub number: usize,
        /// The heaps before it, and a move that would have won.
        pub heaps: Vec<u8>,
        pub better: Take,
    }

    /// What makes two games the same game in a record.
    #[ts(rename = "NimGame")]
    #[schemars(rename = "NimGame")]
    pub struct Game {
        /// One of these two is null.
        pub preset: Option<Preset>,
        pub heaps: Option<Vec<u8>>,
        pub max_take: Option<u8>,
        pub last_stone: LastStone,
    }

    #[ts(rename = "NimGlance")]
    #[schemars(rename = "NimGlance")]
    pub struct Glance {
        pub player: Person,
        pub level: Level,
        pub heaps: Vec<u8>,
        pub winner: Option<Side>,
    }

    #[ts(rename = "NimPlayed")]
    #[schemars(rename = "NimPlayed")]
    pub struct Played {
        pub game: Game,
        pub level: Level,
        pub hinted: bool,
        /// Null while it is unfinished.
        pub winner: Option<Side>,
    }

    /// A player's record at one game and level.
    #[ts(rename = "NimStanding")]
    #[schemars(rename = "NimStanding")]
    pub struct Standing {
        pub game: Game,
        pub level: Level,
        pub wins: u32,
        /// Those among `wins` that had help. They neither extend nor end a streak.
        pub hinted_wins: u32,
        pub losses: u32,
        /// A game that was left ends a streak, until it is won after all.
        pub unfinished: u32,
        pub streak: u32,
        pub best_streak: u32,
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
        /// Asks the coach for a move. This and `explain` mark the game as hinted.
        Hint,
        /// Says that the player is being shown how the heaps balance.
        Explain,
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

impl Default for Settings {
    fn default() -> Self {
        let (preset, level, first, last_stone) = Default::default();
        Self { preset, heaps: None, max_take: None, level, first, last_stone, hints: true }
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
